"""Making one guest of two, for a person who has been both."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import ForeignObjectRel
from django.dispatch import Signal

from config.core.accounts import devices
from config.core.accounts.guests import KEYS, remember_name
from config.core.errors import Conflict
from config.core.hosting.purging import pointing_at, relations_to
from config.core.models import Device
from config.core.text import phrase

# With the guest who is `kept`, and the `other`. Each app settles what one guest cannot have twice.
# Receivers run in the order of INSTALLED_APPS, which is the order that locks are taken in.
guests_joining = Signal()


@transaction.atomic
def join_guests(*, device: Device, other: Device) -> None:
    """The other device's guest becomes this one's. Only this device stays signed in."""
    kept, gone = devices.require_enabled(device.guest), devices.require_enabled(other.guest)
    guests_joining.send(User, kept=kept, other=gone)
    both = Device.objects.filter(pk__in=[device.pk, other.pk]).order_by("pk").select_for_update()
    if kept == gone or len(both) != 2:
        raise not_both_here()
    for each in (kept, gone):
        devices.end_all_but(guest=each, device=device)
    for relation in possessions():
        pointing_at(relation, [gone.pk]).update(**{relation.field.name: kept})
    remember_name(guest=kept, name=kept.first_name or gone.first_name)
    gone.delete()


def possessions() -> list[ForeignObjectRel]:
    """Every relation to a guest but their ways of signing in, and admin's permissions."""
    return [
        each
        for each in relations_to(User)
        if each.related_model not in KEYS and each.field.model._meta.app_label != "auth"
    ]


def not_both_here() -> Conflict:
    why = phrase("Those two guests are not both signed in on this browser, so nothing was changed.")
    return Conflict("guest_changed", why)
