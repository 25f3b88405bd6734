"""The visitor's time zone, for the times that they type or save. `today.js` tells it."""

from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest

COOKIE = "time_zone"

_names = cache(available_timezones)


def zone_named(name: str) -> tzinfo | None:
    return ZoneInfo(name) if name in _names() else None


def zone_of(request: HttpRequest) -> tzinfo:
    return zone_named(request.COOKIES.get(COOKIE, "")) or UTC
