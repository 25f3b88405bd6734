"""Settings that would go wrong later, found now. `serve` runs these before it starts."""

import os
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.checks import CheckMessage, Error, Tags, Warning, register
from django.http.request import validate_host


@register("hosting")
def addresses(**options: Any) -> list[CheckMessage]:
    return [Error(message, id=f"core.E00{number}") for number, message in _address_faults()]


def _address_faults() -> Iterator[tuple[int, str]]:
    if any("/" in host or host.rpartition(":")[2].isdigit() for host in settings.ALLOWED_HOSTS):
        yield 1, "ALLOWED_HOSTS takes host names, with no scheme and no port."
    if any(port not in range(1, 65536) for port in settings.METRICS_PORTS):
        yield 5, "DAIFUGO_METRICS_PORTS takes ports from 1 to 65535."
    if not settings.PUBLIC_URL:
        return
    url = urlsplit(settings.PUBLIC_URL)
    if url.scheme not in ("http", "https") or not url.hostname or any(url[2:]):
        yield 2, "DAIFUGO_PUBLIC_URL must look like https://example.org, with no path."
    elif not validate_host(settings.PUBLIC_HOST, settings.ALLOWED_HOSTS):
        yield 3, "ALLOWED_HOSTS must include the host of DAIFUGO_PUBLIC_URL."
    if settings.HTTPS and not settings.NUM_PROXIES:
        yield 4, "HTTPS needs a reverse proxy in front: set NUM_PROXIES to how many there are."


@register(Tags.security, deploy=True)
def deployment(**options: Any) -> list[CheckMessage]:
    on_postgres = "postgresql" in settings.DATABASES["default"]["ENGINE"]
    faults = {
        "DAIFUGO_RATE_LIMITS is off, which is meant for load tests.": not settings.RATE_LIMITS,
        "SECRET_KEY is not set, so hosts that share this database would each make their own.": (
            on_postgres and not os.environ.get("SECRET_KEY")
        ),
    }
    return [
        Warning(message, id=f"core.W00{number}")
        for number, (message, found) in enumerate(faults.items(), 1)
        if found
    ]
