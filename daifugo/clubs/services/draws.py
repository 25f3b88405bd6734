"""Drawing a crowd into tables, and regrouping it by score."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction

from cards.deck import SYSTEM_RANDOM
from config.core.errors import Conflict, Forbidden, Refusal
from config.core.hosting import errands, pool
from config.core.hosting.capacity import capacity
from config.core.text import phrase
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.grouping import group
from daifugo.clubs.models import Draw, Member
from daifugo.clubs.selectors.clubs import member_numbered, membership
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.standings import sheet
from daifugo.clubs.selectors.tables import current_draw, games_in_play, may_stop
from daifugo.clubs.services.changes import as_member
from daifugo.clubs.services.credits import credit_seats
from daifugo.clubs.services.members import require_present
from daifugo.clubs.services.rounds import go_on_tonight
from daifugo.clubs.services.tables import call
from daifugo.limits import OPEN_GAMES_PER_GUEST, ROUNDS
from daifugo.models import Game
from daifugo.selectors.games import current_games
from daifugo.services.evenings import host_actions
from daifugo.services.games import SeatPlan, create_game, require_within
from daifugo.services.steps.changes import announce, lock_evenings
from daifugo.services.steps.quotas import has_room

# So many are stopped and opened sooner than a worker starts.
FEW_TABLES = 16
DEADLINE_SECONDS = 60


def draw_tables(
    *,
    club_id: UUID,
    guest: User | None,
    people: Sequence[int],
    by_score: bool = False,
    real_cards: bool = False,
    table_size: int = limits.TABLE_SIZE,
    round_count: int | None = limits.SET_ROUNDS,
    after: int | None = None,
    rng: Random = SYSTEM_RANDOM,
) -> Draw:
    """Seat these members at tables: by chance, or by tonight's points per round.

    It stops the last draw's tables. With `after`, it is refused unless that is the number of
    tonight's last draw, or 0 for none, which makes a retry safe.
    """
    require_within(table_size, limits.TABLE_SIZES, "table_size", phrase("A table’s size"))
    if round_count is not None:
        require_within(round_count, ROUNDS, "rounds", phrase("The number of rounds"))
    drawer = membership(club_id, guest)
    last = _last_draw(drawer, after)
    asked = (people, by_score, real_cards, table_size, round_count, Random(rng.getrandbits(128)))
    job: tuple[Any, ...] = (club_id, drawer.guest_id, last and last.pk, *asked)
    opened = 0 if real_cards else len(people) // table_size
    if opened + len(_evenings_of(last)) <= FEW_TABLES:
        return Draw.objects.get(pk=_draw(*job))
    if opened:
        capacity.require_spare()  # A worker carries no tables, so it cannot tell.
    draw = Draw.objects.get(pk=errands.run(pool.draws, _draw, *job, seconds=DEADLINE_SECONDS))
    for game in current_games(_evenings_of(last) + _evenings_of(draw)).only("due_at", "evening"):
        announce(game.pk, due=game.due_at is not None)
    return draw


def _evenings_of(draw: Draw | None) -> list[UUID]:
    return [each.evening_id for each in draw.bookings.all() if each.evening_id] if draw else []


def _draw(
    club_id: UUID,
    guest_id: int,
    last_id: int | None,
    people: Sequence[int],
    by_score: bool,
    real_cards: bool,
    table_size: int,
    round_count: int | None,
    rng: Random,
) -> int:
    """Given plain values, since a worker may be the one to do it."""
    last = Draw.objects.get(pk=last_id) if last_id else None
    guest = User.objects.filter(pk=guest_id).first()
    with _replacing(last, club_id, guest) as drawer:
        players = _players(drawer, people)
        if not real_cards:
            _require_enabled(players)
        club, night = drawer.club, go_on_tonight(drawer.club)
        draw = night.draws.create(
            number=night.draws.count() + 1,
            made_by=drawer,
            real_cards=real_cards,
            table_size=table_size,
            round_count=round_count,
        )
        rows = sheet(club, night) if by_score else []
        scores = {row.member: row.record.points_per_round for row in rows}
        for number, party in enumerate(group(players, table_size, scores, rng), 1):
            game = None if real_cards else _deal(party, drawer, round_count)
            drawn = [member.number for member in party]
            booking = club.bookings.create(
                evening=game.evening if game else None, draw=draw, number=number, drawn=drawn
            )
            if game:
                credit_seats(booking, game, dict(enumerate(party)))
    return draw.pk


@contextmanager
def _replacing(last: Draw | None, club_id: UUID, guest: User | None) -> Iterator[Member]:
    """One transaction, so that a draw that is refused has stopped no table."""
    with transaction.atomic():
        if last:
            lock_evenings(pk__in=last.bookings.values("evening"))
        with as_member(club_id, guest) as drawer:
            _last_draw(drawer, last.number if last else 0)
            if last:
                _stop(last, drawer)
            yield drawer


def _players(drawer: Member, people: Sequence[int]) -> list[Member]:
    members = [require_present(member_numbered(drawer.club, n)) for n in dict.fromkeys(people)]
    if len(members) < engine.MIN_PLAYERS:
        raise Refusal("too_few", phrase("Choose at least two people."), "people")
    return members


def _require_enabled(players: Sequence[Member]) -> None:
    guests = User.objects.filter(pk__in=[each.guest_id for each in players], is_active=False)
    if disabled := guests.first():
        name = next(str(each) for each in players if each.guest_id == disabled.pk)
        why = phrase("The site’s admin has disabled %(name)s: leave them out.", name=name)
        raise Refusal("guest_disabled", why, "people")


def _last_draw(drawer: Member, after: int | None) -> Draw | None:
    last = current_draw(tonight(drawer.club))
    if last and after not in (None, last.number):
        why = phrase("%(name)s has just drawn the tables.", name=str(last.made_by))
        raise Conflict("already_drawn", why)
    return last


def _stop(draw: Draw, asker: Member) -> None:
    for game in games_in_play(draw):
        if not may_stop(asker, draw):
            why = phrase(
                "Some tables are still playing. Only %(name)s or an owner can stop them.",
                name=str(draw.made_by),
            )
            raise Forbidden("tables_in_play", why)
        host_actions.stop(game_id=game.pk, guest=game.evening.host)


def _deal(party: Sequence[Member], drawer: Member, round_count: int | None) -> Game:
    """Whoever has no device shares the host's."""
    seats = [SeatPlan(name=member.nickname, guest=member.guest) for member in party]
    club, host = drawer.club, _host(party, drawer)
    game = create_game(host=host, seats=seats, rules=club.parsed_rules, round_count=round_count)
    call(club, game, [member for member in party if member != drawer])
    return game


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
