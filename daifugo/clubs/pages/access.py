"""What a club's pages and buttons have in common."""

import hashlib
from collections.abc import Callable, Collection
from functools import wraps
from typing import Any
from urllib.parse import urljoin
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from config.core.accounts.guests import current_guest
from config.core.errors import Forbidden, Refusal
from config.core.text import Phrase
from config.core.web.once import once
from daifugo.clubs import rates
from daifugo.clubs.models import Member
from daifugo.clubs.selectors.clubs import membership

View = Callable[..., HttpResponse]


def for_members(view: View) -> View:
    """The view gets the visitor's `Member`. Anyone else is shown the way in."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, id: UUID, **path: Any) -> HttpResponse:
        try:
            me = membership(id, current_guest(request))
        except Forbidden:
            if request.method == "POST":
                raise
            if "HX-Request" in request.headers:  # They were removed while the page was open.
                return HttpResponseClientRefresh()
            return redirect("clubs:club", id)
        return view(request, me, **path)

    return guarded


def amending(view: View) -> View:
    @wraps(view)
    def limited(request: HttpRequest, **path: Any) -> HttpResponse:
        if request.method == "POST":
            rates.amendments.spend(request)
        return view(request, **path)

    return limited


def acting(request: HttpRequest, me: Member) -> dict[str, Any]:
    """The arguments that every service starts with."""
    return {"club_id": me.club_id, "guest": current_guest(request)}


def page(request: HttpRequest, me: Member, name: str, **context: Any) -> HttpResponse:
    refused = any(isinstance(each, forms.Form) and each.errors for each in context.values())
    context |= {"me": me, "club": me.club}
    return render(request, f"clubs/{name}.html", context, status=400 if refused else 200)


def stamp_of(*shown: object) -> str:
    """It changes whenever a page that shows these would."""
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def button(
    service: Callable[..., object],
    *,
    then: str,
    says: Phrase | None = None,
    texts: Collection[str] = (),
    done: Collection[str] = (),
    **fixed: Any,
) -> View:
    """A view that calls a service with the path's values and the form's `texts`.

    `then` is the next page's address from this one's. The refusals in `done` mean that it has been
    done already, which is no error for a button.
    """

    @require_POST
    @once
    def view(request: HttpRequest, id: UUID, **path: Any) -> HttpResponse:
        typed = {name: request.POST.get(name, "").strip() for name in texts}
        try:
            service(club_id=id, guest=current_guest(request), **path, **typed, **fixed)
        except Refusal as refusal:
            if refusal.code not in done:
                raise
        if says:
            messages.success(request, str(says))
        return redirect(urljoin(request.path, then))

    return view
