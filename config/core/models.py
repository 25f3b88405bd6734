import uuid
from datetime import timedelta
from typing import ClassVar, Self, TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.core.text import Phrase, phrase

# How a deleted guest's username begins, until their last row has been purged.
DELETED = "deleted:"
# With a username, the digest of the one device that stands for that guest's cookies from 1.1.0
# and before. No hash looks like it.
OLDER = "older:"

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


class Device(models.Model):
    """A browser where a guest is signed in. Its cookie holds the secret."""

    guest = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    digest = models.CharField(max_length=160, unique=True)
    name = models.CharField(max_length=40, blank=True)
    last_seen = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or str(_("Older browsers") if self.is_older else _("A browser"))

    @property
    def is_older(self) -> bool:
        return self.digest.startswith(OLDER)


class MadeOnDevice(models.Model):
    """It ends when its device is signed out, unless that device did so itself."""

    device = models.ForeignKey(Device, models.SET_NULL, null=True, related_name="+")

    class Meta:
        abstract = True


class RecoveryCode(MadeOnDevice):
    guest = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"{self.guest_id} since {self.made_at}"


class Passkey(MadeOnDevice):
    guest = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    credential_id = models.CharField(max_length=1364, unique=True)  # 1,023 bytes, in base64url
    public_key = models.BinaryField()
    sign_count = models.PositiveBigIntegerField()
    # The last one that it answered.
    challenge = models.PositiveBigIntegerField(default=0)
    # Of the browser that made it.
    name = models.CharField(max_length=40, blank=True)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class TokenSource(MadeOnDevice):
    """Where an API token was made, for which knox's own row has no column."""

    token = models.OneToOneField(settings.KNOX_TOKEN_MODEL, models.CASCADE, related_name="source")

    def __str__(self) -> str:
        return f"made on {self.device_id}"


class OneTimeLink(MadeOnDevice):
    """See `accounts.links`. Only the hash of its secret is stored."""

    LIFETIME: ClassVar[timedelta]
    SPENT: ClassVar[Phrase]

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)
    # Who used the link, and alone may press its button again.
    used_by = models.CharField(max_length=64, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.pk} until {self.expires_at}"


class DeviceLink(OneTimeLink):
    LIFETIME = timedelta(minutes=10)
    SPENT = phrase("This link has been used or has expired. Make a new one on your other device.")

    guest = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")


class InstallPass(OneTimeLink):
    LIFETIME = timedelta(days=8)
    SPENT = phrase("This has been used or has expired. Use a link from Settings in your browser.")

    # It ends with its device, whoever signs that out. None until the browser's first write.
    device = models.ForeignKey(Device, models.CASCADE, null=True, related_name="+")
    # The digest and the name that the device has, or will have.
    browser = models.CharField(max_length=64, db_index=True)
    name = models.CharField(max_length=40, blank=True)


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
    device = models.ForeignKey(Device, models.CASCADE, null=True, related_name="+")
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


class Housekeeping(models.Model):
    """The one row by which the servers agree who tidies up next. See `housekeeping`."""

    due_at = models.DateTimeField(_("next run"), default=timezone.now)
    finished_at = models.DateTimeField(_("last run"), null=True)
    pruned = models.PositiveIntegerField(_("guests deleted"), default=0)

    class Meta:
        verbose_name = verbose_name_plural = _("housekeeping")

    def __str__(self) -> str:
        return str(self._meta.verbose_name)


class SiteNotice(models.Model):
    """The one row of what an admin has put on every page. See `web.notices`."""

    LENGTH = 200

    text = models.CharField(_("text"), max_length=LENGTH)
    text_ja = models.CharField(_("in Japanese"), max_length=LENGTH, blank=True)
    text_zh_hans = models.CharField(_("in Chinese"), max_length=LENGTH, blank=True)
    ends_at = models.DateTimeField(_("shown until"), null=True, blank=True)

    class Meta:
        verbose_name = verbose_name_plural = _("site notice")

    def __str__(self) -> str:
        return self.text

    @property
    def has_ended(self) -> bool:
        return self.ends_at is not None and self.ends_at <= timezone.now()

    def text_in(self, language: str | None) -> str:
        return {"ja": self.text_ja, "zh-hans": self.text_zh_hans}.get(language or "") or self.text
