"""Finding a table by the code that was read aloud."""

import re
import unicodedata

from django.utils import timezone

from config.core.errors import NotFound, Refusal
from config.core.text import phrase
from daifugo.models import Game, TableCode
from daifugo.selectors.games import current_games

_BETWEEN_DIGITS = re.compile(r"[\s.,・ー\-‐-―−]")


def read_code(text: str) -> str:
    """The digits, however they were grouped, and in full width too."""
    digits = _BETWEEN_DIGITS.sub("", unicodedata.normalize("NFKC", text))
    if not re.fullmatch(f"[0-9]{{{TableCode.LENGTH}}}", digits):
        raise Refusal("bad_code", phrase("A table’s code is six digits."), "code")
    return digits


def game_with_code(digits: str) -> Game:
    """The game that is open now, in the evening that has this code."""
    live = TableCode.objects.filter(digits=digits, expires_at__gt=timezone.now()).first()
    if live and (game := current_games([live.evening_id]).first()) and not game.is_over:
        return game
    why = phrase("No open table has this code. Check it, or ask someone there for the newest one.")
    raise NotFound("no_such_code", why, "code")
