"""Where the marks of a record's two charts go, in a view box of 340 by 150."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from daifugo.ladder.ranks import RANKS

LEFT, RIGHT, TOP, BOTTOM = 40, 328, 10, 128
MOST_GAPS = 5
LEAST_GAPS = 2


class Tick(NamedTuple):
    text: str
    at: int


class Bar(NamedTuple):
    """A point, with the two ends of its margin."""

    x: int
    y: int
    top: int
    bottom: int


class Chart(NamedTuple):
    line: str
    levels: list[Tick]
    along: list[Tick]
    bars: Sequence[Bar] = ()
    left: int = LEFT
    right: int = RIGHT


def rank_chart(games: int, steps: Sequence[tuple[int, int]]) -> Chart:
    """Stairs over so many games. Each step is the game that changed the rank, and the new rank."""
    highest = max([LEAST_GAPS, *(rank for _game, rank in steps)])
    corners, rank = [(0, 0)], 0
    for game, new_rank in steps:
        corners += [(game, rank), (game, new_rank)]
        rank = new_rank
    corners.append((games, rank))
    labelled = range(highest, -1, -ceil(highest / MOST_GAPS))
    return Chart(
        line=" ".join(f"{_x(game / games)},{_y(rank / highest)}" for game, rank in corners),
        levels=[Tick(RANKS[rank].label, _y(rank / highest)) for rank in labelled],
        along=[Tick(str(game), _x(game / games)) for game in sorted({0, games // 2, games})],
    )


def trend_chart(means: Sequence[tuple[float, float]]) -> Chart:
    """Means that are not negative, each with its margin."""
    highest = max(1, ceil(max(mean + margin for mean, margin in means) * 5)) / 5
    bars = [
        Bar(
            x=_x((at + 0.5) / len(means)),
            y=_y(mean / highest),
            top=_y((mean + margin) / highest),
            bottom=_y(max(0, mean - margin) / highest),
        )
        for at, (mean, margin) in enumerate(means)
    ]
    levels = [Tick(f"{highest * share:.1f}", _y(share)) for share in (0, 0.5, 1)]
    return Chart(" ".join(f"{bar.x},{bar.y}" for bar in bars), levels, along=[], bars=bars)


def _x(share: float) -> int:
    return round(LEFT + (RIGHT - LEFT) * share)


def _y(share: float) -> int:
    return round(BOTTOM - (BOTTOM - TOP) * share)
