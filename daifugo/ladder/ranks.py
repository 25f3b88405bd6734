"""The ranks: whom each plays against, and what a place gives or takes.

After a change here, or to a bot, run `daifugo calibrate_ladder` and bring docs/ladder.md up to it.
"""

from collections.abc import Collection
from typing import NamedTuple

from daifugo import engine

RULES = engine.PRESETS["federation_match"].rules
ROUNDS = 4
LAST_PLACE = 4
KYU_RANKS = 10
SAFE_RANKS = 4  # The first so many cannot be lost.


class Opponent(NamedTuple):
    level: str
    temperature: float = 0


EASY, NORMAL, HARD, MASTER = map(Opponent, ("easy", "normal", "hard", "master"))


def casual(temperature: float) -> Opponent:
    return HARD._replace(temperature=temperature)


class Rank(NamedTuple):
    number: int  # from 0
    goal: int  # the points that earn the next rank
    awards: tuple[int, ...]  # by place
    opponents: tuple[Opponent, ...]

    @property
    def label(self) -> str:
        """As it is written on a badge, in every language."""
        if self.is_dan:
            return "初二三四五六七八九"[self.number - KYU_RANKS] + "段"
        return f"{KYU_RANKS - self.number}級"

    @property
    def reading(self) -> str:
        """For those who cannot read the label."""
        if self.is_dan:
            return f"{self.number - KYU_RANKS + 1} dan"
        return f"{KYU_RANKS - self.number} kyu"

    @property
    def is_dan(self) -> bool:
        return self.number >= KYU_RANKS

    @property
    def is_safe(self) -> bool:
        return self.number < SAFE_RANKS

    @property
    def next(self) -> "Rank | None":
        return RANKS[self.number + 1] if self.number + 1 < len(RANKS) else None

    @property
    def entry(self) -> "Position":
        """Where one comes in. Half the goal is a cushion, so that one bad game undoes nothing."""
        return Position(self, 0 if self.is_safe else self.goal // 2)

    def opponents_among(self, levels: Collection[str]) -> tuple[Opponent, ...]:
        """On a server that lacks `master`, `hard` takes its seats under its own name."""
        return tuple(each if each.level in levels else HARD for each in self.opponents)


class Position(NamedTuple):
    """They sort from the foot of the ladder to its top."""

    rank: Rank
    points: int

    @property
    def to_go(self) -> int:
        return self.rank.goal - self.points

    def after(self, place: int) -> "Position":
        """After a game in that place, from 1."""
        rank, points = self.rank, self.points + self.rank.awards[place - 1]
        if points >= rank.goal and rank.next:
            return rank.next.entry
        if points < 0 and not rank.is_safe:
            below = RANKS[rank.number - 1]
            return Position(below, below.goal // 2)
        return Position(rank, min(max(points, 0), rank.goal))


_KIND = (30, 15, 0, -10)
_MILD = (30, 10, 0, -20)
_FIRM = (30, 10, -10, -20)
_EVEN = (30, 10, -10, -30)
# `casual(10)` plays between `easy` and `normal`, and `casual(5)` just above `normal`.
_STEPS = (
    (30, _KIND, (EASY, EASY, EASY)),
    (60, _KIND, (EASY, EASY, casual(10))),
    (80, _KIND, (EASY, EASY, NORMAL)),
    (100, _KIND, (EASY, casual(10), NORMAL)),
    (120, _MILD, (EASY, NORMAL, NORMAL)),
    (140, _MILD, (casual(10), NORMAL, NORMAL)),
    (160, _MILD, (casual(8), NORMAL, NORMAL)),
    (180, _MILD, (NORMAL, NORMAL, NORMAL)),
    (200, _MILD, (NORMAL, NORMAL, casual(5))),
    (220, _FIRM, (NORMAL, NORMAL, casual(3))),
    (240, _FIRM, (NORMAL, casual(3), casual(3))),
    (260, _FIRM, (NORMAL, casual(3), HARD)),
    (280, _FIRM, (casual(3), casual(3), HARD)),
    (300, _FIRM, (casual(3), HARD, HARD)),
    (320, _EVEN, (HARD, HARD, HARD)),
    # `master` is little stronger than `hard`, so from here last place does most of the sorting.
    (340, (30, 10, -10, -45), (HARD, HARD, MASTER)),
    (360, (30, 10, -10, -55), (HARD, HARD, MASTER)),
    (380, (30, 10, -10, -65), (HARD, MASTER, MASTER)),
    (400, (30, 10, -10, -75), (MASTER, MASTER, MASTER)),
)
RANKS = tuple(Rank(number, *step) for number, step in enumerate(_STEPS))
START = RANKS[0].entry
