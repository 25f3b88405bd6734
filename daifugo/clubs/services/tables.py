"""A club's games: opening one, sitting down at one, and counting their rounds."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User

from config.core.errors import Conflict, NotFound
from config.core.text import phrase
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.models import Booking, Club, Member
from daifugo.clubs.selectors.clubs import membership
from daifugo.clubs.selectors.tables import tables_in_use
from daifugo.clubs.services.changes import as_member, changing
from daifugo.clubs.services.rounds import Slot, count_round
from daifugo.models import Game, Placing, PlayedBy, Seat, Status
from daifugo.selectors.games import get_game
from daifugo.services.evenings.queueing import queue
from daifugo.services.games import create_game
from daifugo.services.push import call_to_table


def open_table(
    *, club_id: UUID, guest: User, rules: engine.Rules | None = None, **settings: Any
) -> Game:
    """A member starts a game whose rounds count for the club. `settings` are `create_game`'s."""
    with as_member(club_id, guest) as host:
        club = host.club
        if tables_in_use(club).count() >= limits.OPEN_TABLES:
            why = phrase("A club has at most %(limit)d open tables.", limit=limits.OPEN_TABLES)
            raise Conflict("too_many_tables", why)
        game = create_game(host=guest, rules=rules or club.parsed_rules, **settings)
        club.bookings.create(evening=game.evening)
        if game.status == Status.WAITING:
            call(club, game, [member for member in club.present if member != host])
    return game


def sit_down(*, club_id: UUID, guest: User, game_id: UUID) -> Game:
    """Take a seat under one's nickname: now if one is open, or else from the next round."""
    member, evening_id = membership(club_id, guest), get_game(game_id).evening_id
    if not member.club.bookings.filter(evening=evening_id).exists():
        raise NotFound("no_such_table", phrase("This club has no such table."))
    return queue(game_id=game_id, guest=guest, name=member.nickname)


def call(club: Club, game: Game, members: Sequence[Member]) -> None:
    guest_ids = [member.guest_id for member in members if member.guest_id]
    call_to_table(game=game, guest_ids=guest_ids, place=club.name)


def keep_rematch(*, old: Game, game: Game, guest: User | None) -> None:
    """A member's "Play again" at a club's table opens another of its tables."""
    if (club_id := _club_of(old)) is None:
        return
    with suppress(NotFound), changing(club_id) as club:
        if club.member_for(guest):
            club.bookings.create(evening=game.evening)


def count_game_round(*, game: Game, placings: Sequence[Placing]) -> None:
    """Count a round for each member who played it themselves, if its game is a club's."""
    if game.evening.staged or (club_id := _club_of(game)) is None:
        return
    with suppress(NotFound), changing(club_id) as club:
        members = _members_by_seat(club, game)
        slots = {
            members[placing.seat]: Slot(placing.place, placing.points)
            for placing in placings
            if placing.seat in members and placing.played_by == PlayedBy.PERSON
        }
        if slots:
            count_round(club, slots, players=len(placings), game=game, game_round=game.round)


def _club_of(game: Game) -> UUID | None:
    return Booking.objects.filter(evening=game.evening_id).values_list("club", flat=True).first()


def _members_by_seat(club: Club, game: Game) -> dict[int, Member]:
    """A seat is its device's member's. Where people share a device, their names tell them apart."""
    former = club.bookings.get(evening=game.evening_id).former_devices
    devices = {guest: club.roll[number] for guest, number in former if not club.roll[number].left}
    holders = {
        seat: member
        for seat in game.players
        if (member := club.member_with(seat.holder_id) or devices.get(seat.holder_id))
    }
    held = Counter(holders.values())
    claims = [
        *((seat, member) for seat, member in holders.items() if _alone(seat, member, held)),
        *((seat, club.called(seat.name)) for seat in holders),
        *holders.items(),
    ]
    found: dict[int, Member] = {}
    for seat, claimant in claims:
        if claimant and claimant not in found.values():
            found.setdefault(seat.number, claimant)
    return found


def _alone(seat: Seat, member: Member, held: Counter[Member]) -> bool:
    """A device's only seat is its owner's, unless it is named for a member with no device."""
    named = member.club.called(seat.name)
    return held[member] == 1 and (named is None or named.has_device)
