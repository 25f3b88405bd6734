import json
import uuid
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.input.limits import NAME_LENGTH
from config.core.models import Undeleted
from daifugo import engine
from daifugo.models.evenings import Evening, Named, Participant


class Status(models.TextChoices):
    WAITING = "waiting", _("Waiting for players")
    PLAYING = "playing", _("In play")
    FINISHED = "finished", _("Finished")
    ABANDONED = "abandoned", _("Abandoned")


@lru_cache(maxsize=256)
def _rules(text: str) -> engine.Rules:
    """Checking every option costs more than a move does, and few rule sets are in use."""
    return engine.stored_rules(json.loads(text))


class GameManager(Undeleted["Game"]):
    def get_queryset(self) -> models.QuerySet["Game"]:
        """Hardly anything can be said of a game without its evening."""
        return super().get_queryset().select_related("evening")


class Game(models.Model):
    """A stretch of an evening with fixed rules and seats.

    The truth is `rules`, each round's deal and the moves. See `snapshot` for the rest.
    """

    RECENT = 12  # How many history entries `recent` keeps.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    evening = models.ForeignKey(
        Evening, models.CASCADE, related_name="games", db_index=False, verbose_name=_("evening")
    )
    number = models.PositiveIntegerField(default=1)  # In its evening.
    rounds_before = models.PositiveIntegerField(default=0)
    status = models.CharField(_("status"), max_length=9, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(_("version"), default=1)
    created_at = models.DateTimeField(_("created"), default=timezone.now, db_index=True)
    updated_at = models.DateTimeField(_("last change"), default=timezone.now)

    rules = models.JSONField(_("rules"))
    # The preset that had exactly these rules, for labels and filters; blank for custom rules.
    preset = models.CharField(_("preset"), max_length=20, blank=True)
    # The name of the saved rules that it was made from, if it was.
    title = models.CharField(_("title"), max_length=NAME_LENGTH, blank=True)
    # Null until the host stops it.
    round_count = models.PositiveSmallIntegerField(_("number of rounds"), null=True)
    # Finished with rounds still to play: stopped by the host, or carried on in the next game.
    cut_short = models.BooleanField(default=False)
    imported = models.BooleanField(_("imported"), default=False)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # The ids of the guests whom the host removed from the waiting room, so that they are told.
    removed = models.JSONField(default=list)

    # Set on a branch: the game and round that "Play from here" copied, and how many of its moves.
    # The source is no foreign key, since either game may be deleted without the other.
    source_id = models.UUIDField(_("copied from"), null=True)
    source_round = models.PositiveSmallIntegerField(default=0)
    copied_moves = models.PositiveSmallIntegerField(null=True)

    # A cache of what replaying the history gives, so that a view needs none of it.
    snapshot = models.JSONField(null=True)
    round = models.PositiveSmallIntegerField(_("round"), default=0)
    move_count = models.PositiveIntegerField(_("number of moves"), default=0)
    results = models.JSONField(default=list)
    recent = models.JSONField(default=list)

    # The history entry of what the clock last played for each person, until they next move.
    missed = models.JSONField(default=list)
    # Whether a person's latest move came from the table's page, and not from a program.
    played_on_page = models.BooleanField(default=False)

    turn_began = models.DateTimeField(null=True)
    # When the turn clock runs out. Everyone sees it.
    deadline = models.DateTimeField(null=True)
    # When the server next acts. It is secret, since an auto-pass sets it.
    due_at = models.DateTimeField(null=True)

    # Set with its evening's, so that an update of a game needs no join.
    deleted = models.BooleanField(default=False)

    objects: ClassVar[GameManager] = GameManager()

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        indexes = [
            models.Index(
                fields=["due_at"], name="game_due", condition=models.Q(due_at__isnull=False)
            ),
            # For admin's filters.
            models.Index(fields=["status", "created_at"], name="games_by_status"),
            models.Index(fields=["preset", "created_at"], name="games_by_preset"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(status=Status.PLAYING) | models.Q(due_at=None),
                name="only_games_in_play_are_due",
            ),
            models.UniqueConstraint(fields=["evening", "number"], name="one_game_a_number"),
        ]

    def __str__(self) -> str:
        return str(self.id)[:8]

    def get_absolute_url(self) -> str:
        return reverse("daifugo:table", args=[self.id])

    @classmethod
    def first_of(cls, evening: Evening, **fields: Any) -> Self:
        """The game that opens a new evening. Neither is saved yet."""
        evening.current_game_id = evening.id
        return cls(id=evening.id, evening=evening, **fields)

    @cached_property
    def parsed_rules(self) -> engine.Rules:
        return _rules(json.dumps(self.rules))

    @cached_property
    def state(self) -> engine.Round:
        """The latest round, secrets included. There is none until the game starts."""
        return engine.from_snapshot(self.parsed_rules, self.snapshot or {})

    @cached_property
    def players(self) -> list["Seat"]:
        return list(self.seats.all())

    @property
    def names(self) -> list[str]:
        return [seat.shown_name for seat in self.players]

    @property
    def is_current(self) -> bool:
        return self.evening.current_game_id == self.pk

    @property
    def is_branch(self) -> bool:
        return self.copied_moves is not None

    @property
    def is_changeable(self) -> bool:
        """Whether it takes newcomers, claims, changes and further rounds."""
        return not (self.evening.locked or self.is_branch)

    @cached_property
    def next_game_id(self) -> uuid.UUID | None:
        if self.is_current:
            return None
        following = self.evening.games.filter(number=self.number + 1)
        return following.values_list("pk", flat=True).first()

    @property
    def rounds_played(self) -> int:
        """In the evening, up to here."""
        return self.rounds_before + len(self.results)

    @property
    def rounds_scored(self) -> int:
        """Those with a result to show. A branch keeps its round's number, but no earlier round."""
        return len(self.results) if self.is_branch else self.rounds_played

    @property
    def bench(self) -> dict[int, Participant]:
        """Those who are at the table with no seat, queueing or sitting out, by id."""
        planned, seated = self.evening.coming_or_going, self.participant_ids
        return {key: each for key, each in planned.items() if key not in seated}

    @property
    def everyone(self) -> list["Seat | Participant"]:
        """At the table, with a seat or without."""
        return [*self.players, *self.bench.values()]

    @property
    def participant_ids(self) -> list[int]:
        """By seat. There are none until the game starts."""
        return [seat.participant_id for seat in self.players if seat.participant_id]

    @property
    def turn(self) -> int | None:
        return self.state.turn if self.status == Status.PLAYING and not self.state.over else None

    @property
    def has_pauses(self) -> bool:
        return self.round_count is None and self.evening.bot_delay_ms > 0

    @property
    def paused(self) -> bool:
        """Between two rounds, with nothing dealt yet."""
        return self.status == Status.PLAYING and self.state.over

    @property
    def waiting_since(self) -> datetime:
        """When the turn begins or began; before the first, when the room last changed."""
        return self.turn_began or self.updated_at

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def forfeited(self) -> bool:
        """A locked game that was ended early. Its person comes last, whatever the points."""
        return self.evening.locked and self.is_over and len(self.results) != self.round_count

    @property
    def points(self) -> list[int]:
        """Each seat's total for the evening."""
        totals = [seat.points_before for seat in self.players]
        for places in self.results:
            for result in places:
                totals[result["seat"]] += result["points"]
        return totals

    def is_shared_by(self, guest: User | None) -> bool:
        """Whether several people sat down at this guest's device, even if some have left."""
        seats = [seat for seat in self.players if guest and seat.guest_id == guest.pk]
        # Two guests who were joined leave a seat behind, and are one person.
        return len(self.seats_owned_by(guest)) > 1 or (
            len(seats) > 1 and any(s.sharer for s in seats)
        )

    def seats_of(self, guest: User | None) -> list[int]:
        """Those whose hands the guest may see and play."""
        return [seat.number for seat in self.seats_owned_by(guest) if not seat.withheld]

    def seats_owned_by(self, guest: User | None) -> list["Seat"]:
        guest_id = guest.pk if guest else None
        return [seat for seat in self.players if guest_id and seat.holder_id == guest_id]


class Seat(Named):
    """A place at the table: open, a bot's, or a person's, for whom a bot may be standing in."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField(_("seat"))
    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="seats",
        verbose_name=_("guest"),
    )
    bot = models.CharField(_("bot"), max_length=20, blank=True)
    # Above 0, its bot is `hard` loosened by so much.
    temperature = models.FloatField(_("temperature"), default=0)
    # Someone who left is still `guest`, so that their name can be removed if they ask.
    left = models.BooleanField(_("left the game"), default=False)
    auto_pass = models.BooleanField(_("auto-pass"), default=False)
    # Seated by someone else's "Play again", and not here yet, so no clock runs for them.
    awaited = models.BooleanField(default=False)
    # Its guest came by it after the deal, so a bot plays the hand and they never see it.
    withheld = models.BooleanField(default=False)
    # Held by someone's program, which said so.
    program = models.BooleanField(default=False)
    # Null until the game starts.
    participant = models.ForeignKey(Participant, models.CASCADE, null=True, related_name="seats")
    points_before = models.IntegerField(default=0)
    # The last round after which its person said that they were ready for the next.
    ready_after = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number")]
        indexes = [models.Index(fields=["name", "game"], name="seats_by_name")]

    def __str__(self) -> str:
        return self.label(self.nameless_number or self.number + 1)

    @property
    def holder_id(self) -> int | None:
        return None if self.left else self.guest_id

    @property
    def is_a_persons(self) -> bool:
        """Even if they are away, or have left."""
        return bool(self.guest_id or self.left)

    @property
    def is_open(self) -> bool:
        return not (self.guest_id or self.bot or self.left)

    @property
    def bot_next_round(self) -> str:
        return "" if self.withheld else self.bot

    @property
    def away(self) -> bool:
        return bool(self.holder_id and self.bot)
