"""The pause between rounds: in an open-ended game, alone with bots, or while all people sit out.

Out of a pause, a late tap does nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from random import Random
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone

from cards.deck import SYSTEM_RANDOM
from config.core.errors import Conflict
from config.core.text import phrase
from daifugo.models import Game, Seat, Status
from daifugo.selectors.upcoming import Upcoming
from daifugo.selectors.visibility import require_seat
from daifugo.services.seats import has_waited
from daifugo.services.steps import rounds, schedule
from daifugo.services.steps.changes import changing, changing_evening, require_host, require_status


def get_ready(*, game_id: UUID, guest: User | None) -> Game:
    """Say that you are ready for the next round. The pause ends once everyone is."""
    with changing(game_id) as game:
        require_seat(game, guest)
        if game.paused:
            for number in game.seats_of(guest):
                game.players[number].ready_after = game.round
            if not (game.evening.held or unready(game)):
                _end(game, timezone.now())
    return game


def unready(game: Game) -> list[Seat]:
    """The people whom the pause waits for: those who are here, and are staying."""
    here = (seat for seat in game.players if seat.holder_id and not (seat.bot or seat.program))
    return [
        seat
        for seat in here
        if seat.ready_after != game.round and seat.participant_id not in game.evening.plan.out
    ]


def hold(*, game_id: UUID, guest: User | None, on: bool) -> Game:
    """The host holds this pause, or the next, or lets it run."""
    with changing_evening(game_id) as game:
        require_host(game, guest)
        require_status(game, Status.PLAYING)
        changed, game.evening.held = game.evening.held != on, on
        if changed and game.paused:
            schedule.start_turn(game, timezone.now())
    return game


def deal_now(*, game_id: UUID, guest: User | None) -> Game:
    """End the pause, held or not: as the host, or as any player after a quiet minute."""
    with changing(game_id) as game:
        if game.paused:
            if not has_waited(game, guest):
                require_host(game, guest)
            if Upcoming(game).awaits_a_person:
                raise nobody_to_deal()
            _end(game, timezone.now())
        elif not game.evening.is_host(guest):
            require_seat(game, guest)
    return game


def nobody_to_deal() -> Conflict:
    return Conflict("nobody_to_deal", phrase("Everyone is sitting out: someone must be dealt in."))


@contextmanager
def replanning(game_id: UUID) -> Iterator[Game]:
    """As `changing_evening`, where the change may alter whom the pause waits for."""
    with changing_evening(game_id) as game:
        for_a_person, for_a_tap = _waits(game)
        yield game
        if (for_a_person, for_a_tap) == _waits(game):
            return
        if game.has_pauses or not for_a_person:
            schedule.start_turn(game, timezone.now())
        else:
            _end(game, timezone.now())


def _waits(game: Game) -> tuple[bool, bool]:
    upcoming = Upcoming(game)
    return upcoming.awaits_a_person, upcoming.awaits_a_tap


def run_out(*, game_id: UUID, lease: datetime, now: datetime, rng: Random) -> Game | None:
    """The game after its pause; None if the claim on the pause's end no longer stands."""
    with changing(game_id) as game:
        if not (game.paused and game.due_at == lease):
            return None
        _end(game, now, rng)
    return game


def _end(game: Game, now: datetime, rng: Random = SYSTEM_RANDOM) -> None:
    game.evening.held = False
    rounds.deal_next(game, now, rng)
    schedule.start_turn(game, now)
