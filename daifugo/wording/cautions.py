"""Warnings about a house rule: it can never fire, or it wants an option that is off.

"Never" is said only when it is certain. A rule that gets no warning may still be out of reach in
some roundabout way.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from cards.bits import NATURALS
from config.core.text import Phrase, phrase
from daifugo import engine
from daifugo.engine import Do, HouseRule, Pattern, Play, Rules
from daifugo.engine.hands import JOKER_BITS, THREE, TWO, jokers_in
from daifugo.engine.pile import objection
from daifugo.engine.plays import all_plays
from daifugo.engine.rules.patterns import matching
from daifugo.engine.rules.triggers import triggers_of

Fix = dict[str, Any]

_ENTRIES = {rule: entry for entry in engine.CATALOGUE.values() for rule in entry.rules}
_MORE_PLAYS: list[Fix] = [{"jokers": 1}, {"jokers": 2}, {"stairs": True}, {"max_set": 0}]


class Caution(NamedTuple):
    """`fix` is one option and the value that would answer it, where there is one."""

    text: Phrase
    never: bool
    fix: Fix

    @classmethod
    def never_fires(cls, why: Phrase, fix: Fix) -> "Caution":
        return cls(phrase("It can never fire: %(why)s", why=why), True, fix)

    @property
    def remedy(self) -> Phrase:
        [(key, value)] = self.fix.items()
        option = engine.OPTIONS[key]
        if value is True:
            return phrase("Switch on “%(option)s”", option=option.name)
        chosen = option.choices[value]
        return phrase("Set “%(option)s” to “%(value)s”", option=option.name, value=chosen)


def caution(rule: HouseRule, rules: Rules) -> Caution | None:
    for possible, why, fixes in _OBSTACLES:
        if not possible(rule, rules):
            fix = next((fix for fix in fixes if possible(rule, replace(rules, **fix))), {})
            return Caution.never_fires(why, fix)
    unmet = _ENTRIES[rule].unmet(rules) if rule in _ENTRIES else {}
    for key, value in unmet.items():
        if value is True:
            name = engine.OPTIONS[key].name
            why = phrase("It is made for “%(option)s”, which is off.", option=name)
            return Caution(why, False, {key: value})
    return None


class _Deck(NamedTuple):
    """The options that decide which plays there are, and which of them a pattern reaches."""

    jokers: int
    stairs: bool
    emperor: bool
    joker_beyond_ends: bool
    stairs_effects: bool
    max_set: int


@cache
def _plays_of(deck: _Deck) -> tuple[Rules, list[Play]]:
    """Every play, but for those whose jokers stand for cards that are in the deck."""
    rules = Rules(**deck._asdict())
    plays = all_plays(rules, NATURALS | JOKER_BITS[deck.jokers])
    inside = range(THREE, TWO + 1)
    return rules, [p for p in plays if not any(each.position in inside for each in p.stand_ins)]


@lru_cache(maxsize=512)
def _matches_in(pattern: Pattern, deck: _Deck) -> frozenset[Play]:
    rules, plays = _plays_of(deck)
    return frozenset(play for play in plays if matching(pattern, play, rules))


def _matches(pattern: Pattern, rules: Rules) -> frozenset[Play]:
    return _matches_in(pattern, _Deck(*(getattr(rules, key) for key in _Deck._fields)))


def _in_force(rules: Rules, do: Do | None = None) -> list[HouseRule]:
    """The options' powers and the house rules: all of them, or those that have this power."""
    every = (trigger.rule for trigger in triggers_of(rules))
    return [rule for rule in every if do is None or any(each.do is do for each in rule.then)]


def _has_plays(rule: HouseRule, rules: Rules) -> bool:
    return bool(_matches(rule.when, rules))


def _has_piles(rule: HouseRule, rules: Rules) -> bool:
    return not rule.on or bool(_matches(rule.on, rules))


def _can_revolt(rules: Rules) -> bool:
    sources = _in_force(rules, Do.REVOLUTION)
    return any(each.order != "revolution" and _has_plays(each, rules) for each in sources)


def _order_comes(rule: HouseRule, rules: Rules) -> bool:
    return rule.order != "revolution" or _can_revolt(rules)


def _fits_the_deck(rule: HouseRule, rules: Rules) -> bool:
    if not rule.on:
        return True
    jokers = 0 if rule.when.natural and rule.on.natural else rules.jokers
    piles = _matches(rule.on, rules)
    return any(
        _jokers_for(play, pile) <= jokers for play in _matches(rule.when, rules) for pile in piles
    )


def _jokers_for(play: Play, pile: Play) -> int:
    """How many jokers it takes to make both. A card that both use needs a joker in one."""
    shared = play.cards & pile.cards & NATURALS
    return jokers_in(play.cards) + jokers_in(pile.cards) + shared.bit_count()


def _lasting_piles(on: Pattern, rules: Rules) -> frozenset[Play]:
    """The piles that match `on`, less those that always clear before anyone may answer."""
    piles = _matches(on, rules)
    cutting = (r for r in _in_force(rules, Do.CLEAR) if not (r.on or r.order or r.when.natural))
    lasting = piles.difference(*(_matches(each.when, rules) for each in cutting))
    counters = (each.on for each in rules.house_rules if each.beats and each.on)
    return lasting.union(*(piles & _matches(pattern, rules) for pattern in counters))


def _pile_lasts(rule: HouseRule, rules: Rules) -> bool:
    return rule.beats or not rule.on or bool(_lasting_piles(rule.on, rules))


def _gets_on(rule: HouseRule, rules: Rules) -> bool:
    if rule.beats or not rule.on:
        return True
    plays, piles = _matches(rule.when, rules), _lasting_piles(rule.on, rules)
    let_on = (
        plays & _matches(each.when, rules) and (not each.on or piles & _matches(each.on, rules))
        for each in _in_force(rules)
        if each.beats
    )
    return any(let_on) or any(_follows(plays, piles, way, rules) for way in _ways(rule, rules))


def _ways(rule: HouseRule, rules: Rules) -> list[bool]:
    """The values that `Pile.reverse` can have while this rule applies."""
    if _in_force(rules, Do.BACK) or (not rule.order and _can_revolt(rules)):
        return [False, True]
    return [rule.order == "revolution"]


def _follows(plays: Iterable[Play], piles: Iterable[Play], reverse: bool, rules: Rules) -> bool:
    answers = _by_size(plays)
    return any(
        objection(rules, engine.Pile(pile, reverse), play) is None
        for size, tops in _by_size(piles).items()
        for pile in tops
        for play in answers[size]
    )


def _by_size(plays: Iterable[Play]) -> dict[int, list[Play]]:
    """One of each shape and strength, since suits matter only under a lock."""
    sized = defaultdict(list)
    for play in {(play.shape, play.size, play.low): play for play in plays}.values():
        sized[play.size].append(play)
    return sized


# What can stop a rule from firing: a test to pass, the reason if it fails, and options to try.
_OBSTACLES: list[tuple[Callable[[HouseRule, Rules], bool], Phrase, list[Fix]]] = [
    (_has_plays, phrase("these rules have no such play."), _MORE_PLAYS),
    (_has_piles, phrase("these rules have no such pile."), _MORE_PLAYS),
    (_fits_the_deck, phrase("the deck cannot make both the play and the pile."), _MORE_PLAYS),
    (_order_comes, phrase("nothing here makes a revolution."), [{"revolution": True}]),
    (_pile_lasts, phrase("that pile always clears first."), []),
    (_gets_on, phrase("the play cannot go on that pile."), [{"equal_rank": "yes"}]),
]
