"""Whether you can take first place, whatever the others do. Everyone sees every hand."""

from collections.abc import Hashable

from daifugo import engine
from daifugo.engine import Move, Round
from daifugo.learning.drills import YOU


class TooLarge(Exception):
    """The search has met more positions than it may."""


def verdict(state: Round) -> bool | None:
    """Whether first place is yours, once that is settled."""
    for seat, reason in state.out:
        if reason is engine.Reason.WENT_OUT:
            return seat == YOU
        if seat == YOU:
            return False
    return state.ranking[0] == YOU if state.over else None


def moves(state: Round) -> list[Move]:
    """Every legal move, most cards first: those settle a search soonest."""
    plays = sorted(engine.legal_plays(state), key=lambda play: (-play.size, -play.cards))
    return [*map(Move.of, plays), *([engine.PASS] if state.can_pass else [])]


def after(state: Round, move: Move) -> Round:
    return engine.apply(state, move)[0]


class Solver:
    """Only for rules without choices, lock-outs or reversals: its cache's key leaves those out."""

    def __init__(self, most_positions: int | None = None) -> None:
        self.most_positions = most_positions
        self._known: dict[Hashable, bool] = {}

    def wins(self, state: Round) -> bool:
        if (settled := verdict(state)) is not None:
            return settled
        key = state.hands, state.line, state.pile, state.pile_seat
        if key not in self._known:
            if self.most_positions and len(self._known) >= self.most_positions:
                raise TooLarge
            outcomes = (self.wins(after(state, move)) for move in moves(state))
            self._known[key] = any(outcomes) if state.turn == YOU else all(outcomes)
        return self._known[key]

    def winning_moves(self, state: Round) -> list[Move]:
        return [move for move in moves(state) if self.wins(after(state, move))]

    def defence(self, state: Round) -> list[Move]:
        """The others' moves up to your next turn. They beat you if they can, else make it hard."""
        line = []
        while verdict(state) is None and state.turn != YOU:
            line.append(self._best_defence(state))
            state = after(state, line[-1])
        return line

    def _best_defence(self, state: Round) -> Move:
        results = {move: after(state, move) for move in moves(state)}
        # A foul helps nobody, so it is the last thing that they try.
        fair_first = sorted(results, key=lambda move: _has_foul(results[move]))
        refutation = next((move for move in fair_first if not self.wins(results[move])), None)
        return refutation or min(fair_first, key=lambda move: self._ease(results[move]))

    def _ease(self, state: Round) -> float:
        """The share of your next moves that still win, after the best defence. Lower is harder."""
        if verdict(state) is not None:
            return 1
        if state.turn == YOU:
            return len(self.winning_moves(state)) / len(moves(state))
        return min(self._ease(after(state, move)) for move in moves(state))


def _has_foul(state: Round) -> bool:
    return any(reason.is_foul for _, reason in state.out)
