"""Three ways to sign in: a recovery code, a passkey, or a link. Each only switches guest."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from config.core.accounts import codes, device_links, passkeys
from config.core.accounts.cookies import browser_of
from config.core.errors import Refusal
from config.core.text import phrase
from config.core.web import guesses
from config.core.web.http import origin_of

DEVICE_LINK = re.compile(r"/device/([\w-]+)/", re.ASCII)


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    """A wrong code gets no page of its own, which would put what was typed in the history."""
    browser = browser_of(request)
    if request.method != "POST":
        return render(request, "account/sign_in.html", {"present": browser.guest})
    with guesses.unless_right(request):
        guest = codes.guest_behind(request.POST.get("code", ""))
    browser.sign_in(guest)
    return _welcome(request)


@require_POST
def passkey_options(request: HttpRequest) -> HttpResponse:
    options = passkeys.request_options(browser=browser_of(request), origin=origin_of(request))
    return HttpResponse(options, content_type="application/json")


@require_POST
def with_passkey(request: HttpRequest) -> HttpResponse:
    browser, answer = browser_of(request), request.POST.dict()
    browser.sign_in(passkeys.use_passkey(browser=browser, origin=origin_of(request), answer=answer))
    return _welcome(request)


@never_cache
def with_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a POST spends the link, since chat apps open links to preview them."""
    browser = browser_of(request)
    if request.method == "POST":
        device_links.redeem_link(secret=secret, browser=browser)
        return _welcome(request)
    incoming, present = device_links.guest_behind(secret, browser), browser.guest
    context = {"name": incoming.first_name, "done": present == incoming, "present": present}
    return render(request, "account/device.html", context)


@require_POST
def open_link(request: HttpRequest) -> HttpResponse:
    """For the installed site on iOS, which has no address bar and is given no tapped link."""
    found = DEVICE_LINK.search(request.POST.get("link", ""))
    if not found:
        why = phrase("That is not a link from “Make a link”. Copy the whole of it.")
        raise Refusal("not_a_device_link", why, "link")
    device_links.guest_behind(found[1], browser_of(request))
    return redirect("account:device", found[1])


def _welcome(request: HttpRequest) -> HttpResponse:
    guest = browser_of(request).guest
    name = guest.first_name if guest else ""
    greeting = _("Signed in as %(name)s.") % {"name": name} if name else _("You are signed in.")
    advice = _("If this device is borrowed, sign out in Settings before you give it back.")
    messages.success(request, f"{greeting} {advice}")
    return redirect("daifugo:games")
