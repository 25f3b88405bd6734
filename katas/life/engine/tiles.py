"""NumPy on the unbounded plane, for dense and chaotic patterns.

Only the 48×48 tiles that hold something are kept. A tile with an 8-cell margin from its
neighbours is 64 words of 64 bits, and runs 8 generations before its edge can reach the tile.
"""

from typing import NamedTuple

import numpy as np

from katas.life.engine.budget import OutOfRoom, check_time
from katas.life.engine.kernel import next_rows
from katas.life.engine.pattern import (
    ONE,
    Bounds,
    Cells,
    Pattern,
    Words,
    bounds_of,
    distinct,
    pack,
    unpack,
)

SIDE = 48
MARGIN = 8
WINDOW = SIDE + 2 * MARGIN
_BYTES_PER_TILE = 8000  # with its window and working copies
_BATCH = 192  # windows stepped together: few enough to stay in the processor's cache

# A tile's place is one number, row * _ROW + column, counted from a corner far from the pattern.
_ROW = 2**31
_REACH = _ROW // 4

_AROUND = np.array([[down * _ROW + across for across in (-1, 0, 1)] for down in (-1, 0, 1)])

# The columns of a tile that show in the windows to its west, in its own, and to its east.
_SHOWN = np.array([2**MARGIN - 1, 2**SIDE - 1, 2**SIDE - 2 ** (SIDE - MARGIN)], dtype=np.uint64)
# A window is a stack of 8-row bands: one from the tiles above, its own, and one from below.
_BANDS = SIDE // MARGIN
_BAND_TILES = np.array([0, *[1] * _BANDS, 2])
_BAND_NUMBERS = np.array([_BANDS - 1, *range(_BANDS), 0])
_EMPTY_TILE = np.zeros((1, SIDE), dtype=np.uint64)


class _Leap(NamedTuple):
    places: Cells
    windows: Words
    tiles: Words


class Tiles:
    name = "numpy"

    def __init__(self, pattern: Pattern, room: int) -> None:
        self.generation = 0
        self._rule = pattern.rule
        self._most = room // _BYTES_PER_TILE
        tiles, places = distinct(pattern.cells // SIDE)
        self._origin = tiles[:1] - 2 * _REACH
        if len(tiles) > self._most or (abs(tiles - tiles[:1]) > _REACH).any():
            raise OutOfRoom
        self._places = (tiles - self._origin) @ np.array([1, _ROW])
        self._rows = pack(pattern.cells, places, len(tiles), SIDE)
        self._last = _Leap(self._places, np.zeros((1, WINDOW), dtype=np.uint64), _EMPTY_TILE)

    def run(self, target: int, deadline: float) -> None:
        while self.generation < target and len(self._rows):
            check_time(deadline)
            self._leap(min(MARGIN, target - self.generation))
        self.generation = target

    def population(self) -> int:
        return int(np.bitwise_count(self._rows).sum())

    def bounds(self) -> Bounds | None:
        # Far fewer cells span the same box: a tile's left side, and its rows merged along its top.
        outline = (self._rows != 0).astype(np.uint64)
        columns = np.bitwise_or.reduce(self._rows, axis=1)
        outline *= columns[:, None] & -columns[:, None]
        outline[np.arange(len(outline)), outline.argmax(axis=1)] = columns
        return bounds_of(unpack(outline, self._corners()))

    def cells(self) -> Cells:
        return unpack(self._rows, self._corners())

    def samples(self, spacing: int) -> Cells:
        return self._corners()

    def _corners(self) -> Cells:
        rows, columns = np.divmod(self._places, _ROW)
        corners: Cells = (np.column_stack((columns, rows)) + self._origin) * SIDE
        return corners

    def _leap(self, generations: int) -> None:
        places = self._places_in_reach()
        if len(places) > self._most:
            raise OutOfRoom
        windows = self._windows(places)
        if generations == MARGIN:
            # Ash shows the same window leap after leap, so last time's result usually serves.
            known = self._last.places.searchsorted(places)
            tiles = self._last.tiles.take(known, axis=0, mode="clip")
            changed = (self._last.windows.take(known, axis=0, mode="clip") != windows).any(axis=1)
            tiles[changed] = self._step(windows[changed], generations)
            self._last = _Leap(places, windows, tiles)
        else:
            tiles = self._step(windows, generations)
        occupied = tiles.any(axis=1)
        self._places, self._rows = places[occupied], tiles[occupied]
        self.generation += generations

    def _step(self, windows: Words, generations: int) -> Words:
        """The tiles in the middle of the windows, which are used up."""
        for start in range(0, len(windows), _BATCH):
            # Stacked windows spoil only each other's margins, so they run as one tall column.
            column = rows = windows[start : start + _BATCH].reshape(-1)
            for _ in range(generations):
                rows = next_rows(self._rule, rows << ONE, rows, rows >> ONE)
            column[generations:-generations] = rows
        return (windows[:, MARGIN:-MARGIN] >> np.uint64(MARGIN)) & np.uint64(2**SIDE - 1)

    def _places_in_reach(self) -> Cells:
        """Every tile that has a live cell inside it or within its margin."""
        strips = np.bitwise_or.reduceat(self._rows, (0, MARGIN, SIDE - MARGIN), axis=1)
        strips[:, 1] |= strips[:, 0] | strips[:, 2]
        shows = (strips[:, :, None] & _SHOWN).astype(bool)
        places = np.sort((self._places[:, None, None] + _AROUND)[shows])
        return np.concatenate((places[:1], places[1:][places[1:] != places[:-1]]))

    def _windows(self, places: Cells) -> Words:
        wanted = _AROUND[:, :, None] + places
        found = self._places.searchsorted(wanted)
        # A neighbour that is not kept is read from an empty tile after the last.
        found[self._places.take(found, mode="clip") != wanted] = len(self._places)
        bands = np.concatenate((self._rows, _EMPTY_TILE)).reshape(-1, MARGIN)
        numbers = found[_BAND_TILES].transpose(1, 2, 0) * _BANDS + _BAND_NUMBERS
        west, own, east = bands.take(numbers, axis=0).reshape(3, -1, WINDOW)
        windows: Words = west >> (SIDE - MARGIN) | own << MARGIN | east << (WINDOW - MARGIN)
        return windows
