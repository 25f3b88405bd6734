"""A club's first page: what is going on now. It keeps itself up to date."""

from datetime import datetime, timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from config.core.web.http import public_url
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import page, stamp_of
from daifugo.clubs.selectors.championships import running_championship, won_championships
from daifugo.clubs.selectors.clubs import applications_to, is_orphaned
from daifugo.clubs.selectors.credits import credits_to_approve
from daifugo.clubs.selectors.rounds import notes_of, tonight
from daifugo.clubs.selectors.standings import sheet, standings
from daifugo.clubs.selectors.tables import current_draw, tables_of
from daifugo.clubs.services.checkpoints import current_tally

LEADERS = 5
NOTES = 5
CHAMPIONS = 3


def home(request: HttpRequest, me: Member) -> HttpResponse:
    club = me.club
    night = tonight(club)
    draw = current_draw(night)
    tables = tables_of(club, draw, me)
    notes = [(note, _age(note.made_at)) for note in notes_of(club)[:NOTES]]
    moved_seats = credits_to_approve(club) if me.is_owner else []
    holders = [(credit.pk, credit.person.guest_id) for credit in moved_seats]
    orphaned = is_orphaned(club)
    ages = [age for _note, age in notes]
    stamp = stamp_of(club.version, club.next_meeting, night, tables, holders, orphaned, ages)
    polled = "HX-Request" in request.headers
    if polled and request.GET.get("seen") == stamp:
        return HttpResponse(status=204)
    season = standings(club, current_tally(club, club.season))
    return page(
        request,
        me,
        "parts/now" if polled else "home",
        stamp=stamp,
        orphaned=orphaned,
        applications=applications_to(club) if me.is_owner else [],
        moved_seats=moved_seats,
        night=night,
        draw=draw,
        championship=running_championship(club),
        won=won_championships(club)[:CHAMPIONS],
        tables=tables,
        seated=any(table.own and table.number and not table.is_over for table in tables),
        sheet=sheet(club, night) if night else [],
        leaders=[row for row in season[:LEADERS] if row.rank],
        notes=notes,
        only_owner=[each for each in club.present if each.is_owner] == [me],
        link=public_url(request, club.invite_url),
    )


def _age(moment: datetime) -> str:
    if timezone.now() - moment < timedelta(minutes=1):
        return _("Just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}
