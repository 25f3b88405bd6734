"""For whom the rounds at a club's table count."""

from typing import NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import QuerySet

from config.core.errors import NotFound
from config.core.text import phrase
from daifugo.clubs.models import Booking, Club, Credit, Member
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.tables import current_draw, is_replaced, tables_in_use
from daifugo.models import Game, Participant, Seat
from daifugo.selectors.games import get_game


class Sitter(NamedTuple):
    """Someone at a club's table. With no `credit` they are a visitor."""

    person: Seat | Participant
    credit: Credit | None

    @property
    def needs_approval(self) -> bool:
        credit = self.credit
        return bool(credit and (credit.needs_approval or not credit.trusts(self.person.guest_id)))

    @property
    def member(self) -> Member | None:
        """For whom their rounds count now."""
        return self.credit.member if self.credit and not self.needs_approval else None


class TableCredits(NamedTuple):
    """What a club's table tells one viewer."""

    booking: Booking
    is_member: bool
    sitters: list[Sitter]
    own: list[Sitter]  # on the viewer's device

    @property
    def club(self) -> Club:
        return self.booking.club

    @property
    def is_winding_down(self) -> bool:
        drawn = self.booking.draw_id is not None
        return drawn and is_replaced(self.booking, current_draw(tonight(self.club)))

    @property
    def unapproved(self) -> list[Sitter]:
        return [each for each in self.sitters if each.needs_approval]

    @property
    def own_unapproved(self) -> list[Sitter]:
        return [each for each in self.own if each.needs_approval]


def credits_for(game_id: UUID, guest: User | None) -> TableCredits | None:
    """Only for members and for those who play there, and only where rounds count."""
    booking = _bookings().filter(evening__games=game_id, evening__staged=False).first()
    if booking is None or guest is None:
        return None
    sitters = [each for each in sitters_at(booking, get_game(game_id)) if each.person.holder_id]
    own = [each for each in sitters if each.person.holder_id == guest.pk]
    is_member = booking.club.member_for(guest) is not None
    return TableCredits(booking, is_member, sitters, own) if own or is_member else None


def booking_of(game: Game) -> Booking | None:
    return _bookings().filter(evening=game.evening_id).first()


def _bookings() -> QuerySet[Booking]:
    bookings = Booking.objects.filter(club__deleted=False)
    return bookings.select_related("club").defer("club__checkpoint")


def require_booking(club: Club, game: Game) -> Booking:
    booking = club.bookings.filter(evening=game.evening_id).first()
    if booking is None:
        raise NotFound("no_such_table", phrase("This club has no such table."))
    return booking


def person_for(booking: Booking, member: Member, guest: User) -> Seat | Participant | None:
    """Who the member already is on this guest's device, even if they have left the table."""
    people = (each.person for each in _in_force(booking.credits.filter(member=member)))
    return next((each for each in people if each.guest_id == guest.pk), None)


def seat_left_behind(booking: Booking, game: Game, member: Member) -> Seat | Participant | None:
    """Where the member still sits on another device, such as one that they lost."""
    sitters = [each for each in sitters_at(booking, game) if each.person.holder_id]
    if any(each.person.holder_id == member.guest_id for each in sitters):
        return None
    return next((each.person for each in sitters if each.member == member), None)


def sitters_at(booking: Booking, game: Game) -> list[Sitter]:
    """Its people, seat by seat and then the bench. No member counts in two seats."""
    credits = _in_force(booking.credits.all())
    people = [each for each in game.everyone if each.guest_id]
    sitters = [
        Sitter(each, next((credit for credit in credits if credit.is_for(each)), None))
        for each in people
    ]
    seated = [each for each in sitters if each.member and isinstance(each.person, Seat)]
    counted = {each.member: each for each in sorted(seated, key=_precedence)}.values()
    return [
        Sitter(each.person, None) if each in seated and each not in counted else each
        for each in sitters
    ]


def members_to_seat(booking: Booking, game: Game) -> list[Member]:
    """Those whom a shared device may pick: all who are not playing or queueing here."""
    here = {each.member for each in sitters_at(booking, game) if _is_in(each.person, game)}
    return [member for member in booking.club.present if member not in here]


def credits_to_approve(club: Club) -> list[Credit]:
    credits = _in_force(Credit.objects.filter(booking__in=tables_in_use(club)))
    return [each for each in credits if each.needs_approval and each.person.holder_id]


def _in_force(credits: QuerySet[Credit]) -> list[Credit]:
    present = credits.filter(member__left=False)
    return list(present.select_related("member", "participant", "seat__participant"))


def _precedence(sitter: Sitter) -> tuple[bool, int]:
    """Of a member's two seats, as after a lost phone: the one that is still held, and the later."""
    return not sitter.person.left, sitter.credit.pk if sitter.credit else 0


def _is_in(person: Seat | Participant, game: Game) -> bool:
    key = person.participant_id if isinstance(person, Seat) else person.pk
    return not person.left and key not in game.evening.plan.out
