from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from daifugo.clubs.limits import KEY_LENGTH
from daifugo.clubs.models.clubs import Club, Member, Season
from daifugo.clubs.models.imports import SHOWN, Importable
from daifugo.clubs.models.nights import Booking, Night


class Round(Importable):
    """A round as the club counts it. It can be amended, and it outlives its game.

    Rounds are numbered as they are entered, and rated in the order that they were played.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField(_("round"))
    season = models.ForeignKey(Season, models.CASCADE, related_name="rounds", db_index=False)
    night = models.ForeignKey(Night, models.CASCADE, related_name="rounds")
    played_at = models.DateTimeField(_("played"), default=timezone.now)
    # Only its date is known, and `played_at` is noon of that in UTC.
    whole_day = models.BooleanField(default=False)
    # Set if it was written down later than it was played.
    entered_at = models.DateTimeField(null=True)
    # Everyone at the table, with the bots and visitors who get no placing.
    players = models.PositiveSmallIntegerField(_("players"))

    game = models.ForeignKey("daifugo.Game", models.SET_NULL, null=True, related_name="+")
    game_round = models.PositiveSmallIntegerField(null=True)
    # The drawn table of whose set it is. That is how it counts for a championship.
    booking = models.ForeignKey(Booking, models.SET_NULL, null=True, related_name="rounds")
    # Who wrote it down, if it was played with real cards.
    entered_by = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    key = models.CharField(max_length=KEY_LENGTH, blank=True)

    corrected = models.BooleanField(_("corrected"), default=False)
    void = models.BooleanField(_("void"), default=False)

    class Meta:
        ordering = ["-played_at", "-number"]
        verbose_name = _("round")
        verbose_name_plural = _("rounds")
        constraints = [
            models.UniqueConstraint(
                fields=["club", "number"], condition=SHOWN, name="one_club_round_a_number"
            ),
            # So that whatever sums the rounds that count leaves the hidden ones out.
            models.CheckConstraint(condition=SHOWN | models.Q(void=True), name="hidden_is_void"),
            models.UniqueConstraint(
                fields=["entered_by", "key"], condition=~models.Q(key=""), name="one_round_a_key"
            ),
        ]
        indexes = [
            models.Index(fields=["club", "played_at", "number"], name="rounds_by_date"),
            models.Index(fields=["season", "played_at", "number"], name="rounds_of_a_season"),
        ]

    def __str__(self) -> str:
        return _("Round %(number)d") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("clubs:round", args=[self.club_id, self.number])

    @property
    def real_cards(self) -> bool:
        return self.entered_by_id is not None


class Placing(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="placings", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="placings")
    place = models.PositiveSmallIntegerField()
    points = models.IntegerField()

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["round", "member"], name="one_placing_a_member"),
            models.UniqueConstraint(fields=["round", "place"], name="one_placing_a_place"),
        ]

    def __str__(self) -> str:
        return f"{self.place}. {self.member}"


class Note(models.Model):
    """Something done to a round or a member, for the whole club to see."""

    class Kind(models.TextChoices):
        CORRECTED = "corrected", _("%(by)s corrected round %(round)d.")
        VOIDED = "voided", _("%(by)s voided round %(round)d.")
        RESTORED = "restored", _("%(by)s made round %(round)d count again.")
        RECOVERED = "recovered", _("%(member)s’s place moved to a new device.")
        MERGED = "merged", _("%(by)s was %(member)s, so their rounds were joined.")
        REMOVED = "removed", _("%(by)s removed %(member)s.")
        RETURNED = "returned", _("%(by)s let %(member)s come back.")
        APPROVED = "approved", _("%(by)s let a seat on another device count for %(member)s.")
        IMPORTED = "imported", _("%(by)s added rounds from a file.")
        UNIMPORTED = "unimported", _("%(by)s took out the rounds that came from a file.")
        PROMOTED = "promoted", _("%(member)s became an owner.")
        DEMOTED = "demoted", _("%(member)s is no longer an owner.")

    club = models.ForeignKey(Club, models.CASCADE, related_name="notes")
    kind = models.CharField(max_length=10, choices=Kind)
    made_at = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="notes")
    # The members' numbers in the order that a correction replaced.
    was = models.JSONField(default=list)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        number = self.round and self.round.number
        return self.get_kind_display() % {"by": self.by, "member": self.member, "round": number}
