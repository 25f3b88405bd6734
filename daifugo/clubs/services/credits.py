"""Saying which member someone at a club's table is. Names play no part in it."""

from collections.abc import Mapping
from contextlib import suppress
from uuid import UUID

from django.contrib.auth.models import User

from config.core.errors import Conflict, NotFound, Refusal
from config.core.hosting.purging import Steps
from config.core.input.names import folded
from config.core.text import phrase
from daifugo.clubs.models import Booking, Credit, Member, Note
from daifugo.clubs.selectors.credits import booking_of, credits_to_approve, sitters_at
from daifugo.clubs.selectors.tables import recent_games
from daifugo.clubs.services.changes import as_owner, changing
from daifugo.models import Game, Participant, Seat, Status
from daifugo.selectors.games import current_game_of, games_of
from daifugo.services.guests.forgetting import forget_name
from daifugo.services.steps.changes import locked, raise_versions
from daifugo.services.steps.people import amend


def credit_seats(booking: Booking, game: Game, picks: Mapping[int, Member | None]) -> None:
    """At a new table. `picks` go by seat. A device's member has its first seat with no pick."""
    members = dict(picks)
    for seat in game.players:
        own = booking.club.member_with(seat.guest_id)
        if own not in members.values():
            members.setdefault(seat.number, own)
    Credit.objects.bulk_create(
        Credit.of(game.players[number], booking, member)
        for number, member in members.items()
        if member
    )
    for seat in game.players:
        note_sharing(booking, seat, members.get(seat.number))


def note_sharing(booking: Booking, person: Seat | Participant, member: Member | None) -> None:
    """On a member's device, whoever is picked as anyone else is sharing it."""
    own = booking.club.member_with(person.guest_id)
    if own and person.sharer != (member != own):
        amend(person, sharer=member != own)


def credit_again(booking: Booking, game: Game, before: Booking, old: Game) -> None:
    """After "Play again" everyone is who they were. A device that lost its place needs approval."""
    sitters = [each for each in sitters_at(before, old) if not each.person.left]
    for seat in game.players:
        # Someone who was sitting out may have taken a leaver's seat.
        theirs = [each for each in sitters if each.person.guest_id == seat.guest_id]
        same = [each for each in theirs if each.person == old.players[seat.number]]
        if theirs and (was := (same or theirs)[0].credit):
            credit = Credit.of(seat, booking, was.member)
            credit.guest_id = was.guest_id if booking.club.member_with(was.guest_id) else None
            credit.approved_id = was.approved_id
            credit.save()


def credit_newcomer(*, game: Game, person: Seat | Participant) -> None:
    """The first person on a member's device is that member. Others are visitors unless picked."""
    if (booking := booking_of(game)) is None:
        return
    with suppress(NotFound), changing(booking.club_id) as club:
        member = None if person.sharer else club.member_with(person.guest_id)
        set_credit(booking, person, member)


def set_credit(booking: Booking, person: Seat | Participant, member: Member | None) -> None:
    """A waiting room's seat may have been someone else's before."""
    for credit in booking.credits.select_related("participant", "seat__participant"):
        if credit.is_for(person):
            credit.delete()
    if member:
        Credit.of(person, booking, member).save()


def credit_open_seats(member: Member) -> None:
    """Someone who sat down as a visitor, and has now become a member, counts from here on."""
    games = {
        each.evening_id: each for each in games_of(member.guest, Status.WAITING, Status.PLAYING)
    }
    for booking in member.club.bookings.filter(evening__in=games):
        sitters = sitters_at(booking, games[booking.evening_id])  # type: ignore[index]
        own = [each for each in sitters if each.person.holder_id == member.guest_id]
        if own and not any(each.credit for each in own):
            set_credit(booking, min((each.person for each in own), key=_arrival), member)


def _arrival(person: Seat | Participant) -> int:
    return (person.participant_id or person.number) if isinstance(person, Seat) else person.pk


def rename_recent_seats(member: Member, before: str) -> None:
    """Recent tables follow a new nickname. Finished ones do too, as they may be played again.

    It locks them, so call it with the club unlocked.
    """
    evenings = recent_games(member.club.bookings.all()).values("evening")
    for credit in member.credits.filter(booking__evening__in=evenings):
        with suppress(Refusal), locked(credit.booking.evening_id) as first:  # type: ignore[arg-type]
            game = current_game_of(first)
            everyone = [*game.players, *game.evening.participants.all()]
            taken = {folded(each.name) for each in everyone} - {folded(before)}
            if credit.person.name == before and folded(member.nickname) not in taken:
                amend(credit.person, name=member.nickname)
                raise_versions([game.evening_id])


def approve_credit(*, club_id: UUID, guest: User | None, number: int, holder: int) -> None:
    """An owner lets a seat that changed devices count again, from the round in play.

    `holder` is the guest whom the owner was shown, so that a later one is not approved unseen.
    """
    with as_owner(club_id, guest) as owner:
        club = owner.club
        if Credit.objects.filter(booking__club=club, pk=number, approved=holder).exists():
            return
        waiting = {(each.pk, each.person.guest_id): each for each in credits_to_approve(club)}
        if (credit := waiting.get((number, holder))) is None:
            raise Conflict("nothing_to_approve", phrase("That seat no longer waits for approval."))
        credit.approved_id = holder
        credit.save(update_fields=["approved"])
        club.notes.create(kind=Note.Kind.APPROVED, by=owner, member=credit.member)


def forget_holder(guest: User) -> Steps:
    """Their name goes from the seats that they had on other devices too: lost ones, or shared."""
    theirs = Credit.objects.filter(member__guest=guest)
    for credit in theirs.select_related("participant", "seat__participant", "seat__game"):
        # A waiting room's seat may have been someone else's since.
        if credit.person.name and (credit.person.guest_id or credit.person.left):
            forget_name(credit.person)
            yield
    guest.credits.update(guest=None)
    guest.approved_credits.update(approved=None)
