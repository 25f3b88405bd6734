"""The daily puzzles and their calendar. The day changes at midnight UTC, for everyone at once."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path

from config.core.errors import Forbidden, NotFound, Refusal
from config.core.text import Phrase, phrase
from daifugo.engine import Move
from daifugo.learning import solver
from daifugo.learning.drills import Frame, Position

FILE = Path(__file__).with_name("puzzles.jsonl")
FIRST_DAY = datetime(2026, 12, 21, tzinfo=UTC)  # a Monday
DAY = timedelta(days=1)
# Midnight UTC is morning in Tokyo and evening in New York: a daily habit may fall on both sides.
DAYS_TO_SOLVE = 2
FIRST_TRY_WITH_HINTS = 3
_GENTLE, _TRICKY, _TOUGH = phrase("Gentle"), phrase("Tricky"), phrase("Tough")
LEVELS = (_GENTLE, _GENTLE, _TRICKY, _TRICKY, _TRICKY, _TOUGH, _TOUGH)


@cache
def shipped() -> list[Position]:
    return [Position(**json.loads(row)) for row in FILE.read_text("utf-8").splitlines()]


@dataclass(frozen=True)
class Puzzle:
    number: int  # from 1

    @property
    def key(self) -> str:
        return f"puzzle-{self.number}"

    @property
    def original(self) -> int:
        """Once the file has run out it starts again. It holds whole weeks, so the levels fit."""
        return (self.number - 1) % len(shipped()) + 1

    @property
    def position(self) -> Position:
        return shipped()[self.original - 1]

    @property
    def opens_at(self) -> datetime:
        return FIRST_DAY + DAY * (self.number - 1)

    @property
    def counts_until(self) -> datetime:
        return self.opens_at + DAY * DAYS_TO_SOLVE

    @property
    def level(self) -> Phrase:
        return LEVELS[self.opens_at.weekday()]

    def verdict(self, frame: Frame) -> bool | None:
        return solver.verdict(frame.state)

    def answer(self, frame: Frame, move: Move) -> list[Move]:
        return solver.Solver().defence(solver.after(frame.state, move))

    def hint(self, frame: Frame, tries: int) -> Move:
        if tries < FIRST_TRY_WITH_HINTS:
            raise Forbidden("hints_off", phrase("Hints come with your third try."))
        if winning := solver.Solver().winning_moves(frame.state):
            return winning[0]
        raise Refusal("lost", phrase("No move wins from here: start over."))


def todays(now: datetime) -> Puzzle:
    return Puzzle(max(0, (now - FIRST_DAY) // DAY) + 1)


def puzzle_numbered(number: int, now: datetime) -> Puzzle:
    if not 1 <= number <= todays(now).number:
        raise NotFound(
            "not_found", phrase("There is no such puzzle yet. A new one comes each day.")
        )
    return Puzzle(number)


def streak(solved_at: Mapping[str, datetime], now: datetime) -> int:
    """How many puzzles in a row were solved in time; 0 once that run is broken."""

    def counts(number: int) -> bool:
        puzzle = Puzzle(number)
        return puzzle.key in solved_at and solved_at[puzzle.key] < puzzle.counts_until

    today = todays(now).number
    last = next(filter(counts, range(today, today - DAYS_TO_SOLVE - 1, -1)), 0)
    return next(length for length in count() if not counts(last - length))
