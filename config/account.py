"""The guest's own page: preferences, another device, API tokens, and deleting everything."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from config.core import devices, guests, tokens
from config.core.http import public_url
from daifugo.services.forgetting import forget_guest


@never_cache
def settings_page(request: HttpRequest) -> HttpResponse:
    """A new secret is shown in the reply to its POST, and never again."""
    context: dict[str, Any] = {}
    if "token" in request.POST:
        context["new_token"] = tokens.issue_token(guest=guests.ensure_guest(request))
    if "device" in request.POST:
        secret = devices.issue_link(guest=guests.ensure_guest(request))
        context["device_link"] = public_url(request, reverse("account:device", args=[secret]))
    guest = guests.current_guest(request)
    context |= {"guest": guest, "tokens": tokens.tokens_of(guest) if guest else []}
    return render(request, "account/settings.html", context)


@require_POST
def revoke_token(request: HttpRequest, key: str) -> HttpResponse:
    tokens.revoke_token(guest=guests.ensure_guest(request), key=key)
    messages.success(request, _("The token no longer works."))
    return redirect("account:settings")


@never_cache
def device(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a POST spends the link, since chat apps open links to preview them."""
    if request.method == "POST":
        guests.become(request, devices.redeem_link(secret=secret))
        return redirect("daifugo:games")
    incoming, present = devices.guest_behind(secret), guests.current_guest(request)
    context = {"name": incoming.first_name, "replaces": present not in (None, incoming)}
    return render(request, "account/device.html", context)


@require_POST
def delete_data(request: HttpRequest) -> HttpResponse:
    if guest := guests.current_guest(request):
        with transaction.atomic():
            forget_guest(guest=guest)
            guests.delete_guest(guest=guest)
    guests.become(request, None)
    messages.success(request, _("Your data has been deleted."))
    return redirect("home")


app_name = "account"
urlpatterns = [
    path("", settings_page, name="settings"),
    path("tokens/<slug:key>/revoke/", revoke_token, name="revoke_token"),
    path("device/<slug:secret>/", device, name="device"),
    path("delete/", delete_data, name="delete"),
]
