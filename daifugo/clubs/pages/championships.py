"""A championship, from its entry list to its champion."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from config.core.errors import Conflict, NotFound
from config.core.text import phrase
from config.core.web.forms import refusals_on
from config.core.web.once import once
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page, stamp_of
from daifugo.clubs.pages.forms import ChampionshipForm, OrderForm
from daifugo.clubs.selectors.championships import (
    Progress,
    championship_numbered,
    championships_of,
    running_championship,
)
from daifugo.clubs.selectors.clubs import require_owner
from daifugo.clubs.selectors.rounds import with_placings
from daifugo.clubs.selectors.sets import players_at
from daifugo.clubs.services.championships import stages
from daifugo.clubs.services.rounds import enter_round


@for_members
def index(request: HttpRequest, me: Member) -> HttpResponse:
    held = championships_of(me.club)
    return page(request, me, "championships/index", championships=held)


@once
@for_members
def new(request: HttpRequest, me: Member) -> HttpResponse:
    require_owner(me)
    if request.method != "POST" and (running := running_championship(me.club)):
        return redirect(running)
    form = ChampionshipForm(me.club.present, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            started = stages.start_championship(**acting(request, me), **form.cleaned_data)
            return _onward(me, started.number, arranging=form.cleaned_data["hold"])
    return page(request, me, "championships/new", form=form)


@for_members
def one(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    championship = championship_numbered(me.club, number)
    progress = Progress(championship, me)
    stamp = stamp_of(me.club.version, progress.tables)
    polled = "HX-Request" in request.headers
    if polled and request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    name = "championships/now" if polled else "championships/page"
    return page(request, me, name, championship=championship, progress=progress, stamp=stamp)


@require_POST
@once
@for_members
def advance(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    hold, force = "hold" in request.POST, "force" in request.POST
    after = request.POST.get("after", "")
    try:
        stages.advance(**acting(request, me), number=number, force=force, hold=hold, after=after)
    except Conflict as refusal:
        if refusal.code not in ("already_advanced", "championship_over"):
            raise
        hold = False
    return _onward(me, number, arranging=hold)


def _onward(me: Member, number: int, *, arranging: bool) -> HttpResponse:
    return redirect("clubs:arrange" if arranging else "clubs:championship", me.club_id, number)


@for_members
def entrants(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    require_owner(me)
    championship = championship_numbered(me.club, number)
    if not championship.is_running:
        return redirect(championship)
    entered = set(championship.entrants.values_list("member", flat=True))
    present, competing = me.club.present, championship.competing
    return page(
        request,
        me,
        "championships/entrants",
        championship=championship,
        progress=Progress(championship),
        competing=[each for each in present if each.number in competing],
        withdrawn=[each for each in present if each.pk in entered and each.number not in competing],
        others=[each for each in present if each.pk not in entered],
    )


@once
@for_members
def table(request: HttpRequest, me: Member, number: int, table: int) -> HttpResponse:
    """One table of this stage: its rounds so far, and the next to be entered."""
    championship = championship_numbered(me.club, number)
    if request.method == "POST":
        stages.require_stage(championship, request.POST.get("stage"))
    progress = Progress(championship, me)
    shown = next((each for each in progress.tables if each.number == table), None)
    if shown is None:
        if request.method == "POST":
            raise NotFound("no_such_table", phrase("This club has no such table."))
        return redirect(championship)
    booking = progress.draw.bookings.get(pk=shown.id)
    party = [me.club.numbered(each) for each in players_at(booking)]
    # Someone who withdrew in the middle of a round still has a place in it.
    withdrawn = [me.club.numbered(each) for each in booking.drawn]
    withdrawn = [each for each in withdrawn if each not in party and not each.left]
    form = OrderForm([*party, *withdrawn], request.POST or None)
    if form.is_valid():
        seen = request.POST.get("after", "")[:3]
        with refusals_on(form):
            after = int(seen) if seen.isdecimal() else None
            enter_round(**acting(request, me), order=form.order, championship=number, after=after)
            messages.success(request, _("Table %(number)d’s round is saved.") % {"number": table})
            return redirect(championship)
    rounds = with_placings(booking.rounds.all())
    context = {"championship": championship, "table": shown, "party": party, "rounds": rounds}
    return page(request, me, "championships/table", form=form, withdrawn=withdrawn, **context)
