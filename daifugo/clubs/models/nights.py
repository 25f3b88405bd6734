from django.db import models
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from daifugo.clubs.models.championships import Championship
from daifugo.clubs.models.clubs import Club, Member
from daifugo.clubs.models.imports import SHOWN, Importable


class Night(Importable):
    """Rounds that follow each other closely, at any number of tables. They share a sheet."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="nights", db_index=False)
    number = models.PositiveIntegerField()
    started_at = models.DateTimeField()
    active_at = models.DateTimeField()
    # It has the imported rounds of one date, which came with no times.
    whole_day = models.BooleanField(default=False)

    class Meta:
        ordering = ["-started_at", "-number"]
        constraints = [
            models.UniqueConstraint(
                fields=["club", "number"], condition=SHOWN, name="one_night_a_number"
            )
        ]
        indexes = [models.Index(fields=["club", "started_at"], name="nights_by_date")]

    def __str__(self) -> str:
        if self.whole_day:
            return date_format(self.started_at.date())
        return _("Night %(number)d") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("clubs:night", args=[self.club_id, self.number])


class Draw(models.Model):
    """A set of tables, filled at one go."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="draws", db_index=False)
    number = models.PositiveIntegerField()
    made_by = models.ForeignKey(Member, models.CASCADE, related_name="+")
    real_cards = models.BooleanField()
    table_size = models.PositiveSmallIntegerField()
    # None is "until we stop".
    round_count = models.PositiveSmallIntegerField(null=True)
    # Its tables wait for an owner to arrange and start them.
    held = models.BooleanField(default=False)
    championship = models.ForeignKey(Championship, models.CASCADE, null=True, related_name="draws")
    stage = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["night", "number"], name="one_draw_a_number")
        ]

    def __str__(self) -> str:
        if self.championship and self.stage:
            return self.championship.name_of(self.stage)
        return _("Set %(number)d") % {"number": self.number}

    @property
    def is_open_stage(self) -> bool:
        """It is what a championship is playing now."""
        championship = self.championship
        return bool(championship and championship.is_running and championship.stage == self.stage)


class Booking(models.Model):
    """Makes a table the club's: an evening whose rounds count, or a drawn one with real cards."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="bookings")
    evening = models.OneToOneField("daifugo.Evening", models.SET_NULL, null=True, related_name="+")
    draw = models.ForeignKey(Draw, models.CASCADE, null=True, related_name="bookings")
    # Its number in the draw, and the numbers of the members who were drawn to it.
    number = models.PositiveSmallIntegerField(null=True)
    drawn = models.JSONField(default=list)
    real_cards = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.evening_id or self.number)
