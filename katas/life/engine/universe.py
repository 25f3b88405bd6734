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
_LONGEST_TURN = 1
_WORTH_A_TRIAL = 0.4  # seconds that NumPy still needs
_TRIAL_SHARE = 0.05  # of those seconds
_HOPELESS = 2  # times the seconds left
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
            while self.engine.generation < target:
                self._take_turn(self.engine, target, _REPORT_EVERY)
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
        while isinstance(tiles := self.engine, Tiles) and tiles.generation < target:
            population = tiles.population()
            try:
                pace = self._take_turn(tiles, target, turn)
            except OutOfRoom:
                self.engine = self._hand_over(tiles)
                return
            # NumPy burns a soup down to ash far faster, so it keeps going while the fire lasts.
            if pace and tiles.population() > _STILL_BURNING * population:
                self._challenge(tiles, target, turn, pace)
            turn = min(2 * turn, _LONGEST_TURN)

    def _challenge(self, tiles: Tiles, target: int, turn: float, pace: float) -> None:
        forecast = (target - tiles.generation) / pace
        if forecast > _HOPELESS * max(0, self._deadline - time.monotonic()):
            self.engine = self._hand_over(tiles)
        elif forecast > _WORTH_A_TRIAL:
            with suppress(OutOfRoom):
                rival = self._hand_over(tiles)
                if self._take_turn(rival, target, min(forecast * _TRIAL_SHARE, 4 * turn)) > pace:
                    self.engine = rival

    def _hand_over(self, tiles: Tiles) -> HashLife:
        if tiles.population() > 2 * self.budget.cells:
            raise OutOfRoom
        pattern = replace(self.start, cells=tiles.cells())
        return HashLife(pattern, self.budget.engine_bytes, self._deadline, tiles.generation)

    def _take_turn(self, engine: Engine, target: int, seconds: float) -> float:
        """Run an engine for a while. Its pace is in processor time, which load does not bend."""
        generation, spent = engine.generation, time.thread_time()
        try:
            engine.run(target, min(time.monotonic() + seconds, self._deadline))
        except OutOfTime:
            if time.monotonic() > self._deadline:
                raise
        self._progress(self.engine.generation)
        return (engine.generation - generation) / max(time.thread_time() - spent, 1e-6)
