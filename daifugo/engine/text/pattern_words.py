"""The plays that a house rule's pattern matches, in words: "two 4s", "stairs through the king"."""

from typing import NamedTuple

from cards.card import JOKER, Suit
from config.core.text import Phrase, phrase, plural
from daifugo.engine.plays import MIN_STAIRS
from daifugo.engine.rules.house_rules import Pattern
from daifugo.engine.rules.rule_set import Rules

_NUMBERS = {
    1: phrase("one"),
    2: phrase("two"),
    3: phrase("three"),
    4: phrase("four"),
    5: phrase("five"),
    6: phrase("six"),
}
_NAMES = {
    "J": plural("jack", "jacks", 1),
    "Q": plural("queen", "queens", 1),
    "K": plural("king", "kings", 1),
    "A": plural("ace", "aces", 1),
    JOKER.code: plural("joker", "jokers", 1),
}


class Plays(NamedTuple):
    words: Phrase
    singular: bool = False


def rank_name(rank: str | None, count: int = 1) -> Phrase:
    if rank is None:
        return phrase("card played")
    if name := _NAMES.get(rank):
        assert name.counted
        return plural(name.message, name.counted[0], count)
    return plural("%(pips)s", "%(pips)ss", count, pips=rank)


def describe(pattern: Pattern, rules: Rules) -> Plays:
    if pattern.rank == JOKER.code:
        plays = _jokers(pattern)
    elif pattern.shape == "stairs":
        plays = _stairs(pattern)
    elif _reaches_stairs(pattern, rules):
        plays = _sets_or_stairs(pattern)
    else:
        plays = _sets(pattern)
    return plays._replace(words=_narrowed(plays.words, pattern))


def _reaches_stairs(pattern: Pattern, rules: Rules) -> bool:
    if pattern.shape or not (rules.stairs_effects and (rules.stairs or rules.emperor)):
        return False
    if pattern.rank:
        return (pattern.min or 1) == 1
    return pattern.max is None or pattern.max >= MIN_STAIRS


def _amount(pattern: Pattern) -> Phrase | None:
    """How many matching cards, or None for any number."""
    least, most = pattern.min or 1, pattern.max
    low, high = _NUMBERS.get(least, least), most and _NUMBERS.get(most, most)
    if most is None:
        return phrase("%(fewest)s or more", fewest=low) if least > 1 else None
    if least == most:
        return phrase("%(this_many)s", this_many=low)
    return phrase("%(fewest)s to %(at_most)s", fewest=low, at_most=high)


def _counted(pattern: Pattern) -> Phrase:
    ranks, amount = rank_name(pattern.rank, 2), _amount(pattern)
    if pattern.rank and amount:
        return phrase("%(amount)s %(ranks)s", amount=amount, ranks=ranks)
    if amount:
        return phrase("%(amount)s cards of a rank", amount=amount)
    if pattern.rank:
        return phrase("one or more %(ranks)s", ranks=ranks)
    return phrase("one or more cards of a rank")


def _jokers(pattern: Pattern) -> Plays:
    if pattern.max == 1:
        return Plays(phrase("a lone joker"), singular=True)
    if _amount(pattern):
        return Plays(phrase("%(jokers)s alone", jokers=_counted(pattern)))
    return Plays(phrase("jokers played alone"))


def _sets(pattern: Pattern) -> Plays:
    if pattern.max != 1:
        return Plays(_counted(pattern))
    if pattern.rank:
        return Plays(phrase("a single %(rank)s", rank=rank_name(pattern.rank)), singular=True)
    return Plays(phrase("a single card of any rank"), singular=True)


def _stairs(pattern: Pattern) -> Plays:
    if pattern.rank and (pattern.min or 1) > 1:
        return Plays(phrase("stairs with %(cards)s", cards=_counted(pattern)))
    if pattern.rank:
        return Plays(phrase("stairs through the %(rank)s", rank=rank_name(pattern.rank)))
    if amount := _amount(pattern):
        return Plays(phrase("stairs of %(amount)s cards", amount=amount))
    return Plays(phrase("any stairs"))


def _sets_or_stairs(pattern: Pattern) -> Plays:
    rank, amount = rank_name(pattern.rank), _amount(pattern)
    if pattern.rank is None and amount:
        words = phrase("any set or stairs of %(amount)s cards", amount=amount)
    elif pattern.rank is None:
        words = phrase("any single, set or stairs")
    elif pattern.max == 1:
        words = phrase("a play with exactly one %(rank)s", rank=rank)
    elif amount:
        words = phrase("a play with %(cards)s", cards=_counted(pattern))
    else:
        words = phrase("a play with any %(ranks)s", ranks=rank_name(pattern.rank, 2))
    return Plays(words, singular=True)


def _narrowed(plays: Phrase, pattern: Pattern) -> Phrase:
    named = pattern.suits if pattern.suits and pattern.rank != JOKER.code else ()
    suits = "".join(suit.symbol for suit in Suit if suit.code in named)
    if suits and pattern.natural:
        return phrase("%(plays)s (%(suits)s only, no joker)", plays=plays, suits=suits)
    if suits:
        return phrase("%(plays)s (%(suits)s only)", plays=plays, suits=suits)
    return phrase("%(plays)s (no joker)", plays=plays) if pattern.natural else plays
