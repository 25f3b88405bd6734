"""The standings, and one member's record."""

from collections.abc import Callable, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from config.core.accounts.cookies import browser_of
from config.core.web.http import public_url
from config.core.web.once import once
from config.core.web.shown_once import render_with_secrets, show_next
from daifugo.clubs.chart import chart_of
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.selectors.clubs import may_be_joined, member_numbered, scope_of
from daifugo.clubs.selectors.standings import Standing, ranked_as, rivalries, standings
from daifugo.clubs.services.checkpoints import current_tally
from daifugo.clubs.services.recovery import issue_link
from daifugo.clubs.tally import PROVISIONAL_ROUNDS, Record, Tally

CHARTED = 6
ORDERS: dict[str, Callable[[Record], Any]] = {
    "rounds": lambda record: -record.rounds,
    "points": lambda record: -record.points,
    "firsts": lambda record: -record.firsts,
    "place": lambda record: record.mean_place or 0,
    "rating": lambda record: (record.provisional, -record.rating),
}


@for_members
def table(request: HttpRequest, me: Member) -> HttpResponse:
    club, by = me.club, request.GET.get("by", "")
    scope = scope_of(club, request.GET.get("season"))
    season, tally = ranked_as(scope), current_tally(club, scope)
    by = by if by in ORDERS else season.ranking
    rows = standings(club, tally, scope)
    played = [row for row in rows if row.rank]
    best = [row.member for row in _sorted(played, "rating")]
    # The visitor's own line is always among them.
    charted = best[:CHARTED] if me not in best[CHARTED:] else [*best[: CHARTED - 1], me]
    return page(
        request,
        me,
        "standings",
        scope=scope,
        by=by,
        season=season,
        rows=played if by == season.ranking else _sorted(played, by),
        any_provisional=any(row.record.provisional for row in played),
        uncharted=len(best) - len(charted),
        idle=[row.member for row in rows if not row.rank],
        **_chart(tally, charted),
    )


@once
@for_members
def member(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    club = me.club
    shown = member_numbered(club, number)
    if request.method == "POST":
        secret = issue_link(**acting(request, me), number=number, device=browser_of(request).device)
        link = public_url(request, reverse("clubs:recover", args=[secret]))
        return show_next(request, "recovery_link", link, "recovery")
    scope = scope_of(club, request.GET.get("season"))
    tally = current_tally(club, scope)
    record = tally.records.get(number)
    joinable = may_be_joined(club) if me.is_owner else []
    context = {
        "me": me,
        "club": club,
        "member": shown,
        "scope": scope,
        "record": record,
        "joinable": [each for each in joinable if each != shown and shown in joinable],
        "rivalries": rivalries(shown, scope),
        **_chart(tally, [shown] if record else []),
    }
    return render_with_secrets(request, "clubs/member.html", context, ["recovery_link"])


def _sorted(rows: Sequence[Standing], by: str) -> list[Standing]:
    return sorted(rows, key=lambda row: ORDERS[by](row.record))


def _chart(tally: Tally, members: Sequence[Member]) -> dict[str, Any]:
    if not members:
        return {}
    chart = chart_of(tally.history(), [each.number for each in members])
    records = [tally.records[each.number] for each in members]
    return {
        "chart": chart,
        "lines": list(zip(chart.lines, members, records, strict=True)),
        "provisional_rounds": PROVISIONAL_ROUNDS,
    }
