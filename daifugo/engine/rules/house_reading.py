"""House rules from the JSON that people send. A refusal names the rule and the field."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from cards.card import JOKER
from config.core.errors import Refusal
from config.core.input.limits import clean_name
from config.core.text import Phrase, excerpt, phrase
from daifugo.engine.rules.house_rules import (
    MAX_COUNT,
    MAX_HOUSE_RULES,
    MAX_MATCHING,
    MAX_RULE_NAME,
    ORDERS,
    PATTERN_RANKS,
    PATTERN_SHAPES,
    PATTERN_SUITS,
    Do,
    HouseRule,
    Pattern,
    Power,
)

MAX_POWERS = len(Do)


class BadHouseRule(Refusal):
    """`number` counts from 1, `path` is a field such as `when.rank`, and `why` is the fault."""

    number: int
    path: str
    why: Phrase | str


class _Fault(Exception):
    def __init__(self, path: str, why: Phrase | str) -> None:
        self.path, self.why = path, why


def read_house_rules(value: object) -> tuple[HouseRule, ...]:
    if not isinstance(value, list | tuple) or len(value) > MAX_HOUSE_RULES:
        why = phrase(
            "The option house_rules must be a list of at most %(most)d rules.", most=MAX_HOUSE_RULES
        )
        raise Refusal("bad_option", why, "house_rules")
    return tuple(read_house_rule(rule, number) for number, rule in enumerate(value, 1))


def read_house_rule(value: object, number: int = 1) -> HouseRule:
    """One rule, checked and in its one frozen form. A field that is null is left out."""
    sent = value.to_json() if isinstance(value, HouseRule) else value
    try:
        return _rule(sent)
    except _Fault as fault:
        raise _refusal(sent, number, fault) from None


def _refusal(sent: object, number: int, fault: _Fault) -> BadHouseRule:
    name = sent.get("name") if isinstance(sent, Mapping) else None
    rule = phrase("House rule %(number)d", number=number)
    if isinstance(name, str) and name.strip():
        shown = excerpt(name, MAX_RULE_NAME)
        rule = phrase("House rule %(number)d, “%(name)s”", number=number, name=shown)
    message = phrase("%(rule)s: %(why)s", rule=rule, why=fault.why)
    if fault.path:
        message = phrase(
            "%(rule)s, field %(field)s: %(why)s", rule=rule, field=fault.path, why=fault.why
        )
    refusal = BadHouseRule("bad_house_rule", message, "house_rules")
    refusal.number, refusal.path, refusal.why = number, fault.path, fault.why
    return refusal


def _rule(value: object) -> HouseRule:
    sent = _fields(value, "", HouseRule._fields)
    rule = HouseRule(
        name=_name(sent.get("name", "")),
        when=_pattern(sent.get("when"), "when"),
        on=_pattern(sent["on"], "on") if "on" in sent else None,
        order=_one_of(sent["order"], "order", ORDERS) if "order" in sent else None,
        beats=_switch(sent.get("beats", False), "beats"),
        then=tuple(map(_power, _items(sent.get("then", ()), "then", MAX_POWERS))),
    )
    if not (rule.beats or rule.then):
        raise _Fault("then", phrase("A rule must beat the pile, or have a power."))
    return rule


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise _Fault("name", phrase("It must be text."))
    try:
        return clean_name(value, length=MAX_RULE_NAME)
    except Refusal as refusal:
        raise _Fault("name", refusal.message) from None


def _pattern(value: object, path: str) -> Pattern:
    sent = _fields(value, path, Pattern._fields)
    pattern = Pattern(
        **{key: _PATTERN_READERS[key](each, f"{path}.{key}") for key, each in sent.items()}
    )
    if pattern.rank == JOKER.code and pattern.shape:
        raise _Fault(f"{path}.shape", phrase("Jokers alone have no shape."))
    if pattern.min and pattern.max and pattern.min > pattern.max:
        raise _Fault(f"{path}.min", phrase("The least cannot be more than the most."))
    return pattern


def _power(value: object) -> Power:
    sent = _fields(value, "then", Power._fields)
    do = Do(_one_of(sent.get("do"), "then.do", list(Do)))
    if "count" not in sent:
        return Power(do)
    if not do.counted:
        raise _Fault("then.count", phrase("The power %(power)s takes no count.", power=do.value))
    return Power(do, _number(sent["count"], "then.count", MAX_COUNT))


def _suits(value: object, path: str) -> tuple[str, ...]:
    named = [_one_of(suit, path, PATTERN_SUITS) for suit in _items(value, path, len(PATTERN_SUITS))]
    if not named:
        raise _Fault(path, phrase("Name at least one suit, or leave it out."))
    return tuple(suit for suit in PATTERN_SUITS if suit in named)


def _fields(value: object, path: str, known: Collection[str]) -> dict[str, object]:
    listed = ", ".join(known)
    if not isinstance(value, Mapping):
        raise _Fault(path, phrase("It must be an object with any of: %(fields)s.", fields=listed))
    for key in value:
        if key not in known:
            why = phrase("There is no such field: choose from %(fields)s.", fields=listed)
            raise _Fault(f"{path}.{excerpt(str(key))}".removeprefix("."), why)
    return {key: each for key, each in value.items() if each is not None}


def _items(value: object, path: str, most: int) -> Sequence[object]:
    if not isinstance(value, list | tuple) or len(value) > most:
        raise _Fault(path, phrase("It must be a list of at most %(most)d.", most=most))
    return value


def _one_of(value: object, path: str, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        listed = ", ".join(f'"{choice}"' for choice in choices)
        raise _Fault(path, phrase("It must be one of: %(choices)s.", choices=listed))
    return value


def _number(value: object, path: str, most: int = MAX_MATCHING) -> int:
    if type(value) is not int or not 1 <= value <= most:
        raise _Fault(path, phrase("It must be a whole number from 1 to %(most)d.", most=most))
    return value


def _switch(value: object, path: str) -> bool:
    if not isinstance(value, bool):
        raise _Fault(path, phrase("It must be true or false."))
    return value


_PATTERN_READERS: dict[str, Any] = {
    "rank": lambda value, path: _one_of(value, path, PATTERN_RANKS),
    "shape": lambda value, path: _one_of(value, path, PATTERN_SHAPES),
    "min": _number,
    "max": _number,
    "suits": _suits,
    "natural": _switch,
}
