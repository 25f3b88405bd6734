"""A pattern: live cells under a rule."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from katas.life.engine.rules import CONWAY, Rule

# One (x, y) row for each live cell. x grows to the right and y downwards.
Cells = NDArray[np.int64]
# 64 cells of a row to a word, the leftmost in the lowest bit.
Words = NDArray[np.uint64]
ONE = np.uint64(1)


class Bounds(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def between(cls, left: int, top: int, right: int, bottom: int) -> "Bounds":
        return cls(left, top, right - left + 1, bottom - top + 1)


@dataclass(frozen=True, eq=False)
class Pattern:
    cells: Cells  # each once, in reading order
    rule: Rule = CONWAY
    name: str = ""
    comments: tuple[str, ...] = ()

    @property
    def population(self) -> int:
        return len(self.cells)

    @property
    def bounds(self) -> Bounds | None:
        return bounds_of(self.cells)


def as_cells(points: ArrayLike) -> Cells:
    return np.asarray(points, dtype=np.int64).reshape(-1, 2)


def bounds_of(cells: Cells) -> Bounds | None:
    if not len(cells):
        return None
    xs, ys = cells.T
    return Bounds.between(int(xs.min()), int(ys.min()), int(xs.max()), int(ys.max()))


def in_reading_order(cells: Cells) -> Cells:
    """Row by row, with repeats dropped."""
    return distinct(cells)[0]


def distinct(points: Cells) -> tuple[Cells, NDArray[np.int64]]:
    """The different points in reading order, and where among them each given point is."""
    order = np.lexsort(points.T)
    xs, ys = points[order].T
    is_new = np.ones(len(points), dtype=bool)
    is_new[1:] = (xs[1:] != xs[:-1]) | (ys[1:] != ys[:-1])
    places = np.empty(len(points), dtype=np.int64)
    places[order] = is_new.cumsum() - 1
    return points[order[is_new]], places


def pack(cells: Cells, places: NDArray[np.int64], count: int, side: int) -> Words:
    """`count` squares of `side` rows, with each cell set in the square that `places` gives it."""
    squares = np.zeros((count, side), dtype=np.uint64)
    xs, ys = (cells % side).T
    np.bitwise_or.at(squares, (places, ys), np.uint64(1) << xs.astype(np.uint64))
    return squares


def unpack(squares: Words, corners: Cells) -> Cells:
    """The live cells of squares whose top left corners are given."""
    places, ys = squares.nonzero()
    octets = squares[places, ys].astype("<u8").view(np.uint8)
    rows, xs = np.divmod(np.flatnonzero(np.unpackbits(octets, bitorder="little").view(bool)), 64)
    return corners[places[rows]] + np.column_stack((xs, ys[rows]))
