"""How fast one address may guess at codes. It is counted in the database, for all processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from config.core.errors import TooFast
from config.core.input import limits
from config.core.models import Guesser
from config.core.text import phrase
from config.core.web.rates import client_address

AT_ONCE = limits.GUESS_RATE[0]
# How long each wrong guess takes to be forgiven.
COST = timedelta(seconds=1 / limits.GUESS_RATE[1])


@contextmanager
def unless_right(request: HttpRequest) -> Iterator[None]:
    """Charge for a guess before it is judged, and give it back if nothing is raised."""
    if not settings.RATE_LIMITS:
        yield
        return
    digest = salted_hmac("guesser", client_address(request), algorithm="sha256").hexdigest()
    _charge(digest)
    yield
    with transaction.atomic():
        Guesser.objects.filter(digest=digest).update(forgiven_at=F("forgiven_at") - COST)


def _charge(digest: str) -> None:
    with transaction.atomic(durable=True):  # A caller's rollback must not undo the charge.
        guessers = Guesser.objects.select_for_update()
        guesser, is_new = guessers.get_or_create(digest=digest)
        now = timezone.now()  # After the wait for the lock.
        guesser.forgiven_at = max(guesser.forgiven_at, now) + COST
        if (wait := (guesser.forgiven_at - now - AT_ONCE * COST).total_seconds()) > 0:
            why = phrase("Too many wrong codes from your network: wait a minute and try again.")
            raise TooFast("too_fast", why, seconds=wait)
        guesser.save(update_fields=["forgiven_at"])
    if is_new:
        with transaction.atomic():
            forgiven(timezone.now()).delete()


def forgiven(now: datetime) -> QuerySet[Guesser]:
    """A little late, so that no row vanishes under two guesses that are racing to make it."""
    return Guesser.objects.filter(forgiven_at__lt=now - COST)
