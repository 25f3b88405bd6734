"""The network that gives each option a chance, and rounds played out by it.

The scene goes through one wide layer, once. Each option adds its own bits to that, and two narrow
layers give its score. A bit of each that is always set stands in for biases.
"""

from functools import cache
from pathlib import Path

import numpy as np

from daifugo.bots.features import Array
from daifugo.bots.kernel.compiling import entry, inner
from daifugo.bots.kernel.layers import forward, list_bits, list_positive, read_out
from daifugo.bots.kernel.layout import (
    JOINT,
    WEIGHTS,
    Book,
    Desk,
    State,
    Weights,
    blank,
)
from daifugo.bots.kernel.options import list_options
from daifugo.bots.kernel.referee import is_placed, make, to_act
from daifugo.bots.kernel.senses import read

SHIPPED = Path(__file__).with_name("weights.npz")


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


@inner
def _score(weights: Weights, desk: Desk) -> None:
    list_bits(desk, desk.scene)
    forward(desk, weights.scene, desk.wide)
    list_positive(desk, desk.wide)
    forward(desk, weights.wide, desk.shared)
    for option in range(desk.options):
        joint, narrow = desk.joint[option], desk.narrow[option]
        list_bits(desk, desk.words[option])
        forward(desk, weights.option, joint)
        for at in range(JOINT):
            joint[at] += desk.shared[at]
        list_positive(desk, joint)
        forward(desk, weights.joint, narrow)
        desk.scores[option] = read_out(narrow, weights.narrow)


@entry
def consider(book: Book, weights: Weights, state: State, desk: Desk) -> None:
    """Put the options on the desk, with their chances."""
    list_options(book, state, desk)
    if desk.options == 1:
        desk.chances[0] = 1
        return
    read(book, state, desk)
    _score(weights, desk)
    best, total = desk.scores[0], 0.0
    for at in range(desk.options):
        best = max(best, desk.scores[at])
    for at in range(desk.options):
        desk.chances[at] = np.exp(max(desk.scores[at] - best, -40.0))
        total += desk.chances[at]
    for at in range(desk.options):
        desk.chances[at] /= total


@inner
def draw(desk: Desk) -> int:
    """An option, by its chance."""
    rest = np.random.random() if desk.options > 1 else 0.0
    for at in range(desk.options - 1):
        rest -= desk.chances[at]
        if rest < 0:
            return at
    return int(desk.options - 1)


@entry
def play_out(
    book: Book, weights: Weights, desk: Desk, states: Array, firsts: Array, seed: int
) -> None:
    """Play a grid of states until the mover has a place, with a first move for each column.

    The states of a row get the same dice, so that luck drops out of their differences.
    """
    for row in range(states.shape[0]):
        for column in range(len(firsts)):
            state = states[row, column]
            seat = to_act(state)
            np.random.seed(seed + row)
            make(book, state, firsts[column, 0], firsts[column, 1])
            while not is_placed(state, seat):
                consider(book, weights, state, desk)
                at = draw(desk)
                make(book, state, desk.cards[at], desk.kinds[at])
