"""Importing a record. A worker plays it, and it is then stored a little at a time."""

from collections.abc import Callable
from datetime import timedelta
from itertools import zip_longest

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from config.core.errors import TooFast
from config.core.hosting import pool
from config.core.hosting.sharing import GuestQueues, Pace
from config.core.text import phrase
from daifugo import engine, limits
from daifugo.models import Game, Seat, Status
from daifugo.records import reading
from daifugo.records.playing import Played, play_record, read_and_play
from daifugo.records.reading import Player, Record
from daifugo.services import rounds
from daifugo.services.deleting import remove_game
from daifugo.services.games import BOT_DELAY_MS
from daifugo.services.seats import fill_with_bot

DEADLINE_SECONDS = 60
MOVES_A_STEP = 25
# An import that is older than this and still incomplete was cut short.
ORPHANED = timedelta(hours=1)
INCOMPLETE_IMPORT = Q(imported=True, status=Status.WAITING)

_queues = GuestQueues(
    limits.IMPORTS_PER_GUEST,
    TooFast("too_many_imports", phrase("Wait for your other imports to finish first.")),
)


def import_record(*, guest: User, record: Record) -> Game:
    """A finished, staged game of the guest's. A bad record stores nothing."""
    return _import(guest, play_record, record)


def import_unread(*, guest: User, data: bytes, read: Callable[[bytes], Record]) -> Game:
    """The same, with the reading left to the worker too."""
    reading.check_size(data)
    return _import(guest, read_and_play, read, data)


def incomplete_imports() -> QuerySet[Game]:
    """They have no host and no seats, so nobody is shown one."""
    return Game.objects.filter(INCOMPLETE_IMPORT)


def _import(guest: User, job: Callable[..., Played], *arguments: object) -> Game:
    with pool.spare_thread(), _queues.turn_of(guest.pk):
        pace = Pace(_queues)
        played = pool.imports.run(job, *arguments, seconds=DEADLINE_SECONDS)
        chain = [*played.earlier, played]
        games = _linked([_unsaved(guest, each) for each in chain])
        with pace.step():
            incomplete_imports().filter(created_at__lt=timezone.now() - ORPHANED).delete()
            games[0].save(force_insert=True)
        try:
            _store_evening(games, chain, pace)
            _complete(games, guest)
        except Exception:
            remove_game(game_id=games[0].pk)
            raise
    return games[-1]


def _unsaved(guest: User, played: Played) -> Game:
    game = Game(
        rules=played.rules.to_json(),
        preset=engine.preset_of(played.rules) or "",
        round_count=len(played.rounds),
        rounds_before=played.rounds_before,
        bot_delay_ms=BOT_DELAY_MS,
        staged=True,
        imported=True,
    )
    game.players = [_seat(game, at, player, guest) for at, player in enumerate(played.players)]
    return game


def _linked(games: list[Game]) -> list[Game]:
    for number, game in enumerate(games[1:], 1):
        game.first_game_id, game.games_before = games[0].pk, number
    return games


def _seat(game: Game, number: int, player: Player, guest: User) -> Seat:
    seat = Seat(game=game, number=number)
    if player.bot is None:
        seat.guest = guest
    else:
        fill_with_bot(seat, player.bot, "seats")
    seat.name = player.name
    return seat


def _store_evening(games: list[Game], chain: list[Played], pace: Pace) -> None:
    """Whoever has the same number as in an earlier game is the same participant."""
    known: dict[int | None, tuple[int | None, int]] = {}
    for game, played in zip(games, chain, strict=True):
        if game.games_before:
            with pace.step():
                game.save(force_insert=True)
        numbers = [player.participant for player in played.players]
        for seat, number in zip(game.players, numbers, strict=True):
            seat.participant_id, seat.points_before = known.get(number, (None, 0))
        _store_history(game, played, pace)
        for number, key, points in zip(numbers, game.participant_ids, game.points, strict=True):
            if number is not None:
                known[number] = (key, points)


def _store_history(game: Game, played: Played, pace: Pace) -> None:
    """The game moves on in memory only: its row stays as it was."""
    for number, each in enumerate(played.rounds, 1):
        with pace.step():
            rounds.store_deal(game, number, each.deal, played.leader if number == 1 else None)
    with pace.step():
        rounds.begin(game, played.previous, timezone.now())
    for _deal, made, end in played.rounds:
        for first in range(0, len(made), MOVES_A_STEP):
            after = first + MOVES_A_STEP
            state = game.state if after < len(made) else end
            with pace.step():
                rounds.keep(game, made[first:after], state, timezone.now())


@transaction.atomic
def _complete(games: list[Game], guest: User) -> None:
    for game, following in zip_longest(games, games[1:]):
        game.host, game.shared, game.updated_at = guest, False, timezone.now()
        game.next_game = following
        game.version += 1
        game.save(force_update=True)
    Seat.objects.bulk_create(seat for game in games for seat in game.players)
