from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from daifugo.ladder.ranks import RANKS, Position
from daifugo.models import Game


class WithPosition(models.Model):
    rank = models.PositiveSmallIntegerField(_("ladder rank"), default=0)  # From 0.
    points = models.PositiveSmallIntegerField(_("points"), default=0)

    class Meta:
        abstract = True

    @property
    def position(self) -> Position:
        return Position(RANKS[self.rank], self.points)

    @position.setter
    def position(self, position: Position) -> None:
        self.rank, self.points = position.rank.number, position.points


class Climber(WithPosition):
    """Where a guest stands. Whatever changes that, or their ranked games, locks this row."""

    guest = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, verbose_name=_("guest")
    )

    class Meta:
        verbose_name = _("climber")
        verbose_name_plural = _("climbers")

    def __str__(self) -> str:
        return self.position.rank.label


class RankedGame(WithPosition):
    """A game, the position that it was played from, and the place that it ended in."""

    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="ranked_games",
        verbose_name=_("guest"),
    )
    # What it did to the rank outlasts the game.
    game = models.OneToOneField(
        Game, models.SET_NULL, null=True, related_name="+", verbose_name=_("game")
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    # These are null while it is open.
    place = models.PositiveSmallIntegerField(_("place"), null=True)  # From 1.
    rank_after = models.PositiveSmallIntegerField(_("rank afterwards"), null=True)
    points_after = models.PositiveSmallIntegerField(_("points afterwards"), null=True)
    forfeited = models.BooleanField(_("resigned"), default=False)
    # Its guest was joined to one who stood higher, so it is no step to the rank that they have.
    superseded = models.BooleanField(_("superseded"), default=False)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("ranked game")
        verbose_name_plural = _("ranked games")
        constraints = [
            models.UniqueConstraint(
                fields=["guest"], condition=models.Q(place=None), name="one_open_ranked_game"
            )
        ]

    def __str__(self) -> str:
        return f"{self.position.rank.label} {self.created_at:%Y-%m-%d}"
