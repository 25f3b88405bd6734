"""Choosing an avatar. The buttons are in Settings, the waiting room and the table's menu."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from config.core.accounts.guests import ensure_guest
from daifugo.services.guests.avatars import choose_avatar


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    choose_avatar(guest=ensure_guest(request), face=request.POST.get("face", ""))
    back = request.POST.get("next", "")
    is_here = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_here else reverse("account:settings") + "#avatar")
