"""Opening a table, sitting down at one, and drawing a crowd into several."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from config.core.web.forms import refusals_on
from config.core.web.once import once
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.pages.forms import DrawForm, SharerForm, TableForm
from daifugo.clubs.selectors.credits import members_to_seat, require_booking, seat_left_behind
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.sets import usual_length
from daifugo.clubs.selectors.standings import sheet
from daifugo.clubs.selectors.tables import (
    current_draw,
    games_in_play,
    is_in_use,
    may_replace,
    members_at,
)
from daifugo.clubs.services import tables
from daifugo.clubs.services.draws.drawing import draw_tables
from daifugo.selectors.games import get_current_game
from daifugo.services.games import SeatPlan


@once
@for_members
def new_table(request: HttpRequest, me: Member) -> HttpResponse:
    form = TableForm(request.POST or None)
    if form.is_valid():
        settings = dict(form.cleaned_data)
        seats = [SeatPlan(name=me.nickname), *[SeatPlan()] * (settings.pop("players") - 1)]
        with refusals_on(form):
            return redirect(tables.open_table(**acting(request, me), seats=seats, **settings))
    return page(request, me, "new_table", form=form)


@require_POST
@for_members
def sit_down(request: HttpRequest, me: Member, game_id: UUID) -> HttpResponse:
    game = get_current_game(game_id)
    if earlier := seat_left_behind(require_booking(me.club, game), game, me):
        return redirect(reverse("daifugo:claim", args=[game.pk], query={"name": earlier.name}))
    return redirect(tables.sit_down(**acting(request, me), game_id=game_id))


@once
@for_members
def share(request: HttpRequest, me: Member, game_id: UUID) -> HttpResponse:
    """Who else plays on this device: a member, or a visitor."""
    game = get_current_game(game_id)
    booking = require_booking(me.club, game)
    if game.is_over:
        return redirect(game)
    form = SharerForm(request.POST or None)
    if form.is_valid():
        number, name = form.cleaned_data["member"], form.cleaned_data["name"]
        with refusals_on(form):
            asked = acting(request, me)
            if number is None:
                return redirect(tables.seat_visitor(**asked, game_id=game_id, name=name))
            return redirect(tables.sit_down(**asked, game_id=game_id, number=number))
    return page(request, me, "share", form=form, game=game, members=members_to_seat(booking, game))


@once
@for_members
def draw(request: HttpRequest, me: Member) -> HttpResponse:
    club = me.club
    night = tonight(club)
    last = current_draw(night)
    played = [row.member.number for row in sheet(club, night)] if night else []
    initial: dict[str, object] = {
        "people": played or list(club.roll),
        "round_count": usual_length(club) or "",
    }
    if last:
        kept = {name: getattr(last, name) for name in ("table_size", "real_cards", "round_count")}
        kept["round_count"] = last.round_count or ""
        people = members_at(last)
        initial = kept | {"people": people, "by_score": bool(played), "after": last.number}
    form = DrawForm(club.present, request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            made = draw_tables(**acting(request, me), **form.cleaned_data)
            return redirect("clubs:arrange" if made.held else "clubs:club", club.pk)
    running = bool(last and not last.is_open_stage and games_in_play(last))
    barred = bool(last and not may_replace(me, last) and is_in_use(last))
    return page(
        request, me, "draw", form=form, last=last, played=played, running=running, barred=barred
    )
