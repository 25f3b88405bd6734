"""How much one job may use, and the refusals for going past it."""

import math
import time
from dataclasses import dataclass

from config.core.errors import TooLarge
from config.core.text import phrase

# Together these keep every coordinate, and every difference of two, inside 64 bits.
MAX_GENERATIONS = 10**18
MAX_COORDINATE = 2 * 10**18

MEGABYTE = 1_000_000


def grouped(number: int) -> str:
    return f"{number:,}"


@dataclass(frozen=True, slots=True)
class Budget:
    seconds: float
    file_bytes: int
    cells: int  # live cells read or written; a run itself may hold any number
    rle_bytes: float  # of one frame
    grid_cells: int
    engine_bytes: int

    def check_file(self, size: int) -> None:
        if size > self.file_bytes:
            message = phrase(
                "The pattern is larger than the limit of %(limit)s MB of text.",
                limit=self.file_bytes // MEGABYTE,
            )
            raise TooLarge("file_too_large", message, "pattern")

    def check_lines(self, count: int) -> None:
        """No format needs more lines than it has cells."""
        if count > self.cells:
            message = phrase(
                "The pattern has %(count)s lines; the limit is %(limit)s.",
                count=grouped(count),
                limit=grouped(self.cells),
            )
            raise TooLarge("file_too_large", message, "pattern")

    def check_cells(self, count: int) -> None:
        if count > self.cells:
            message = phrase(
                "The pattern has %(count)s live cells; the limit is %(limit)s.",
                count=grouped(count),
                limit=grouped(self.cells),
            )
            raise TooLarge("too_many_cells", message, "pattern")

    def check_grid(self, count: int) -> None:
        if count > self.grid_cells:
            message = phrase(
                "The grid has %(count)s cells; the limit is %(limit)s.",
                count=grouped(count),
                limit=grouped(self.grid_cells),
            )
            raise TooLarge("grid_too_large", message, "pattern")

    def out_of_time(self, generation: int) -> TooLarge:
        message = phrase(
            "This run needs more than the limit of %(limit)s seconds. "
            "It reached generation %(generation)s: ask for fewer.",
            limit=format(self.seconds, "g"),
            generation=grouped(generation),
        )
        return TooLarge("out_of_time", message, "generations")

    def out_of_memory(self, generation: int) -> TooLarge:
        message = phrase(
            "This run needs more than the limit of %(limit)s MB of memory. "
            "It reached generation %(generation)s: ask for fewer.",
            limit=self.engine_bytes // MEGABYTE,
            generation=grouped(generation),
        )
        return TooLarge("out_of_memory", message, "generations")


REQUEST = Budget(
    seconds=1.8,  # leaves time to start a worker, and still refuse within three
    file_bytes=2 * MEGABYTE,
    cells=500_000,
    rle_bytes=4 * MEGABYTE,
    grid_cells=2048**2,
    engine_bytes=150 * MEGABYTE,
)
COMMAND = Budget(
    seconds=600,
    file_bytes=20 * MEGABYTE,
    cells=10_000_000,
    rle_bytes=math.inf,
    grid_cells=10_000**2,
    engine_bytes=2000 * MEGABYTE,
)


def check_generations(count: int) -> None:
    if count > MAX_GENERATIONS:
        message = phrase("A run has at most %(limit)s generations.", limit=grouped(MAX_GENERATIONS))
        raise TooLarge("too_many_generations", message, "generations")


class OutOfTime(Exception):
    """An engine stopped at its deadline. It is intact, at the last generation it completed."""


class OutOfRoom(Exception):
    """An engine cannot go on within its memory. It is intact, like one that is out of time."""


def check_time(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise OutOfTime
