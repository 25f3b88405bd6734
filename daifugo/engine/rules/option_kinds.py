"""What an option is: enough to check a value, and to build a form field, a schema and its help."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeVar

from config.core.errors import Refusal
from config.core.text import Phrase, phrase
from daifugo.engine.enums import Code
from daifugo.engine.rules.house_reading import read_house_rules

T = TypeVar("T")

MIN_PLAYERS, MAX_PLAYERS = 2, 8
MAX_POINTS = 1000


class Group(Code):
    DEAL = "deal", phrase("Dealing and leading")
    PASSING = "passing", phrase("Passing")
    STAIRS = "stairs", phrase("Stairs")
    ORDER = "order", phrase("Turning the order around")
    CLEARING = "clearing", phrase("Clearing the pile")
    LOCKS = "locks", phrase("Locks")
    POWERS = "powers", phrase("Card powers")
    FINISH = "finish", phrase("Going out and scoring")
    HOUSE = "house", phrase("House rules")


class Kind(StrEnum):
    SWITCH = "switch"  # true or false
    CHOICE = "choice"  # one of `choices`
    SEVERAL = "several"  # a list of any of `choices`
    POINTS = "points"  # null, or a list of whole numbers
    NUMBER = "number"  # a whole number from 0 to the option's `most`
    HOUSE_RULES = "house_rules"  # a list of house rules


@dataclass(frozen=True, slots=True)
class Option:
    """`example` is plays in the order played, each written as card codes."""

    key: str
    default: Any
    group: Group
    name: Phrase
    japanese: str
    explanation: Phrase
    example: tuple[str, ...]
    choices: Mapping[Any, Phrase]
    most: int

    @property
    def kind(self) -> Kind:
        if self.choices:
            return Kind.SEVERAL if isinstance(self.default, tuple) else Kind.CHOICE
        return _KINDS[type(self.default)]

    def clean(self, value: Any) -> Any:
        """The value in its one frozen form, or a refusal that names this option."""
        if self.kind is Kind.HOUSE_RULES:
            return read_house_rules(value)
        if not self._accepts(value):
            choices = ", ".join(map(str, self.choices))
            wanted = phrase(
                _WANTED[self.kind].message, option=self.key, choices=choices, most=self.most
            )
            raise Refusal("bad_option", wanted, self.key)
        if self.kind is Kind.SEVERAL:
            return tuple(choice for choice in self.choices if choice in value)
        return tuple(value) if isinstance(value, list) else value

    def to_json(self, value: Any) -> Any:
        if self.kind is Kind.HOUSE_RULES:
            return [rule.to_json() for rule in value]
        return list(value) if isinstance(value, tuple) else value

    def _accepts(self, value: object) -> bool:
        match self.kind:
            case Kind.SWITCH:
                return isinstance(value, bool)
            case Kind.CHOICE:
                return self._offers(value)
            case Kind.SEVERAL:
                return isinstance(value, list | tuple) and all(map(self._offers, value))
            case Kind.NUMBER:
                return type(value) is int and 0 <= value <= self.most
        return value is None or _are_points(value)

    def _offers(self, value: object) -> bool:
        # True equals 1 in Python, but `"jokers": true` is a mistake.
        return type(value) in (int, str) and value in self.choices


def _are_points(value: object) -> bool:
    return (
        isinstance(value, list | tuple)
        and 1 <= len(value) <= MAX_PLAYERS
        and all(type(points) is int and abs(points) <= MAX_POINTS for points in value)
    )


_KINDS = {bool: Kind.SWITCH, int: Kind.NUMBER, tuple: Kind.HOUSE_RULES, type(None): Kind.POINTS}
_WANTED = {
    Kind.NUMBER: phrase("The option %(option)s must be a whole number from 0 to %(most)d."),
    Kind.SWITCH: phrase("The option %(option)s must be true or false."),
    Kind.CHOICE: phrase("The option %(option)s must be one of: %(choices)s."),
    Kind.SEVERAL: phrase("The option %(option)s must be a list drawn from: %(choices)s."),
    Kind.POINTS: phrase(
        "The option %(option)s must be null, or 1 to 8 whole numbers from -1000 to 1000."
    ),
}


def option(
    default: T,
    group: Group,
    name: Phrase,
    japanese: str,
    explanation: Phrase,
    example: str = "",
    choices: Mapping[Any, Phrase] | None = None,
    most: int = 100,
) -> T:
    """Declare a field of `Rules`. The default means off. In `example`, commas separate plays."""
    plays = tuple(example.split(", ")) if example else ()
    about = (default, group, name, japanese, explanation, plays, choices or {}, most)
    return field(default=default, metadata={"about": about})
