"""The one way in for every move: a person's, a program's, a bot's or a timeout's."""

from contextlib import suppress
from datetime import datetime
from random import Random
from uuid import UUID

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone

from cards.deck import SYSTEM_RANDOM
from config.core.errors import Conflict, Refusal
from config.core.hosting import metrics
from config.core.text import phrase
from daifugo import engine
from daifugo.models import Game, Status
from daifugo.selectors.games import get_game
from daifugo.selectors.visibility import require_seat
from daifugo.services import game_cache
from daifugo.services.clocks import arrive
from daifugo.services.steps import rounds
from daifugo.services.steps.changes import (
    commit,
    copy_of,
    lock_evenings,
    locked,
    require_status,
    stale,
)


def make_move(
    *,
    game_id: UUID,
    guest: User | None,
    move: engine.Move,
    seat: int | None = None,
    version: int | None = None,
    after_move: int | None = None,
    on_page: bool = False,
) -> Game:
    """A guest's move, for their seat that is to act.

    Like `version`, `after_move` makes a retry safe; but only another move can make it stale.
    """

    def attempt(game: Game) -> Game:
        mover = require_seat(game, guest, seat)
        if version not in (None, game.version) or after_move not in (None, game.move_count):
            raise stale()
        require_turn(game, mover)
        game = apply_move(game=game, move=move, in_person=True, on_page=on_page)
        return arrive(game=game, guest=guest, in_person=True)

    # A cached game may be out of date. Then it cannot be saved, and the move is judged afresh.
    if cached := game_cache.get(game_id):
        with suppress(Refusal):
            return attempt(cached)
    with suppress(Conflict):
        return attempt(get_game(game_id))
    with locked(game_id) as game:  # Or a run of changes to settings could keep a move out.
        return attempt(game)


def require_turn(game: Game, seat: int) -> None:
    require_status(game, Status.PLAYING)
    if seat != game.turn:
        raise Conflict("not_your_turn", phrase("It is not your turn."))
    if game.players[seat].away:
        raise Conflict("bot_has_seat", phrase("A bot is playing for you: take your seat back."))


def apply_move(
    *,
    game: Game,
    move: engine.Move,
    automatic: bool = False,
    in_person: bool = False,
    on_page: bool = False,
    now: datetime | None = None,
    rng: Random = SYSTEM_RANDOM,
) -> Game:
    """The game after the move. If it has changed since it was read, nothing is saved."""
    after = copy_of(game)
    if in_person:  # So they have seen what the clock played for them.
        after.missed = [entry for entry in game.missed if entry["seat"] != game.turn]
        after.played_on_page = on_page
    try:
        with transaction.atomic():
            lock_evenings(pk=game.evening_id)
            rounds.advance(after, move, now or timezone.now(), automatic=automatic, rng=rng)
            commit(after, before=game)
    except IntegrityError:
        raise stale() from None  # A rival move took this one's number.
    metrics.moves.inc()
    return after
