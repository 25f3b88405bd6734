"""Learning `master`'s weights by self-play, from nothing but the rules."""

from pathlib import Path
from random import Random

import numpy as np

from daifugo.bots.features import Array
from daifugo.bots.kernel.compiling import entry
from daifugo.bots.kernel.layout import STATE, blank
from daifugo.bots.kernel.learning import LESSON, MODEL, SLOPES
from daifugo.bots.kernel.policy import save_weights
from daifugo.bots.kernel.selfplay import Classroom, Tables, study

BATCHES = 45_000  # the run that made the shipped weights
DECISIONS = 4000  # in a batch
TABLES = 3000
LONGEST_ROUND = 250  # in decisions; nothing is learned from a longer one
LEARNING_RATE = 6e-4
WEIGHT_DECAY = 0.03
COOLING_SHARE = 0.75  # the last part of a run, over which the rate falls to nothing
CURIOSITY = 0.04, 0.008  # the reward for keeping options open, first and last, in places

_SPREADS = {"scene": 0.1, "wide": 0.05, "option": 0.15, "joint": 0.1, "narrow": 0.02}
_SPREADS |= {"guess": 0.1, "holder": 0.01, "critic": 0.05, "critic_narrow": 0.1, "critic_last": 0.1}


class Trainer:
    """With the same seed and number of batches, a run repeats."""

    def __init__(self, seed: int, tables: int = TABLES) -> None:
        self.rng, self.batches_done = Random(seed), 0
        self.tables = Tables.drawn(self.rng, tables)
        model, total, lessons = blank(MODEL), blank(MODEL), np.zeros(LONGEST_ROUND, LESSON)
        self.room = Classroom(model, total, blank(SLOPES), lessons, np.zeros(1, STATE))
        noise = np.random.default_rng(seed)
        for name, spread in _SPREADS.items():
            layer = (model if name in model.dtype.names else model.weights)[name]
            layer[:] = noise.normal(0, spread, layer.shape)
        self.values, self.slopes = (each.base.view(np.float32) for each in (model, total))
        self.means, self.squares = np.zeros_like(self.values), np.zeros_like(self.values)

    def train_batch(self, batches: int) -> None:
        """Play and learn from the next of `batches` batches."""
        done, (first, last) = self.batches_done / batches, CURIOSITY
        curiosity = first * (last / first) ** done
        study(self.tables, self.room, DECISIONS, curiosity, self.rng.getrandbits(31))
        self.batches_done += 1
        rate = LEARNING_RATE * min(1, (1 - done) / COOLING_SHARE)
        rate *= (1 - 0.999**self.batches_done) ** 0.5
        _adam(self.values, self.slopes, self.means, self.squares, np.float32(rate))

    def save(self, path: Path) -> None:
        save_weights(self.room.model.weights, path)


@entry
def _adam(values: Array, slopes: Array, means: Array, squares: Array, rate: np.float32) -> None:
    """AdamW, in one pass that also clears the slopes."""
    quick, slow, tiny = np.float32(0.1), np.float32(0.001), np.float32(1e-12)
    decay = np.float32(WEIGHT_DECAY)
    for at in range(len(values)):
        slope, slopes[at] = slopes[at], 0
        means[at] += quick * (slope - means[at]) + tiny
        squares[at] += slow * (slope * slope - squares[at]) + tiny
        values[at] -= rate * means[at] / (np.sqrt(squares[at]) + slow) + rate * decay * values[at]
