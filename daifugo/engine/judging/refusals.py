"""Why a play cannot go on a pile, in words. No sentence asks for what the deck cannot give."""

from collections.abc import Sequence
from typing import NamedTuple

from config.core.text import Phrase, phrase, plural
from daifugo.engine.pile import Pile
from daifugo.engine.plays import EMPEROR, JOKERS_ALONE, RANK_SIGNS, SET, STAIRS, Play
from daifugo.engine.rules.catalogue import house_rule_label
from daifugo.engine.rules.house_rules import HouseRule
from daifugo.engine.rules.rule_set import Rules
from daifugo.engine.text.sentences import sentence

MOST_QUOTED = 2


class Demand(NamedTuple):
    """What a pile asks of the next play, and what the rest of the deck could do about it."""

    rules: Rules
    pile: Pile
    top: Play  # the pile's, which is never None here
    can_be_followed: bool  # by stronger cards of its own shape
    trumps: Sequence[Play]  # jokers alone, 3♠ and sandstorms, which need not follow it
    house_rules: Sequence[HouseRule]  # those that would let any other play on


def explain(code: str, demand: Demand) -> Phrase:
    if code == "counters_only":
        return phrase("This pile is about to clear: only a counter can go on it.")
    if not demand.can_be_followed:
        return _only_trumps(demand)
    return _SENTENCES[code](demand)


def quoting(why: Phrase, house_rules: Sequence[HouseRule], rules: Rules) -> Phrase:
    """A refusal, followed by the first few of some house rules in their own words."""
    for rule in house_rules[:MOST_QUOTED]:
        name, meaning = house_rule_label(rule.name), sentence(rule, rules)
        why = phrase("%(refusal)s “%(name)s”: %(meaning)s", refusal=why, name=name, meaning=meaning)
    if more := len(house_rules[MOST_QUOTED:]):
        return plural(
            "%(refusal)s See the rules for %(count)d more like this.",
            "%(refusal)s See the rules for %(count)d more like these.",
            more,
            refusal=why,
        )
    return why


def _only_trumps(demand: Demand) -> Phrase:
    top, names = demand.top, list(dict.fromkeys(map(_trump_name, demand.trumps)))
    if demand.house_rules:
        names.append(phrase("a house rule"))
    if len(names) == 3:
        slots = dict(zip(("one", "other", "third"), names, strict=True))
        return phrase("Only %(one)s, %(other)s or %(third)s can beat this pile.", **slots)
    if len(names) == 2:
        return phrase("Only %(one)s or %(other)s can beat this pile.", one=names[0], other=names[1])
    if names:
        return phrase("Only %(play)s can beat this pile.", play=names[0])
    if top.shape is JOKERS_ALONE:
        return plural(
            "That does not beat a joker. Nothing does.",
            "That does not beat two jokers. Nothing does.",
            top.size,
        )
    return phrase("Nothing can beat this pile.")


def _trump_name(play: Play) -> Phrase:
    if play.shape is JOKERS_ALONE:
        return phrase("a joker") if play.size == 1 else phrase("two jokers")
    return phrase("3♠") if play.size == 1 else phrase("three 3s")


def _wrong_shape(demand: Demand) -> Phrase:
    size = demand.top.size
    if demand.top.shape is STAIRS and size == EMPEROR and demand.rules.emperor:
        if demand.rules.stairs:
            return phrase(
                "Stairs are on the pile: play four cards in a row, of one suit or one of each."
            )
        return phrase("An emperor is on the pile: play four cards in a row, one of each suit.")
    if demand.top.shape is STAIRS:
        return phrase(
            "Stairs are on the pile: play %(count)d cards in a row of one suit.", count=size
        )
    if size == 1:
        return phrase("A single card is on the pile: play one card.")
    if size == 2:
        return phrase("A pair is on the pile: play two cards.")
    return phrase("A set is on the pile: play %(count)d cards of one rank.", count=size)


def _too_weak(demand: Demand) -> Phrase:
    if demand.top.shape is STAIRS:
        return _stairs_too_weak(demand)
    if demand.pile.number_lock:
        return _number_locked(demand)
    rank = RANK_SIGNS[demand.top.low]
    if demand.rules.equal_rank != "no":
        if demand.pile.reverse:
            return phrase("Too weak: the order is reversed, so play %(rank)s or lower.", rank=rank)
        return phrase("Too weak: play %(rank)s or higher.", rank=rank)
    if demand.pile.reverse:
        return phrase("Too weak: the order is reversed, so play lower than %(rank)s.", rank=rank)
    return phrase("Too weak: play higher than %(rank)s.", rank=rank)


def _stairs_too_weak(demand: Demand) -> Phrase:
    top = demand.top
    weakest, strongest = (top.high, top.low) if demand.pile.reverse else (top.low, top.high)
    rank = RANK_SIGNS[weakest if demand.rules.stairs_overlap else strongest]
    if rank in "+-":  # A joker beyond the ends has no rank to name.
        return phrase("Too weak: play stronger stairs.")
    if demand.pile.reverse:
        return phrase(
            "Too weak: the order is reversed, so the stairs must stay below %(rank)s.", rank=rank
        )
    return phrase("Too weak: the stairs must start above %(rank)s.", rank=rank)


def _suit_locked(demand: Demand) -> Phrase:
    suits = "".join(suit.symbol for suit in demand.pile.locked_suits)
    if demand.top.shape is SET and len(suits) < demand.top.suits.bit_count():
        return phrase("The suits are partly locked: the play must hold %(suits)s.", suits=suits)
    return phrase("The suits are locked: play %(suits)s.", suits=suits)


def _number_locked(demand: Demand) -> Phrase:
    rank = RANK_SIGNS[demand.top.low + (-1 if demand.pile.reverse else 1)]
    return phrase("The numbers are locked: the next rank is %(rank)s.", rank=rank)


def _must_match(demand: Demand) -> Phrase:
    rank = demand.pile.rank_to_match
    return phrase("The rank was matched: play %(rank)s again, or pass.", rank=rank)


def _jokers_weakest(demand: Demand) -> Phrase:
    return phrase("Too weak: the order is reversed, so jokers alone are the weakest play.")


_SENTENCES = {
    "must_match": _must_match,
    "jokers_weakest": _jokers_weakest,
    "wrong_shape": _wrong_shape,
    "wrong_count": _wrong_shape,
    "too_weak": _too_weak,
    "suit_locked": _suit_locked,
    "number_locked": _number_locked,
}
