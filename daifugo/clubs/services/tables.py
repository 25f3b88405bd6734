"""A club's games: opening one, sitting down at one, and counting their rounds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User

from config.core.errors import Conflict, NotFound, Refusal
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.text import phrase
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.models import Booking, Club, Member
from daifugo.clubs.selectors.clubs import member_numbered
from daifugo.clubs.selectors.credits import (
    booking_of,
    members_to_seat,
    person_for,
    require_booking,
    sitters_at,
)
from daifugo.clubs.selectors.sets import takes_a_round
from daifugo.clubs.selectors.tables import tables_in_use
from daifugo.clubs.services import credits
from daifugo.clubs.services.changes import as_member, changing
from daifugo.clubs.services.members import require_present
from daifugo.clubs.services.rounds import Slot, count_round
from daifugo.models import Game, Participant, Placing, PlayedBy, Seat, Status
from daifugo.selectors.games import current_game_of
from daifugo.services.evenings.queueing import queue
from daifugo.services.games import create_game
from daifugo.services.push import call_to_table
from daifugo.services.steps.changes import locked
from daifugo.services.steps.names import names_for


def open_table(
    *,
    club_id: UUID,
    guest: User,
    rules: engine.Rules | None = None,
    members: Mapping[int, int | None] | None = None,
    **settings: Any,
) -> Game:
    """A member starts a game whose rounds count for the club. `settings` are `create_game`'s.

    `members` gives a member's number, or None for a visitor, for any seat that a person has.
    """
    with as_member(club_id, guest) as host:
        club = host.club
        if tables_in_use(club).count() >= limits.OPEN_TABLES:
            why = phrase("A club has at most %(limit)d open tables.", limit=limits.OPEN_TABLES)
            raise Conflict("too_many_tables", why)
        game = create_game(host=guest, rules=rules or club.parsed_rules, **settings)
        booking = club.bookings.create(evening=game.evening)
        credits.credit_seats(booking, game, _picks(club, game, members or {}))
        if game.status == Status.WAITING:
            call(club, game, [member for member in club.present if member != host])
    return game


def _picks(club: Club, game: Game, numbers: Mapping[int, int | None]) -> dict[int, Member | None]:
    picks: dict[int, Member | None] = {}
    for seat, number in numbers.items():
        member = require_present(member_numbered(club, number)) if number else None
        if member and not game.players[seat].guest_id:
            raise Refusal(
                "no_person", phrase("Only a seat with a name can count for a member."), "seats"
            )
        if member and member in picks.values():
            why = phrase("%(name)s has two places.", name=str(member))
            raise Refusal("named_twice", why, "seats")
        picks[seat] = member
    return picks


def sit_down(*, club_id: UUID, guest: User, game_id: UUID, number: int | None = None) -> Game:
    """Seat yourself, or a member who shares your device: now if a seat is open, else next round.

    Sent again, it changes nothing. Someone who is sitting out comes back.
    """
    with locked(game_id) as named, as_member(club_id, guest) as me:
        game, booking = current_game_of(named), require_booking(me.club, named)
        member = me if number is None else require_present(member_numbered(me.club, number))
        if person := person_for(booking, member, guest):
            return queue(game_id=game_id, guest=guest, name=person.name, another=True)
        if member != me and member not in members_to_seat(booking, game):
            why = phrase("%(name)s is already at this table.", name=str(member))
            raise Conflict("already_seated", why)
        return _seat_new(booking, game, guest, member.nickname, member)


def seat_visitor(*, club_id: UUID, guest: User, game_id: UUID, name: str) -> Game:
    """Someone who is no member shares a member's device."""
    name = clean_name(name)
    with locked(game_id) as named, as_member(club_id, guest) as me:
        game, booking = current_game_of(named), require_booking(me.club, named)
        if folded(name) in (folded(s.name) for s in game.everyone if s.holder_id == guest.pk):
            why = phrase("Someone on this device already has that name: choose another.")
            raise Refusal("name_taken", why, "name")
        return _seat_new(booking, game, guest, name, None)


def _seat_new(booking: Booking, game: Game, guest: User, name: str, member: Member | None) -> Game:
    """Under a name that nobody has had here, so that `queue` takes them for nobody else."""
    if booking.draw and booking.draw.is_open_stage:
        why = phrase("This is a championship’s table: only those who were drawn to it play.")
        raise Conflict("championship_table", why)
    everyone: list[Seat | Participant] = [*game.players, *game.evening.participants.all()]
    name = names_for(name, [each.name for each in everyone])[-1]
    # It may be a sharer's name, or have gained a number, so it is not to be offered again.
    game = queue(game_id=game.pk, guest=guest, name=name, another=True, remember=False)
    seat = next((each for each in game.players if each.guest_id and each.name == name), None)
    person = seat or game.evening.participants.get(name=name)
    credits.set_credit(booking, person, member)
    credits.note_sharing(booking, person, member)
    return game


def call(club: Club, game: Game, members: Sequence[Member]) -> None:
    guest_ids = [member.guest_id for member in members if member.guest_id]
    call_to_table(game=game, guest_ids=guest_ids, place=club.name)


def keep_rematch(*, old: Game, game: Game, guest: User | None) -> None:
    """A member's "Play again" at a club's table opens another of its tables."""
    if (before := booking_of(old)) is None:
        return
    with suppress(NotFound), changing(before.club_id) as club:
        if club.member_for(guest):
            credits.credit_again(club.bookings.create(evening=game.evening), game, before, old)


def count_game_round(*, game: Game, placings: Sequence[Placing]) -> None:
    """Count a round for each member who played it themselves, if its game is a club's."""
    if game.evening.staged or (booking := booking_of(game)) is None:
        return
    with suppress(NotFound), changing(booking.club_id) as club:
        members = {each.person: each.member for each in sitters_at(booking, game)}
        # A seat that changed hands in this round may have made its last move before that.
        played = [each for each in placings if not game.players[each.seat].withheld]
        slots = {
            member: Slot(placing.place, placing.points)
            for placing in played
            if placing.played_by == PlayedBy.PERSON
            and (member := members.get(game.players[placing.seat]))
        }
        if slots:
            table = booking if takes_a_round(booking) else None
            count_round(
                club, slots, players=len(placings), game=game, game_round=game.round, booking=table
            )
