"""Removing the guests who own nothing. Any app's relation to a user counts as owning."""

from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from config.core.accounts.guests import KEYS, PREFIX
from config.core.hosting.purging import relations_to
from config.core.models import Passkey, RecoveryCode

BATCH = 500
# Whoever made one of these two counts on it.
_INCIDENTAL = set(KEYS) - {Passkey, RecoveryCode}


def idle_guests(before: datetime) -> QuerySet[User]:
    # A disabled guest stays, or their browser would become a new guest.
    guests = User.objects.filter(
        username__startswith=PREFIX, is_staff=False, is_active=True, date_joined__lt=before
    )
    for relation in relations_to(User):
        if relation.related_model not in _INCIDENTAL:
            rows = relation.field.model._base_manager.filter(
                **{relation.field.name: OuterRef("pk")}
            )
            guests = guests.exclude(Exists(rows))
    return guests


def prune_guests(*, before: datetime) -> int:
    """In short transactions, so that a running server is not kept waiting."""
    count = 0
    while batch := list(idle_guests(before).values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            # Lock, then look again: someone may have saved their first thing in the meantime.
            list(User.objects.filter(pk__in=batch).select_for_update())
            deleted = idle_guests(before).filter(pk__in=batch).delete()[1]
        count += deleted.get(User._meta.label, 0)
    return count
