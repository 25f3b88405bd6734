from functools import cache
from typing import cast

from django.conf import settings
from django.db import models

from config.core.models import Row


class Avatar(models.Model):
    """The face that a guest chose. With none, they are shown by their initial."""

    guest = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    face = models.CharField(max_length=20)  # A key of `mascots.CAST`.

    def __str__(self) -> str:
        return self.face


class WithAvatars(models.Manager[Row]):
    """Each row comes with its guest's face, so that showing it takes no query of its own."""

    def get_queryset(self) -> models.QuerySet[Row]:
        rows = super().get_queryset().annotate(guest_face=_face_of_guest())
        return cast(models.QuerySet[Row], rows)


@cache
def _face_of_guest() -> models.Subquery:
    """Unlike a join, it drops out of the updates and counts that have no use for it."""
    return models.Subquery(Avatar.objects.filter(guest=models.OuterRef("guest")).values("face"))
