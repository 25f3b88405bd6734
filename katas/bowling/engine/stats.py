"""A bowler's record, over complete games."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from katas.bowling.engine.game import PINS, Ball, Frame, Game


class Stats(NamedTuple):
    """A figure is None until there is something to take it from. Rates run from 0 to 1."""

    games: int
    average: int | None
    high_game: int | None
    strike_rate: float | None
    spare_rate: float | None


def stats_of(games: Iterable[Game]) -> Stats:
    """Each full rack is a chance of a strike, and each second ball at one a chance of a spare."""
    complete = [game for game in games if game.complete]
    totals = [game.total for game in complete]
    racks = [rack for game in complete for frame in game.frames for rack in frame.racks]
    return Stats(
        games=len(totals),
        average=sum(totals) // len(totals) if totals else None,
        high_game=max(totals, default=None),
        strike_rate=_rate([rack[0].pins == PINS for rack in racks]),
        spare_rate=_rate([rack[0].pins + rack[1].pins == PINS for rack in racks if len(rack) == 2]),
    )


def game_of(rolls: Iterable[tuple[int, int]]) -> Game:
    """From each ball's frame and pins, which is all that the figures need."""
    frames = groupby(rolls, itemgetter(0))
    return Game(tuple([_frame(*balls) for _number, balls in frames]))


@cache
def _frame(*rolls: tuple[int, int]) -> Frame:
    """There are only about a thousand different frames, so thousands of games can share them."""
    return Frame(rolls[0][0], tuple(Ball(pins) for _number, pins in rolls))


def _rate(chances: list[bool]) -> float | None:
    return sum(chances) / len(chances) if chances else None
