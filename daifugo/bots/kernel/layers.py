"""Layers of a network whose inputs are mostly 0. The others are listed in a workspace."""

import numpy as np

from daifugo.bots.base import Array
from daifugo.bots.kernel.layout import Workspace
from daifugo.bots.kernel.primitives import add_rows, lowest


def list_bits(work: Workspace, words: Array) -> None:
    picks, scales, listed = work.picks, work.scales, 0
    for at in range(len(words)):
        word = words[at]
        while word:
            picks[listed], scales[listed] = 64 * at + lowest(word), 1
            listed, word = listed + 1, word & word - 1
    work.listed = listed


def list_positive(work: Workspace, values: Array) -> None:
    """The ReLU."""
    picks, scales, listed = work.picks, work.scales, 0
    for at in range(len(values)):
        # An unsigned index spares the check for a negative one.
        picks[np.uint64(listed)], scales[np.uint64(listed)] = at, values[at]
        listed += values[at] > 0
    work.listed = listed


def forward(work: Workspace, rows: Array, total: Array) -> None:
    total[:] = 0
    add_rows(total, rows, work.picks, work.scales, work.listed)


def read_out(values: Array, weights: Array) -> float:
    """The last layer: one number."""
    total = np.float32(0)
    for at in range(len(values)):
        total += max(values[at], np.float32(0)) * weights[at]
    return total  # type: ignore[return-value]
