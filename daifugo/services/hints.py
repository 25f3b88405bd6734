"""Help with a move that is not yet made."""

from typing import Any

from django.contrib.auth.models import User

from config.core.errors import Forbidden
from config.core.hosting import pool
from config.core.text import phrase
from daifugo import bots, engine
from daifugo.models import Game
from daifugo.selectors.games import events_seen_by
from daifugo.selectors.visibility import hints_allowed, require_seat
from daifugo.services.moves import require_turn
from daifugo.services.steps.changes import require_unlocked

DEADLINE_SECONDS = 10


def hint_for(*, game: Game, guest: User | None, seat: int | None = None) -> bots.Hint:
    """A good move and its reason, from nothing but what the seat can see."""
    seat = require_seat(game, guest, seat)
    require_unlocked(game)
    if not hints_allowed(game):
        raise Forbidden("hints_off", phrase("The host has not allowed hints in this game."))
    require_turn(game, seat)
    view, history = engine.view_of(game.state, seat), events_seen_by(game, seat)
    return pool.hints.run(bots.hint, view, history, seconds=DEADLINE_SECONDS)


def objection_to(
    *, game: Game, guest: User | None, move: engine.Move, seat: int | None = None
) -> engine.IllegalMove | None:
    """Why the rules would refuse this move, if they would. It depends on no other seat's hand."""
    require_turn(game, require_seat(game, guest, seat))
    try:
        engine.check(game.state, move)
    except engine.IllegalMove as objection:
        return objection
    return None


def hint_json(hint: bots.Hint) -> dict[str, Any]:
    return {**hint.move.to_json(), "reason": hint.reason.value, "detail": str(hint.reason.label)}
