"""The daily puzzles and their calendar. Each belongs to a date, wherever the player lives."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone
from functools import cache
from itertools import count
from pathlib import Path

from config.core.errors import Forbidden, NotFound, Refusal
from config.core.text import Phrase, phrase
from daifugo.engine import Move
from daifugo.learning import solver
from daifugo.learning.drills import Frame, Position

FILE = Path(__file__).with_name("puzzles.jsonl")
FIRST_DAY = date(2026, 12, 21)  # a Monday
DAY = timedelta(days=1)
# Where a date begins first, and where it ends last.
FIRST_ZONE, LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))
DAYS_TO_SOLVE = 2  # Its own, and the next.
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
    def day(self) -> date:
        return FIRST_DAY + DAY * (self.number - 1)

    @property
    def counts_until(self) -> datetime:
        """The same moment for everyone, so that no journey breaks a streak."""
        return datetime.combine(self.day + DAY * DAYS_TO_SOLVE, time.min, LAST_ZONE)

    @property
    def level(self) -> Phrase:
        return LEVELS[self.day.weekday()]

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
    """By the date in the time zone that `now` is given in."""
    return Puzzle(max(0, (now.date() - FIRST_DAY).days) + 1)


def newest(now: datetime) -> Puzzle:
    """A puzzle is open to everyone once it is anyone's, so that a shared link always works."""
    return todays(now.astimezone(FIRST_ZONE))


def puzzle_numbered(number: int, now: datetime) -> Puzzle:
    if not 1 <= number <= newest(now).number:
        raise NotFound(
            "not_found", phrase("There is no such puzzle yet. A new one comes each day.")
        )
    return Puzzle(number)


def streak(solved_at: Mapping[str, datetime], now: datetime) -> int:
    """The longest run of puzzles solved in time that can still be carried on."""
    ends = range(_oldest_that_counts(now) - 1, newest(now).number + 1)
    return max(_run_up_to(number, solved_at) for number in ends)


def skipped(solved_at: Mapping[str, datetime], now: datetime) -> Puzzle | None:
    """An earlier day's puzzle on which a streak hangs, while there is time to solve it."""
    earlier = map(Puzzle, range(_oldest_that_counts(now), todays(now).number))
    unsolved = (puzzle for puzzle in earlier if puzzle.key not in solved_at)
    return next((each for each in unsolved if _run_up_to(each.number - 1, solved_at)), None)


def _oldest_that_counts(now: datetime) -> int:
    return todays(now.astimezone(LAST_ZONE)).number - DAYS_TO_SOLVE + 1


def _run_up_to(last: int, solved_at: Mapping[str, datetime]) -> int:
    def counts(puzzle: Puzzle) -> bool:
        return puzzle.key in solved_at and solved_at[puzzle.key] < puzzle.counts_until

    return next(length for length in count() if not counts(Puzzle(last - length)))
