from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.input.limits import NAME_LENGTH
from daifugo.clubs.models.clubs import Club, Member


class Championship(models.Model):
    """Qualifying sets and then a final. Each of these stages is one draw."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="championships", db_index=False)
    number = models.PositiveSmallIntegerField(_("number"))
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    sets = models.PositiveSmallIntegerField()
    round_count = models.PositiveSmallIntegerField()  # at each table of each stage
    finalists = models.PositiveSmallIntegerField()
    table_size = models.PositiveSmallIntegerField()
    real_cards = models.BooleanField()

    # The last to be drawn: a set's number, or one more than `sets` for the final.
    stage = models.PositiveSmallIntegerField(default=1)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    # One that has ended with no champion was called off.
    ended_at = models.DateTimeField(null=True)
    champion = models.ForeignKey(
        Member, models.CASCADE, null=True, related_name="titles", verbose_name=_("champion")
    )

    class Meta:
        ordering = ["-number"]
        verbose_name = _("championship")
        verbose_name_plural = _("championships")
        constraints = [
            models.UniqueConstraint(fields=["club", "number"], name="one_championship_a_number"),
            models.UniqueConstraint(
                fields=["club"],
                condition=models.Q(ended_at=None),
                name="one_championship_at_a_time",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:championship", args=[self.club_id, self.number])

    @property
    def is_running(self) -> bool:
        return self.ended_at is None

    @property
    def is_called_off(self) -> bool:
        return not (self.is_running or self.champion_id)

    @property
    def has_reached_final(self) -> bool:
        return self.stage > self.sets

    @property
    def stage_code(self) -> str:
        """For programs."""
        if not self.is_running:
            return "called_off" if self.is_called_off else "finished"
        return "final" if self.has_reached_final else f"set_{self.stage}"

    @property
    def stage_name(self) -> str:
        if not self.is_running:
            return str(_("Called off") if self.is_called_off else _("Finished"))
        return self.name_of(self.stage)

    def name_of(self, stage: int) -> str:
        if stage > self.sets:
            return str(_("Final"))
        return _("Set %(number)d of %(count)d") % {"number": stage, "count": self.sets}

    @cached_property
    def competing(self) -> set[int]:
        """The numbers of the entrants who are still in it. Leaving the club is a withdrawal."""
        entrants = self.entrants.filter(withdrawn=False)
        entrants = entrants.filter(member__left=False) if self.is_running else entrants
        return set(entrants.values_list("member__number", flat=True))


class Entrant(models.Model):
    championship = models.ForeignKey(
        Championship, models.CASCADE, related_name="entrants", db_index=False
    )
    member = models.ForeignKey(Member, models.CASCADE, related_name="entries")
    # Drawn on entry, to break the ties that nothing else does. The higher wins.
    lot = models.PositiveBigIntegerField()
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["championship", "member"], name="one_entry_a_member")
        ]

    def __str__(self) -> str:
        return str(self.member)
