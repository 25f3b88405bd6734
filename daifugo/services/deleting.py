"""Deleting an evening: it is hidden at once, and its history is purged in steps."""

from collections.abc import Collection
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import F
from django.dispatch import receiver

from config.core.errors import Conflict
from config.core.hosting import purging
from config.core.text import phrase
from daifugo.models import Evening, Game, Review, Status, TableCode
from daifugo.selectors.games import current_game_of, with_status
from daifugo.services.signals import game_ended
from daifugo.services.steps.changes import announce, locked, release_rematches, require_host


def can_delete(game: Game, guest: User | None) -> bool:
    others = any(seat.guest_id not in (None, game.evening.host_id) for seat in game.players)
    return game.evening.is_host(guest) and not (game.evening.shared or others)


def delete_game(*, game_id: UUID, guest: User | None) -> None:
    with locked(game_id) as named:
        game = current_game_of(named)
        require_host(game, guest)
        if not can_delete(game, guest):
            why = phrase("Other people sat in this game, so it cannot be deleted.")
            raise Conflict("shared_game", why)
        _remove(game)


def remove_game(*, game_id: UUID) -> None:
    """Delete any game, as an admin may. The rest of its evening goes with it."""
    with locked(game_id) as game:
        _remove(current_game_of(game))


def _remove(current: Game) -> None:
    announce(current.pk)
    remove_evenings([current.evening_id])


def remove_evenings(evening_ids: Collection[UUID]) -> None:
    """The caller holds their locks."""
    games = Game.objects.filter(evening__in=evening_ids)
    for game in with_status(games, Status.PLAYING):
        game.status = Status.ABANDONED
        game_ended.send(Game, game=game)
    Review.objects.filter(game__in=games).update(due_at=None)
    TableCode.objects.filter(evening__in=evening_ids).delete()
    games.update(deleted=True, status=Status.ABANDONED, due_at=None, version=F("version") + 1)
    Evening.objects.filter(pk__in=evening_ids).update(deleted=True)
    release_rematches(evening_ids)
    purging.later(purging.purge(Evening._base_manager.filter(pk__in=evening_ids)))


@receiver(purging.leftovers)
def _leftovers(**signal: object) -> purging.Steps:
    return purging.purge(Evening._base_manager.filter(deleted=True))
