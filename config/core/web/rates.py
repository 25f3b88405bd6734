"""How fast one address may ask. Each server process counts for itself, in memory."""

import threading
import time
from collections import OrderedDict
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest

from config.core.errors import TooFast
from config.core.hosting.capacity import capacity
from config.core.input import limits
from config.core.text import Phrase, phrase

ADDRESSES_KEPT = 10_000
# Where `serve` notes when a request came, before it waited for a thread.
ARRIVED = "daifugo.arrived"


def client_address(request: HttpRequest) -> str:
    """Who is asking. Only what our own proxies added to X-Forwarded-For is believed."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    direct: str = request.META.get("REMOTE_ADDR", "")
    hops = [*forwarded, direct][-1 - settings.NUM_PROXIES :]
    try:
        address = ip_address(hops[0].strip())
    except ValueError:
        return direct
    if isinstance(address, IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0])
    return str(address)


class Rate:
    """A token bucket for each address: `at_once` to start with, and `a_second` more from then."""

    def __init__(self, at_once: float, a_second: float, refusal: Phrase) -> None:
        self.at_once, self.a_second, self.refusal = at_once, a_second, refusal
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, request: HttpRequest, cost: int = 1) -> None:
        if not settings.RATE_LIMITS:
            return
        address, now = client_address(request), time.monotonic()
        with self._lock:
            left, then = self._buckets.pop(address, (self.at_once, now))
            left = min(self.at_once, left + (now - then) * self.a_second)
            self._buckets[address] = (left - cost if left >= cost else left, now)
            if len(self._buckets) > ADDRESSES_KEPT:
                self._buckets.popitem(last=False)
        if left < cost:
            raise TooFast("too_fast", self.refusal, seconds=(cost - left) / self.a_second)

    def refund(self, request: HttpRequest) -> None:
        self.spend(request, -1)


requests = Rate(*limits.REQUEST_RATE, phrase("Too many requests: wait a moment and try again."))
uploads = Rate(*limits.UPLOAD_RATE, phrase("Too much has been sent: wait a minute and try again."))
new_guests = Rate(
    *limits.NEW_GUEST_RATE, phrase("Too many new guests from your network: try again shortly.")
)
passes = Rate(*limits.NEW_GUEST_RATE, requests.refusal)


def accept_move(request: HttpRequest) -> None:
    """A move is free, so a program may play as fast as it can. Its speed tells the load."""
    requests.refund(request)
    if arrived := request.META.get(ARRIVED):
        capacity.note_move(time.monotonic() - arrived)
