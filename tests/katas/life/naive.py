"""Life as it is defined, one cell at a time: what the engines are held to."""

from collections import Counter

from katas.life.engine.budget import COMMAND
from katas.life.engine.pattern import Pattern, as_cells, in_reading_order
from katas.life.engine.rules import read_rule
from katas.life.formats.reader import read_pattern

GLIDER = "bo$2bo$3o!"
GLIDER_CELLS = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def evolve(cells, rule, generations):
    for _ in range(generations):
        counts = Counter(_on(rule.grid, x + dx, y + dy) for x, y in cells for dx, dy in AROUND)
        cells = {
            cell
            for cell in (counts.keys() | cells) - {None}
            if counts[cell] in (rule.survivals if cell in cells else rule.births)
        }
    return cells


def _on(grid, x, y):
    if grid is None:
        return x, y
    left, top = grid.corner
    wrapped = (x - left) % grid.width + left, (y - top) % grid.height + top
    return wrapped if grid.wraps or wrapped == (x, y) else None


def as_set(cells):
    return set(map(tuple, cells.tolist()))


def cells_in(text, rule=""):
    return as_set(read_pattern(text, COMMAND, rule).cells)


def pattern_of(cells, rule="B3/S23"):
    return Pattern(in_reading_order(as_cells(list(cells))), read_rule(rule))


def moved(cells, across, down):
    return {(x + across, y + down) for x, y in cells}
