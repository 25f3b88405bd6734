"""Removing the guests who have stayed away, and have nothing to lose.

A row of any app that points at a guest keeps them, so a new model needs to do nothing.
"""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from config.core.accounts.guests import PREFIX
from config.core.hosting.purging import relations_to
from config.core.models import Device, DeviceLink

# How many users one step looks at.
BATCH = 100
# Every browser's guest has a device, and a link to another is over in minutes.
_INCIDENTAL = (Device, DeviceLink)


def idle_guests(before: datetime) -> QuerySet[User]:
    """Those who were last seen before then, and whom nothing keeps."""
    # A disabled guest stays, or their browser would become a new guest.
    guests = User.objects.filter(
        username__startswith=PREFIX, is_staff=False, is_active=True, date_joined__lt=before
    )
    return guests.filter(*(~Exists(rows) for rows in _reasons_to_keep(before)))


def _reasons_to_keep(before: datetime) -> Iterator[QuerySet[Any]]:
    yield Device.objects.filter(guest=OuterRef("pk"), last_seen__gte=before)
    for relation in relations_to(User):
        if relation.related_model not in _INCIDENTAL:
            yield relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
    # Whoever made two browsers one guest would come back to find them two.
    others = Device.objects.filter(guest=OuterRef("guest")).exclude(pk=OuterRef("pk"))
    yield Device.objects.filter(Exists(others), guest=OuterRef("pk"))


def prune_guests(*, before: datetime) -> int:
    return sum(prune_in_steps(before=before))


def prune_in_steps(*, before: datetime) -> Iterator[int]:
    """Each step is short however many guests there are, and gives how many it deleted."""
    idle, users, last = idle_guests(before), User.objects.order_by("pk"), 0
    while batch := list(users.filter(pk__gt=last).values_list("pk", flat=True)[:BATCH]):
        last = batch[-1]
        found = list(idle.filter(pk__in=batch).values_list("pk", flat=True))
        yield _delete(idle, found) if found else 0


@transaction.atomic
def _delete(idle: QuerySet[User], keys: list[int]) -> int:
    # Lock, then look again: someone may have saved their first thing in the meantime.
    list(User.objects.filter(pk__in=keys).order_by("pk").select_for_update())
    return idle.filter(pk__in=keys).delete()[1].get(User._meta.label, 0)
