"""How much one guest may have going at once."""

from django.contrib.auth.models import User

from config.core.errors import Refusal
from config.core.text import phrase
from daifugo import limits
from daifugo.models import Game, Status
from daifugo.selectors.games import games_of


def has_room(guest: User | None, besides: Game | None = None) -> bool:
    unfinished = games_of(guest, Status.WAITING, Status.PLAYING)
    others = unfinished.exclude(pk=besides.pk) if besides else unfinished
    return others.count() < limits.OPEN_GAMES_PER_GUEST


def require_room(guest: User | None, besides: Game | None = None) -> None:
    if not has_room(guest, besides):
        why = phrase(
            "You have %(limit)d unfinished games: leave or delete one first.",
            limit=limits.OPEN_GAMES_PER_GUEST,
        )
        raise Refusal("too_many_games", why)
