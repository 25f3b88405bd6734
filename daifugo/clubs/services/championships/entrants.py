"""Arriving late at a championship, withdrawing from it, and coming back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from uuid import UUID

from django.contrib.auth.models import User

from cards.deck import SYSTEM_RANDOM
from config.core.errors import Conflict, NotFound, Refusal
from config.core.text import phrase
from daifugo.clubs.models import Booking, Championship, Entrant, Member
from daifugo.clubs.selectors.championships import (
    Progress,
    championship_numbered,
    running_championship,
)
from daifugo.clubs.selectors.clubs import acting_owners, member_numbered, membership, require_owner
from daifugo.clubs.selectors.sets import current_stage, game_in_play, has_begun, require_running
from daifugo.clubs.services.draws import seating
from daifugo.clubs.services.members import require_present
from daifugo.services.evenings.pauses import replanning
from daifugo.services.evenings.queueing import deal_in, deal_out

# So many that no two entrants draw the same, and few enough for JSON to hold exactly.
LOT_BITS = 52


def new_entrant(championship: Championship, member: Member, rng: Random = SYSTEM_RANDOM) -> Entrant:
    return Entrant(championship=championship, member=member, lot=rng.getrandbits(LOT_BITS))


def enter(*, club_id: UUID, guest: User | None, number: int, member: int) -> Championship:
    """An owner enters a latecomer, or takes a withdrawal back. Sent again, it changes nothing.

    A latecomer is drawn in the next set, and can be given a table in this one.
    """
    with _changing(club_id, guest, number) as (owner, championship):
        who = require_present(member_numbered(owner.club, member))
        if entrant := championship.entrants.filter(member=who).first():
            _set_withdrawn(entrant, False, owner)
        elif championship.has_reached_final:
            raise Conflict("entries_closed", phrase("The final has been drawn: nobody can enter."))
        else:
            new_entrant(championship, who).save()
    return championship


def withdraw(*, club_id: UUID, guest: User | None, number: int, member: int) -> Championship:
    """An owner withdraws an entrant, whose rounds stay. Sent again, it changes nothing.

    Until the final has begun, the next best takes a finalist's place.
    """
    with _changing(club_id, guest, number) as (owner, championship):
        who = member_numbered(owner.club, member)
        if (entrant := championship.entrants.filter(member=who).first()) is None:
            why = phrase("%(name)s is not in this championship.", name=str(who))
            raise NotFound("not_entered", why)
        _set_withdrawn(entrant, True, owner)
    return championship


def replace_absent_finalists(*, club_id: UUID) -> None:
    """Withdraw, for an owner, whoever has left the club from a final that has not begun."""
    owner = acting_owners().filter(club=club_id).first()
    championship = owner and running_championship(owner.club)
    if not (owner and championship and championship.has_reached_final):
        return
    # Leaving cannot be refused. If no table can be dealt, an owner can still withdraw them.
    with suppress(Refusal), _changing(club_id, owner.guest, championship.number) as (by, locked):
        for final in current_stage(locked).bookings.all():
            gone = locked.entrants.filter(member__left=True, member__number__in=final.drawn)
            if not has_begun(final) and gone.update(withdrawn=True):
                seating.reseat(final, Progress(locked).qualified, final.real_cards, by)


@contextmanager
def _changing(
    club_id: UUID, guest: User | None, number: int
) -> Iterator[tuple[Member, Championship]]:
    require_owner(asker := membership(club_id, guest))
    draw = current_stage(championship_numbered(asker.club, number))
    with seating.reseating(club_id, asker.guest_id, draw.pk) as owner:
        require_running(championship := championship_numbered(owner.club, number))
        seating.require_among(current_stage(championship), [draw.pk])
        yield owner, championship


def _set_withdrawn(entrant: Entrant, withdrawn: bool, owner: Member) -> None:
    if entrant.withdrawn == withdrawn:
        return
    entrant.withdrawn = withdrawn
    entrant.save(update_fields=["withdrawn"])
    championship = entrant.championship
    for booking in current_stage(championship).bookings.all():
        if championship.has_reached_final and not has_begun(booking):
            if set(finalists := Progress(championship).qualified) != set(booking.drawn):
                seating.reseat(booking, finalists, booking.real_cards, owner)
        elif entrant.member.number in booking.drawn and not booking.real_cards:
            _follow(booking, entrant, owner)


def _follow(booking: Booking, entrant: Entrant, owner: Member) -> None:
    """A table on phones deals again, or if it has begun, makes the change from its next round."""
    if not has_begun(booking):
        return seating.reseat(booking, booking.drawn, booking.real_cards, owner)
    game, credit = game_in_play(booking), booking.credits.filter(member=entrant.member).last()
    if not (game and credit and credit.participant_id):
        return None
    with suppress(Conflict):  # They have left that table by themselves.
        if entrant.withdrawn:
            deal_out(game_id=game.pk, guest=game.evening.host, participant=credit.participant_id)
        elif not credit.person.left:
            with replanning(game.pk) as current:
                deal_in(current, credit.participant_id)
    return None
