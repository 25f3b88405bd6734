from typing import ClassVar, Self, TypeVar

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

Row = TypeVar("Row", bound=models.Model)

SHOWN = models.Q(hidden=False)


class Import(models.Model):
    """A spreadsheet's file that an owner sent, and what came of it."""

    class State(models.TextChoices):
        DRAFT = "draft", _("Not saved yet")
        SAVING = "saving", _("Being saved")
        SAVED = "saved", _("Saved")
        PURGING = "purging", _("Being undone")
        UNDONE = "undone", _("Undone")

    club = models.ForeignKey("clubs.Club", models.CASCADE, related_name="imports")
    made_by = models.ForeignKey(
        "clubs.Member", models.CASCADE, related_name="+", verbose_name=_("owner")
    )
    made_at = models.DateTimeField(_("created"), default=timezone.now)
    state = models.CharField(_("status"), max_length=7, choices=State, db_index=True)
    # Kept only while a draft's preview is being looked at.
    file = models.BinaryField(default=b"")
    round_count = models.PositiveIntegerField(_("number of rounds"), default=0)
    first_day = models.DateField(null=True)
    last_day = models.DateField(null=True)
    # For a digest of each name in the file, the id of the member whom it meant. So the next file
    # finds them after a rename, or after they have deleted their name.
    names = models.JSONField(default=dict)
    # The ids of the file's rounds that the club had already. They become this import's if the one
    # that brought them is undone.
    repeated = models.JSONField(default=list)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("imported file")
        verbose_name_plural = _("imported files")

    def __str__(self) -> str:
        return str(self.pk)

    def get_absolute_url(self) -> str:
        return reverse("clubs:import", args=[self.club_id, self.pk])


class Shown(models.Manager[Row]):
    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().filter(SHOWN)


class Importable(models.Model):
    """What an import makes. It is hidden while that is being saved, and once that is undone."""

    origin = models.ForeignKey(Import, models.SET_NULL, null=True, editable=False, related_name="+")
    hidden = models.BooleanField(default=False, editable=False)

    objects: ClassVar[Shown[Self]] = Shown()

    class Meta:
        abstract = True
