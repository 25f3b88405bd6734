"""A pattern in motion: chooses the engine, and keeps it within a budget."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from katas.life.engine.bounded import Bounded
from katas.life.engine.budget import Budget, OutOfRoom, OutOfTime, check_generations
from katas.life.engine.hashlife import HashLife
from katas.life.engine.pattern import Bounds, Cells, Pattern, in_reading_order
from katas.life.engine.tiles import Tiles

_FIRST_TURN = 0.05  # seconds
_LONGEST_TURN = 4
_WORTH_A_TRIAL = 0.4  # seconds that NumPy still needs
_TRIAL_SHARE = 0.05  # of those seconds
_STILL_BURNING = 0.9  # of the population a turn ago
_REPORT_EVERY = 0.25
_OVERVIEW_SIDE = 256
_SMALLEST_BLOCK = 64


class Engine(Protocol):
    name: str
    generation: int

    def run(self, target: int, deadline: float) -> None:
        """Reach generation `target`, or raise OutOfTime or OutOfRoom."""

    def population(self) -> int: ...

    def bounds(self) -> Bounds | None: ...

    def cells(self) -> Cells: ...

    def samples(self, spacing: int) -> Cells:
        """A point for each occupied neighbourhood about `spacing` wide, without listing cells."""


class Universe:
    def __init__(
        self,
        pattern: Pattern,
        budget: Budget,
        started: float | None = None,
        progress: Callable[[int], object] = lambda generation: None,
    ) -> None:
        self.start = pattern
        self.budget = budget
        self._deadline = (started or time.monotonic()) + budget.seconds
        self._progress = progress
        try:
            self.engine = self._first_engine()
        except OutOfTime:
            raise budget.out_of_time(0) from None
        except OutOfRoom:
            raise budget.out_of_memory(0) from None

    def run_to(self, target: int) -> None:
        check_generations(target)
        try:
            self._race(target)
            while not self._run(self.engine, target, _REPORT_EVERY):
                pass
        except OutOfTime:
            raise self.budget.out_of_time(self.engine.generation) from None
        except OutOfRoom:
            raise self.budget.out_of_memory(self.engine.generation) from None

    def pattern(self) -> Pattern:
        return replace(self.start, cells=in_reading_order(self.engine.cells()))

    def overview(self, bounds: Bounds) -> tuple[int, Pattern]:
        """A pattern too large to list, as a small one whose cells stand for blocks of that side."""
        longest = max(bounds.width, bounds.height)
        block = max(_SMALLEST_BLOCK, 1 << (longest // _OVERVIEW_SIDE).bit_length())
        return block, Pattern(in_reading_order(self.engine.samples(block) // block))

    def _first_engine(self) -> Engine:
        if grid := self.start.rule.grid:
            self.budget.check_grid((grid.width + -grid.width % 64) * grid.height)
            return Bounded(self.start, grid)
        with suppress(OutOfRoom):
            return Tiles(self.start, self.budget.engine_bytes)
        return HashLife(self.start, self.budget.engine_bytes, self._deadline)

    def _race(self, target: int) -> None:
        """Run NumPy in growing turns, until it arrives or HashLife proves the better engine.

        No look at a pattern tells whether it will turn out regular, so HashLife is simply tried.
        """
        turn = _FIRST_TURN
        while isinstance(tiles := self.engine, Tiles):
            generation, population = tiles.generation, tiles.population()
            try:
                if self._run(tiles, target, turn):
                    return
            except OutOfRoom:
                self.engine = self._hand_over(tiles)
                return
            # NumPy burns a soup down to ash far faster, so it keeps going while the fire lasts.
            if tiles.population() > _STILL_BURNING * population:
                self._challenge(tiles, target, turn, (tiles.generation - generation + 1) / turn)
            turn = min(2 * turn, _LONGEST_TURN)

    def _challenge(self, tiles: Tiles, target: int, turn: float, pace: float) -> None:
        forecast = (target - tiles.generation) / pace
        if time.monotonic() + forecast > self._deadline:
            self.engine = self._hand_over(tiles)
            return
        if forecast < _WORTH_A_TRIAL:
            return
        seconds = min(forecast * _TRIAL_SHARE, 4 * turn)
        with suppress(OutOfRoom):
            rival = self._hand_over(tiles)
            arrived = self._run(rival, target, seconds)
            if arrived or rival.generation - tiles.generation > pace * seconds:
                self.engine = rival

    def _hand_over(self, tiles: Tiles) -> HashLife:
        if tiles.population() > 2 * self.budget.cells:
            raise OutOfRoom
        pattern = replace(self.start, cells=tiles.cells())
        return HashLife(pattern, self.budget.engine_bytes, self._deadline, tiles.generation)

    def _run(self, engine: Engine, target: int, seconds: float) -> bool:
        """Give an engine one turn, and say whether it arrived."""
        try:
            engine.run(target, min(time.monotonic() + seconds, self._deadline))
        except OutOfTime:
            if time.monotonic() > self._deadline:
                raise
        self._progress(self.engine.generation)
        return engine.generation == target
