"""How a change to a game is saved: always with a new version, and announced once committed."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Model
from django.utils import timezone

from config.core.errors import Conflict, Forbidden
from config.core.hosting import statements
from config.core.text import phrase
from daifugo.models import Game, Status
from daifugo.selectors.games import get_game, get_table
from daifugo.services.signals import game_changed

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
    if not game.is_host(guest):
        raise Forbidden("not_host", phrase("Only the host can do this."))


def commit(game: Game, *, same_round: bool = False, before: Game | None = None) -> None:
    """Save the game, unless it has changed since it was read.

    Given a copy from `before` the change, it writes only what differs. `same_round` does nothing.
    """
    # A claim moves `due_at` and leaves the version, so no copy can vouch for that column.
    _save(game, {"due_at", *_changed(game, _columns(before) if before else {})})
    announce(game.pk, due=game.due_at is not None, game=game)


def _save(game: Game, fields: Iterable[str]) -> None:
    game.version += 1
    game.updated_at = timezone.now()
    values = {name: getattr(game, name) for name in (*fields, "version", "updated_at")}
    if not statements.update(Game, values, id=game.pk, version=game.version - 1):
        raise stale()


def announce(game_id: UUID, *, due: bool = False, game: Game | None = None) -> None:
    # The change is saved by then, so a listener that fails must not fail the request.
    send = partial(game_changed.send_robust, Game, game_id=game_id, due=due, game=game)
    transaction.on_commit(send)


@contextmanager
def locked(game_id: UUID) -> Iterator[Game]:
    """The game, with other writers kept waiting."""
    with transaction.atomic():
        lock(game_id)
        yield get_game(game_id)


def lock(game_id: UUID) -> None:
    """A write takes the lock on every database; `select_for_update` does nothing on SQLite."""
    Game.objects.filter(pk=game_id).update(version=F("version"))


@contextmanager
def changing(game_id: UUID) -> Iterator[Game]:
    """For changes that hold whatever the version: the locked game, saved on the way out.

    Its seats are saved too. A change of nothing saves nothing, and keeps the version.
    """
    with locked(game_id) as game:
        before, seats_before = _columns(game), [_columns(seat) for seat in game.players]
        yield game
        fields = _changed(game, before)
        pairs = zip(game.players, seats_before, strict=True)
        seats = [seat for seat, was in pairs if _changed(seat, was)]
        for seat in seats:
            seat.save()
        if fields or seats:
            _save(game, fields)
            announce(game.pk, due=game.due_at is not None)


@contextmanager
def changing_table(game_id: UUID) -> Iterator[Game]:
    """As `changing`, for the current game of the evening that this one is in."""
    while True:
        with changing(get_table(game_id).pk) as game:
            if not game.next_game_id:  # Or it moved on while the lock was awaited.
                yield game
                return


def _columns(row: Model) -> dict[str, Any]:
    values = vars(row)
    return {field.attname: values[field.attname] for field in row._meta.concrete_fields}


def _changed(row: Model, before: dict[str, Any]) -> list[str]:
    """A JSON column must be replaced, and not changed in place, to be noticed."""
    return [
        name
        for name, value in _columns(row).items()
        if name not in before or (value is not before[name] and value != before[name])
    ]


def release_rematch(game: Game) -> None:
    """The game is going or gone, so whoever still reads the one before may play again afresh."""
    for before in Game.objects.filter(rematch=game.evening_id).values_list("pk", flat=True):
        with changing(before) as earlier:
            earlier.rematch = None
