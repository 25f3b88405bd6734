"""The strongest bot: exact endings, then a learned policy checked by playouts."""

from collections.abc import Callable
from itertools import count
from random import Random

from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate, as_move, candidates
from daifugo.bots.endings import duel_win, sure_finish
from daifugo.bots.search import Allowance, by_instinct, places_lost
from daifugo.bots.worlds import any_world
from daifugo.engine import Move, SeatView

MOST_OPTIONS = 4
WIDEST_GAP = 9.0  # in policy score; a move further behind is not worth playouts
POSITIONS_PER_PLAYOUT = 10


def hard(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    allowance = Allowance(budget)
    if known := worked_out(view, allowance):
        return as_move(known)
    options = shortlist(by_instinct(view))
    if len(options) == 1:
        return as_move(options[0][0])
    lost = places_lost(view, history, options, rng, allowance)
    return as_move(options[lost.index(min(lost))][0])


def worked_out(view: SeatView, allowance: Allowance) -> Candidate | None:
    """The only move, or one that is sure to win."""
    options = candidates(any_world(view))
    if len(options) == 1:
        return options[0]
    return sure_finish(view) or duel_win(view, _half_of(allowance))


def shortlist(ranked: list[tuple[Candidate, float]]) -> list[tuple[Candidate, float]]:
    return [(move, gap) for move, gap in ranked[:MOST_OPTIONS] if gap <= WIDEST_GAP]


def _half_of(allowance: Allowance) -> Callable[[], bool]:
    if allowance.playouts is None:
        reserve = allowance.seconds() / 2
        return lambda: allowance.seconds() > reserve
    positions, most = count(), allowance.playouts * POSITIONS_PER_PLAYOUT
    return lambda: next(positions) < most
