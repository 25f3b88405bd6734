"""Reading scorecards and bowlers with a fixed number of queries."""

from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

from katas.bowling.models import Bowler, Line, Scorecard


class SeriesRow(NamedTuple):
    name: str
    scores: list[int]

    @property
    def total(self) -> int:
        return sum(self.scores)


class Series(NamedTuple):
    games: list[Scorecard]
    rows: list[SeriesRow]


def scorecards() -> QuerySet[Scorecard]:
    lines = Line.objects.select_related("bowler").prefetch_related("rolls")
    return Scorecard.objects.prefetch_related(Prefetch("lines", lines))


def bowlers() -> QuerySet[Bowler]:
    return Bowler.objects.prefetch_related("lines__rolls")


def series_of(scorecard: Scorecard) -> Series:
    """Every game of a series has the same bowlers in the same order."""
    games = list(scorecards().filter(series=scorecard.series).order_by("number"))
    by_bowler = zip(*(game.lines.all() for game in games), strict=False)
    rows = [
        SeriesRow(lines[0].bowler.name, [line.game.total for line in lines]) for lines in by_bowler
    ]
    return Series(games, rows)
