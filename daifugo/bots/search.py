"""Flat Monte Carlo search: a few moves, each played out in many guesses at the hidden hands."""

import time
from collections.abc import Iterator
from itertools import compress
from random import Random

import numpy as np

from daifugo.bots.base import Array, Budget
from daifugo.bots.candidates import Candidate
from daifugo.bots.decision import Decision, Ranked

# Playouts are for so many moves at most, and for none whose policy score trails by more than this.
MOST_MOVES, WIDEST_GAP = 6, 18
# The prior: a point of policy score is worth so many places, give or take the doubt.
PLACES_PER_SCORE, DOUBT = 0.012, 0.05
FIRST_WORLDS = 6
MOST_WORLDS = 64  # in one wave
# After a full wave, a move that trails by so many standard errors leaves its time to the others.
HOPELESS_ERRORS = 2.5
# However alike a few playouts look, the next may differ by about this much.
LEAST_SPREAD = 0.15


class Allowance:
    """What is left of a budget. Time is wall time, so a busy machine thinks less."""

    def __init__(self, budget: Budget) -> None:
        self.playouts, self.least_playouts = budget.playouts, budget.least_playouts
        self.deadline = time.monotonic() + budget.think_ms / 1000

    def seconds(self) -> float:
        return self.deadline - time.monotonic()


def shortlist(decision: Decision) -> Ranked:
    return [(move, gap) for move, gap in decision.ranked(MOST_MOVES) if gap <= WIDEST_GAP]


class Trial:
    """Some moves, and the `places` that they have earned in the same guesses."""

    def __init__(self, decision: Decision, moves: list[Candidate]) -> None:
        self.decision, self.moves, self.places = decision, moves, np.empty((0, len(moves)))

    def waves(self, rng: Random, allowance: Allowance) -> Iterator[Array]:
        """Add as many rows as the allowance pays for, and yield `places` as it grows."""
        chance = np.random.default_rng(rng.getrandbits(64))
        wave = FIRST_WORLDS if allowance.seconds() > 0 else 0
        wave = max(wave, allowance.least_playouts // len(self.moves))
        if allowance.playouts is not None:
            wave = allowance.playouts // len(self.moves)
        while wave > 0:
            started = time.monotonic()
            played = self.decision.places(self.moves, wave, chance)
            self.places = np.concatenate([self.places, played])
            yield self.places
            affordable = int(wave * allowance.seconds() / max(time.monotonic() - started, 1e-3))
            wave = min(affordable, MOST_WORLDS) if allowance.playouts is None else 0
            wave *= wave >= FIRST_WORLDS

    def keep(self, which: Array) -> None:
        self.moves, self.places = list(compress(self.moves, which)), self.places[:, which]


def best_of(decision: Decision, rng: Random, allowance: Allowance) -> Candidate:
    gaps = dict(shortlist(decision))
    trial, best = Trial(decision, list(gaps)), next(iter(gaps))
    if len(gaps) == 1:
        return best
    for places in trial.waves(rng, allowance):
        its_gaps = np.array([gaps[move] for move in trial.moves])
        lost, error = _weighed(its_gaps, places)
        at = lost.argmin()
        best = trial.moves[at]
        if len(places) >= MOST_WORLDS:
            trial.keep(lost - lost[at] < HOPELESS_ERRORS * np.hypot(error, error[at]))
        if len(trial.moves) == 1:
            break
    return best


def _weighed(gaps: Array, places: Array) -> tuple[Array, Array]:
    """`losses` by the prior and by playouts together, each weighted by how sure it is."""
    prior, (lost, error) = PLACES_PER_SCORE * (gaps - gaps[0]), losses(places)
    by_prior, by_playouts = (DOUBT + prior) ** -2, error**-2
    weight = by_prior + by_playouts
    return (prior * by_prior + lost * by_playouts) / weight, weight**-0.5


def losses(places: Array) -> tuple[Array, Array]:
    """The places that each move loses against the first, and the standard error of that."""
    lost = places - places[:, :1]
    return lost.mean(0), np.sqrt((lost.var(0) + LEAST_SPREAD**2) / len(lost))
