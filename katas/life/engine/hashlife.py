"""Gosper's HashLife, for long runs of regular patterns.

A square's cells decide its middle half for a quarter of its side in generations. Each such
future is worked out once and remembered, so whatever repeats in space or time costs nothing.
"""

from katas.life.engine.budget import OutOfRoom, check_time
from katas.life.engine.kernel import add, next_cells
from katas.life.engine.pattern import Bounds, Cells, Pattern, as_cells
from katas.life.engine.quadtree import EMPTY, LEAF, STRIDE, Quadtree

_LEAF_MASK = sum((2**LEAF - 1) << row * STRIDE for row in range(LEAF))
_SHORTEST_LEAP = LEAF // 2


class HashLife:
    name = "hashlife"

    def __init__(self, pattern: Pattern, room: int, deadline: float, generation: int = 0) -> None:
        self.generation = generation
        self._rule = pattern.rule
        self._room = room
        self._deadline = deadline
        self._tree = Quadtree(room)
        self._futures: dict[tuple[int, int], int] = {}
        self._leap = _SHORTEST_LEAP
        self._forgot_at = generation
        self._x, self._y, _, _ = pattern.bounds or (0, 0, 0, 0)
        self._root, self._side = self._tree.build(pattern.cells - (self._x, self._y), deadline)

    def run(self, target: int, deadline: float) -> None:
        """Leaps double, so there is progress to show, and shorten when memory fills."""
        self._deadline = deadline
        while self.generation < target:
            leap = min(self._leap, target - self.generation)
            try:
                self._advance(leap)
            except OutOfRoom:
                if leap <= _SHORTEST_LEAP and self._forgot_at == self.generation:
                    raise
                self._forget()
                self._leap = max(_SHORTEST_LEAP, 1 << (leap // 8).bit_length())
            else:
                self._leap = max(self._leap, 1 << leap.bit_length())

    def population(self) -> int:
        return self._tree.population(self._root)

    def bounds(self) -> Bounds | None:
        if self._root == EMPTY:
            return None
        left, top, right, bottom = self._tree.edges(self._root, self._side)
        return Bounds.between(self._x + left, self._y + top, self._x + right, self._y + bottom)

    def cells(self) -> Cells:
        return self._tree.cells((self._root, self._x, self._y), self._side)

    def samples(self, spacing: int) -> Cells:
        parts = self._tree.occupied((self._root, self._x, self._y), self._side, spacing)
        return as_cells([(x, y) for _, x, y in parts])

    def _forget(self) -> None:
        old, self._tree, self._futures = self._tree, Quadtree(self._room), {}
        self._root = self._tree.copy(self._root, old, {})
        self._forgot_at = self.generation

    def _advance(self, generations: int) -> None:
        # Nothing moves faster than a cell a generation, so this much empty border holds it all.
        while self._side < 4 * generations or not self._has_border():
            self._grow()
        self._root = self._future(self._surround(self._root), 2 * self._side, generations)
        self.generation += generations

    def _has_border(self) -> bool:
        nw, ne, sw, se = self._tree.quarters[self._root]
        if self._side == 2 * LEAF:
            return False
        parts = [self._tree.quarters[quarter] for quarter in (se, sw, ne, nw)]
        return not any(part[i] for inner, part in enumerate(parts) for i in range(4) if i != inner)

    def _grow(self) -> None:
        self._root = self._surround(self._root)
        self._x -= self._side // 2
        self._y -= self._side // 2
        self._side *= 2

    def _surround(self, square: int) -> int:
        join = self._tree.join
        nw, ne, sw, se = self._tree.quarters[square]
        return join(
            (
                join((EMPTY, EMPTY, EMPTY, nw)),
                join((EMPTY, EMPTY, ne, EMPTY)),
                join((EMPTY, sw, EMPTY, EMPTY)),
                join((se, EMPTY, EMPTY, EMPTY)),
            )
        )

    def _future(self, square: int, side: int, generations: int) -> int:
        """The middle half of the square, after at most `side / 4` generations."""
        if square == EMPTY:
            return EMPTY
        future = self._futures.get((square, generations))
        if future is None:
            check_time(self._deadline)
            self._tree.check_room()
            if side == 2 * LEAF:
                future = self._step_leaves(square, generations)
            else:
                future = self._step_quarters(square, side // 2, generations)
            self._futures[square, generations] = future
        return future

    def _step_quarters(self, square: int, half: int, generations: int) -> int:
        quarters, join, future = self._tree.quarters, self._tree.join, self._future
        nw, ne, sw, se = quarters[square]
        # The square as a 4×4 board, with rows a to d.
        (_, a2, b1, b2), (a3, _, b3, b4) = quarters[nw], quarters[ne]
        (c1, c2, _, d2), (c3, c4, d3, _) = quarters[sw], quarters[se]
        if generations == 0:
            return join((b2, b3, c2, c3))

        # Nine overlapping squares go the first part of the way, and four made of them the rest.
        second = min(generations, half // 4)
        first = generations - second
        nw, ne = future(nw, half, first), future(ne, half, first)
        sw, se = future(sw, half, first), future(se, half, first)
        north = future(join((a2, a3, b2, b3)), half, first)
        west = future(join((b1, b2, c1, c2)), half, first)
        middle = future(join((b2, b3, c2, c3)), half, first)
        east = future(join((b3, b4, c3, c4)), half, first)
        south = future(join((c2, c3, d2, d3)), half, first)
        return join(
            (
                future(join((nw, north, west, middle)), half, second),
                future(join((north, ne, middle, east)), half, second),
                future(join((west, middle, sw, south)), half, second),
                future(join((middle, east, south, se)), half, second),
            )
        )

    def _step_leaves(self, square: int, generations: int) -> int:
        nw, ne, sw, se = (self._tree.leaves[-leaf] for leaf in self._tree.quarters[square])
        bits = nw | ne << LEAF | (sw | se << LEAF) << LEAF * STRIDE
        # Rows run into each other at their ends, which spoils only what lies outside the middle.
        for _ in range(generations):
            ones, twos = add(bits << 1, bits, bits >> 1)
            bits = next_cells(
                self._rule,
                bits,
                (ones << STRIDE, ones, ones >> STRIDE),
                (twos << STRIDE, twos, twos >> STRIDE),
            )
        return self._tree.leaf(bits >> LEAF // 2 * (STRIDE + 1) & _LEAF_MASK)
