"""How a change to a game is saved: under its evening's lock, with a new version, and announced.

Locks are taken in one order: evenings, newest first; then a club; then a guest.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.db.models import F, Model, Q
from django.utils import timezone

from config.core.errors import Conflict, Forbidden
from config.core.text import phrase
from daifugo.models import Evening, Game, Status
from daifugo.selectors.games import current_game_of, current_games, get_game, with_status
from daifugo.services.signals import game_changed, game_ended
from daifugo.services.steps.statements import update_game

_NOT_IN_PLAY = {
    Status.WAITING.value: ("not_started", phrase("The game has not started yet.")),
    Status.PLAYING.value: ("already_started", phrase("The game has already started.")),
    Status.FINISHED.value: ("game_over", phrase("The game is over.")),
    Status.ABANDONED.value: ("game_over", phrase("The game was abandoned.")),
}


def stale() -> Conflict:
    return Conflict("stale_version", phrase("The game has moved on: look at the table again."))


def require_status(game: Game, *allowed: Status) -> None:
    if game.status not in allowed:
        raise Conflict(*_NOT_IN_PLAY[game.status])


def require_host(game: Game, guest: User | None) -> None:
    if not game.evening.is_host(guest):
        raise Forbidden("not_host", phrase("Only the host can do this."))


def require_unlocked(game: Game) -> None:
    if game.evening.locked:
        why = phrase("This game is locked: it takes no hints, changes, newcomers or stand-ins.")
        raise Conflict("locked", why)


def require_changeable(game: Game) -> None:
    """A branch stays one person's one round, so that undo may replace it."""
    require_unlocked(game)
    if game.is_branch:
        why = phrase("A practice table takes no changes, newcomers or further rounds.")
        raise Conflict("practice_table", why)


def commit(game: Game, *, before: Game) -> None:
    """Save what differs from the copy `before` the change, unless someone else has changed it."""
    # A claim moves `due_at` and leaves the version, so no copy can vouch for that column.
    _save(game, {"due_at", *_changed(game, before)})
    game.evening.save(update_fields=_changed(game.evening, before.evening))
    announce(game.pk, due=game.due_at is not None, game=game)


def copy_of(game: Game) -> Game:
    """With an evening of its own, so that a change to one leaves the other as it was."""
    game = copy(game)
    game.evening = copy(game.evening)
    return game


def _save(game: Game, fields: Collection[str]) -> None:
    game.version += 1
    game.updated_at = timezone.now()
    if not update_game(game, {*fields, "version", "updated_at"}, if_version=game.version - 1):
        raise stale()
    if "status" in fields and game.is_over:
        game_ended.send(Game, game=game)


def announce(game_id: UUID, *, due: bool = False, game: Game | None = None) -> None:
    # The change is saved by then, so a listener that fails must not fail the request.
    send = partial(game_changed.send_robust, Game, game_id=game_id, due=due, game=game)
    transaction.on_commit(send)


def raise_versions(evening_ids: Iterable[UUID]) -> None:
    """After a change to these evenings that `changing` did not see. The caller holds their locks.

    There may be thousands, so a page that is open on a finished one is left to the next poll.
    """
    Game.objects.filter(evening__in=evening_ids).update(version=F("version") + 1)
    unfinished = with_status(current_games(evening_ids), Status.WAITING, Status.PLAYING)
    for game_id in unfinished.values_list("pk", flat=True):
        announce(game_id)


def lock_evenings(*conditions: Q, **lookups: Any) -> None:
    """Keep other writers from these evenings, and all their games, until the transaction ends."""
    if connection.features.has_select_for_update:  # A transaction on SQLite has the one lock.
        evenings = Evening.objects.filter(*conditions, **lookups).order_by("-created_at", "pk")
        list(evenings.select_for_update(no_key=True, of=["self"]).only("pk"))


@contextmanager
def locked(game_id: UUID) -> Iterator[Game]:
    """The game, with other writers kept waiting."""
    with transaction.atomic():
        lock_evenings(games=game_id)
        yield get_game(game_id)


@contextmanager
def changing(game_id: UUID) -> Iterator[Game]:
    """For changes that hold whatever the version: the locked game, saved on the way out.

    Its evening and seats are saved too. A change of nothing saves nothing, and keeps the version.
    """
    with locked(game_id) as game, _saving(game):
        yield game


@contextmanager
def changing_evening(game_id: UUID) -> Iterator[Game]:
    """As `changing`, for the current game of the evening that this one is in."""
    with locked(game_id) as named, _saving(game := current_game_of(named)):
        yield game


@contextmanager
def _saving(game: Game) -> Iterator[None]:
    before, seats_before = copy_of(game), [copy(seat) for seat in game.players]
    yield
    rows = zip((game.evening, *game.players), (before.evening, *seats_before), strict=True)
    changed = {row: fields for row, was in rows if (fields := _changed(row, was))}
    for row, fields in changed.items():
        row.save(update_fields=fields)
    if (fields := _changed(game, before)) or changed:
        _save(game, fields)
        announce(game.pk, due=game.due_at is not None)


def _changed(row: Model, before: Model) -> list[str]:
    """A JSON column must be replaced, and not changed in place, to be noticed."""
    names = (field.attname for field in row._meta.concrete_fields)
    return [name for name in names if getattr(row, name) != getattr(before, name)]


def release_rematches(evening_ids: Iterable[UUID]) -> None:
    """These are going or gone, so whoever still reads the games before may play again afresh."""
    for before in Game.objects.filter(rematch__in=evening_ids).values_list("pk", flat=True):
        with changing(before) as earlier:
            earlier.rematch = None
