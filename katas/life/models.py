from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from config.core.models import Owned
from katas.life.formats.reader import LONGEST_NAME


class SavedPattern(Owned):
    """The RLE is the pattern; the other fields are drawn from it, for lists."""

    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    rle = models.TextField("RLE")
    rule = models.CharField(pgettext_lazy("life", "rule"), max_length=50)
    population = models.PositiveIntegerField(_("population"))
    thumbnail = models.TextField(blank=True, editable=False)

    class Meta(Owned.Meta):
        verbose_name = _("pattern")
        verbose_name_plural = _("patterns")
        indexes = [models.Index(fields=["owner", "-created_at"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("life:pattern", args=[self.pk])
