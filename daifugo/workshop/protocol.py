"""What passes between a bot and the table: a REST view one way, and a REST move the other."""

import json
from typing import Any

from config.core.errors import Refusal
from config.core.input.limits import FIELD_LENGTH, LIST_LENGTH
from config.core.text import excerpt, phrase
from daifugo.engine import PASS, Action, Move, Phase
from daifugo.workshop.runner import CRASH

View = dict[str, Any]


def find_reply(line: str) -> dict[str, Any]:
    """A JSON object with an `action`, even after other text. Anything else is mere printing."""
    reply: dict[str, Any] = json.loads(line[line.index("{") :])
    if "action" not in reply:
        raise ValueError(line)
    return reply


def read_move(reply: dict[str, Any]) -> Move:
    if CRASH in reply:
        why = phrase("It crashed: %(error)s", error=excerpt(str(reply[CRASH]), 200))
        raise Refusal("crashed", why)
    return Move.read(str(reply["action"]), _words(reply, "cards"), _words(reply, "ranks"))


def weakest_move(view: View) -> Move:
    """Pick as little as may be, pass if that is allowed, or else lead the least."""
    if pick := view["pick"]:
        if not pick["min"]:
            return Move(_asked(view))
        return Move.read(_asked(view), pick.get("from", view["hand"])[: pick["min"]])
    return PASS if view["can_pass"] else Move.read(Action.PLAY, view["legal_plays"][0]["cards"])


def is_offered(view: View, move: Move) -> bool:
    """Whether the view lists the move, for where there is no round to ask."""
    if pick := view["pick"]:
        offer = Move.read(Action.GIVE, pick.get("from", view["hand"])).cards
        count = move.cards.bit_count() + len(move.ranks)
        fits = pick["min"] <= count <= pick["max"] and not move.cards & ~offer
        return move.action is _asked(view) and fits
    if move.action is not Action.PLAY:
        return move == PASS and view["can_pass"]
    readings = (each["cards"] for play in view["legal_plays"] for each in play["readings"])
    return any(
        listed.cards == move.cards and set(move.stand_ins) <= set(listed.stand_ins)
        for listed in (Move.read(Action.PLAY, words) for words in readings)
    )


def _asked(view: View) -> Action:
    return Action.GIVE if view["phase"] == Phase.EXCHANGE else Action(view["phase"])


def _words(reply: dict[str, Any], field: str) -> list[str] | str:
    value = reply.get(field) or []
    words = value if isinstance(value, list) else [value]
    if not all(isinstance(word, str) for word in words):
        raise Refusal("invalid", phrase("“%(field)s” must hold text in quotes.", field=field))
    if len(words) > LIST_LENGTH or sum(map(len, words)) > FIELD_LENGTH:
        raise Refusal("invalid", phrase("“%(field)s” holds more than a deck does.", field=field))
    return value
