from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from daifugo.models.games import Game


class Stamp(models.TextChoices):
    NICE = "nice", pgettext_lazy("stamp", "Nice!")
    WOW = "wow", pgettext_lazy("stamp", "Wow!")
    LAUGH = "laugh", pgettext_lazy("stamp", "Ha ha")
    THINKING = "thinking", pgettext_lazy("stamp", "Hmm…")
    OOPS = "oops", pgettext_lazy("stamp", "Oops")
    CRY = "cry", pgettext_lazy("stamp", "Oh no!")
    THANKS = "thanks", pgettext_lazy("stamp", "Thanks")
    GOOD_GAME = "good_game", pgettext_lazy("stamp", "Good game")


class Reaction(models.Model):
    """A stamp on its way to the other server processes. It is no part of the game's history."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="reactions")
    seat = models.PositiveSmallIntegerField(_("seat"))
    # No `choices`, so that a new stamp needs no migration.
    stamp = models.CharField(max_length=20)
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"{self.game_id} {self.seat}: {self.stamp}"
