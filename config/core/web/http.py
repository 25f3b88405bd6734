import re

from django.conf import settings
from django.http import HttpRequest

from config.core.input import limits

_ID = re.compile(r"[0-9a-f-]{36}")


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def is_scripted(request: HttpRequest) -> bool:
    """Sent by `requests.js`."""
    return request.headers.get("X-Requested-With") == "fetch"


def wants_json(request: HttpRequest) -> bool:
    """Whether a refusal goes to a program or to a page's script, and not straight to a person."""
    headers = request.headers
    asked = headers.get("Accept") == "application/json" or "HX-Request" in headers
    return asked or is_api(request) or is_scripted(request)


def large_body_limit(path: str) -> int | None:
    """None unless this path takes a file or a long text."""
    return settings.LARGE_BODIES.get(_ID.sub("*", path))


def most_bytes(path: str) -> int:
    """The largest body that any request to this path may have."""
    return large_body_limit(path) or limits.BODY_BYTES


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def public_url(request: HttpRequest, path: str) -> str:
    """An address that works from another device, even if this browser is on the server itself."""
    base = settings.PUBLIC_URL
    return base + path if base else request.build_absolute_uri(path)
