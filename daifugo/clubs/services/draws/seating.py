"""The steps that draws and championships share: filling tables, and clearing them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.module_loading import import_string

from config.core.errors import Conflict, Refusal
from config.core.hosting import errands, pool
from config.core.hosting.capacity import capacity
from config.core.text import phrase
from daifugo import engine
from daifugo.clubs.models import Booking, Club, Draw, Member
from daifugo.clubs.selectors.clubs import member_numbered
from daifugo.clubs.selectors.sets import game_in_play, players_at
from daifugo.clubs.selectors.tables import games_in_play
from daifugo.clubs.services.changes import as_member
from daifugo.clubs.services.credits import credit_seats
from daifugo.clubs.services.members import require_present
from daifugo.clubs.services.rounds import go_on_tonight
from daifugo.clubs.services.tables import call
from daifugo.limits import OPEN_GAMES_PER_GUEST
from daifugo.models import Game
from daifugo.selectors.games import current_games
from daifugo.services.evenings import host_actions
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.steps.changes import announce, lock_evenings
from daifugo.services.steps.quotas import has_room

# So many are stopped and opened sooner than a worker starts.
FEW_TABLES = 16
DEADLINE_SECONDS = 60


def carry_out(
    job: Callable[..., int], *, opens: int, touches: Iterable[Draw | None], **plain: Any
) -> Draw:
    """The draw whose id `job(**plain)` gives. A worker does it, if it concerns many games."""
    touched = _evenings_of(touches)
    if opens + len(touched) <= FEW_TABLES:
        return Draw.objects.get(pk=job(**plain))
    if opens:
        capacity.require_spare()  # A worker carries no tables, so it cannot tell.
    name = f"{job.__module__}.{job.__name__}"
    made = errands.run(pool.draws, _call, name, plain, seconds=DEADLINE_SECONDS)
    draw = Draw.objects.get(pk=made)
    for game in current_games(touched | _evenings_of([draw])).only("due_at", "evening"):
        announce(game.pk, due=game.due_at is not None)
    return draw


def _call(name: str, plain: dict[str, Any]) -> int:
    return int(import_string(name)(**plain))


def _evenings_of(draws: Iterable[Draw | None]) -> set[UUID]:
    bookings = Booking.objects.filter(draw__in=[each for each in draws if each])
    return {each for each in bookings.values_list("evening", flat=True) if each}


@contextmanager
def reseating(club_id: UUID, guest_id: int | None, *draw_ids: int | None) -> Iterator[Member]:
    """One transaction over the club and those draws' games, so a refusal has stopped no table."""
    with transaction.atomic():
        tables = Booking.objects.filter(draw__in=[each for each in draw_ids if each])
        evenings = tables.exclude(evening=None).values_list("evening", flat=True)
        lock_evenings(pk__in=(held := list(evenings)))
        with as_member(club_id, User.objects.filter(pk=guest_id or 0).first()) as member:
            if evenings.exclude(evening__in=held).exists():
                raise drawn_again()
            yield member


def require_among(draw: Draw | None, draw_ids: Collection[int | None]) -> None:
    """Of those that `reseating` locked. It is too late to lock a newer draw's evenings."""
    if draw and draw.pk not in draw_ids:
        raise drawn_again()


def drawn_again() -> Conflict:
    return Conflict("already_drawn", phrase("The tables have just been drawn again."))


def players_among(club: Club, people: Iterable[int], field: str) -> list[Member]:
    members = [require_present(member_numbered(club, n)) for n in dict.fromkeys(people)]
    if len(members) < engine.MIN_PLAYERS:
        raise Refusal("too_few", phrase("Choose at least two people."), field)
    return members


def open_draw(drawer: Member, parties: Iterable[Sequence[int]], **fields: Any) -> Draw:
    """Tonight's next draw, with a table for each party of members' numbers."""
    night = go_on_tonight(drawer.club)
    draw = night.draws.create(number=night.draws.count() + 1, made_by=drawer, **fields)
    for number, party in enumerate(parties, 1):
        booking = drawer.club.bookings.create(
            draw=draw, number=number, drawn=list(party), real_cards=draw.real_cards
        )
        deal(booking, drawer)
    return draw


def reseat(booking: Booking, party: Sequence[int], real_cards: bool, by: Member) -> None:
    """Any game that the table had is stopped, and stays the club's apart from the draw."""
    if game := game_in_play(booking):
        stop(game)
    evening_id, booking.evening_id = booking.evening_id, None
    booking.drawn, booking.real_cards = list(party), real_cards
    booking.save()
    if evening_id:
        booking.credits.update(booking=by.club.bookings.create(evening_id=evening_id))
    deal(booking, by)


def deal(booking: Booking, drawer: Member) -> None:
    """Give a drawn table its game, if one is due. Whoever has no device shares the host's."""
    club, draw = drawer.club, booking.draw
    if draw is None or draw.held or booking.real_cards or booking.evening_id:
        return
    party = [club.roll[n] for n in players_at(booking) if not club.roll[n].left]
    if len(party) < engine.MIN_PLAYERS:
        return
    _require_enabled(party)
    game = create_game(
        host=_host(party, drawer),
        seats=[SeatPlan(name=member.nickname, guest=member.guest) for member in party],
        rules=_rules(club, draw),
        round_count=draw.round_count,
    )
    booking.evening = game.evening
    booking.save(update_fields=["evening"])
    credit_seats(booking, game, dict(enumerate(party)))
    call(club, game, [member for member in party if member != drawer])


def wind_down(draw: Draw, *, now: bool) -> None:
    """Make each round in play its table's last. One in which nobody has moved yet is dropped."""
    for game in games_in_play(draw):
        moves = game.moves.filter(round=game.round, automatic=False)
        if now or game.paused or not moves.exists():
            stop(game)
        else:
            host = game.evening.host
            host_actions.change_evening(game_id=game.pk, guest=host, round_count=game.round)


def stop(game: Game) -> None:
    host_actions.stop(game_id=game.pk, guest=game.evening.host)


def _rules(club: Club, draw: Draw) -> engine.Rules:
    """Every table of a championship plays all its rounds, so no target may end one early."""
    if draw.championship_id:
        return engine.Rules.from_json(club.rules | {"target_points": 0})
    return club.parsed_rules


def _require_enabled(players: Sequence[Member]) -> None:
    guests = User.objects.filter(pk__in=[each.guest_id for each in players], is_active=False)
    if disabled := guests.first():
        name = next(str(each) for each in players if each.guest_id == disabled.pk)
        why = phrase("The site’s admin has disabled %(name)s: leave them out.", name=name)
        raise Refusal("guest_disabled", why, "people")


def _host(party: Sequence[Member], drawer: Member) -> User:
    """The drawer at their own table, or at one with no device; but only someone with room."""
    devices = sorted((each for each in party if each.has_device), key=lambda each: each != drawer)
    for member in devices or [drawer]:
        if member.guest and has_room(member.guest):
            return member.guest
    why = phrase(
        "%(name)s has %(limit)d unfinished games, and cannot host another table.",
        name=str(member),
        limit=OPEN_GAMES_PER_GUEST,
    )
    raise Refusal("too_many_games", why, "people")
