"""A review's chart: the place that a player could expect, decision by decision."""

from itertools import pairwise
from typing import NamedTuple

from daifugo.selectors.reviews import Finding

# In a view box of 340 by 165.
LEFT, RIGHT, TOP, BOTTOM = 44, 324, 16, 136


class Point(NamedTuple):
    x: int
    y: int
    finding: Finding
    reach: range  # the columns in which a tap means this point


class Level(NamedTuple):
    place: int
    y: int


class Chart(NamedTuple):
    """`finish` is the place that the round really gave, where the line ends."""

    levels: list[Level]
    points: list[Point]
    finish: Level
    left: int = LEFT
    right: int = RIGHT

    @property
    def turns(self) -> list[tuple[Point, Point]]:
        """Each stretch of the line that ends in a turning point."""
        return [pair for pair in pairwise(self.points) if pair[1].finding["turning_point"]]


def chart_of(findings: list[Finding], players: int, place: int) -> Chart | None:
    judged = [each for each in findings if each["expected_place"] is not None]
    if not judged:
        return None

    def y(place: float) -> int:
        return round(TOP + (BOTTOM - TOP) * (place - 1) / (players - 1))

    step = (RIGHT - LEFT) / len(judged)

    def point(at: int, finding: Finding) -> Point:
        before, x, after = (round(LEFT + (at + half) * step) for half in (-0.5, 0, 0.5))
        return Point(x, y(finding["expected_place"]), finding, range(before, after))

    return Chart(
        levels=[Level(level, y(level)) for level in range(1, players + 1)],
        points=[point(at, finding) for at, finding in enumerate(judged)],
        finish=Level(place, y(place)),
    )
