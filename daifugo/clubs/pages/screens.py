"""The venue's screen, and the page on which an owner sets it up."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.web.forms import refusals_on
from config.core.web.http import is_scripted, public_url
from config.core.web.once import once
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page, stamp_of
from daifugo.clubs.pages.forms import ScreenForm
from daifugo.clubs.selectors.clubs import require_owner
from daifugo.clubs.selectors.screens import club_behind, screen_of, signs_of_change
from daifugo.clubs.services import screens


@never_cache
@require_safe
def screen(request: HttpRequest, key: UUID) -> HttpResponse:
    club = club_behind(key)
    stamp, invite = stamp_of(*signs_of_change(club)), club.screen_invite
    if is_scripted(request) and request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    link = invite and public_url(request, reverse("clubs:club", args=[invite]))
    name = "board" if is_scripted(request) else "page"
    context = {"screen": screen_of(club), "stamp": stamp, "link": link}
    return render(request, f"clubs/screen/{name}.html", context)


@once
@for_members
def set_up(request: HttpRequest, me: Member) -> HttpResponse:
    require_owner(me)
    club = me.club
    initial = {"shows": club.screen_shows, "qr": bool(club.screen_invite)}
    form = ScreenForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            if "open" in request.POST and not club.screen_key:
                screens.open_screen(**acting(request, me), **form.cleaned_data)
            else:
                screens.change_screen(**acting(request, me), **form.edits)
                messages.success(request, _("Saved."))
            return redirect(request.path)
    link = club.screen_url and public_url(request, club.screen_url)
    return page(request, me, "screen/set_up", form=form, link=link)
