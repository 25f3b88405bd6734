from django.db import models
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from config.core.models import Owned
from katas.poker.judge import MAX_HANDS, Entry, Judgement, judge

TEXT_LENGTH = 60


class Showdown(Owned):
    title = models.CharField(_("title of the showdown"), max_length=TEXT_LENGTH, blank=True)
    ace_low = models.BooleanField(_("A-2-3-4-5 is a straight"), default=True)

    class Meta(Owned.Meta):
        verbose_name = _("showdown")
        verbose_name_plural = _("showdowns")

    def __str__(self) -> str:
        return self.title or " · ".join(hand.name for hand in self.judgement.hands)

    def get_absolute_url(self) -> str:
        return reverse("poker:showdown", args=[self.pk])

    @property
    def entries(self) -> list[Entry]:
        return [Entry(hand.name, hand.cards) for hand in self.hands.all()]

    @cached_property
    def judgement(self) -> Judgement:
        """Judged when read, so that each reader gets it in their own language."""
        return judge(self.entries, ace_low=self.ace_low)


class SavedHand(models.Model):
    showdown = models.ForeignKey(Showdown, models.CASCADE, related_name="hands")
    position = models.PositiveSmallIntegerField(_("position"))
    name = models.CharField(pgettext_lazy("person", "name"), max_length=TEXT_LENGTH, blank=True)
    cards = models.CharField(_("cards"), max_length=20)

    class Meta:
        ordering = ["position"]
        verbose_name = _("poker hand")
        verbose_name_plural = _("poker hands")
        constraints = [
            models.UniqueConstraint(fields=["showdown", "position"], name="poker_one_hand_a_place"),
            models.CheckConstraint(
                condition=models.Q(position__lt=MAX_HANDS), name="poker_at_most_ten_hands"
            ),
        ]

    def __str__(self) -> str:
        return self.cards
