"""The visitor's own date, and where they stand with its puzzle."""

from datetime import UTC, datetime
from typing import NamedTuple, Self

from django.http import HttpRequest
from django.utils import timezone as django_timezone

from cards.card import Card
from config.core.accounts.guests import current_guest
from config.core.web.zones import zone_of
from daifugo import engine
from daifugo.learning import puzzles
from daifugo.learning.drills import YOU
from daifugo.learning.selectors import solved_by

WEEK = 7


def local_now(request: HttpRequest) -> datetime:
    """In UTC, until the browser has named an offset that some place has."""
    now = django_timezone.now()
    local = now.astimezone(zone_of(request))
    earliest, latest = (now.astimezone(z).date() for z in (puzzles.LAST_ZONE, puzzles.FIRST_ZONE))
    return local if earliest <= local.date() <= latest else now.astimezone(UTC)


class Today(NamedTuple):
    puzzle: puzzles.Puzzle
    solved: dict[str, datetime]
    streak: int
    skipped: puzzles.Puzzle | None

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        now, solved = local_now(request), solved_by(current_guest(request))
        return cls(
            puzzles.todays(now), solved, puzzles.streak(solved, now), puzzles.skipped(solved, now)
        )

    @property
    def is_solved(self) -> bool:
        return self.puzzle.key in self.solved

    @property
    def hand(self) -> list[Card]:
        return list(engine.view_of(self.puzzle.position.start().state, YOU).sorted_hand)

    @property
    def last_week(self) -> list[puzzles.Puzzle]:
        last = self.puzzle.number
        return [puzzles.Puzzle(number) for number in range(max(last - WEEK, 0) + 1, last + 1)]
