"""Forms that make something make it once, however often they are sent.

Put `{% once %}` in the form and `@once` on its view, which must redirect when it succeeds.
"""

import hashlib
import secrets
import time
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from config.core.accounts.cookies import browser_of
from config.core.errors import Conflict
from config.core.models import Receipt
from config.core.text import phrase

FIELD = "once"
KEPT = timedelta(minutes=10)
# If the process that was answering dies, the form works again after this long.
LEASE = timedelta(minutes=2)
WAIT_SECONDS = 3
POLL_SECONDS = 0.1

View = Callable[..., HttpResponse]


def new_nonce() -> str:
    return secrets.token_hex(16)


def once(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not request.POST.get(FIELD):
            return view(request, *args, **kwargs)
        digest = _digest(request)
        if location := _claim(digest):
            return HttpResponseRedirect(location)
        try:
            response = view(request, *args, **kwargs)
            location = response.get("Location", "")
            return response
        finally:
            _settle(digest, location)

    return guarded


def _digest(request: HttpRequest) -> str:
    """The same page, sent with anything changed, asks for something else."""
    fields = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for file in request.FILES.values()]  # type: ignore[union-attr]
    sent = ascii((browser_of(request).key, request.path, fields, files))
    return hashlib.sha256(sent.encode()).hexdigest()


def _claim(digest: str) -> str:
    """Where this sending has already led; blank if it is the caller's to answer."""
    until = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < until:
        now = timezone.now()
        with transaction.atomic():
            Receipt.objects.filter(expires_at__lte=now).delete()
            receipt, first = Receipt.objects.get_or_create(
                digest=digest, defaults={"expires_at": now + LEASE}
            )
        if first or receipt.location:
            return receipt.location
        time.sleep(POLL_SECONDS)
    raise Conflict("in_progress", phrase("That is still being done. Try again in a moment."))


@transaction.atomic
def _settle(digest: str, location: str) -> None:
    receipt = Receipt.objects.filter(digest=digest)
    if location:
        receipt.update(location=location, expires_at=timezone.now() + KEPT)
    else:
        receipt.delete()
