"""What the rules that a play matches add up to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from daifugo.engine.plays import Play
from daifugo.engine.rules.effects import HOUSE_EFFECTS, Effect, Effects
from daifugo.engine.rules.house_rules import Do, HouseRule
from daifugo.engine.rules.patterns import count_in
from daifugo.engine.rules.triggers import Trigger

# A play that asks for several choices asks in this order.
CHOICES = (Do.TAKE, Do.GIVE, Do.GIVE_BACK, Do.DISCARD, Do.BOMB)
_FORCED = frozenset({Effect.BEATS, Effect.COUNTER})


@dataclass(frozen=True, slots=True, eq=False)
class Impact:
    """Each power once, with its counts added up. `put_on` weighs them against the pile."""

    counts: Mapping[Do, int]
    effects: Effects
    house_rules: Mapping[int, HouseRule]  # by position in `Rules.house_rules`
    choices: tuple[Do, ...]
    clears: bool
    beats: bool  # whether one of its house rules can put it on a pile that it does not follow

    @property
    def sheds(self) -> int:
        """How many of its choices let the player get rid of more cards."""
        return len(self.choices) - (Do.TAKE in self.counts)

    def asking(self, do: Do) -> tuple[str, ...]:
        """The names of the house rules that have this power."""
        if not self.house_rules:
            return ()
        rules = self.house_rules.values()
        return tuple(dict.fromkeys(r.name for r in rules if any(each.do is do for each in r.then)))

    def fired(self, effects: Effects, *, fouled: bool) -> tuple[int, ...]:
        """The positions of the house rules that took effect. A ban does only when it is broken."""
        if not self.house_rules:
            return ()
        forced = not _FORCED.isdisjoint(effects)
        return tuple(
            position
            for position, rule in self.house_rules.items()
            if (forced and rule.beats) or any(fouled or do is not Do.FOUL for do, _ in rule.then)
        )


def impact_of(triggers: Sequence[Trigger], play: Play) -> Impact:
    counts: dict[Do, int] = {}
    effects = []
    for rule, effect, *_ in triggers:
        matching = count_in(rule.when, play)
        for do, count in rule.then:
            counts[do] = counts.get(do, 0) + (count or matching)
            effects.append(effect or HOUSE_EFFECTS.get(do))
    house_rules = {each.position: each.rule for each in triggers if each.position is not None}
    return Impact(
        counts=counts,
        effects=tuple(dict.fromkeys(filter(None, effects))),
        house_rules=house_rules,
        choices=tuple(do for do in CHOICES if do in counts),
        clears=Do.CLEAR in counts,
        beats=any(rule.beats for rule in house_rules.values()),
    )


@lru_cache(maxsize=256)
def also_clearing(impact: Impact) -> Impact:
    """Of a play that completes four of a rank. No pattern sees far enough down to say that."""
    return replace(impact, effects=(*impact.effects, Effect.FOUR_CLEARS), clears=True)


NO_IMPACT = Impact({}, (), {}, (), clears=False, beats=False)
