"""Squares of cells, each stored once however often it occurs.

A square is a number: 0 when empty at any size, negative for a leaf, and positive for four
quarters. Plain numbers keep millions of squares cheap, and out of the garbage collector's way.
"""

from collections.abc import Iterator

import numpy as np

from katas.life.engine.budget import OutOfRoom, check_time
from katas.life.engine.pattern import Cells, as_cells, distinct, pack, unpack

EMPTY = 0
LEAF = 32
# A leaf is one integer, with rows twice its width apart so that four leaves join by shifting.
STRIDE = 2 * LEAF

Quarters = tuple[int, int, int, int]  # north-west, north-east, south-west, south-east
Edges = tuple[int, int, int, int]  # left, top, right, bottom
Placed = tuple[int, int, int]  # a square, and the x and y of its top left cell

_OFFSETS = ((0, 0), (1, 0), (0, 1), (1, 1))
_BYTES_PER_SQUARE = 400  # with its index entry and a remembered future


class Quadtree:
    def __init__(self, room: int) -> None:
        self.quarters: list[Quarters] = [(EMPTY, EMPTY, EMPTY, EMPTY)]
        self.leaves = [0]
        self._squares = {self.quarters[EMPTY]: EMPTY}
        self._leaf_squares = {0: EMPTY}
        self._populations = {EMPTY: 0}
        self._edges: dict[int, Edges] = {}
        self._most = room // _BYTES_PER_SQUARE

    def check_room(self) -> None:
        if len(self.quarters) + len(self.leaves) > self._most:
            raise OutOfRoom

    def join(self, quarters: Quarters) -> int:
        square = self._squares.get(quarters)
        if square is None:
            square = self._squares[quarters] = len(self.quarters)
            self.quarters.append(quarters)
        return square

    def leaf(self, bits: int) -> int:
        square = self._leaf_squares.get(bits)
        if square is None:
            square = self._leaf_squares[bits] = -len(self.leaves)
            self.leaves.append(bits)
        return square

    def build(self, cells: Cells, deadline: float) -> tuple[int, int]:
        """A square that holds the cells, none of them negative, and its side."""
        spots, places = distinct(cells // LEAF)
        if len(spots) > self._most:
            raise OutOfRoom
        rows = pack(cells, places, len(spots), LEAF).astype("<u8", copy=False)
        squares = [self.leaf(int.from_bytes(leaf.tobytes(), "little")) for leaf in rows]
        side = LEAF
        while side == LEAF or len(squares) > 1:
            check_time(deadline)
            self.check_room()
            parents, places = distinct(spots // 2)
            quarters = np.zeros((len(parents), 4), dtype=np.int64)
            quarters[places, (spots % 2) @ (1, 2)] = squares
            squares = [self.join((nw, ne, sw, se)) for nw, ne, sw, se in quarters.tolist()]
            spots, side = parents, 2 * side
        return (squares[0] if squares else EMPTY), side

    def copy(self, square: int, source: "Quadtree", copies: dict[int, int]) -> int:
        """Bring one square over from another tree, leaving that tree's history behind."""
        if square <= EMPTY:
            return self.leaf(source.leaves[-square])
        if square not in copies:
            nw, ne, sw, se = (self.copy(part, source, copies) for part in source.quarters[square])
            copies[square] = self.join((nw, ne, sw, se))
        return copies[square]

    def population(self, square: int) -> int:
        if square not in self._populations:
            self._populations[square] = (
                self.leaves[-square].bit_count()
                if square < EMPTY
                else sum(map(self.population, self.quarters[square]))
            )
        return self._populations[square]

    def edges(self, square: int, side: int) -> Edges:
        """How far the live cells of an occupied square reach."""
        if square not in self._edges:
            self._edges[square] = (
                _leaf_edges(self.leaves[-square])
                if square < EMPTY
                else self._joined_edges(square, side // 2)
            )
        return self._edges[square]

    def occupied(self, whole: Placed, side: int, smallest: int) -> list[Placed]:
        """The occupied parts of a square, cut down to a side of `smallest` or to leaves."""
        parts = [whole] if whole[0] else []
        while side > max(smallest, LEAF):
            side //= 2
            parts = [quarter for part in parts for quarter in self._split(part, side)]
        return parts

    def cells(self, whole: Placed, side: int) -> Cells:
        parts = self.occupied(whole, side, LEAF)
        size = LEAF * STRIDE // 8
        data = b"".join(self.leaves[-leaf].to_bytes(size, "little") for leaf, _, _ in parts)
        rows = np.frombuffer(data, dtype="<u8").reshape(-1, LEAF)
        return unpack(rows, as_cells([(x, y) for _, x, y in parts]))

    def _split(self, whole: Placed, half: int) -> Iterator[Placed]:
        square, x, y = whole
        for quarter, (across, down) in zip(self.quarters[square], _OFFSETS, strict=True):
            if quarter:
                yield quarter, x + across * half, y + down * half

    def _joined_edges(self, square: int, half: int) -> Edges:
        boxes = []
        for quarter, x, y in self._split((square, 0, 0), half):
            left, top, right, bottom = self.edges(quarter, half)
            boxes.append((x + left, y + top, x + right, y + bottom))
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)


def _leaf_edges(bits: int) -> Edges:
    columns, rows = bits, LEAF
    while rows := rows // 2:
        columns |= columns >> rows * STRIDE
    columns &= 2**LEAF - 1
    top, bottom = _lowest(bits) // STRIDE, (bits.bit_length() - 1) // STRIDE
    return _lowest(columns), top, columns.bit_length() - 1, bottom


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
