"""Exporting and importing records. Workers do the long work, and the server only waits."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from uuid import UUID, uuid4

from django.contrib.auth.models import User
from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone

from config.core.errors import NotFound, TooFast
from config.core.hosting import errands, pool
from config.core.hosting.sharing import Queues
from config.core.text import phrase
from daifugo import limits
from daifugo.models import Game, Status
from daifugo.records import bounds
from daifugo.records.playing import play_record
from daifugo.records.reading import Record
from daifugo.records.roster import roster_of
from daifugo.records.writing import record_of
from daifugo.selectors.games import games_through, get_game
from daifugo.services.deleting import remove_game
from daifugo.services.seats import check_level
from daifugo.services.steps.storing import store_evening

# The longest record takes a worker under a minute of CPU, but on a busy host it gets little.
DEADLINE_SECONDS = 900
# An evening within both is written sooner than a worker starts.
FEW_GAMES, FEW_MOVES = 20, 10_000
# An import that is older than this and still incomplete was cut short.
ORPHANED = timedelta(hours=1)
INCOMPLETE_IMPORT = Q(imported=True, status=Status.WAITING)

Reader = Callable[[bytes], Record]

_queues = Queues(
    limits.IMPORTS_PER_GUEST,
    TooFast("too_many_imports", phrase("Wait for your other imports to finish first.")),
)


def export_record(*, game: Game) -> bytes:
    """The evening up to this game, as JSON."""
    size = games_through(game).aggregate(games=Count("pk"), moves=Sum("move_count", default=0))
    if size["games"] <= FEW_GAMES and size["moves"] <= FEW_MOVES:
        return _written(game.pk)
    return errands.run(pool.exports, _written, game.pk, seconds=DEADLINE_SECONDS)


def _written(game_id: UUID) -> bytes:
    record = record_of(get_game(game_id))
    get_game(game_id)  # If it was deleted meanwhile, the record may have holes.
    return json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()


def import_record(*, guest: User, data: bytes, read: Reader) -> Game:
    """A finished, staged game of the guest's. A bad record stores nothing."""
    evening_id = uuid4()  # Chosen here, to clear up after a worker that is lost.
    with pool.spare_thread(), _queues.turn_of(guest.pk):
        _remove(incomplete_imports().filter(created_at__lt=timezone.now() - ORPHANED))
        try:
            last = errands.run(
                pool.imports, _keep, evening_id, guest.pk, read, data, seconds=DEADLINE_SECONDS
            )
        except Exception:
            _remove(Game.objects.filter(pk=evening_id))
            raise
    return get_game(last)


def incomplete_imports() -> QuerySet[Game]:
    """They have no host and no seats, so nobody is shown one."""
    return Game.objects.filter(INCOMPLETE_IMPORT)


def _remove(games: QuerySet[Game]) -> None:
    for evening_id in games.filter(number=1).values_list("evening", flat=True):
        with suppress(NotFound):  # Another import got there first.
            remove_game(game_id=evening_id)


def _keep(evening_id: UUID, guest_id: int, read: Reader, data: bytes) -> UUID:
    """The limits, then the moves, and only then the database."""
    bounds.check_unread(data)
    record = read(data)
    games = record.games
    roster = roster_of(games)
    bounds.check_moves(record)
    bounds.check_players(roster)
    for player in (player for game in games for player in game.players):
        if player.bot is not None:
            check_level(player.bot, "seats")
    return store_evening(evening_id, guest_id, games, roster, play_record(record)).pk
