"""An evening, who took part in it, and how each round went for them."""

import uuid
from functools import cached_property
from typing import ClassVar, Self

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.input.limits import LINK_LENGTH, NAME_LENGTH
from config.core.models import Undeleted
from daifugo.models.avatars import WithAvatars
from daifugo.models.claims import Claim
from daifugo.models.plans import Plan
from daifugo.wording.mascots import bot_name


class Evening(models.Model):
    """One link and one score sheet. A change of rules or seats begins its next game."""

    # Its first game has the same id, so one link leads to both.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="hosted_evenings",
        verbose_name=_("host"),
    )
    current_game = models.OneToOneField(
        "Game", models.SET_NULL, null=True, related_name="+", verbose_name=_("current game")
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)

    turn_seconds = models.PositiveIntegerField(_("seconds a turn"), null=True)
    bot_delay_ms = models.PositiveSmallIntegerField(_("bot delay (ms)"), default=0)
    hints = models.BooleanField(_("hints among people"), default=False)
    last_gives_way = models.BooleanField(default=False)
    call_link = models.CharField(_("link to the call"), max_length=LINK_LENGTH, blank=True)
    # It goes with their data, whoever is the host by then.
    call_link_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    staged = models.BooleanField(_("staged"), default=False)
    # Played as it was set up, with no help: no hints, changes, newcomers or stand-ins.
    locked = models.BooleanField(_("locked"), default=False)
    # Whether anyone but the host has taken part. Such an evening cannot be deleted.
    shared = models.BooleanField(_("shared"), default=False)

    plan_json = models.JSONField(default=dict)  # Read and written as `plan`.
    # The host is holding the pause between rounds, or will hold the next.
    held = models.BooleanField(default=False)

    # Raised with each change of its claims. While it is 0, nothing need look for any.
    claims_version = models.PositiveIntegerField(default=0)
    # Who has asked for the host's role, and when it passes to them for want of an answer.
    host_asker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    host_passes_at = models.DateTimeField(null=True)
    # Whose role passed that way, and returns with them.
    absent_host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    deleted = models.BooleanField(default=False)

    objects: ClassVar[Undeleted[Self]] = Undeleted()

    class Meta:
        verbose_name = _("evening")
        verbose_name_plural = _("evenings")
        indexes = [
            models.Index(fields=["id"], name="evenings_to_purge", condition=models.Q(deleted=True)),
            models.Index(
                fields=["host_passes_at"],
                name="host_role_due",
                condition=models.Q(host_passes_at__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)[:8]

    def get_absolute_url(self) -> str:
        return reverse("daifugo:table", args=[self.id])

    @property
    def plan(self) -> Plan:
        return Plan.from_json(self.plan_json)

    @plan.setter
    def plan(self, plan: Plan) -> None:
        self.plan_json = plan.to_json()
        vars(self).pop("coming_or_going", None)

    @cached_property
    def coming_or_going(self) -> dict[int, "Participant"]:
        """Those whom the plan has queueing or sitting out, by id."""
        plan = self.plan
        return Participant.objects.in_bulk([*plan.queue, *plan.out])

    @cached_property
    def all_claims(self) -> list[Claim]:
        if not self.claims_version:
            return []
        return list(self.claims.select_related("seat__participant", "participant"))

    def is_absent_host(self, guest: User | None) -> bool:
        return guest is not None and guest.pk == self.absent_host_id != self.host_id

    def is_host(self, guest: User | None) -> bool:
        return guest is not None and guest.pk == self.host_id


class Named(models.Model):
    """What a participant, and each seat that they have, says of who they are."""

    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    # Set when the name is removed: their place among the evening's participants, from 1.
    nameless_number = models.PositiveSmallIntegerField(default=0)
    # They play on their guest's device but are someone else, so their name outlives that guest.
    sharer = models.BooleanField(default=False)

    # Read with the row, by its manager.
    guest_face: str | None = None
    guest_badge: str | None = None

    objects: ClassVar[WithAvatars[Self]] = WithAvatars()

    class Meta:
        abstract = True

    @property
    def is_a_persons(self) -> bool:
        raise NotImplementedError

    @property
    def shown_name(self) -> str:
        """For people to read: a bot's is translated. Programs and records get `str()`."""
        return str(self) if self.is_a_persons else bot_name(str(self))

    @property
    def avatar(self) -> str:
        """The face that they chose, if any. Their guest's is not a sharer's."""
        return "" if self.sharer else self.guest_face or ""

    @property
    def badge(self) -> str:
        return "" if self.sharer else self.guest_badge or ""

    def label(self, number: int) -> str:
        return self.name or _("Player %(number)d") % {"number": number}


class Participant(Named):
    """A person or a bot, the same in every game of one evening whichever seat they have."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="participants")
    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="participations",
        verbose_name=_("guest"),
    )
    # The level that a bot came at. It is blank for a person, even while a bot stands in.
    bot = models.CharField(_("bot"), max_length=20, blank=True)
    program = models.BooleanField(default=False)
    left = models.BooleanField(_("left the game"), default=False)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("participant")
        verbose_name_plural = _("participants")

    def __str__(self) -> str:
        return self.label(self.nameless_number)

    @property
    def holder_id(self) -> int | None:
        return None if self.left else self.guest_id

    @property
    def is_a_persons(self) -> bool:
        return not self.bot


class PlayedBy(models.TextChoices):
    PERSON = "person"
    BOT = "bot"
    # The seat was a person's, and a bot made at least one of its moves.
    STAND_IN = "stand_in"


class Placing(models.Model):
    """One seat's result in one round. Score sheets and standings are sums of these."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="placings", db_index=False)
    round = models.PositiveSmallIntegerField(_("round"))
    seat = models.PositiveSmallIntegerField(_("seat"))
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="placings")
    played_by = models.CharField(max_length=8, choices=PlayedBy)
    place = models.PositiveSmallIntegerField()  # From 1.
    points = models.IntegerField()
    # Codes of the engine's, so that a guest's record is counted without reading any game.
    title = models.CharField(max_length=10, default="")
    title_before = models.CharField(max_length=10, default="")  # Blank if it began without one.
    reason = models.CharField(max_length=20, default="")
    ended_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "round", "seat"], name="one_placing_a_seat")
        ]

    def __str__(self) -> str:
        return f"{self.game_id} {self.round}/{self.seat}"
