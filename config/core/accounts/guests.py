"""Guests: Django users with no password, known by a cookie of their own.

The cookie is apart from Django's session, so logging in to or out of admin leaves it alone. A
browser gets it with its first page and a user row only with its first write, so two first writes
that race still belong to one guest.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.crypto import salted_hmac

from config.core.errors import Forbidden
from config.core.hosting import statements
from config.core.input.limits import clean_name
from config.core.text import phrase
from config.core.web import rates
from config.core.web.http import is_api

COOKIE = "guest"
COOKIE_SECONDS = 365 * 24 * 60 * 60
PREFIX = "guest-"

# For the apps that show a guest to other people. Each is sent inside the transaction.
guest_leaving = Signal()  # with `guest`
guest_renamed = Signal()  # with `guest` and the `old` name


def new_username() -> str:
    return PREFIX + secrets.token_hex(12)


def guest_named(username: str) -> User:
    return User.objects.get_or_create(
        username=username, defaults={"password": make_password(None)}
    )[0]


def create_guest() -> User:
    return guest_named(new_username())


@transaction.atomic
def delete_guest(*, guest: User) -> None:
    """Everything that the guest owns goes with them."""
    if User.objects.select_for_update().filter(pk=guest.pk).first():
        guest_leaving.send(User, guest=guest)
        guest.delete()


@transaction.atomic
def rename_guest(*, guest: User, name: str) -> None:
    """Replace the guest's name wherever others see it, as an admin may."""
    old = User.objects.get(pk=guest.pk).first_name
    guest.first_name = name and clean_name(name, field="first_name")
    guest.save(update_fields=["first_name"])
    guest_renamed.send(User, guest=guest, old=old)


def remember_name(*, guest: User, name: str) -> None:
    """Keep the name last typed, to offer it next time."""
    if guest.first_name != name:
        guest.first_name = name
        User.objects.filter(pk=guest.pk).update(first_name=name)


@dataclass
class _Visitor:
    username: str
    returning: bool

    @cached_property
    def guest(self) -> User | None:
        if not self.returning:
            return None
        named = statements.rows(User, "username", [self.username])
        return next((user for user in named if user.is_active), None)


def cookie_name(request: HttpRequest) -> str:
    """Cookies ignore ports, so the usual name may be another installation's on this host."""
    own = f"{COOKIE}-{salted_hmac(COOKIE, '').hexdigest()[:8]}"
    unused = COOKIE not in request.COOKIES and own not in request.COOKIES
    ours = request.get_signed_cookie(COOKIE, default=None)
    return COOKIE if unused or ours else own


def _visitor(request: HttpRequest) -> _Visitor:
    if "daifugo.visitor" not in request.META:
        signed = partial(request.get_signed_cookie, default=None)
        username = signed(COOKIE) or signed(cookie_name(request))
        request.META["daifugo.visitor"] = _Visitor(username or new_username(), bool(username))
    visitor: _Visitor = request.META["daifugo.visitor"]
    return visitor


def username_of(request: HttpRequest) -> str:
    """Who this browser is, or will be once it saves something."""
    return _visitor(request).username


def current_guest(request: HttpRequest) -> User | None:
    """This browser's guest, if it has ever saved anything."""
    return _visitor(request).guest


def ensure_guest(request: HttpRequest) -> User:
    """This browser's guest, made now if this is its first write."""
    visitor = _visitor(request)
    if visitor.guest is None:
        rates.new_guests.spend(request)
        visitor.guest = guest_named(visitor.username)
    if not visitor.guest.is_active:
        visitor.guest = None
        raise Forbidden("guest_disabled", phrase("This guest has been disabled."))
    return visitor.guest


def become(request: HttpRequest, guest: User | None) -> None:
    """Make this browser that guest, or with `None` a new visitor."""
    username = guest.username if guest else new_username()
    request.META["daifugo.visitor"] = _Visitor(username, returning=guest is not None)


class GuestCookieMiddleware:
    """Sets the cookie with each page, which renews it for another year."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if self._sets_cookie(request, response):
            response.set_signed_cookie(
                cookie_name(request),
                _visitor(request).username,
                max_age=COOKIE_SECONDS,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
            patch_cache_control(response, private=True, no_cache=True)
        return response

    @staticmethod
    def _sets_cookie(request: HttpRequest, response: HttpResponse) -> bool:
        if "public" in response.get("Cache-Control", ""):
            return False
        if response.status_code == 204 and _visitor(request).returning:
            return False  # A move or a poll: signing it again would cost more than it is worth.
        # A refused cross-site POST arrives without the cookie, and must not replace it.
        return not (is_api(request) or response.streaming or response.status_code >= 400)
