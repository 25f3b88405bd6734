"""Exact endings, and otherwise the learned policy's favourite move. It needs no compiler."""

from functools import partial
from math import exp
from random import Random

from daifugo.bots.base import Bot, Budget, History
from daifugo.bots.candidates import Candidate, as_move
from daifugo.bots.decision import Decision
from daifugo.bots.endings import worked_out
from daifugo.bots.search import Allowance
from daifugo.engine import Move, SeatView


def hard(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    return as_move(favourite(view, history, budget))


def favourite(view: SeatView, history: History, budget: Budget) -> Candidate:
    return worked_out(view, Allowance(budget)) or Decision(view, history).ranked(1)[0][0]


def loosened(temperature: float) -> Bot:
    """`hard` at 0. The higher it is, the more often the bot takes a move that the policy doubts."""
    return partial(_sampled, temperature) if temperature else hard


def _sampled(
    temperature: float, view: SeatView, history: History, rng: Random, budget: Budget
) -> Move:
    if known := worked_out(view, Allowance(budget)):
        return as_move(known)
    moves, gaps = zip(*Decision(view, history).ranked(), strict=True)
    return as_move(rng.choices(moves, [exp(-gap / temperature) for gap in gaps])[0])
