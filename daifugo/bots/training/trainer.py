"""The training run: batches of self-play, each followed by a step of the optimiser."""

from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from daifugo.bots.base import Array
from daifugo.bots.kernel.compiler import compiling, fastest
from daifugo.bots.kernel.layout import STATE, Weights, blank
from daifugo.bots.kernel.policy import save_weights
from daifugo.bots.training.gradients import DELTAS, MODEL, STEP, Model
from daifugo.bots.training.optimiser import Soap
from daifugo.bots.training.selfplay import Buffers, self_play
from daifugo.bots.training.tables import Tables, random_table

TABLES = 2500
LONGEST_ROUND = 250  # in decisions; nothing is learned from a longer one
COOLING_SHARE = 0.75  # the last part of a run, over which the rate falls to nothing


class Schedule(NamedTuple):
    decisions: int  # in a batch
    rate: float
    entropy_bonus: tuple[float, float]  # first and last, in places
    # The share of the run in which only the critic learns.
    critic_first: float


FROM_NOTHING = Schedule(5_000, 3e-3, (0.04, 0.008), 0)
# A trained policy has little left to learn, so it takes a large batch to tell that from luck.
RESUMED = Schedule(48_000, 7e-4, (0.018, 0.006), 0.03)

_SPREADS = {"scene": 0.1, "wide": 0.05, "move": 0.15, "joint": 0.1, "narrow": 0.02}
_SPREADS |= {
    "belief": 0.1,
    "holder": 0.01,
    "critic": 0.05,
    "critic_narrow": 0.1,
    "critic_last": 0.1,
}


class Trainer:
    """With the same arguments, a run repeats."""

    def __init__(self, seed: int, batches: int, start: Weights | None = None) -> None:
        self.rng, self.batches, self.batches_done = Random(seed), batches, 0
        self.tables = Tables.of([random_table(self.rng) for _ in range(TABLES)])
        model, total, steps = _untrained(seed), blank(MODEL), np.zeros(LONGEST_ROUND, STEP)
        self.schedule = FROM_NOTHING if start is None else RESUMED
        if start is not None:
            model["weights"] = start
        self.buffers = Buffers(model, total, blank(DELTAS), steps, np.zeros(1, STATE))
        self.optimisers = {
            name: Soap(_layer(model, name), _layer(total, name)) for name in _SPREADS
        }
        with compiling((self_play,)):
            fastest(self_play)(self.tables, self.buffers, 0, 0.0, 0)  # no decisions

    def train_batch(self) -> None:
        schedule, done = self.schedule, self.batches_done / self.batches
        first, last = schedule.entropy_bonus
        bonus, seed = first * (last / first) ** done, self.rng.getrandbits(31)
        fastest(self_play)(self.tables, self.buffers, schedule.decisions, bonus, seed)
        self.batches_done += 1
        rate = schedule.rate * min(1, (1 - done) / COOLING_SHARE)
        for name, optimiser in self.optimisers.items():
            waits = done < schedule.critic_first and not name.startswith("critic")
            optimiser.step(0 if waits else rate)

    def save(self, path: Path) -> None:
        save_weights(self.buffers.model.weights, path)


def _untrained(seed: int) -> Model:
    model, noise = blank(MODEL), np.random.default_rng(seed)
    for name, spread in _SPREADS.items():
        layer = _layer(model, name)
        layer[:] = noise.normal(0, spread, layer.shape)
    return model


def _layer(model: Model, name: str) -> Array:
    layer: Array = (model if name in model.dtype.names else model.weights)[name]
    return layer
