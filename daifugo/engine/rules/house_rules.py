"""A house rule is data: which plays it is about, where they may go, and what they do."""

from typing import Any, NamedTuple

from cards.bits import RANKS
from cards.card import JOKER, Suit
from config.core.text import phrase
from daifugo.engine.enums import Code

MAX_HOUSE_RULES = 24
MAX_RULE_NAME = 30
MAX_COUNT = 6
MAX_MATCHING = 15  # the longest stairs: every rank, and a joker beyond each end

PATTERN_RANKS = (*(rank.code for rank in RANKS), JOKER.code)
PATTERN_SHAPES = ("set", "stairs")
PATTERN_SUITS = tuple(suit.code for suit in Suit)
ORDERS = ("normal", "revolution")


class Do(Code):
    CLEAR = "clear", phrase("Clear the pile")
    REVOLUTION = "revolution", phrase("Make a revolution")
    BACK = "back", phrase("Turn the order until the pile clears")
    REVERSE = "reverse", phrase("Reverse the direction")
    SEAL = "seal", phrase("Stop all later revolutions")
    END_BACK = "end_back", phrase("End jack-back")
    UNLOCK = "unlock", phrase("End the locks")
    SKIP = "skip", phrase("Skip players")
    GIVE = "give", phrase("Give cards to the next player")
    GIVE_BACK = "give_back", phrase("Give cards to the previous player")
    DISCARD = "discard", phrase("Discard cards")
    BOMB = "bomb", phrase("Name ranks that everyone discards")
    TAKE = "take", phrase("Take cards from the play beneath")
    GO_OUT = "go_out", phrase("Go out at once")
    GO_OUT_IF_UNBEATEN = "go_out_if_unbeaten", phrase("Go out if nobody beats it")
    FOUL = "foul", phrase("Going out on it is a foul")

    @property
    def counted(self) -> bool:
        """Whether it takes a count."""
        return self in (Do.SKIP, Do.GIVE, Do.GIVE_BACK, Do.DISCARD, Do.BOMB, Do.TAKE)


class Power(NamedTuple):
    """With no `count`, it counts the play's matching cards."""

    do: Do
    count: int | None = None  # type: ignore[assignment]

    def to_json(self) -> dict[str, Any]:
        return _stated({"do": self.do.value, "count": self.count})


class Pattern(NamedTuple):
    """Some plays. `min` and `max` count the matching cards: those of `rank`, or all if none."""

    rank: str | None = None
    shape: str | None = None
    min: int | None = None
    max: int | None = None
    suits: tuple[str, ...] = ()
    natural: bool = False

    def to_json(self) -> dict[str, Any]:
        return _stated(self._asdict() | {"suits": list(self.suits) or None})


class HouseRule(NamedTuple):
    """`Rules` checks the ones that it is given; `read_house_rule` checks one alone."""

    name: str
    when: Pattern
    on: Pattern | None = None
    order: str | None = None
    beats: bool = False
    then: tuple[Power, ...] = ()

    @property
    def is_counter(self) -> bool:
        """Whether it may answer a play that would clear the pile."""
        return self.beats and self.on is not None

    def to_json(self) -> dict[str, Any]:
        nested = {
            "when": self.when.to_json(),
            "on": self.on and self.on.to_json(),
            "then": [power.to_json() for power in self.then] or None,
        }
        return _stated(self._asdict() | nested)


def _stated(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None and value is not False}
