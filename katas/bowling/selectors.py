"""Reading scorecards and bowlers with a fixed number of queries."""

from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db.models import Prefetch, QuerySet

from config.core.accounts.ownership import owned_by
from katas.bowling.engine.game import Game
from katas.bowling.models import Bowler, Change, Line, Roll, Scorecard


class SeriesRow(NamedTuple):
    """A game is None if the bowler was not in it."""

    name: str
    games: list[Game | None]

    @property
    def scores(self) -> list[int | None]:
        return [game.final_score if game else None for game in self.games]

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores))

    @property
    def has_finished_a_game(self) -> bool:
        return any(score is not None for score in self.scores)


class Series(NamedTuple):
    games: list[Scorecard]
    rows: list[SeriesRow]

    @property
    def has_part_scores(self) -> bool:
        games = (game for row in self.rows for game in row.games)
        return any(game and game.frames and not game.complete for game in games)


def scorecards() -> QuerySet[Scorecard]:
    lines = Line.objects.select_related("bowler").prefetch_related("rolls")
    return Scorecard.objects.prefetch_related(Prefetch("lines", lines))


def load_stats(listed: Sequence[Bowler]) -> None:
    for bowler, stats in zip(listed, Bowler.stats_of_each(listed), strict=True):
        bowler.stats = stats


def known_bowlers(guest: User | None) -> QuerySet[Bowler]:
    """For a name field to suggest."""
    return owned_by(Bowler.objects.all(), guest)


def series_of(scorecard: Scorecard) -> Series:
    games = list(scorecards().filter(series=scorecard.series).order_by("number"))
    played = [{line.bowler: line.game for line in game.lines.all()} for game in games]
    everyone = dict.fromkeys(bowler for game in played for bowler in game)
    rows = [SeriesRow(bowler.name, [game.get(bowler) for game in played]) for bowler in everyone]
    return Series(games, rows)


def game_beside(scorecard: Scorecard) -> Scorecard | None:
    """The series' game before this one or, failing that, after it."""
    games = Scorecard.objects.filter(series=scorecard.series).order_by("number")
    before = games.filter(number__lt=scorecard.number).last()
    return before or games.filter(number__gt=scorecard.number).first()


def last_ball(scorecard: Scorecard) -> Roll | None:
    rolls = (roll for line in scorecard.lines.all() for roll in line.rolls.all())
    return max(rolls, key=lambda roll: (roll.entered, roll.frame, roll.position), default=None)


def last_done(scorecard: Scorecard) -> Roll | Change | None:
    """What Undo would take back."""
    ball, change = last_ball(scorecard), _last_change(scorecard)
    return ball if change is None or (ball and ball.entered > change.version) else change


def _last_change(scorecard: Scorecard) -> Change | None:
    """One from the time of a bowler who has since been deleted or merged is passed over."""
    changes = list(scorecard.changes.all())
    absent = {bowler for change in changes for bowler in change.bowlers}
    absent -= {str(line.bowler_id) for line in scorecard.lines.all()}
    gone = absent - set(map(str, Bowler.objects.filter(pk__in=absent).values_list("pk", flat=True)))
    return next((change for change in changes if gone.isdisjoint(change.bowlers)), None)
