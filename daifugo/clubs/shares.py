"""Scoring a place by its share of the table, and ranking a championship by it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import lcm
from typing import NamedTuple

from daifugo import engine

# First place's share. It divides evenly at a table of any size, so sums and ties are exact.
WHOLE = lcm(*range(1, engine.MAX_PLAYERS))


def share_of(place: int, players: int) -> int:
    """The part of their opponents that someone finished ahead of. `place` counts from 1."""
    return WHOLE * (players - place) // max(players - 1, 1)


def percent(shares: float) -> float:
    return 100 * shares / WHOLE


class Placed(NamedTuple):
    member: int
    place: int
    players: int


class Merit(NamedTuple):
    """More is better, and each field breaks the ties of those before it."""

    shares: int
    firsts: int
    # Among those who are level so far: the times ahead of one of them, less the times behind.
    meetings: int
    lot: int

    @property
    def score(self) -> float:
        return percent(self.shares)

    def differs_in(self, other: "Merit") -> str:
        return next(name for name in self._fields if getattr(self, name) != getattr(other, name))


def merits(rounds: Sequence[Sequence[Placed]], lots: Mapping[int, int]) -> dict[int, Merit]:
    """Of everyone who has a lot, best first. No two lots are the same."""
    counted = [[each for each in placings if each.member in lots] for placings in rounds]
    shares: Counter[int] = Counter()
    firsts: Counter[int] = Counter()
    for each in (each for placings in counted for each in placings):
        shares[each.member] += share_of(each.place, each.players)
        firsts[each.member] += each.place == 1
    leads = _leads(counted, {member: (shares[member], firsts[member]) for member in lots})
    found = {each: Merit(shares[each], firsts[each], leads[each], lots[each]) for each in lots}
    return dict(sorted(found.items(), key=lambda pair: pair[1], reverse=True))


def _leads(rounds: Iterable[Sequence[Placed]], levels: Mapping[int, object]) -> Counter[int]:
    leads: Counter[int] = Counter()
    for placings in rounds:
        for ahead, behind in combinations(sorted(placings, key=lambda each: each.place), 2):
            if levels[ahead.member] == levels[behind.member]:
                leads[ahead.member] += 1
                leads[behind.member] -= 1
    return leads
