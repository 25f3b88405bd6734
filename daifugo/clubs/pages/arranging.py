"""An owner moves people between drawn tables, and says how each table plays."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from config.core.web.forms import refusals_on
from config.core.web.once import once
from daifugo.clubs.models import Member
from daifugo.clubs.pages.access import acting, for_members, page
from daifugo.clubs.pages.forms import ArrangementForm
from daifugo.clubs.selectors.sets import has_begun, players_at
from daifugo.clubs.services.draws.arranging import arrange_tables, draw_to_arrange


class Table(NamedTuple):
    number: int
    members: list[Member]
    real_cards: bool
    begun: bool


@once
@for_members
def arrange(request: HttpRequest, me: Member, number: int | None = None) -> HttpResponse:
    """Tonight's last draw, or the stage of the championship of that `number`."""
    draw = draw_to_arrange(me, number, None)
    championship, bookings = draw.championship, list(draw.bookings.all())
    is_final = bool(championship and championship.has_reached_final)
    seats = {each: booking.number for booking in bookings for each in players_at(booking)}
    eligible = seats if is_final else championship.competing if championship else me.club.roll
    members = [each for each in me.club.present if each.number in eligible]
    # One more than there are, for people who need a table of their own.
    count = 1 if is_final else 1 + max((each.number or 0 for each in bookings), default=0)
    real_cards = {each.number: each.real_cards for each in bookings}
    initial = {f"table_{each}": table for each, table in seats.items()} | {
        f"real_cards_{n}": real_cards.get(n, draw.real_cards) for n in range(1, count + 1)
    }
    form = ArrangementForm(members, count, draw.pk, request.POST or None, initial)
    if form.is_valid():
        with refusals_on(form):
            arrange_tables(**acting(request, me), tables=form.tables, championship=number)
            return redirect(championship or me.club)
    begun = {each.number for each in bookings if has_begun(each)}
    tables = [Table(n, form.seated_at(n), form.has_real_cards(n), n in begun) for n in form.numbers]
    return page(
        request,
        me,
        "arrange",
        form=form,
        draw=draw,
        is_final=is_final,
        tables=tables,
        table_names=[(n, _("Table %(number)s") % {"number": n}) for n in form.numbers],
        staying={each for each, table in seats.items() if table in begun},
        unseated=form.seated_at(None),
    )
