"""Weighing a few moves by playing each out in many guesses at the hidden hands."""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

import numpy as np

from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate
from daifugo.bots.features import Array
from daifugo.engine import SeatView

FIRST_WORLDS = 6
MOST_WORLDS = 400  # in one wave
# However alike a few playouts look, the next may differ by about this much.
LEAST_SPREAD = 0.15

# Moves, best first, each with how far its policy score trails the best.
Ranked = list[tuple[Candidate, float]]
GoOn = Callable[[], bool]


class Trust(NamedTuple):
    """The places that a point of policy score is worth, give or take `doubt`."""

    places_per_score: float
    doubt: float


class Allowance:
    """What is left of a budget. Time is wall time, so a busy machine thinks less."""

    def __init__(self, budget: Budget) -> None:
        self.playouts = budget.playouts
        self.deadline = time.monotonic() + budget.think_ms / 1000
        self._grace = budget.think_ms / 1000

    def seconds(self) -> float:
        return self.deadline - time.monotonic()

    def may_finish(self) -> bool:
        """Playouts that have begun get twice the budget. House rules can make them very long."""
        return self.playouts is not None or self.seconds() > -self._grace


class Thinker(Protocol):
    """A policy, and playouts by it, for one seat's decision."""

    trust: Trust

    def by_instinct(self) -> Ranked: ...

    def places(
        self, moves: list[Candidate], worlds: int, rng: np.random.Generator, go_on: GoOn
    ) -> Array | None:
        """The seat's place, from 0, by guess at the hidden hands and by move; None if cut short."""


Thinking = Callable[[SeatView, History], Thinker]


def sample_places(
    thinker: Thinker, moves: list[Candidate], rng: Random, allowance: Allowance
) -> Array:
    """As many rows of `thinker.places` as the allowance pays for."""
    chance = np.random.default_rng(rng.getrandbits(64))
    places = np.empty((0, len(moves)))
    wave = FIRST_WORLDS if allowance.seconds() > 0.02 else 0
    if allowance.playouts is not None:
        wave = allowance.playouts // len(moves)
    while wave > 0:
        started = time.monotonic()
        played = thinker.places(moves, wave, chance, allowance.may_finish)
        if played is None:
            break
        places = np.concatenate([places, played])
        affordable = int(wave * allowance.seconds() / max(time.monotonic() - started, 1e-3))
        wave = min(affordable, MOST_WORLDS) if allowance.playouts is None else 0
        wave *= wave >= FIRST_WORLDS
    return places


def best_of(thinker: Thinker, options: Ranked, rng: Random, allowance: Allowance) -> Candidate:
    """Instinct and playouts, each weighted by how sure it is."""
    moves, gaps = [move for move, _ in options], np.array([gap for _, gap in options])
    if len(moves) == 1:
        return moves[0]
    instinct = thinker.trust.places_per_score * gaps
    weight = (thinker.trust.doubt + instinct) ** -2
    total = instinct * weight
    if len(places := sample_places(thinker, moves, rng, allowance)):
        lost, error = losses(places)
        weight, total = weight + error**-2, total + lost * error**-2
    return moves[int((total / weight).argmin())]


def losses(places: Array) -> tuple[Array, Array]:
    """The places that each move loses against the first, and the standard error of that."""
    lost = places - places[:, :1]
    return lost.mean(0), np.sqrt((lost.var(0) + LEAST_SPREAD**2) / len(lost))
