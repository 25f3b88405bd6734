from typing import Any

from django.contrib.auth.models import User

from config.core.errors import Forbidden
from config.core.text import phrase
from daifugo import bots, engine
from daifugo.models import Game
from daifugo.selectors import events_seen_by
from daifugo.services.moves import require_turn
from daifugo.viewing import hints_allowed, require_seat


def hint_for(*, game: Game, guest: User | None, seat: int | None = None) -> bots.Hint:
    """A good move and its reason, from nothing but what the seat can see."""
    seat = require_seat(game, guest, seat)
    if not hints_allowed(game):
        raise Forbidden("hints_off", phrase("The host has not allowed hints in this game."))
    require_turn(game, seat)
    return bots.hint(engine.view_of(game.state, seat), events_seen_by(game, seat))


def hint_json(hint: bots.Hint) -> dict[str, Any]:
    return {**hint.move.to_json(), "reason": hint.reason.value, "detail": str(hint.reason.label)}
