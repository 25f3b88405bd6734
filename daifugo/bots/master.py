"""The strongest bot: `hard`, with playouts to check the policy's favourites."""

from random import Random

from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import as_move
from daifugo.bots.decision import Decision
from daifugo.bots.endings import worked_out
from daifugo.bots.loading import load_kernel
from daifugo.bots.search import Allowance, best_of
from daifugo.engine import Move, SeatView


def master(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    """Its first move waits for the kernel."""
    load_kernel()
    allowance = Allowance(budget)
    return as_move(worked_out(view, allowance) or best_of(Decision(view, history), rng, allowance))
