"""The network that gives each move a chance.

The scene goes through one wide layer, once. Each move adds its own bits to that, and two narrow
layers give its score. A bit of each that is always set stands in for biases.
"""

from functools import cache
from pathlib import Path

import numpy as np

from daifugo.bots.kernel.features.scene import read
from daifugo.bots.kernel.layers import forward, list_bits, list_positive, read_out
from daifugo.bots.kernel.layout import (
    JOINT,
    WEIGHTS,
    KernelRules,
    State,
    Weights,
    Workspace,
    blank,
)
from daifugo.bots.kernel.moves import list_moves

SHIPPED = Path(__file__).parent.with_name("weights.npz")


@cache
def load_weights(path: Path = SHIPPED) -> Weights:
    weights = blank(WEIGHTS)
    with np.load(path) as arrays:
        for name in arrays.files:
            weights[name] = arrays[name]
    return weights


def save_weights(weights: Weights, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(
            file, **{name: weights[name].astype("f2") for name in weights.dtype.names}
        )


def _score(weights: Weights, work: Workspace) -> None:
    list_bits(work, work.scene)
    forward(work, weights.scene, work.wide)
    list_positive(work, work.wide)
    forward(work, weights.wide, work.shared)
    shared = work.shared
    for move in range(work.moves):
        joint, narrow = work.joint[move], work.narrow[move]
        list_bits(work, work.words[move])
        forward(work, weights.move, joint)
        for at in range(JOINT):
            joint[at] += shared[at]
        list_positive(work, joint)
        forward(work, weights.joint, narrow)
        work.scores[move] = read_out(narrow, weights.narrow)


def evaluate(rules: KernelRules, weights: Weights, state: State, work: Workspace) -> None:
    """List the moves in the workspace, with their chances."""
    list_moves(rules, state, work)
    if work.moves == 1:
        work.chances[0] = 1
        return
    read(rules, state, work)
    _score(weights, work)
    best, total = work.scores[0], 0.0
    for at in range(work.moves):
        best = max(best, work.scores[at])
    for at in range(work.moves):
        work.chances[at] = np.exp(max(work.scores[at] - best, -40.0))
        total += work.chances[at]
    for at in range(work.moves):
        work.chances[at] /= total


def draw(work: Workspace) -> int:
    """A move, by its chance."""
    rest = np.random.random() if work.moves > 1 else 0.0
    for at in range(work.moves - 1):
        rest -= work.chances[at]
        if rest < 0:
            return at
    return int(work.moves - 1)
