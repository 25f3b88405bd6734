"""The visitor's time zone, for "today" and for the times that they type. `today.js` tells it."""

from datetime import UTC, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest

COOKIE = "time_zone"

_names = cache(available_timezones)


def zone_named(name: str) -> tzinfo | None:
    return ZoneInfo(name) if name in _names() else None


def zone_of(request: HttpRequest) -> tzinfo:
    """By its name if this server knows that, or else by its offset today. UTC until it is told."""
    if zone := zone_named(request.COOKIES.get(COOKIE, "")):
        return zone
    try:
        return timezone(timedelta(minutes=int(request.COOKIES["utc_offset"])))
    except (KeyError, ValueError, OverflowError):
        return UTC
