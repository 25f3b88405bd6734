"""Exact endings, then a learned policy checked by playouts."""

from collections.abc import Callable
from itertools import count
from random import Random

from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate, as_move, candidates
from daifugo.bots.endings import duel_win, sure_finish
from daifugo.bots.search import Allowance, Thinking, best_of
from daifugo.bots.thinker import EngineThinker
from daifugo.bots.worlds import any_world
from daifugo.engine import Move, SeatView

POSITIONS_PER_PLAYOUT = 10


def hard(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    return think(EngineThinker, view, history, rng, Allowance(budget))


def think(
    thinking: Thinking, view: SeatView, history: History, rng: Random, allowance: Allowance
) -> Move:
    return as_move(worked_out(view, allowance) or best_of(thinking(view, history), rng, allowance))


def worked_out(view: SeatView, allowance: Allowance) -> Candidate | None:
    """The only move, or one that is sure to win."""
    options = candidates(any_world(view))
    if len(options) == 1:
        return options[0]
    return sure_finish(view) or duel_win(view, _half_of(allowance))


def _half_of(allowance: Allowance) -> Callable[[], bool]:
    if allowance.playouts is None:
        reserve = allowance.seconds() / 2
        return lambda: allowance.seconds() > reserve
    positions, most = count(), allowance.playouts * POSITIONS_PER_PLAYOUT
    return lambda: next(positions) < most
