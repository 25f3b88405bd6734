"""Layers of a network whose inputs are mostly 0. The others are listed on a desk."""

import numpy as np

from daifugo.bots.features import Array
from daifugo.bots.kernel.compiling import add_rows, inner, lowest
from daifugo.bots.kernel.layout import Desk


@inner
def list_bits(desk: Desk, words: Array) -> None:
    listed = 0
    for at in range(len(words)):
        word = words[at]
        while word:
            desk.picks[listed], desk.scales[listed] = 64 * at + lowest(word), 1
            listed, word = listed + 1, word & word - 1
    desk.listed = listed


@inner
def list_positive(desk: Desk, values: Array) -> None:
    """The ReLU."""
    listed = 0
    for at in range(len(values)):
        desk.picks[np.uint64(listed)], desk.scales[np.uint64(listed)] = at, values[at]
        listed += values[at] > 0
    desk.listed = listed


@inner
def forward(desk: Desk, rows: Array, total: Array) -> None:
    total[:] = 0
    add_rows(total, rows, desk.picks, desk.scales, desk.listed)


@inner
def read_out(values: Array, weights: Array) -> float:
    """The last layer: one number."""
    total = np.float32(0)
    for at in range(len(values)):
        total += max(values[at], np.float32(0)) * weights[at]
    return total  # type: ignore[return-value]
