from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from daifugo.models.games import Game


class Review(models.Model):
    """One seat's decisions in a finished round, judged one at a time."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="reviews", db_index=False)
    round = models.PositiveSmallIntegerField(_("round"))
    seat = models.PositiveSmallIntegerField(_("seat"))
    asked_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    # Queued for `asked_by`, who has not asked yet. It waits until there is nothing better to do.
    unasked = models.BooleanField(default=False)
    total = models.PositiveSmallIntegerField()
    # For each decision judged so far: its move's `number`, `played`, `better`, `reason`,
    # `places_lost`, `expected_place`, all its `candidates`, and the number of the move that a swing
    # was `caused_by`. Those of release 1.1.0 lack the last two, and of 1.0.0 the last three.
    findings = models.JSONField(default=list)
    # When any server may next take a step. Null once every decision is judged.
    due_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = _("review")
        verbose_name_plural = _("reviews")
        constraints = [
            models.UniqueConstraint(fields=["game", "round", "seat"], name="one_review_a_seat")
        ]
        indexes = [
            models.Index(
                fields=["due_at"], name="review_due", condition=models.Q(due_at__isnull=False)
            )
        ]

    def __str__(self) -> str:
        return f"{self.game_id} {self.round}/{self.seat}"

    @property
    def done(self) -> int:
        return len(self.findings)

    @property
    def complete(self) -> bool:
        return self.done == self.total

    @property
    def is_waiting_unasked(self) -> bool:
        return self.unasked and not self.complete
