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


class Badge(models.Model):
    """A few characters beside a guest's name at every table. An app on top of games awards it."""

    guest = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    text = models.CharField(max_length=8)

    def __str__(self) -> str:
        return self.text


class WithAvatars(models.Manager[Row]):
    """Each row comes with its guest's face and badge, so that showing them takes no query."""

    def get_queryset(self) -> models.QuerySet[Row]:
        return cast(models.QuerySet[Row], super().get_queryset().annotate(**_of_guest()))


@cache
def _of_guest() -> dict[str, models.Subquery]:
    """Unlike joins, they drop out of the updates and counts that have no use for them."""
    guest = models.OuterRef("guest")
    return {
        "guest_face": models.Subquery(Avatar.objects.filter(guest=guest).values("face")),
        "guest_badge": models.Subquery(Badge.objects.filter(guest=guest).values("text")),
    }
