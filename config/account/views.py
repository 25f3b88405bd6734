"""Settings: ways of coming back, devices, preferences, API tokens, and deleting everything."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from config.core.accounts import (
    codes,
    device_links,
    devices,
    exporting,
    guests,
    joining,
    passkeys,
    tokens,
)
from config.core.accounts.cookies import Browser, browser_of
from config.core.errors import Conflict
from config.core.models import Device, RecoveryCode
from config.core.text import phrase
from config.core.web.downloads import download
from config.core.web.http import origin_of, public_url
from config.core.web.once import once
from config.core.web.shown_once import render_with_secrets, show_next

SECRETS = ("new_code", "new_token", "device_link")
_CHANGED = phrase("This browser is now another guest, so nothing was changed. Reload the page.")
_ENDED = {
    "code": phrase("The recovery code that it made no longer works: make a new one below."),
    "passkey": phrase("The passkeys that it made no longer work: add a new one below."),
    "token": phrase("The API tokens that it made no longer work: make new ones below."),
    "link": phrase("The links that it made no longer work."),
}


@never_cache
@once
def settings_page(request: HttpRequest) -> HttpResponse:
    if "code" in request.POST:
        device = _own_device(request)
        code = codes.issue_code(guest=device.guest, device=device)
        return show_next(request, "new_code", code, "code")
    if "token" in request.POST:
        device = _own_device(request)
        token = tokens.issue_token(guest=device.guest, device=device)
        return show_next(request, "new_token", token, "tokens")
    if "device" in request.POST:
        device = _own_device(request)
        secret = device_links.issue_link(guest=device.guest, device=device)
        link = public_url(request, reverse("account:device", args=[secret]))
        return show_next(request, "device_link", link, "device")
    if "name" in request.POST:
        guests.rename_guest(guest=_own_device(request).guest, name=request.POST["name"].strip())
        messages.success(request, _("Saved. Your next game will use that name."))
        return redirect("account:settings")
    browser = browser_of(request)
    browser.trade_older_cookie()  # Or the list would lack this device.
    return render_with_secrets(request, "account/settings.html", _context(browser), SECRETS)


def _context(browser: Browser) -> dict[str, Any]:
    guest, own = browser.guest, browser.device
    if guest is None or own is None:
        return {}
    others = list(devices.devices_of(guest).exclude(pk=own.pk))
    return {
        "guest": guest,
        "earlier": browser.earlier and browser.earlier.guest,
        "this_device": own,
        "other_devices": others,
        # "Older browsers" may well stand for none.
        "has_another": any(not each.is_older for each in others),
        "code": RecoveryCode.objects.filter(guest=guest).first(),
        "passkeys": passkeys.passkeys_of(guest),
        "tokens": tokens.tokens_of(guest),
    }


def _own_device(request: HttpRequest) -> Device:
    """A form acts for the guest whose page it was, never one whom the browser has become since."""
    shown, present = request.POST.get("guest"), guests.current_guest(request)
    if shown and not (present and present.username == shown):
        raise Conflict("guest_changed", _CHANGED)
    return guests.ensure_device(request)


@require_POST
def passkey_options(request: HttpRequest) -> HttpResponse:
    options = passkeys.creation_options(
        device=_own_device(request), browser=browser_of(request), origin=origin_of(request)
    )
    return HttpResponse(options, content_type="application/json")


@require_POST
def add_passkey(request: HttpRequest) -> HttpResponse:
    passkeys.add_passkey(
        device=_own_device(request),
        browser=browser_of(request),
        origin=origin_of(request),
        answer=request.POST.dict(),
    )
    return HttpResponse(status=204)


@require_POST
def remove_passkey(request: HttpRequest, id: int) -> HttpResponse:
    passkeys.remove_passkey(guest=_own_device(request).guest, passkey_id=id)
    messages.success(request, _("The passkey no longer works."))
    return redirect("account:settings")


@require_POST
def sign_out(request: HttpRequest, id: int) -> HttpResponse:
    own = _own_device(request)
    ended = devices.sign_out(guest=own.guest, device_id=id, by=own)
    if id == own.pk:
        return _leave(request, _("You are signed out."))
    sentences = [str(text) for kind, text in _ENDED.items() if kind in ended]
    messages.success(request, " ".join([_("That device is signed out."), *sentences]))
    return redirect("account:settings")


@require_POST
def sign_out_others(request: HttpRequest) -> HttpResponse:
    own = _own_device(request)
    devices.end_all_but(guest=own.guest, device=own)
    messages.success(
        request, _("Only this device is signed in. Make a new passkey or recovery code below.")
    )
    return redirect("account:settings")


@require_POST
def revoke_token(request: HttpRequest, key: str) -> HttpResponse:
    tokens.revoke_token(guest=guests.ensure_guest(request), key=key)
    messages.success(request, _("The token no longer works."))
    return redirect("account:settings")


@never_cache
def join(request: HttpRequest) -> HttpResponse:
    """Being signed in as both, here, is the proof that they are one person's."""
    browser = browser_of(request)
    if request.method != "POST":
        context = {"guest": browser.guest, "earlier": browser.earlier and browser.earlier.guest}
        return render(request, "account/join.html", context)
    own, other, shown = _own_device(request), browser.earlier, request.POST.get("other", "")
    if other and other.guest.username == shown:
        joining.join_guests(device=own, other=other)
        done = _("The two are now one guest. Make a new passkey or recovery code below.")
        messages.success(request, done)
    elif not _is_gone(shown):
        raise joining.not_both_here()
    return redirect("account:settings")


def _is_gone(username: str) -> bool:
    """Then the form that names them is being sent again."""
    known = username.isprintable() and User.objects.filter(username=username).exists()
    return bool(username) and not known


@never_cache
@require_safe
def download_data(request: HttpRequest) -> HttpResponse:
    if (guest := guests.current_guest(request)) is None:
        return redirect("account:settings")
    return download("daifugo-dojo.json", exporting.export_guest(guest=guest), "application/json")


@require_POST
def delete_data(request: HttpRequest) -> HttpResponse:
    done, shown = _("Your data has been deleted."), request.POST.get("guest", "")
    if _is_gone(shown) or not (shown or guests.current_guest(request)):
        messages.success(request, done)
        return redirect("home")
    guests.delete_guest(guest=_own_device(request).guest)
    return _leave(request, done)


def _leave(request: HttpRequest, news: str) -> HttpResponse:
    browser = browser_of(request)
    browser.forget()
    if guest := browser.guest:
        name = guest.first_name or _("its earlier guest")
        news += " " + _("This browser is back to %(name)s.") % {"name": name}
    messages.success(request, news)
    return redirect("home")
