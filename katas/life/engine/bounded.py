"""NumPy on a bounded grid, with dead edges or as a torus."""

import numpy as np
from numpy.typing import NDArray

from katas.life.engine.budget import check_time
from katas.life.engine.kernel import next_rows
from katas.life.engine.pattern import ONE, Bounds, Cells, Pattern, Words, bounds_of
from katas.life.engine.rules import Grid


class Bounded:
    name = "numpy"

    def __init__(self, pattern: Pattern, grid: Grid) -> None:
        self.generation = 0
        self._rule = pattern.rule
        self._grid = grid
        words = -(-grid.width // 64)
        self._last_bit = (grid.width - 1) % 64
        # One spare row above and below: empty, or on a torus a copy of the opposite edge.
        self._rows = np.zeros((grid.height + 2, words), dtype=np.uint64)
        xs, ys = (pattern.cells - grid.corner).T
        np.bitwise_or.at(self._rows, (ys + 1, xs // 64), ONE << (xs % 64).astype(np.uint64))
        self._mark = (0, self._inside.tobytes())

    @property
    def _inside(self) -> Words:
        return self._rows[1:-1]

    def run(self, target: int, deadline: float) -> None:
        while self.generation < target:
            check_time(deadline)
            self._step()
            self._skip_cycles(target)

    def population(self) -> int:
        return int(np.bitwise_count(self._inside).sum())

    def bounds(self) -> Bounds | None:
        ys = np.flatnonzero(self._inside.any(axis=1))
        if not len(ys):
            return None
        xs = np.flatnonzero(_bits(np.bitwise_or.reduce(self._inside, axis=0)))
        return bounds_of(np.column_stack((xs[[0, -1]], ys[[0, -1]])) + self._grid.corner)

    def cells(self) -> Cells:
        return np.argwhere(_bits(self._inside))[:, ::-1] + self._grid.corner

    def samples(self, spacing: int) -> Cells:
        return np.argwhere(self._inside)[:, ::-1] * (64, 1) + self._grid.corner

    def _step(self) -> None:
        rows = self._rows
        if self._grid.wraps:
            rows[0], rows[-1] = rows[-2], rows[1]
        west, east = rows << ONE, rows >> ONE
        west[:, 1:] |= rows[:, :-1] >> 63
        east[:, :-1] |= rows[:, 1:] << 63
        if self._grid.wraps:
            west[:, 0] |= rows[:, -1] >> self._last_bit
            east[:, -1] |= (rows[:, 0] & 1) << self._last_bit
        rows[1:-1] = next_rows(self._rule, west, rows, east)
        rows[:, -1] &= 2 ** (self._last_bit + 1) - 1
        self.generation += 1

    def _skip_cycles(self, target: int) -> None:
        """A finite grid must repeat. Brent's method finds out while keeping one old state."""
        marked_at, marked = self._mark
        state = self._inside.tobytes()
        if state == marked:
            period = self.generation - marked_at
            self.generation += (target - self.generation) // period * period
        if state == marked or self.generation >= 2 * marked_at:
            self._mark = (self.generation, state)


def _bits(words: Words) -> NDArray[np.uint8]:
    return np.unpackbits(words.astype("<u8").view(np.uint8), axis=-1, bitorder="little")
