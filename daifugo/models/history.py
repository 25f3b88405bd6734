"""What was dealt and what was done. Rows here are added, and hardly ever changed."""

from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cards.models import Card
from daifugo import engine
from daifugo.models.games import Game

_COLUMNS = ("number", "round", "seat", "action", "cards", "ranks", "count", "effects", "automatic")


class Round(models.Model):
    """A staged game has rows for rounds that are yet to start."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField(_("round"))
    # Who leads if the rules leave it to chance, and who leads whatever they say.
    drawn_seat = models.PositiveSmallIntegerField()
    fixed_leader = models.PositiveSmallIntegerField(null=True)
    # The order that it began from: every seat, best first, or none in a first round.
    previous = models.JSONField(default=list)

    class Meta:
        ordering = ["number"]
        verbose_name = _("round")
        verbose_name_plural = _("rounds")
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return _("Round %(number)d") % {"number": self.number}

    def deal(self, players: int) -> engine.Deal:
        hands = [0] * players
        for dealt in self.dealt.all():
            hands[dealt.seat] |= 1 << dealt.card_id
        return engine.Deal(tuple(hands), self.drawn_seat)


class DealtCard(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="dealt", db_index=False)
    seat = models.PositiveSmallIntegerField(_("seat"))
    card = models.ForeignKey(Card, models.PROTECT, related_name="+", db_index=False)

    class Meta:
        verbose_name = _("dealt card")
        verbose_name_plural = _("dealt cards")
        constraints = [models.UniqueConstraint(fields=["round", "card"], name="card_dealt_once")]

    def __str__(self) -> str:
        return str(self.card)


class Move(models.Model):
    """A move with all that came of it, so that the log need not judge it again."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    round = models.PositiveSmallIntegerField(_("round"))
    seat = models.PositiveSmallIntegerField(_("seat"))
    action = models.CharField(max_length=10)
    cards = models.JSONField()
    ranks = models.JSONField()
    count = models.PositiveSmallIntegerField()
    effects = models.JSONField()
    # Whom it touched: `to`, `skipped`, `bombed` and `exits`.
    outcome = models.JSONField()
    automatic = models.BooleanField(default=False)
    # Made by a bot in a person's seat.
    stand_in = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        verbose_name = _("move")
        verbose_name_plural = _("moves")
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_move_a_number")]
        indexes = [models.Index(fields=["game", "round", "number"], name="moves_of_a_round")]

    def __str__(self) -> str:
        return _("Move %(number)d") % {"number": self.number}

    @classmethod
    def from_entry(cls, game: Game, entry: dict[str, Any]) -> "Move":
        outcome = {key: value for key, value in entry.items() if key not in _COLUMNS}
        seat = game.players[entry["seat"]]
        stand_in = seat.is_a_persons and bool(seat.bot) and not entry["automatic"]
        columns = {key: entry[key] for key in _COLUMNS}
        return cls(game_id=game.pk, outcome=outcome, stand_in=stand_in, **columns)

    @property
    def entry(self) -> dict[str, Any]:
        """The history entry, secrets included."""
        return {**{key: getattr(self, key) for key in _COLUMNS}, **self.outcome}

    @property
    def event(self) -> engine.Event:
        return engine.Event.from_json(self.entry)
