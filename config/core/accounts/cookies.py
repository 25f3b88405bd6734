"""The two cookies that say who a browser is.

Pages give a new browser a visitor cookie, so that two first writes that race make one guest. The
guest cookie is set once that guest exists, and always wins. So a read that arrives without its
cookies, as WebKit may send one, can replace only the visitor cookie.

Both are apart from Django's session, so logging in to or out of admin leaves them alone.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.conf import settings
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.crypto import salted_hmac

from config.core.web.http import is_api

GUEST, VISITOR = "guest", "visitor"
PREFIX = "guest-"
LIFETIME = timedelta(days=365)
# Not with every page, or a slow one could put back a guest whom the browser has just left.
RENEW_AFTER = timedelta(days=1)
_KEY = "daifugo.identity"


def new_username() -> str:
    return PREFIX + secrets.token_hex(12)


@dataclass
class Identity:
    """Who a browser is, or will be once it saves something."""

    username: str
    cookie: str | None = None  # `GUEST` or `VISITOR`, if one of them said so
    chosen: bool = False  # by this request, in place of whoever the cookies named

    @cached_property
    def guest(self) -> User | None:
        named = User.objects.filter(username=self.username, is_active=True)
        return named.first() if self.cookie else None

    @property
    def is_known_guest(self) -> bool:
        """Without asking the database, which not every page needs."""
        return vars(self).get("guest") is not None


def identity_of(request: HttpRequest) -> Identity:
    if _KEY not in request.META:
        request.META[_KEY] = _read(request)
    identity: Identity = request.META[_KEY]
    return identity


def become(request: HttpRequest, guest: User | None) -> None:
    """Make this browser that guest, or with `None` a new visitor."""
    identity = Identity(guest.username if guest else new_username(), chosen=True)
    identity.guest = guest
    request.META[_KEY] = identity


def _read(request: HttpRequest) -> Identity:
    for cookie, name in ((GUEST, _guest_name(request)), (VISITOR, _own_name(VISITOR))):
        if username := request.get_signed_cookie(name, default=None):
            return Identity(username, cookie)
    return Identity(new_username())


def _own_name(cookie: str) -> str:
    return f"{cookie}-{salted_hmac(GUEST, '').hexdigest()[:8]}"


def _guest_name(request: HttpRequest) -> str:
    """Cookies ignore ports, so the usual name may be another installation's on this host."""
    unused = GUEST not in request.COOKIES and _own_name(GUEST) not in request.COOKIES
    ours = request.get_signed_cookie(GUEST, default=None)
    return GUEST if unused or ours else _own_name(GUEST)


class GuestCookieMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.streaming or "public" in response.get("Cache-Control", ""):
            return response
        identity = identity_of(request)
        if identity.is_known_guest and identity.cookie != GUEST:
            _set(response, _guest_name(request), identity)
            response.delete_cookie(_own_name(VISITOR), samesite="Lax")
        elif identity.chosen:
            response.delete_cookie(_guest_name(request), samesite="Lax")
            _set(response, _own_name(VISITOR), identity)
        elif not (is_api(request) or response.status_code >= 400):
            _keep(request, response, identity)
        return response


def _keep(request: HttpRequest, response: HttpResponse, identity: Identity) -> None:
    """A page greets a new browser, and renews a guest's year."""
    patch_cache_control(response, private=True, no_cache=True)
    if identity.cookie is None:
        _set(response, _own_name(VISITOR), identity)
    elif identity.cookie == GUEST and response.status_code != 204:  # Not a move or a poll.
        name = _guest_name(request)
        if not request.get_signed_cookie(name, default=None, max_age=RENEW_AFTER):
            _set(response, name, identity)


def _set(response: HttpResponse, name: str, identity: Identity) -> None:
    response.set_signed_cookie(
        name,
        identity.username,
        max_age=LIFETIME,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    if not response.has_header("Cache-Control"):
        patch_cache_control(response, private=True, no_cache=True)
