"""What a move looks and sounds like. Its line in the log carries this to the table's script."""

from typing import NamedTuple

from config.core.text import Phrase
from daifugo import engine
from daifugo.engine import Effect
from daifugo.selectors.visibility import Entry

# The animation and sound for each effect. If a move has several, the first one here is announced.
_LOOKS: dict[str, str] = {
    Effect.GEKOKUJO: "revolution",
    Effect.CATACLYSM: "revolution",
    Effect.MIYAKO_OCHI: "fall",
    Effect.FOUL: "fall",
    Effect.REVOLUTION: "revolution",
    Effect.COUNTER_REVOLUTION: "revolution",
    Effect.EIGHT_CUT: "cut",
    Effect.SPADE_THREE: "cut",
    Effect.SANDSTORM: "cut",
    Effect.AMBULANCE: "cut",
    Effect.ROKUROKUBI: "cut",
    Effect.FOUR_CLEARS: "cut",
    Effect.COUNTER: "cut",
    Effect.CUT: "cut",
    Effect.SUIT_LOCK: "lock",
    Effect.NUMBER_LOCK: "lock",
    Effect.EQUAL_MATCH: "lock",
    Effect.SEAL: "lock",
    Effect.WENT_OUT: "out",
}
_EXITS = {Effect.WENT_OUT, Effect.FOUL, Effect.MIYAKO_OCHI}
_QUIET = {Effect.CLEAR, Effect.TRIBUTE, Effect.EXCHANGE, Effect.ROUND_OVER}
# What players call out, in any language.
_CALLS = {
    **{key: option.japanese for key, option in engine.OPTIONS.items()},
    Effect.COUNTER_REVOLUTION: "革命返し",
    Effect.EQUAL_MATCH: "同数縛り",
    Effect.WENT_OUT: "上がり",
    Effect.FOUL: "反則上がり",
}
# How many effects a banner lists. The log lists them all.
MOST_MEANINGS = 4


class Moment(NamedTuple):
    """The banner that announces a move's effect, such as a revolution."""

    look: str
    call: Phrase | str
    named: bool  # whether the call is a house rule's name, and so in no known language
    meanings: tuple[Phrase | str, ...]
    leaver: int | None  # the seat that goes out or falls: the pile may soon show another's card
    dethroned: bool  # whether that seat loses its crown


class Cue(NamedTuple):
    action: str
    size: int
    to: int | None
    clears: bool
    moment: Moment | None


def cue_of(entry: Entry) -> Cue:
    clears = Effect.CLEAR in entry["effects"]
    return Cue(entry["action"], entry["count"], entry["to"], clears, _moment(entry))


def reseating_banner() -> dict[str, str]:
    """No move announces a change of seats, so the script is given this in place of a cue."""
    option = engine.OPTIONS["reseat"]
    return {"look": "seats", "call": option.japanese, "language": "ja", "meaning": str(option.name)}


def _moment(entry: Entry) -> Moment | None:
    loud = [Effect(code) for code in entry["effects"] if code not in _QUIET]
    names = [engine.house_rule_label(name) for name in entry["house_rules"]]
    if not (loud or names):
        return None
    called = next((effect for effect in (*_LOOKS, *loud) if effect in loud), "")
    dethroned = called == Effect.MIYAKO_OCHI
    if dethroned:  # The banner names the player who fell, not the one who went out.
        loud = [effect for effect in loud if effect is not Effect.WENT_OUT]
    return Moment(
        look=_LOOKS.get(called, "rule"),
        call=names[0] if names else _CALLS.get(called, ""),
        named=bool(names),
        meanings=(*names[1:], *(effect.label for effect in loud))[:MOST_MEANINGS],
        leaver=_leaver(entry, dethroned=dethroned) if called in _EXITS else None,
        dethroned=dethroned,
    )


def _leaver(entry: Entry, *, dethroned: bool) -> int | None:
    """The seat that went out or fell. None if several did, as after a bomb."""
    seats = [
        each["seat"]
        for each in entry["exits"]
        if (each["reason"] == engine.Reason.MIYAKO_OCHI) == dethroned
    ]
    return seats[0] if len(seats) == 1 else None
