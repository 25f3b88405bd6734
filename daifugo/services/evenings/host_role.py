"""Standing in for a host who does not answer, until they are back."""

from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone

from config.core.errors import Conflict, NotFound
from config.core.text import phrase
from daifugo.models import Evening, Game, Status
from daifugo.selectors.claims import places_of
from daifugo.selectors.games import get_game
from daifugo.selectors.visibility import not_seated
from daifugo.services.evenings.presence import is_present
from daifugo.services.steps.changes import changing_evening, require_host, require_status

TIME_TO_ANSWER = timedelta(minutes=1)


def ask(*, game_id: UUID, guest: User | None) -> Game:
    """Ask to be the host. It passes after an unanswered minute, or at once if it was yours."""
    with changing_evening(game_id) as game:
        evening = game.evening
        if evening.is_absent_host(guest):
            evening.host_id, evening.absent_host_id = evening.absent_host_id, None
            _settle(evening)
        elif not evening.is_host(guest):
            _ask(game, guest)
    return game


def _ask(game: Game, guest: User | None) -> None:
    evening = game.evening
    require_status(game, Status.WAITING, Status.PLAYING)
    if not (guest and places_of(game, guest.pk)):
        raise not_seated()
    if not places_of(game, evening.host_asker_id):
        evening.host_asker_id, evening.host_passes_at = guest.pk, timezone.now() + TIME_TO_ANSWER
    elif evening.host_asker_id != guest.pk:
        raise Conflict("already_asked", phrase("Someone else has just asked to be the host."))


def give(*, game_id: UUID, guest: User | None) -> Game:
    """The host gives the role to whoever has asked for it."""
    with changing_evening(game_id) as game:
        require_host(game, guest)
        _pass_on(game)
    return game


def keep(*, game_id: UUID, guest: User | None) -> Game:
    """The host answers that they are here, or whoever asked for the role takes that back."""
    with changing_evening(game_id) as game:
        if not (guest and guest.pk == game.evening.host_asker_id):
            require_host(game, guest)
        _settle(game.evening)
    return game


def is_overdue(evening: Evening, now: datetime) -> bool:
    return evening.host_passes_at is not None and evening.host_passes_at <= now


def pass_overdue(*, now: datetime) -> None:
    for key in list(Evening.objects.filter(host_passes_at__lte=now).values_list("pk", flat=True)):
        with suppress(NotFound):
            pass_if_overdue(game_id=key, now=now)


def pass_if_overdue(*, game_id: UUID, now: datetime) -> None:
    with changing_evening(game_id) as game:
        evening = game.evening
        if is_overdue(evening, now):
            # However often it is passed on, it returns to the first.
            rightful = evening.absent_host_id or evening.host_id
            _pass_on(game)
            evening.absent_host_id = None if rightful == evening.host_id else rightful


def welcome_back(*, game: Game, guest: User | None, in_person: bool = False) -> Game:
    """The role returns with its host. A page that was open all along is no sign of them."""
    if not (guest and game.evening.is_absent_host(guest)):
        return game
    if in_person or not is_present(game, guest.pk):
        ask(game_id=game.pk, guest=guest)
        return get_game(game.pk)
    return game


def _pass_on(game: Game) -> None:
    evening = game.evening
    if places_of(game, evening.host_asker_id) and not game.is_over:
        evening.host_id = evening.host_asker_id
        evening.shared = True  # So that the new host cannot delete what the old one made.
    _settle(evening)


def _settle(evening: Evening) -> None:
    evening.host_asker_id = evening.host_passes_at = None
