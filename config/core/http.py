from django.conf import settings
from django.http import HttpRequest


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def wants_json(request: HttpRequest) -> bool:
    """A program, or a page's script."""
    return is_api(request) or request.headers.get("Accept") == "application/json"


def public_url(request: HttpRequest, path: str) -> str:
    """An address that works from another device, even if this browser is on the server itself."""
    base = settings.PUBLIC_URL
    return base + path if base else request.build_absolute_uri(path)
