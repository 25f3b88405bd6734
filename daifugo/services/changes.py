"""How a change to a game is saved: always with a new version, and announced once committed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from config.core.errors import Conflict, Forbidden
from config.core.text import phrase
from daifugo.models import Game, Status
from daifugo.selectors import get_game
from daifugo.signals import game_changed

_PLAY = ("status", "round", "move_count", "snapshot", "results", "recent", "deadline", "due_at")
_SEATING = ("host_id", "shared", "hints", "rematch_id")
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


def commit(game: Game, fields: tuple[str, ...] = _PLAY) -> None:
    """Save the game, unless it has changed since it was read."""
    unchanged = Game.objects.filter(pk=game.pk, version=game.version)
    game.version += 1
    game.updated_at = timezone.now()
    values = {name: getattr(game, name) for name in (*fields, "version", "updated_at")}
    if not unchanged.update(**values):
        raise stale()
    announce(game.pk, due=game.due_at is not None)


def announce(game_id: UUID, *, due: bool = False) -> None:
    transaction.on_commit(partial(game_changed.send, Game, game_id=game_id, due=due), robust=True)


@contextmanager
def locked(game_id: UUID) -> Iterator[Game]:
    """The game, with other writers kept waiting."""
    with transaction.atomic():
        # A write takes the lock on every database; `select_for_update` does nothing on SQLite.
        Game.objects.filter(pk=game_id).update(version=F("version"))
        yield get_game(game_id)


@contextmanager
def changing(game_id: UUID) -> Iterator[Game]:
    """For changes that hold whatever the version: the locked game, saved on the way out."""
    with locked(game_id) as game:
        yield game
        commit(game, _PLAY + _SEATING)
