import uuid
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypedDict

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from config.core.input.limits import NAME_LENGTH
from config.core.models import Owned
from katas.bowling.engine.game import FRAMES, PINS, Ball, Frame, Game, whose_turn
from katas.bowling.engine.marks import frame_marks
from katas.bowling.engine.stats import Stats, game_of, stats_of

MAX_BOWLERS = 8


class Bowler(Owned):
    name = models.CharField(pgettext_lazy("person", "name"), max_length=NAME_LENGTH)

    class Meta(Owned.Meta):
        verbose_name = _("bowler")
        verbose_name_plural = _("bowlers")
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="bowling_one_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("bowling:bowler", args=[self.pk])

    @cached_property
    def stats(self) -> Stats:
        return self.stats_of_each([self])[0]

    @staticmethod
    def stats_of_each(bowlers: Sequence["Bowler"]) -> list[Stats]:
        """Reads bare numbers: a guest may have 168,000 balls, which as models take seconds."""
        lines = Line.objects.filter(bowler__in=bowlers).order_by()
        rolls = Roll.objects.filter(line__in=lines).order_by("line_id", "frame", "position")
        rows = rolls.values_list("line_id", "frame", "pins").iterator()
        games = {
            line: game_of(map(itemgetter(1, 2), balls))
            for line, balls in groupby(rows, itemgetter(0))
        }
        played: dict[uuid.UUID, list[Game]] = {bowler.pk: [] for bowler in bowlers}
        for line, bowler in lines.values_list("pk", "bowler_id"):
            played[bowler].append(games.get(line, Game()))
        return [stats_of(played[bowler.pk]) for bowler in bowlers]


class Scorecard(Owned):
    """One game. Those that "Next game" links share a `series`."""

    series = models.UUIDField(_("series"), default=uuid.uuid4, editable=False)
    number = models.PositiveIntegerField(_("game of the series"), default=1)
    version = models.PositiveIntegerField(_("version"), default=0)

    class Meta(Owned.Meta):
        verbose_name = _("scorecard")
        verbose_name_plural = _("scorecards")
        constraints = [
            models.UniqueConstraint(fields=["series", "number"], name="bowling_one_next_game")
        ]

    def __str__(self) -> str:
        return " · ".join(line.bowler.name for line in self.lines.all())

    def get_absolute_url(self) -> str:
        return reverse("bowling:scorecard", args=[self.pk])

    @property
    def turn(self) -> int | None:
        lines = self.lines.all()
        skipped = [line.position for line in lines if line.skipped]
        return whose_turn([line.game for line in lines], skipped)

    @property
    def complete(self) -> bool:
        return self.turn is None


class Line(models.Model):
    """One bowler's row of a scorecard."""

    scorecard = models.ForeignKey(
        Scorecard, models.CASCADE, related_name="lines", verbose_name=_("scorecard")
    )
    bowler = models.ForeignKey(
        Bowler, models.RESTRICT, related_name="lines", verbose_name=_("bowler")
    )
    position = models.PositiveSmallIntegerField(_("position"))
    skipped = models.BooleanField(pgettext_lazy("bowler", "skipped"), default=False)

    class Meta:
        ordering = ["position"]
        verbose_name = _("scorecard line")
        verbose_name_plural = _("scorecard lines")
        constraints = [
            models.UniqueConstraint(fields=["scorecard", "position"], name="bowling_one_a_place"),
            models.UniqueConstraint(fields=["scorecard", "bowler"], name="bowling_one_line_each"),
            models.CheckConstraint(condition=Q(position__lt=MAX_BOWLERS), name="bowling_eight"),
        ]

    def __str__(self) -> str:
        return self.bowler.name

    @cached_property
    def game(self) -> Game:
        frames = groupby(self.rolls.all(), key=lambda roll: roll.frame)
        return Game(
            tuple(Frame(number, tuple(roll.ball for roll in rolls)) for number, rolls in frames)
        )


class Roll(models.Model):
    line = models.ForeignKey(Line, models.CASCADE, related_name="rolls")
    frame = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    pins = models.PositiveSmallIntegerField()
    foul = models.BooleanField(default=False)
    split = models.BooleanField(default=False)
    # The scorecard's version when this ball was first entered. Undo takes the latest.
    entered = models.PositiveIntegerField()

    class Meta:
        ordering = ["frame", "position"]
        constraints = [
            models.UniqueConstraint(fields=["line", "frame", "position"], name="bowling_ball_once"),
            models.CheckConstraint(
                condition=Q(frame__range=(1, FRAMES), position__range=(1, 3), pins__lte=PINS),
                name="bowling_ball_in_range",
            ),
            models.CheckConstraint(condition=Q(foul=False) | Q(pins=0), name="bowling_foul_is_nil"),
        ]

    def __str__(self) -> str:
        return f"{self.frame}.{self.position}: {self.pins}"

    @property
    def ball(self) -> Ball:
        return Ball(self.pins, self.foul, self.split)

    @property
    def mark(self) -> str:
        return frame_marks(self.line.game.frame(self.frame))[self.position - 1]


class SavedLine(TypedDict):
    bowler: str
    skipped: bool
    marks: str
    entered: list[int]


class Change(models.Model):
    """Something done to a scorecard, other than a new ball, that can be taken back."""

    class Kind(models.TextChoices):
        CORRECTED = "corrected", _("a correction")
        TYPED = "typed", _("typed lines")
        ADDED = "added", _("a bowler added")
        SKIPPED = "skipped", _("a bowler skipped")
        BROUGHT_BACK = "brought_back", _("a bowler brought back")
        REMOVED = "removed", _("a bowler removed")

    scorecard = models.ForeignKey(Scorecard, models.CASCADE, related_name="changes")
    # The scorecard's version after the change, which orders it among the balls.
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=12, choices=Kind)
    # A `SavedLine` for each line, in order.
    before = models.JSONField()

    class Meta:
        ordering = ["-version"]
        constraints = [
            models.UniqueConstraint(fields=["scorecard", "version"], name="bowling_change_once")
        ]

    def __str__(self) -> str:
        return self.get_kind_display()

    @property
    def bowlers(self) -> list[str]:
        return [line["bowler"] for line in self.before]
