"""The two cookies that say who a browser is.

The guest cookie lists the secrets of the browser's devices, one for each guest who is signed in
there. The last one that still has its row counts, so signing out brings the one before it back.

Pages give any other browser a visitor cookie, with the secret that its first write will use. So
two first writes that race make one guest, and a read that arrives without its cookies, as WebKit
may send one, can replace only the visitor cookie.

Both are apart from Django's session, so logging in to or out of admin leaves them alone.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import cached_property

from django.conf import settings
from django.contrib.auth.models import User
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from config.core.accounts import agents, devices, older, statements
from config.core.accounts.hashing import digest, new_secret
from config.core.errors import Conflict
from config.core.models import Device
from config.core.text import phrase
from config.core.web.http import is_api

GUEST, VISITOR = "guest", "visitor"
LIFETIME = timedelta(days=365)
GUESTS_PER_BROWSER = 10
_SECRET = re.compile(r"[\w:-]{32,200}", re.ASCII)
_KEY = "daifugo.browser"


class Browser:
    """Who is signed in where a request came from. It costs one query, when first asked."""

    def __init__(self, request: HttpRequest) -> None:
        self.agent = request.headers.get("User-Agent", "")
        sent = request.COOKIES
        listed = [sent.get(older.spare_name(), ""), *sent.get(GUEST, "").split(".")]
        self.listed = list(filter(_SECRET.fullmatch, listed[-2 * GUESTS_PER_BROWSER :]))
        visitor = sent.get(VISITOR, "")
        self.was_greeted = bool(_SECRET.fullmatch(visitor)) and visitor not in self.listed
        self.visitor = visitor if self.was_greeted else new_secret()
        self.changed = False

    @property
    def has_cookie(self) -> bool:
        return self.was_greeted or bool(self.listed)

    @cached_property
    def signed_in(self) -> dict[str, Device]:
        """By secret, earliest first. The visitor's is there if its first write got no reply."""
        secrets = [self.visitor, *self.listed] if self.has_cookie else []
        digests = {secret: older.digest_of(secret) or digest(secret) for secret in secrets}
        found = {device.digest: device for device in statements.devices_with(digests.values())}
        return {secret: found[each] for secret, each in digests.items() if each in found}

    @property
    def was_looked_up(self) -> bool:
        return "signed_in" in vars(self)

    @property
    def secret(self) -> str:
        """Its device's, or the one that its first write will use."""
        return next(reversed(self.signed_in), self.visitor)

    @property
    def key(self) -> str:
        """Names this browser as this guest, from before its first write. It may be stored."""
        return digest(self.secret)

    @property
    def name(self) -> str:
        return agents.name_of(self.agent)

    @property
    def device(self) -> Device | None:
        return self.signed_in.get(self.secret)

    @property
    def guest(self) -> User | None:
        return device.guest if (device := self.device) and device.guest.is_active else None

    @property
    def earlier(self) -> Device | None:
        """That of the guest whom signing out would bring back."""
        below = list(self.signed_in.values())[:-1]
        return below[-1] if below else None

    def sign_in(self, guest: User) -> None:
        """Nothing of the present guest's changes."""
        devices.require_enabled(guest)
        own = next((key for key, each in self.signed_in.items() if each.guest == guest), None)
        if own:
            self.signed_in[own] = self.signed_in.pop(own)
        elif len(self.signed_in) >= GUESTS_PER_BROWSER:
            why = phrase("Too many guests are signed in on this browser: sign one out first.")
            raise Conflict("too_many_guests", why)
        else:
            self._add(guest)
        self.changed = True

    def forget(self) -> None:
        """Its device has been signed out, or its guest deleted."""
        secret = self.secret
        self.signed_in.pop(secret, None)
        self.listed = [each for each in self.listed if each != secret]
        if secret == self.visitor:
            self.visitor, self.was_greeted = new_secret(), False
        self.changed = True

    def trade_older_cookie(self) -> None:
        if (device := self.device) and device.is_older:
            secret = self.secret
            self._add(device.guest)
            del self.signed_in[secret]
            self.listed.remove(secret)
            self.changed = True

    def _add(self, guest: User) -> None:
        secret = new_secret()
        self.signed_in[secret] = devices.add(guest=guest, digest=digest(secret), name=self.name)

    @property
    def cookie(self) -> str:
        """Cookies ignore ports, so an unknown secret may be another installation's on this host."""
        unknown = [secret for secret in self.listed if secret not in self.signed_in]
        return ".".join([*unknown[-GUESTS_PER_BROWSER:], *self.signed_in])


def browser_of(request: HttpRequest) -> Browser:
    if _KEY not in request.META:
        request.META[_KEY] = Browser(request)
    browser: Browser = request.META[_KEY]
    return browser


class GuestCookieMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.streaming or "public" in response.get("Cache-Control", ""):
            return response
        browser = browser_of(request)
        is_page = not is_api(request) and response.status_code < 400
        if browser.was_looked_up:
            if request.method == "GET" and response.status_code < 400:
                _note_visit(browser, is_page)
            if browser.changed or browser.visitor in browser.signed_in:
                _save(request, response, browser)
        if is_page:
            patch_cache_control(response, private=True, no_cache=True)
            is_visitor = not (browser.device if browser.was_looked_up else browser.listed)
            if is_visitor and not browser.was_greeted:
                _set(response, VISITOR, browser.visitor)
        return response


def _note_visit(browser: Browser, is_page: bool) -> None:
    """It renews the cookie's year. Not with every page, or a slow one could undo a sign-in."""
    with suppress(OperationalError):  # A server on a full disk can still show its pages.
        if browser.device and devices.note_seen(browser.device):
            browser.changed = True
        if is_page:
            browser.trade_older_cookie()


def _save(request: HttpRequest, response: HttpResponse, browser: Browser) -> None:
    _set(response, GUEST, browser.cookie)
    if browser.visitor in browser.signed_in:
        _set(response, VISITOR, "")
    if older.spare_name() in request.COOKIES:
        _set(response, older.spare_name(), "")


def _set(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=LIFETIME if value else 0,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    if not response.has_header("Cache-Control"):
        patch_cache_control(response, private=True, no_cache=True)
