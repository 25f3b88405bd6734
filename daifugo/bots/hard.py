"""Exact endings, then a learned policy checked by playouts."""

from collections.abc import Callable
from itertools import count
from random import Random

from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate, as_move, candidates
from daifugo.bots.endings import duel_win, sure_finish
from daifugo.bots.search import Allowance, Ranked, Thinking, best_of
from daifugo.bots.thinker import EngineThinker
from daifugo.bots.worlds import any_world
from daifugo.engine import Move, SeatView

MOST_OPTIONS = 4
WIDEST_GAP = 9.0  # in policy score; a move further behind is not worth playouts
POSITIONS_PER_PLAYOUT = 10


def hard(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    return think(EngineThinker, view, history, rng, Allowance(budget))


def think(
    thinking: Thinking, view: SeatView, history: History, rng: Random, allowance: Allowance
) -> Move:
    if known := worked_out(view, allowance):
        return as_move(known)
    thinker = thinking(view, history)
    return as_move(best_of(thinker, shortlist(thinker.by_instinct()), rng, allowance))


def worked_out(view: SeatView, allowance: Allowance) -> Candidate | None:
    """The only move, or one that is sure to win."""
    options = candidates(any_world(view))
    if len(options) == 1:
        return options[0]
    return sure_finish(view) or duel_win(view, _half_of(allowance))


def shortlist(ranked: Ranked) -> Ranked:
    return [(move, gap) for move, gap in ranked[:MOST_OPTIONS] if gap <= WIDEST_GAP]


def _half_of(allowance: Allowance) -> Callable[[], bool]:
    if allowance.playouts is None:
        reserve = allowance.seconds() / 2
        return lambda: allowance.seconds() > reserve
    positions, most = count(), allowance.playouts * POSITIONS_PER_PLAYOUT
    return lambda: next(positions) < most
