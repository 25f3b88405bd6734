"""The training run: batches of self-play, each followed by a step of the optimiser."""

from pathlib import Path
from random import Random

import numpy as np

from daifugo.bots.base import Array
from daifugo.bots.kernel.compiler import compiling, fastest
from daifugo.bots.kernel.layout import STATE, WEIGHTS, Weights, blank
from daifugo.bots.kernel.policy import save_weights
from daifugo.bots.training.gradients import DELTAS, MODEL, STEP
from daifugo.bots.training.selfplay import Buffers, self_play
from daifugo.bots.training.tables import Tables, random_table

DECISIONS = 4000  # in a batch
TABLES = 2500
LONGEST_ROUND = 250  # in decisions; nothing is learned from a longer one
LEARNING_RATE = 6e-4
WEIGHT_DECAY = 0.03
COOLING_SHARE = 0.75  # the last part of a run, over which the rate falls to nothing
ENTROPY_BONUS = 0.04, 0.008  # first and last, in places
# A run from trained weights joins the schedule so far along. It has no critic yet, so the policy
# stands still for a share of the run.
RESUME_AT, CRITIC_FIRST = 0.55, 0.03

_SPREADS = {"scene": 0.1, "wide": 0.05, "move": 0.15, "joint": 0.1, "narrow": 0.02}
_SPREADS |= {
    "belief": 0.1,
    "holder": 0.01,
    "critic": 0.05,
    "critic_narrow": 0.1,
    "critic_last": 0.1,
}
# Where each lies among a model's numbers.
_POLICY, _CRITIC = slice(WEIGHTS.itemsize // 4), slice(WEIGHTS.itemsize // 4, None)


class Trainer:
    """With the same arguments, a run repeats."""

    def __init__(self, seed: int, batches: int, start: Weights | None = None) -> None:
        self.rng, self.batches, self.batches_done = Random(seed), batches, 0
        self.tables = Tables.of([random_table(self.rng) for _ in range(TABLES)])
        model, total, steps = _untrained(seed), blank(MODEL), np.zeros(LONGEST_ROUND, STEP)
        self.resumed = start is not None
        if self.resumed:
            model["weights"] = start
        self.buffers = Buffers(model, total, blank(DELTAS), steps, np.zeros(1, STATE))
        values, gradients = (each.base.view(np.float32) for each in (model, total))
        self.adam = values, gradients, np.zeros_like(values), np.zeros_like(values)
        with compiling((self_play, _adam)):
            fastest(self_play)(self.tables, self.buffers, 0, 0.0, 0)  # no decisions

    def train_batch(self) -> None:
        done = share = self.batches_done / self.batches
        if self.resumed:
            done = RESUME_AT + (1 - RESUME_AT) * share
        first, last = ENTROPY_BONUS
        bonus, seed = first * (last / first) ** done, self.rng.getrandbits(31)
        fastest(self_play)(self.tables, self.buffers, DECISIONS, bonus, seed)
        self.batches_done += 1
        rate = LEARNING_RATE * min(1, (1 - done) / COOLING_SHARE)
        rate *= (1 - 0.999**self.batches_done) ** 0.5
        frozen = self.resumed and share < CRITIC_FIRST
        for part, its_rate in ((_POLICY, 0 if frozen else rate), (_CRITIC, rate)):
            values, gradients, means, squares = (each[part] for each in self.adam)
            fastest(_adam)(values, gradients, means, squares, np.float32(its_rate))

    def save(self, path: Path) -> None:
        save_weights(self.buffers.model.weights, path)


def _untrained(seed: int) -> Weights:
    model, noise = blank(MODEL), np.random.default_rng(seed)
    for name, spread in _SPREADS.items():
        layer = (model if name in model.dtype.names else model.weights)[name]
        layer[:] = noise.normal(0, spread, layer.shape)
    return model


def _adam(values: Array, gradients: Array, means: Array, squares: Array, rate: np.float32) -> None:
    """AdamW, in one pass that also clears the gradients."""
    quick, slow, tiny = np.float32(0.1), np.float32(0.001), np.float32(1e-12)
    decay = np.float32(WEIGHT_DECAY)
    for at in range(len(values)):
        slope, gradients[at] = gradients[at], 0
        means[at] += quick * (slope - means[at]) + tiny
        squares[at] += slow * (slope * slope - squares[at]) + tiny
        values[at] -= rate * means[at] / (np.sqrt(squares[at]) + slow) + rate * decay * values[at]
