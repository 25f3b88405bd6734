"""Weighing a few moves by playing each out in many guesses at the hidden hands."""

import time
from collections.abc import Callable, Iterator
from itertools import compress
from random import Random
from typing import NamedTuple, Protocol

import numpy as np

from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate
from daifugo.bots.features import Array
from daifugo.engine import SeatView

FIRST_WORLDS = 6
MOST_WORLDS = 64  # in one wave
# After a full wave, a move that trails by so many standard errors leaves its time to the others.
HOPELESS_ERRORS = 2.5
# However alike a few playouts look, the next may differ by about this much.
LEAST_SPREAD = 0.15

# Moves, best first, each with how far its policy score trails the best.
Ranked = list[tuple[Candidate, float]]
GoOn = Callable[[], bool]


class Trust(NamedTuple):
    """The places that a point of policy score is worth, give or take `doubt`."""

    places_per_score: float
    doubt: float
    # Playouts are for so many moves at most, and for none that trails by more than this score.
    most_moves: int
    widest_gap: float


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


def shortlist(thinker: Thinker) -> Ranked:
    ranked, trust = thinker.by_instinct(), thinker.trust
    return [(move, gap) for move, gap in ranked[: trust.most_moves] if gap <= trust.widest_gap]


class Trial:
    """Some moves, and the `places` that they have earned in the same guesses."""

    def __init__(self, thinker: Thinker, moves: list[Candidate]) -> None:
        self.thinker, self.moves, self.places = thinker, moves, np.empty((0, len(moves)))

    def waves(self, rng: Random, allowance: Allowance) -> Iterator[Array]:
        """Add as many rows as the allowance pays for, and yield `places` as it grows."""
        chance = np.random.default_rng(rng.getrandbits(64))
        wave = FIRST_WORLDS if allowance.seconds() > 0.02 else 0
        if allowance.playouts is not None:
            wave = allowance.playouts // len(self.moves)
        while wave > 0:
            started = time.monotonic()
            played = self.thinker.places(self.moves, wave, chance, allowance.may_finish)
            if played is None:
                return
            self.places = np.concatenate([self.places, played])
            yield self.places
            affordable = int(wave * allowance.seconds() / max(time.monotonic() - started, 1e-3))
            wave = min(affordable, MOST_WORLDS) if allowance.playouts is None else 0
            wave *= wave >= FIRST_WORLDS

    def keep(self, which: Array) -> None:
        self.moves, self.places = list(compress(self.moves, which)), self.places[:, which]


def best_of(thinker: Thinker, rng: Random, allowance: Allowance) -> Candidate:
    gaps = dict(shortlist(thinker))
    trial, best = Trial(thinker, list(gaps)), next(iter(gaps))
    if len(gaps) == 1:
        return best
    for places in trial.waves(rng, allowance):
        its_gaps = np.array([gaps[move] for move in trial.moves])
        lost, error = _weighed(thinker.trust, its_gaps, places)
        at = lost.argmin()
        best = trial.moves[at]
        if len(places) >= MOST_WORLDS:
            trial.keep(lost - lost[at] < HOPELESS_ERRORS * np.hypot(error, error[at]))
        if len(trial.moves) == 1:
            break
    return best


def _weighed(trust: Trust, gaps: Array, places: Array) -> tuple[Array, Array]:
    """`losses` by instinct and by playouts together, each weighted by how sure it is."""
    instinct, (lost, error) = trust.places_per_score * (gaps - gaps[0]), losses(places)
    by_instinct, by_playouts = (trust.doubt + instinct) ** -2, error**-2
    weight = by_instinct + by_playouts
    return (instinct * by_instinct + lost * by_playouts) / weight, weight**-0.5


def losses(places: Array) -> tuple[Array, Array]:
    """The places that each move loses against the first, and the standard error of that."""
    lost = places - places[:, :1]
    return lost.mean(0), np.sqrt((lost.var(0) + LEAST_SPREAD**2) / len(lost))
