"""An owner changes a draw: who sits where, and which tables play with real cards."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from uuid import UUID

from django.contrib.auth.models import User

from config.core.errors import Conflict, Refusal
from config.core.text import phrase
from daifugo import engine
from daifugo.clubs.models import Booking, Draw, Member
from daifugo.clubs.selectors.championships import Progress, championship_numbered
from daifugo.clubs.selectors.clubs import membership, require_owner
from daifugo.clubs.selectors.sets import current_stage, has_begun, players_at, require_running
from daifugo.clubs.services.championships.stages import require_stage
from daifugo.clubs.services.draws import seating
from daifugo.clubs.services.draws.drawing import last_draw

# Members' numbers, and whether they play with real cards.
TablePlan = tuple[Sequence[int], bool]
NO_TABLE: TablePlan = ((), True)


def arrange_tables(
    *,
    club_id: UUID,
    guest: User | None,
    tables: Sequence[TablePlan],
    championship: int | None = None,
    after: int | str | None = None,
    start: bool = True,
) -> Draw:
    """An owner sets out the tables of tonight's last draw, or of a championship's stage.

    They are given in order from table 1, and one with nobody is dropped. A table that has begun
    keeps its people: it can only go over to real cards, and with those take a latecomer. Tables
    that were held then start, unless `start` is false.
    """
    owner = membership(club_id, guest)
    draw = draw_to_arrange(owner, championship, after)
    return seating.carry_out(
        _arrange,
        opens=sum(not real_cards for _party, real_cards in tables),
        touches=[draw],
        club_id=club_id,
        guest_id=owner.guest_id,
        draw_id=draw.pk,
        championship=championship,
        tables=tables,
        start=start,
    )


def draw_to_arrange(owner: Member, championship: int | None, after: int | str | None) -> Draw:
    """`after` is the stage's code, or the draw's number, that the owner was shown."""
    require_owner(owner)
    if championship is not None:
        found = championship_numbered(owner.club, championship)
        require_stage(found, None if after is None else str(after))
        return current_stage(found)
    draw = last_draw(owner, None if after is None else int(after))
    if draw is None:
        raise Conflict("no_draw", phrase("No tables have been drawn tonight."))
    if draw.championship:
        require_running(draw.championship)
    return draw


def _arrange(
    club_id: UUID,
    guest_id: int,
    draw_id: int,
    championship: int | None,
    tables: Sequence[TablePlan],
    start: bool,
) -> int:
    with seating.reseating(club_id, guest_id, draw_id) as owner:
        draw = draw_to_arrange(owner, championship, None)
        seating.require_among(draw, [draw_id])
        _check(owner, draw, tables)
        starting = draw.held and start
        bookings = {each.number: each for each in draw.bookings.all()}
        numbers = range(1, max([len(tables), *filter(None, bookings)]) + 1)
        for number, plan in zip_longest(numbers, tables):
            new = Booking(club=owner.club, draw=draw, number=number)
            party, real_cards = plan or NO_TABLE
            _change(bookings.get(number, new), party, real_cards, owner)
        if starting:
            draw.held = False
            draw.save(update_fields=["held"])
            for booking in draw.bookings.all():
                seating.deal(booking, owner)
    return draw_id


def _check(owner: Member, draw: Draw, tables: Sequence[TablePlan]) -> None:
    people = Counter(number for party, _real_cards in tables for number in party)
    for member in seating.players_among(owner.club, people, "tables"):
        if people[member.number] > 1:
            why = phrase("%(name)s has two places.", name=str(member))
            raise Refusal("named_twice", why, "tables")
        if draw.championship and member.number not in draw.championship.competing:
            why = phrase("%(name)s is not in this championship.", name=str(member))
            raise Refusal("not_entered", why, "tables")
    if draw.championship and draw.championship.has_reached_final:
        finalists = {row.member.number for row in Progress(draw.championship).final if row.rank}
        if [set(party) for party, _real_cards in tables if party] != [finalists]:
            why = phrase("The final is one table, of those who qualified.")
            raise Refusal("wrong_table", why, "tables")


def _change(booking: Booking, party: Sequence[int], real_cards: bool, owner: Member) -> None:
    seated = {each for each in players_at(booking) if not owner.club.roll[each].left}
    if seated == set(party) and (real_cards == booking.real_cards or not party):
        return
    if party and not engine.MIN_PLAYERS <= len(party) <= engine.MAX_PLAYERS:
        why = phrase(
            "Table %(number)d needs from %(least)d to %(most)d players.",
            number=booking.number,
            least=engine.MIN_PLAYERS,
            most=engine.MAX_PLAYERS,
        )
        raise Refusal("wrong_count", why, "tables")
    if booking.pk and has_begun(booking):
        if not (real_cards and seated <= set(party)):
            why = phrase(
                "Table %(number)d has begun. It can only go over to real cards, and with those"
                " take a latecomer.",
                number=booking.number,
            )
            raise Conflict("table_begun", why)
        party = list(dict.fromkeys([*booking.drawn, *party]))
    seating.reseat(booking, party, real_cards, owner)
    if not party:
        booking.delete()
