from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from daifugo.models import Game


class Attempt(models.Model):
    """Where a guest stands in one lesson or puzzle."""

    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="attempts",
        verbose_name=_("guest"),
        db_index=False,
    )
    drill = models.CharField(_("lesson or puzzle"), max_length=40)
    # Rises with each move and each new try.
    version = models.PositiveIntegerField(_("version"), default=0)
    tries = models.PositiveIntegerField(_("tries"), default=1)
    # Everyone's moves in this try, in the engine's text form.
    moves = models.JSONField(default=list)
    # The first success. Playing it again changes neither.
    solved_at = models.DateTimeField(_("solved"), null=True)
    solved_on_try = models.PositiveIntegerField(_("solved on try"), null=True)

    class Meta:
        verbose_name = _("attempt")
        verbose_name_plural = _("attempts")
        constraints = [
            models.UniqueConstraint(fields=["guest", "drill"], name="one_attempt_a_drill")
        ]

    def __str__(self) -> str:
        return self.drill


class Exercise(models.Model):
    """A clear mistake of the guest's, to be practised. Its position is read from the game."""

    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="exercises", verbose_name=_("guest")
    )
    game = models.ForeignKey(
        Game, models.CASCADE, related_name="+", verbose_name=_("game"), db_index=False
    )
    round = models.PositiveSmallIntegerField(_("round"))
    seat = models.PositiveSmallIntegerField(_("seat"))
    number = models.PositiveIntegerField()  # Of the move, in its game.
    candidates = models.JSONField()  # As the review had them.

    # The latest answer, in the engine's text form, and the candidates that it was judged among.
    answer = models.TextField(blank=True)
    judged_among = models.JSONField(default=list)
    misses = models.PositiveSmallIntegerField(_("wrong answers"), default=0)
    # Null once it has been got right.
    due_at = models.DateTimeField(_("next due"), null=True, default=timezone.now)

    class Meta:
        verbose_name = _("practice exercise")
        verbose_name_plural = _("practice exercises")
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_exercise_a_move")
        ]

    def __str__(self) -> str:
        return f"exercise-{self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("learning:exercise", args=[self.pk])

    @property
    def is_due(self) -> bool:
        return self.due_at is not None and self.due_at <= timezone.now()

    @property
    def attempt(self) -> Attempt:
        """Where it stands, as the table reads a drill. Each time that it falls due is a new try."""
        tries = self.misses + (self.is_due or self.due_at is None)
        if self.is_due:
            return Attempt(version=2 * tries - 1, tries=tries)
        return Attempt(version=2 * tries, tries=tries, moves=[self.answer])
