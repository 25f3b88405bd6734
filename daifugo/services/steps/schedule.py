"""When the server next acts for the seat whose turn it is."""

from datetime import datetime, timedelta

from cards.deck import SYSTEM_RANDOM
from daifugo import engine
from daifugo.models import Game
from daifugo.selectors.upcoming import Upcoming

# Time to read the result before bots and clocks start on the next round.
RESULT_PAUSE = timedelta(seconds=4)
# How long an open-ended game waits between rounds, unless everyone is ready sooner.
PAUSE = timedelta(seconds=8)
# How long a player alone with bots is waited for. A program that takes over would never tap.
TAP_PAUSE = timedelta(minutes=30)
# About what a person takes to pass, so that an auto-pass gives nothing away.
AUTO_PASS_SECONDS = (1.0, 3.5)


def start_turn(
    game: Game, now: datetime, *, after_result: bool = False, running: datetime | None = None
) -> None:
    """Set the times of a turn or a pause that starts now, keeping a clock that is `running`."""
    if game.paused:
        _start_pause(game, now)
        return
    game.turn_began = now + RESULT_PAUSE if after_result and game.evening.bot_delay_ms else now
    game.deadline, game.due_at = running, None
    if game.turn is not None:
        resume_turn(game, game.turn_began)


def _start_pause(game: Game, now: datetime) -> None:
    game.turn_began, upcoming = now, Upcoming(game)
    if game.evening.held or upcoming.awaits_a_person:
        game.deadline = game.due_at = None
    elif upcoming.awaits_a_tap:
        game.deadline, game.due_at = None, now + TAP_PAUSE
    else:
        game.deadline = game.due_at = now + PAUSE


def resume_turn(game: Game, now: datetime) -> None:
    """Set the times for whoever now plays the turn. Swapping with a bot buys no time."""
    seat = game.players[game.state.turn]
    if seat.bot:
        ready = game.waiting_since + timedelta(milliseconds=game.evening.bot_delay_ms * _pace(game))
        game.due_at = min(ready, game.deadline or ready)
        return
    if game.evening.turn_seconds and not (game.deadline or seat.awaited):
        game.deadline = now + timedelta(seconds=game.evening.turn_seconds)
    await_person(game, now)


def await_person(game: Game, now: datetime) -> None:
    """Set `due_at` for a person's turn, leaving their clock as it is."""
    game.due_at = game.deadline
    if will_auto_pass(game):
        soon = now + timedelta(seconds=SYSTEM_RANDOM.uniform(*AUTO_PASS_SECONDS))
        game.due_at = min(soon, game.deadline or soon)


def will_auto_pass(game: Game) -> bool:
    state = game.state
    if state.countering:  # Whoever outlasted an auto-pass would be seen to hold a counter.
        return False
    return game.players[state.turn].auto_pass and state.can_pass and not engine.legal_plays(state)


def _pace(game: Game) -> float:
    """Bots linger over a move that did something, and hurry once every person is out."""
    people = [seat.number for seat in game.players if seat.holder_id]
    if people and not any(game.state.hands[seat] for seat in people):
        return 0.5
    return 1.6 if game.recent and game.recent[-1]["effects"] else 1
