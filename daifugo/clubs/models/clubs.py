import uuid
from datetime import datetime
from functools import cached_property
from typing import ClassVar, Self

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from config.core.input.limits import LINK_LENGTH, NAME_LENGTH
from config.core.input.names import folded
from config.core.models import OneTimeLink, Undeleted
from config.core.text import phrase
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.models.imports import SHOWN, Import, Importable
from daifugo.models.avatars import WithAvatars


class Ranking(models.TextChoices):
    POINTS = "points", _("Points")
    SHARE = "share", pgettext_lazy("of the table", "Share")
    RATING = "rating", _("Rating")


class Shows(models.TextChoices):
    """On the venue's screen."""

    BOTH = "both", _("The tables, and the scores that they play for")
    TABLES = "tables", _("Only the tables")
    TONIGHT = "tonight", _("Only tonight’s scores")
    CHAMPIONSHIP = "championship", _("Only the championship’s scores")


class Tallied(models.Model):
    """Something with standings of its own."""

    # A cache: the `Tally` of all but the latest rounds. Readers add those themselves.
    checkpoint = models.JSONField(null=True, editable=False)

    class Meta:
        abstract = True


class Club(Tallied):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # What the link to join holds: the id, until an owner renews it.
    invite = models.UUIDField(unique=True, editable=False)
    # What the link to the venue's screen holds, and the second way to join that its QR code is.
    screen_key = models.UUIDField(unique=True, null=True, editable=False)
    screen_invite = models.UUIDField(unique=True, null=True, editable=False)
    screen_shows = models.CharField(max_length=12, choices=Shows, default=Shows.BOTH)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    rules = models.JSONField(_("rules"))
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)
    # It rises with every change, so that an open page can tell that there was none.
    version = models.PositiveIntegerField(default=1)
    # The highest number that a round has. An import that was undone leaves a gap below it.
    round_count = models.PositiveIntegerField(_("number of rounds"), default=0)
    # It rises when a round is amended, so that a checkpoint made meanwhile is not kept.
    amendments = models.PositiveIntegerField(default=0)
    deleted = models.BooleanField(default=False)

    pinned_note = models.TextField(_("pinned note"), blank=True)
    meets_at = models.DateTimeField(_("next meeting"), null=True)
    call_link = models.CharField(_("link to the call"), max_length=LINK_LENGTH, blank=True)

    objects: ClassVar[Undeleted[Self]] = Undeleted()

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.id])

    @property
    def invite_url(self) -> str:
        return reverse("clubs:club", args=[self.invite])

    @property
    def screen_url(self) -> str:
        return reverse("clubs:screen", args=[self.screen_key]) if self.screen_key else ""

    @property
    def next_meeting(self) -> datetime | None:
        """It stays up for the length of a night, for those who come late."""
        is_over = self.meets_at and timezone.now() - self.meets_at > limits.NIGHT_GAP
        return None if is_over else self.meets_at

    @cached_property
    def parsed_rules(self) -> engine.Rules:
        return engine.Rules.from_json(self.rules)

    @cached_property
    def roll(self) -> dict[int, "Member"]:
        """Everyone who is or was a member, by number."""
        return {member.number: member for member in self.members.all()}

    def numbered(self, number: int) -> "Member":
        """A member whom a stored row names. They may have joined since the roll was read."""
        return self.roll.get(number) or self.members.get(number=number)

    @property
    def present(self) -> list["Member"]:
        return [member for member in self.roll.values() if not member.left]

    @property
    def has_device(self) -> bool:
        return any(member.has_device for member in self.roll.values())

    @cached_property
    def season(self) -> "Season":
        return self.seasons.latest("started_at", "number")

    @property
    def all_seasons(self) -> models.QuerySet["Season"]:
        return self.seasons.defer("checkpoint")

    def called(self, nickname: str) -> "Member | None":
        """Case and the width of letters make no difference."""
        wanted = folded(nickname)
        return next((each for each in self.present if folded(each.nickname) == wanted), None)

    def member_for(self, guest: User | None) -> "Member | None":
        return self.member_with(guest.pk) if guest else None

    def member_with(self, guest_id: int | None) -> "Member | None":
        return next((each for each in self.present if guest_id and each.guest_id == guest_id), None)


class Member(models.Model):
    """A place in a club. It outlives its guest, so that the others' results stay whole."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    number = models.PositiveSmallIntegerField(_("number"))
    # Blank once they have deleted their data.
    nickname = models.CharField(_("nickname"), max_length=NAME_LENGTH, blank=True)
    # None with no device. Someone who left is still `guest`, to come back or to be forgotten.
    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="memberships",
        verbose_name=_("guest"),
    )
    is_owner = models.BooleanField(_("owner"), default=False)
    left = models.BooleanField(_("left the club"), default=False)
    # By an owner, so that coming back needs one's approval.
    removed = models.BooleanField(default=False)
    # This was their second name, and its rounds went there.
    joined_to = models.ForeignKey("self", models.SET_NULL, null=True, related_name="second_names")
    # The import that added them, and whose undoing takes them away if they have done nothing else.
    origin = models.ForeignKey(Import, models.SET_NULL, null=True, editable=False, related_name="+")

    guest_face: str | None = None  # Read with the row, by its manager.

    objects: ClassVar[WithAvatars[Self]] = WithAvatars()

    class Meta:
        ordering = ["number"]
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [
            models.UniqueConstraint(fields=["club", "number"], name="one_member_a_number"),
            models.UniqueConstraint(fields=["club", "guest"], name="one_member_a_guest"),
            models.UniqueConstraint(
                fields=["club", "nickname"],
                condition=models.Q(left=False),
                name="one_member_a_nickname",
            ),
            models.CheckConstraint(
                condition=models.Q(left=False) | models.Q(is_owner=False), name="owners_are_present"
            ),
        ]

    def __str__(self) -> str:
        return self.nickname or _("Former member %(number)d") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("clubs:member", args=[self.club_id, self.number])

    @property
    def has_device(self) -> bool:
        return self.guest_id is not None and not self.left


class Season(Tallied, Importable):
    """The current one is the last to start. An imported one may be older than its number."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveSmallIntegerField(_("number"))
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    ranking = models.CharField(max_length=6, choices=Ranking, default=Ranking.POINTS)
    # For a ranking by share.
    least_rounds = models.PositiveSmallIntegerField(default=limits.USUAL_LEAST_ROUNDS)

    class Meta:
        ordering = ["-started_at", "-number"]
        verbose_name = _("season")
        verbose_name_plural = _("seasons")
        constraints = [
            models.UniqueConstraint(
                fields=["club", "number"], condition=SHOWN, name="one_season_a_number"
            )
        ]
        indexes = [models.Index(fields=["club", "started_at"], name="seasons_by_date")]

    def __str__(self) -> str:
        return self.name or _("Season %(number)d") % {"number": self.number}


class RecoveryLink(OneTimeLink):
    """Hands a member's place to whoever uses it."""

    LIFETIME = limits.RECOVERY
    SPENT = phrase("This link has been used or has expired. Ask an owner for a new one.")

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    # The owner who made it, or None for the site's admin. It lapses with their ownership.
    made_by = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
