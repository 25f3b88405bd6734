import uuid
from typing import ClassVar, Self, TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.utils.translation import gettext_lazy as _

# How a deleted guest's username begins, until their last row has been purged.
DELETED = "deleted:"

Row = TypeVar("Row", bound=models.Model)


class Undeleted(models.Manager[Row]):
    """For a model whose rows are marked `deleted` at once, and purged later."""

    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().filter(deleted=False)


class OfLiveOwners(models.Manager[Row]):
    def get_queryset(self) -> models.QuerySet[Row]:
        gone = User.objects.filter(pk=models.OuterRef("owner"), username__startswith=DELETED)
        return super().get_queryset().exclude(models.Exists(gone))


class Owned(models.Model):
    """Something a guest saved. Whoever has its id may read it; only the owner may change it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="%(app_label)s_%(class)s_set",
        verbose_name=_("owner"),
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    owner_id: int

    objects: ClassVar[OfLiveOwners[Self]] = OfLiveOwners()

    class Meta:
        abstract = True
        ordering = ["-created_at"]


class DeviceLink(models.Model):
    guest = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    # The browser that used the link, which alone may press its button again.
    used_by = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"{self.guest_id} until {self.expires_at}"


class Receipt(models.Model):
    """Where a form led, so that sending it again leads there too. See `once`."""

    digest = models.CharField(max_length=64, primary_key=True)
    # Blank while the first sending is still being answered.
    location = models.TextField(blank=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.location


class PushSubscription(models.Model):
    """A browser that has asked for its guest's notifications."""

    guest = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="push_subscriptions"
    )
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    language = models.CharField(max_length=10)

    def __str__(self) -> str:
        return f"{self.guest_id} at {urlsplit(self.endpoint).hostname}"


class Heartbeat(models.Model):
    """The one row that `/health/` writes, to learn whether writes work."""

    at = models.DateTimeField()
    ballast = models.BinaryField()

    def __str__(self) -> str:
        return str(self.at)
