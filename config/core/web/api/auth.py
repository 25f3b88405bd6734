"""A program is known by its bearer token, a browser by its guest cookie."""

from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone
from drf_spectacular.contrib.knox_auth_token import KnoxTokenScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from knox.auth import TokenAuthentication
from knox.models import AuthToken
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated, PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from config.core.accounts import cookies, guests, tokens
from config.core.accounts.access import Access
from config.core.errors import Forbidden
from config.core.models import Device
from config.core.web.error_pages import CSRF_FAILED


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> Any:
        if not token.isalnum():  # knox would fail to decode it, or the database to look it up.
            raise AuthenticationFailed
        return super().authenticate_credentials(token)

    def _cleanup_token(self, auth_token: AuthToken) -> bool:
        """Whether it has expired. Few ever do, so knox's sweep of the rest is a wasted query."""
        return auth_token.expiry is not None and auth_token.expiry <= timezone.now()


class GuestCookieAuthentication(SessionAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Device | None] | None:
        browser = cookies.browser_of(request._request)
        if request.method in SAFE_METHODS or not browser.has_cookie:
            return (browser.guest, browser.device) if browser.guest else None
        try:
            self.enforce_csrf(request)
        except PermissionDenied:
            if browser.guest is None:
                return None
            raise Forbidden("csrf_failed", CSRF_FAILED) from None
        device = guests.ensure_device(request._request)
        return device.guest, device


def caller(request: Request) -> User | None:
    return request.user if isinstance(request.user, User) else None


def access_of(request: Request) -> Access | None:
    return Access.of(request.auth)


def own_device(request: Request) -> Device | None:
    """None for a program."""
    key: object = request.auth
    return key if isinstance(key, Device) else None


def maker(request: Request) -> Device | None:
    """The device whose signing out must end what this request makes."""
    return own_device(request) or tokens.device_behind(request.auth)


def required_caller(request: Request) -> User:
    if not isinstance(request.user, User):
        raise NotAuthenticated
    return request.user


class BearerScheme(KnoxTokenScheme):  # type: ignore[no-untyped-call]
    target_class = "config.core.web.api.auth.BearerAuthentication"
    name = "bearer"


class GuestCookieScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "config.core.web.api.auth.GuestCookieAuthentication"
    name = "guestCookie"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "apiKey", "in": "cookie", "name": cookies.GUEST}
