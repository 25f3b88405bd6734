"""Playing a saved round again from its deal and moves: for the replay, review and verification."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from config.core.errors import Conflict, NotFound
from config.core.text import phrase
from daifugo import engine, limits
from daifugo.engine.hands import joined, without
from daifugo.lineup import checked_order
from daifugo.models import Game, Move, Round
from daifugo.wording.locations import at_move


class Step(NamedTuple):
    """A stored move, what the engine makes of it now, and the round on either side."""

    row: Move
    event: engine.Event
    before: engine.Round
    after: engine.Round


@dataclass(frozen=True)
class Replay:
    """A round with nothing hidden. `dealt` is before any tribute."""

    number: int
    dealt: engine.Round
    steps: Sequence[Step]

    @property
    def end(self) -> engine.Round:
        return self.steps[-1].after if self.steps else self.dealt

    def history(self, at: int, seat: int) -> list[engine.Event]:
        """What the seat had seen before the step with this index."""
        return [step.event.seen_by(seat) for step in self.steps[:at]]

    def index(self, number: int) -> int:
        """Of the step whose move has this number in the game."""
        return number - self.steps[0].row.number


def require_finished(game: Game, number: int) -> None:
    """The gate before showing anyone a replay: only a finished round has no secrets."""
    if not 1 <= number <= (game.round_count or limits.ROUNDS[-1]):
        raise NotFound("not_found", phrase("This game has no such round."))
    if number > len(game.results):
        shown = game.rounds_before + number
        why = phrase("Round %(number)d can be replayed once it is over.", number=shown)
        raise Conflict("round_not_over", why)


def replay_round(game: Game, number: int) -> Replay:
    """Any round that has started, as far as the game had got when it was read."""
    players = len(game.players)
    moves = list(game.moves.filter(round=number, number__lte=game.move_count))
    row = game.rounds.get(number=number)
    deal = row.deal(players)
    if not any(deal.hands):  # Read last, so that a game deleted between any two reads ends here.
        raise Round.DoesNotExist
    previous = checked_order(row.previous, players)
    start, tributes = engine.start_round(game.parsed_rules, deal, previous, row.fixed_leader)
    dealt = start._replace(hands=tuple(joined(0, hand) for hand in deal.hands))
    return Replay(number, dealt, list(_steps(dealt, tributes, moves)))


def _steps(
    state: engine.Round, tributes: Sequence[engine.Event], moves: Sequence[Move]
) -> Iterator[Step]:
    for at, row in enumerate(moves):
        if at < len(tributes):
            after, event = _paid(state, state.gifts[at]), tributes[at]
        else:
            with at_move(row.number):
                after, event = engine.apply(state, row.event.move)
        yield Step(row, event, state, after)
        state = after


def _paid(state: engine.Round, gift: engine.Gift) -> engine.Round:
    """The engine pays all tributes at once; a replay shows them one by one."""
    hands = list(state.hands)
    hands[gift.giver] = without(hands[gift.giver], gift.cards)
    hands[gift.to] = joined(hands[gift.to], gift.cards)
    return state._replace(hands=tuple(hands))
