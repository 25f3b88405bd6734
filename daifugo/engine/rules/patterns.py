"""Which plays a house rule's pattern is about."""

from cards.bits import NATURALS, RANKS
from cards.card import JOKER, Suit
from daifugo.engine.hands import OF_RANK, POSITION
from daifugo.engine.plays import JOKERS_ALONE, STAIRS, Play
from daifugo.engine.rules.house_rules import Pattern
from daifugo.engine.rules.options import OptionValues

_RANKS = {rank.code: rank for rank in RANKS}
_SUITS = {suit.code: 1 << suit for suit in Suit}


def matching(pattern: Pattern, play: Play, rules: OptionValues) -> int:
    """The number of the play's matching cards, or 0 if it does not match."""
    count = count_in(pattern, play)
    fits = (
        _has_shape(pattern, play, rules)
        and (pattern.min or 1) <= count <= (pattern.max or count)
        and not (pattern.suits and play.suits & ~sum(_SUITS[suit] for suit in pattern.suits))
        and not (pattern.natural and play.cards > NATURALS)
    )
    return count if fits else 0


def count_in(pattern: Pattern, play: Play) -> int:
    """How many of a play's cards are of the pattern's rank. With no rank, all are."""
    if pattern.rank == JOKER.code:
        return play.size if play.shape is JOKERS_ALONE else 0
    return play.count_of(_RANKS[pattern.rank]) if pattern.rank else play.size


def reaches_stairs(pattern: Pattern, rules: OptionValues) -> bool:
    if pattern.rank and (pattern.min or 1) > 1:  # Stairs hold each rank once.
        return False
    if pattern.shape:
        return pattern.shape == STAIRS
    return rules.stairs_effects and pattern.rank != JOKER.code


def cards_for_sets(pattern: Pattern) -> int:
    """The only natural cards that a matching set could use."""
    if pattern.rank == JOKER.code:
        return 0
    return OF_RANK[POSITION[_RANKS[pattern.rank]]] if pattern.rank else NATURALS


def _has_shape(pattern: Pattern, play: Play, rules: OptionValues) -> bool:
    if play.shape is JOKERS_ALONE:
        return pattern.rank == JOKER.code
    return reaches_stairs(pattern, rules) if play.shape is STAIRS else pattern.shape != STAIRS
