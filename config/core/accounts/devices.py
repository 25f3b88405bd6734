"""A guest's devices: the browsers where they are signed in, and what each of them made."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import SET_NULL, QuerySet
from django.utils import timezone
from knox.models import AuthToken

from config.core.errors import Forbidden, NotFound
from config.core.hosting.purging import pointing_at, relations_to
from config.core.models import Device, DeviceLink, InstallPass, Passkey, RecoveryCode
from config.core.text import phrase

DEVICES_PER_GUEST = 50
# How stale `last_seen` may be, so that few requests write it.
SEEN_WITHIN = timedelta(hours=1)
# What lets a browser or a program become a guest.
CREDENTIALS = (AuthToken, DeviceLink, Passkey, RecoveryCode)


def devices_of(guest: User) -> QuerySet[Device]:
    return Device.objects.filter(guest=guest).order_by("-last_seen", "-pk")


def require_enabled(guest: User) -> User:
    if not guest.is_active:
        raise Forbidden("guest_disabled", phrase("This guest has been disabled."))
    return guest


@transaction.atomic
def add(*, guest: User, digest: str, name: str) -> Device:
    """Past the limit, the one that was seen longest ago goes. What it made stays."""
    for surplus in devices_of(guest)[DEVICES_PER_GUEST - 1 :]:
        surplus.delete()
    device = Device.objects.create(guest=guest, digest=digest, name=name)
    InstallPass.objects.filter(browser=digest).update(device=device)
    return device


def note_seen(device: Device) -> bool:
    """Whether it was time to. Of requests that race, one is told so."""
    now = timezone.now()
    unchanged = Device.objects.filter(pk=device.pk, last_seen=device.last_seen)
    return now - device.last_seen > SEEN_WITHIN and bool(unchanged.update(last_seen=now))


@transaction.atomic
def sign_out(*, guest: User, device_id: int, by: Device | None) -> list[str]:
    """Any device but `by` may be in other hands, so what it made ends too. Gives those kinds."""
    device = devices_of(guest).select_for_update().filter(pk=device_id).first()
    if device is None:
        raise NotFound("no_device", phrase("That device is not signed in as you."))
    ended = [] if device == by else _end_what_it_made(device)
    # The browser that spent a link may send it again, which must not undo this.
    DeviceLink.objects.filter(guest=guest).exclude(used_by="").delete()
    InstallPass.objects.filter(device__guest=guest).exclude(used_by="").delete()
    device.delete()
    return ended


@transaction.atomic
def end_all_but(*, guest: User, device: Device | None) -> None:
    """End every other device of the guest's, and every code, passkey, token and link."""
    for each in devices_of(guest).select_for_update():
        _end_what_it_made(each)
        if each != device:
            each.delete()
    InstallPass.objects.filter(device__guest=guest).delete()
    for relation in relations_to(User):
        if relation.related_model in CREDENTIALS:
            pointing_at(relation, [guest.pk]).delete()


def _end_what_it_made(device: Device) -> list[str]:
    """Every app's `MadeOnDevice` rows."""
    made: list[QuerySet[Any]] = [AuthToken.objects.filter(source__device=device)]
    made += [
        pointing_at(relation, [device.pk])
        for relation in relations_to(Device)
        if relation.on_delete is SET_NULL
    ]
    return [_kind(rows) for rows in made if rows.delete()[0]]


def _kind(rows: QuerySet[Any]) -> str:
    kinds = {AuthToken: "token", Passkey: "passkey", RecoveryCode: "code"}
    return kinds.get(rows.model, "link")
