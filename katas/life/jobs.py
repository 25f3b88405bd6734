"""Whole pieces of work, from text to reply. They are pure, so they can run in a worker process."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from config.core.errors import TooLarge
from katas.life.engine.budget import REQUEST, Budget
from katas.life.engine.pattern import Bounds, Pattern
from katas.life.engine.rules import read_rule
from katas.life.engine.universe import Universe
from katas.life.formats import plaintext, rle, thumbnail
from katas.life.formats.reader import read_pattern

# A batch ends early at either of these, so that a heavy pattern still starts to move at once.
_BATCH_SECONDS = 0.4
_BATCH_BYTES = 400_000


class Format(NamedTuple):
    extension: str
    write: Callable[[Pattern, Budget], str]


FORMATS = {
    "rle": Format("rle", lambda pattern, budget: rle.write(pattern)),
    "plaintext": Format("cells", plaintext.write),
}


@dataclass(frozen=True)
class Overview:
    block: int
    rle: str


@dataclass(frozen=True)
class Frame:
    """A pattern at one generation. Past the size limit it has an overview instead of RLE."""

    name: str
    rule: str
    grid: Bounds | None
    generation: int
    population: int
    bounds: Bounds | None
    rle: str | None
    overview: Overview | None
    engine: str


@dataclass(frozen=True)
class Digest:
    """What is kept of a saved pattern."""

    rule: str
    population: int
    rle: str
    thumbnail: str


def evolve(
    data: bytes | str,
    generations: int,
    rule: str = "",
    budget: Budget = REQUEST,
    progress: Callable[[int], object] = lambda generation: None,
) -> Frame:
    started = time.monotonic()
    universe = Universe(read_pattern(data, budget, rule), budget, started, progress)
    universe.run_to(generations)
    return _frame(universe)


def frames(data: str, generations: int, step: int, count: int, rule: str = "") -> list[Frame]:
    """Up to `count` frames `step` apart, the first at `generations`. There is always one."""
    started = time.monotonic()
    pattern = replace(read_pattern(data, REQUEST, rule), name="", comments=())
    universe = Universe(pattern, REQUEST, started)
    batch: list[Frame] = []
    size = 0
    for generation in range(generations, generations + step * count, step):
        try:
            universe.run_to(generation)
        except TooLarge:
            if batch:
                break
            raise
        batch.append(frame := _frame(universe))
        size += len(frame.overview.rle if frame.overview else frame.rle or "")
        if size > _BATCH_BYTES or time.monotonic() > started + _BATCH_SECONDS:
            break
    return batch


def soup(size: int, density: float, rule: str, seed: int | None) -> Frame:
    """A random square about the origin, cut to the rule's grid if that is smaller."""
    chosen = read_rule(rule)
    grid = chosen.grid
    width, height = (min(size, grid.width), min(size, grid.height)) if grid else (size, size)
    live = np.random.default_rng(seed).random((height, width)) < density
    cells = np.argwhere(live)[:, ::-1] - (width // 2, height // 2)
    return _frame(Universe(Pattern(cells, chosen), REQUEST))


def convert(data: str, file_format: str, rule: str = "", budget: Budget = REQUEST) -> str:
    return FORMATS[file_format].write(read_pattern(data, budget, rule), budget)


def digest(data: str, name: str, rule: str = "") -> Digest:
    pattern = replace(read_pattern(data, REQUEST, rule), name=name)
    return Digest(
        str(pattern.rule), pattern.population, rle.write(pattern), thumbnail.outline(pattern)
    )


def _frame(universe: Universe) -> Frame:
    start, engine = universe.start, universe.engine
    population, bounds, grid = engine.population(), engine.bounds(), start.rule.grid
    written, overview = _written(universe, population), None
    if bounds and written is None:
        block, blocks = universe.overview(bounds)
        overview = Overview(block, rle.write(blocks))
    return Frame(
        name=start.name,
        rule=str(start.rule),
        grid=Bounds(*grid.corner, grid.width, grid.height) if grid else None,
        generation=engine.generation,
        population=population,
        bounds=bounds,
        rle=written,
        overview=overview,
        engine=engine.name,
    )


def _written(universe: Universe, population: int) -> str | None:
    """None past the limits. Cells that lie far apart take many digits each."""
    if population > universe.budget.cells:
        return None
    text = rle.write(universe.pattern())
    return text if len(text) <= universe.budget.rle_bytes else None
