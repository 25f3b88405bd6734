"""What one server process tidies up each day, so that a site needs no cron."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from axes.models import AccessAttempt
from django.apps import apps
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from config.core.accounts import pruning
from config.core.hosting import purging
from config.core.models import Housekeeping, OneTimeLink, Receipt
from config.core.web import guesses

EVERY = timedelta(days=1)
# If the process that began it is stopped, any may begin again after this long.
LEASE = timedelta(hours=1)


def when_due() -> purging.Steps:
    """There are no steps unless it is due, and this process is the first to notice."""
    now = timezone.now()
    if not _claim(now):
        return
    for rows in _expired(now):
        yield from purging.purge(rows)
    pruned = 0
    if settings.PRUNE_DAYS:
        for count in pruning.prune_in_steps(before=now - timedelta(days=settings.PRUNE_DAYS)):
            pruned += count
            yield
    Housekeeping.objects.update(due_at=now + EVERY, finished_at=timezone.now(), pruned=pruned)


def _claim(now: datetime) -> bool:
    """It reads first, so that a process with nothing to do writes nothing."""
    row = Housekeeping.objects.get_or_create(pk=1, defaults={"due_at": now})[0]
    unclaimed = Housekeeping.objects.filter(due_at=row.due_at)
    return row.due_at <= now and bool(unclaimed.update(due_at=now + LEASE))


def _expired(now: datetime) -> Iterator[QuerySet[Any]]:
    yield Session.objects.filter(expire_date__lte=now)
    yield AccessAttempt.objects.filter(attempt_time__lte=now - settings.AXES_COOLOFF_TIME)
    yield guesses.forgiven(now)
    for model in apps.get_models():
        if issubclass(model, OneTimeLink | Receipt):
            yield model._default_manager.filter(expires_at__lte=now)
