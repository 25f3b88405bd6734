"""The options that give plays a power, written as house rules, so that one mechanism plays both."""

from typing import NamedTuple

from daifugo.engine.rules.effects import Effect
from daifugo.engine.rules.house_rules import Do, HouseRule, Pattern, Power
from daifugo.engine.rules.options import OptionValues


class Trigger(NamedTuple):
    """A rule in force: an option's, with the `effect` that announces it, or a house rule."""

    rule: HouseRule
    effect: Effect | None = None
    every_suit: bool = False  # it needs all four suits, as an emperor does; no pattern says that
    position: int | None = None  # a house rule's index in `Rules.house_rules`


def _option(
    key: str, effect: Effect, when: Pattern, do: Do, on: Pattern | None = None, beats: bool = False
) -> Trigger:
    return Trigger(HouseRule(key, when, on, None, beats, (Power(do),)), effect, key == "emperor")


def _exactly(count: int, rank: str) -> Pattern:
    return Pattern(rank, "set", count, count)


_SPADE_THREE = _exactly(1, "3")._replace(suits=("S",))
# Each is named for the option that turns it on. A play reports its effects in this order.
_OPTIONS = (
    _option("revolution", Effect.REVOLUTION, Pattern(shape="set", min=4), Do.REVOLUTION),
    _option("coup", Effect.REVOLUTION, _exactly(3, "9"), Do.REVOLUTION),
    _option("emperor", Effect.REVOLUTION, Pattern(shape="stairs"), Do.REVOLUTION),
    _option("jack_back", Effect.JACK_BACK, Pattern("J"), Do.BACK),
    _option("nine_reverse", Effect.NINE_REVERSE, Pattern("9"), Do.REVERSE),
    _option("five_skip", Effect.FIVE_SKIP, Pattern("5"), Do.SKIP),
    _option("seven_pass", Effect.SEVEN_PASS, Pattern("7"), Do.GIVE),
    _option("ten_discard", Effect.TEN_DISCARD, Pattern("10"), Do.DISCARD),
    _option("queen_bomber", Effect.QUEEN_BOMBER, Pattern("Q"), Do.BOMB),
    _option("eight_cut", Effect.EIGHT_CUT, Pattern("8"), Do.CLEAR),
    _option("sandstorm", Effect.SANDSTORM, _exactly(3, "3"), Do.CLEAR, beats=True),
    _option("ambulance", Effect.AMBULANCE, _exactly(2, "9"), Do.CLEAR),
    _option("rokurokubi", Effect.ROKUROKUBI, _exactly(2, "6"), Do.CLEAR),
    _option("spade_three", Effect.SPADE_THREE, _SPADE_THREE, Do.CLEAR, Pattern("JK", max=1), True),
)


def triggers_of(rules: OptionValues) -> tuple[Trigger, ...]:
    found = [trigger for trigger in _OPTIONS if getattr(rules, trigger.rule.name)]
    if rules.stairs and rules.stairs_revolution:
        long = Pattern(shape="stairs", min=rules.stairs_revolution)
        found.insert(0, _option("stairs_revolution", Effect.REVOLUTION, long, Do.REVOLUTION))
    return (*found, *(Trigger(rule, position=at) for at, rule in enumerate(rules.house_rules)))
