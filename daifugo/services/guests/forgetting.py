"""Removing a guest from Daifugo, a few evenings at a time."""

from contextlib import suppress
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import receiver

from config.core.accounts.guests import guest_disabled, guest_leaving
from config.core.errors import Refusal
from config.core.hosting.purging import Steps
from daifugo.limits import EVENINGS_A_STEP
from daifugo.models import Evening, Game, Participant, Review, Seat, Status
from daifugo.selectors.games import current_games, evenings_of, games_of
from daifugo.services import seats
from daifugo.services.deleting import can_delete, remove_evenings
from daifugo.services.evenings.call_links import withdraw_call_links
from daifugo.services.steps.changes import lock_evenings, raise_versions
from daifugo.services.steps.people import amend, remove_names


@receiver(guest_disabled)
def leave_tables(guest: User, **signal: object) -> Steps:
    """Bots take the guest's seats in play, and hosting passes on."""
    yield from withdraw_call_links(guest=guest)
    for game in games_of(guest, Status.WAITING, Status.PLAYING):
        _leave(game, guest)
        yield


@receiver(guest_leaving)
def forget_guest(guest: User, **signal: object) -> Steps:
    """Delete the games that are the guest's alone. Shared ones stay whole, without the name.

    People who shared the guest's device keep theirs.
    """
    yield from withdraw_call_links(guest=guest)
    for game in games_of(guest, Status.WAITING, Status.PLAYING):
        if not can_delete(game, guest):
            _leave(game, guest)
            yield
    evenings = _latest_evenings(guest)
    for first in range(0, len(evenings), EVENINGS_A_STEP):
        _forget(guest, evenings[first : first + EVENINGS_A_STEP])
        yield
    Review.objects.filter(asked_by=guest).update(asked_by=None)


def _leave(game: Game, guest: User) -> None:
    with suppress(Refusal):  # It has ended, or they have left it.
        seats.leave(game_id=game.pk, guest=guest)


def _latest_evenings(guest: User) -> list[UUID]:
    """The latest come first, since people are at those."""
    evenings = evenings_of(guest).order_by("-current_game__updated_at")
    return list(evenings.values_list("pk", flat=True))


@transaction.atomic
def _forget(guest: User, evening_ids: list[UUID]) -> None:
    # A game that was played again as one of these is told if that goes.
    repeated = Game.objects.filter(rematch__in=evening_ids).values_list("evening", flat=True)
    lock_evenings(pk__in=[*evening_ids, *repeated])
    own = []
    for game in current_games(evening_ids).only("status", "evening").prefetch_related("seats"):
        if can_delete(game, guest):
            own.append(game.evening_id)
        elif not game.is_over:
            _leave(game, guest)  # In case they have just sat down.
    _erase(guest, evening_ids)
    if own:
        remove_evenings(own)


def _erase(guest: User, evening_ids: list[UUID]) -> None:
    games = Game._base_manager.filter(evening__in=evening_ids)
    people = Participant.objects.filter(evening__in=evening_ids, guest=guest)
    held = Seat.objects.filter(game__in=list(games.values_list("pk", flat=True)), guest=guest)
    remove_names(people.filter(sharer=False))
    held.filter(sharer=False).update(name="")  # A waiting room has no participants.
    held.update(guest=None, left=True, auto_pass=False)
    people.update(guest=None, left=True)
    Evening._base_manager.filter(pk__in=evening_ids, host=guest).update(host=None)
    raise_versions(evening_ids)


@transaction.atomic
def forget_name(person: Seat | Participant) -> None:
    """For an app that knows them to be someone who is leaving, whoever's device they used."""
    evening_id = person.game.evening_id if isinstance(person, Seat) else person.evening_id
    lock_evenings(pk=evening_id)
    if isinstance(person, Seat):
        amend(person, name="")
    else:
        remove_names(Participant.objects.filter(pk=person.pk))
    raise_versions([evening_id])
