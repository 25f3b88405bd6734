"""The guest's own page: preferences, another device, API tokens, and deleting everything."""

import re

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from config.core.accounts import cookies, devices, guests, tokens
from config.core.errors import Conflict, Refusal
from config.core.text import phrase
from config.core.web.http import public_url
from config.core.web.once import once
from config.core.web.shown_once import render_with_secrets, show_next

SECRETS = ("new_token", "device_link")
DEVICE_LINK = re.compile(r"/device/([\w-]+)/", re.ASCII)


@never_cache
@once
def settings_page(request: HttpRequest) -> HttpResponse:
    if "token" in request.POST:
        token = tokens.issue_token(guest=guests.ensure_guest(request))
        return show_next(request, "new_token", token, "tokens")
    if "device" in request.POST:
        secret = devices.issue_link(guest=guests.ensure_guest(request))
        link = public_url(request, reverse("account:device", args=[secret]))
        return show_next(request, "device_link", link, "device")
    guest = guests.current_guest(request)
    context = {"guest": guest, "tokens": tokens.tokens_of(guest) if guest else []}
    return render_with_secrets(request, "account/settings.html", context, SECRETS)


@require_POST
def revoke_token(request: HttpRequest, key: str) -> HttpResponse:
    tokens.revoke_token(guest=guests.ensure_guest(request), key=key)
    messages.success(request, _("The token no longer works."))
    return redirect("account:settings")


@never_cache
def device(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a POST spends the link, since chat apps open links to preview them."""
    visitor = guests.username_of(request)
    if request.method == "POST":
        cookies.become(request, devices.redeem_link(secret=secret, visitor=visitor))
        return redirect("daifugo:games")
    incoming, present = devices.guest_behind(secret, visitor), guests.current_guest(request)
    context = {"name": incoming.first_name, "done": present == incoming, "replaces": bool(present)}
    return render(request, "account/device.html", context)


@require_POST
def open_link(request: HttpRequest) -> HttpResponse:
    """For the installed site on iOS, which has no address bar and is given no tapped link."""
    found = DEVICE_LINK.search(request.POST.get("link", ""))
    if not found:
        why = phrase("That is not a link from “Make a link”. Copy the whole of it.")
        raise Refusal("not_a_device_link", why, "link")
    devices.guest_behind(found[1], guests.username_of(request))
    return redirect("account:device", found[1])


@require_POST
def delete_data(request: HttpRequest) -> HttpResponse:
    """Deletes the guest whose page it was, never one whom the browser has become since."""
    present = guests.username_of(request)
    shown = request.POST.get("guest", present)
    if shown == present:
        if guest := guests.current_guest(request):
            guests.delete_guest(guest=guest)
        cookies.become(request, None)
    elif guests.current_guest(request) or User.objects.filter(username=shown).exists():
        why = phrase("This browser is now another guest, so nothing was deleted. Reload the page.")
        raise Conflict("guest_changed", why)
    messages.success(request, _("Your data has been deleted."))
    return redirect("home")


app_name = "account"
urlpatterns = [
    path("", settings_page, name="settings"),
    path("tokens/<slug:key>/revoke/", revoke_token, name="revoke_token"),
    path("device/", open_link, name="open_link"),
    path("device/<slug:secret>/", device, name="device"),
    path("delete/", delete_data, name="delete"),
]
