"""The ways in: starting a club, its link, and a link to one member's place."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from config.core.accounts.guests import current_guest, ensure_guest
from config.core.errors import Conflict
from config.core.text import phrase
from config.core.web.forms import refusals_on
from config.core.web.once import once
from config.core.web.previews import Preview
from daifugo.clubs.models import Application, Club
from daifugo.clubs.pages.forms import JoinForm, NewClubForm
from daifugo.clubs.pages.home import home
from daifugo.clubs.selectors.activity import activity_for
from daifugo.clubs.selectors.clubs import get_club, is_orphaned, require_invite
from daifugo.clubs.services import members, recovery
from daifugo.clubs.services.clubs import create_club

INVITATION = phrase("Join this Daifugo club. Nobody needs an account.")


@never_cache
@once
def index(request: HttpRequest) -> HttpResponse:
    guest = current_guest(request)
    form = NewClubForm(request.POST or None, initial={"nickname": guest and guest.first_name})
    if form.is_valid():
        with refusals_on(form):
            return redirect(create_club(guest=ensure_guest(request), **form.cleaned_data))
    context = {"clubs": activity_for(guest), "form": form}
    return render(request, "clubs/index.html", context, status=400 if form.errors else 200)


@never_cache
def club(request: HttpRequest, id: UUID) -> HttpResponse:
    """One link: the club's page for a member, and the way to join for anyone else."""
    found, guest = get_club(id), current_guest(request)
    me = found.member_for(guest)
    if me is None:
        if application := found.applications.filter(guest=guest).first():
            return _waiting(request, application)
        if "HX-Request" in request.headers:  # They were removed or declined while it was open.
            if "waiting" in request.GET:
                messages.info(request, _("The club’s owners did not approve your request."))
            return HttpResponseClientRefresh()
        require_invite(found, id)
        return _join(request, found)
    if "waiting" in request.GET and "HX-Request" in request.headers:
        return HttpResponseClientRedirect(found.get_absolute_url())
    return home(request, me) if id == found.pk and request.method != "POST" else redirect(found)


def _waiting(request: HttpRequest, application: Application) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponse(status=204)
    if request.method == "POST":
        return redirect(request.path)
    context = {"application": application, "is_orphaned": is_orphaned(application.club)}
    return render(request, "clubs/waiting.html", context)


def _join(request: HttpRequest, club: Club) -> HttpResponse:
    guest, unclaimed = current_guest(request), None
    form = JoinForm(request.POST or None, initial={"nickname": guest and guest.first_name})
    if form.is_valid():
        nickname, claim = form.cleaned_data["nickname"], "claim" in request.POST
        with refusals_on(form, "nickname"):
            try:
                guest = ensure_guest(request)
                club = members.join(
                    club_id=club.invite, guest=guest, nickname=nickname, claim=claim
                )
                return redirect(club if club.member_for(guest) else request.path)
            except members.Unclaimed:
                unclaimed = club.called(nickname)
    context = {
        "name": club.name,
        "count": len(club.present),
        "form": form,
        "unclaimed": unclaimed,
        "link_preview": Preview(club.name, INVITATION, "club"),
    }
    return render(request, "clubs/join.html", context, status=400 if form.errors else 200)


@never_cache
def recover(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a POST spends the link, since chat apps open links to preview them."""
    guest = current_guest(request)
    member = recovery.member_behind(secret, guest)
    double, obstacle = member.club.member_for(guest), None
    try:
        if request.method == "POST":
            recovery.redeem_link(secret=secret, guest=ensure_guest(request))
            messages.success(request, _("Welcome back, %(name)s.") % {"name": member})
            return redirect(member.club)
        if double == member:
            return redirect(member.club)
        if double:
            recovery.require_alike(member, double)
    except Conflict as refusal:
        obstacle = refusal
    context = {
        "club": member.club,
        "nickname": member.nickname,
        "double": double,
        "obstacle": obstacle,
        "link_preview": Preview(member.club.name, phrase("Take your place in the club."), "club"),
    }
    return render(request, "clubs/recover.html", context, status=409 if obstacle else 200)
