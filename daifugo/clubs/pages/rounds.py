"""Rounds with real cards, corrections, and the nights' sheets."""

from collections.abc import Collection
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from config.core.web.forms import refusals_on
from config.core.web.once import once
from config.core.web.zones import zone_of
from daifugo.clubs import rates
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.pages.forms import OrderForm, PlayedAtForm
from daifugo.clubs.selectors import rounds, sets
from daifugo.clubs.selectors.championships import running_championship
from daifugo.clubs.selectors.standings import sheet
from daifugo.clubs.selectors.tables import as_seen_by, current_draw, drawn_with, played_at
from daifugo.clubs.services.rounds import correct_round, enter_round, void_round

PAGE = 30
LATEST = 3


@once
@for_members
def real_cards(request: HttpRequest, me: Member) -> HttpResponse:
    if request.POST.get("undo", "").isdecimal():
        rates.amendments.spend(request)
        void_round(**acting(request, me), number=int(request.POST["undo"]))
        return redirect(request.get_full_path())
    club = me.club
    night = rounds.tonight(club)
    totals = sheet(club, night) if night else []
    table = drawn_with(current_draw(night), request.GET.get("table", ""))
    likely = table or [row.member.number for row in totals]
    form = OrderForm(_first(club.present, likely), request.POST or None)
    when = PlayedAtForm(request.POST or None)
    with timezone.override(zone_of(request)):
        when.full_clean()
    if form.is_valid() and when.is_valid():
        with refusals_on(form):
            played = enter_round(**acting(request, me), order=form.order, **when.cleaned_data)
            return redirect(played if played.entered_at else request.get_full_path())
    latest = list(rounds.with_placings(night.rounds.all())[:LATEST]) if night else []
    own = next((each for each in latest if each.entered_by_id == me.pk), None)
    return page(
        request,
        me,
        "real_cards",
        form=form,
        when=when,
        table=table,
        championship=running_championship(club),
        night=night,
        sheet=totals,
        rounds=latest,
        undoable=own
        if own and not own.void and rounds.may_void(me, own) and not sets.is_settled(own)
        else None,
    )


@for_members
def one_round(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    club = me.club
    played = rounds.round_numbered(club, number)
    order = [placing.member.number for placing in played.placings.all()]
    members = [each for each in club.roll.values() if not each.left or each.number in order]
    if played.booking and sets.stage_of(played):
        members = [each for each in members if each.number in (*order, *played.booking.drawn)]
    form = OrderForm(_first(members, order), request.POST or None, order)
    if form.is_valid():
        seen = [int(each) for each in request.POST.getlist("seen") if each.isdecimal()]
        with refusals_on(form):
            correct_round(**acting(request, me), number=number, order=form.order, seen=seen)
            return redirect(played)
    listed = _paged(request, rounds.notes_of(played))
    notes = [(note, [club.numbered(n) for n in note.was]) for note in listed]
    shown = {"round": played, "notes": notes, "may_void": rounds.may_void(me, played)}
    shown |= {"stage": sets.stage_of(played), "settled": sets.is_settled(played)}
    return page(request, me, "round", form=form, page=listed, **shown)


@for_members
def notices(request: HttpRequest, me: Member) -> HttpResponse:
    return page(request, me, "notices", page=_paged(request, rounds.notes_of(me.club)))


@for_members
def nights(request: HttpRequest, me: Member) -> HttpResponse:
    counted = Count("rounds", filter=Q(rounds__void=False))
    latest_first = me.club.nights.annotate(count=counted).order_by("-started_at", "-number")
    listed = _paged(request, latest_first)
    return page(request, me, "nights", page=listed)


@for_members
def one_night(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    night = rounds.night_numbered(me.club, number)
    listed = _paged(request, rounds.with_placings(night.rounds.all()))
    tables = Paginator(played_at(night), PAGE).page(1)
    return page(
        request,
        me,
        "night",
        night=night,
        sheet=sheet(me.club, night),
        tables=[table for table in as_seen_by(me, tables) if table.is_over],
        more_tables=tables.has_next(),
        page=listed,
    )


@for_members
def night_tables(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    night = rounds.night_numbered(me.club, number)
    listed = _paged(request, played_at(night))
    return page(
        request, me, "night_tables", night=night, tables=as_seen_by(me, listed), page=listed
    )


def _first(members: list[Member], numbers: Collection[int]) -> list[Member]:
    """These come first. Otherwise names keep their places, for fingers that have learnt them."""
    return sorted(members, key=lambda member: member.number not in numbers)


def _paged(request: HttpRequest, rows: Any) -> Page[Any]:
    return Paginator(rows, PAGE).get_page(request.GET.get("page"))
