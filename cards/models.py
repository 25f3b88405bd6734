from django.db import models
from django.utils.translation import gettext_lazy as _

from cards import bits


class Card(models.Model):
    """One of the 54 cards, for other rows to point at. Its key is its index in the bit sets."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    code = models.CharField(_("code"), max_length=3)
    suit = models.CharField(_("suit"), max_length=1, blank=True)
    rank = models.CharField(_("rank"), max_length=2, blank=True)

    class Meta:
        ordering = ["id"]
        verbose_name = _("card")
        verbose_name_plural = _("cards")

    def __str__(self) -> str:
        return str(bits.CARDS[self.id])
