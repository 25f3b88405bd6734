"""Hands as bit sets, as in the engine: one joker is always the lower joker bit."""

from cards.bits import FIRST_JOKER, NATURALS
from daifugo.bots.kernel.primitives import count, highest, lowest

ONE_SUIT = NATURALS // 15  # a bit for each rank


def jokers_in(cards: int) -> int:
    return count(cards >> FIRST_JOKER)


def joker_cards(jokers: int) -> int:
    return (1 << jokers) - 1 << FIRST_JOKER


def joined(hand: int, cards: int) -> int:
    return (hand | cards) & NATURALS | joker_cards(jokers_in(hand) + jokers_in(cards))


def without(hand: int, cards: int) -> int:
    return hand & NATURALS & ~cards | joker_cards(jokers_in(hand) - jokers_in(cards))


def best_cards(hand: int, size: int) -> int:
    """Jokers, then 2 downward, with ties in the order S H D C."""
    best = 0
    for _ in range(min(size, count(hand))):
        of_rank = hand & 15 << (highest(hand) & ~3)
        card = of_rank & -of_rank
        best, hand = joined(best, card), without(hand, card)
    return best


def worst_cards(hand: int, size: int) -> int:
    """3 upward, then jokers, with ties in the order C D H S."""
    worst = 0
    for _ in range(min(size, count(hand))):
        card = 1 << min(highest(hand & 15 << (lowest(hand) & ~3)), FIRST_JOKER)
        worst, hand = joined(worst, card), without(hand, card)
    return worst


def ranks_in(cards: int) -> int:
    """A bit for each rank."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & ONE_SUIT


def by_rank(cards: int) -> int:
    """How many cards there are of each rank, in that rank's four bits."""
    return (
        (cards & ONE_SUIT)
        + (cards >> 1 & ONE_SUIT)
        + (cards >> 2 & ONE_SUIT)
        + (cards >> 3 & ONE_SUIT)
    )


def at_least(counts: int, size: int) -> int:
    """A bit for each rank of `by_rank` that has so many cards, from 1 to 8."""
    return counts + (8 - size) * ONE_SUIT >> 3 & ONE_SUIT


def upended(cards: int) -> int:
    """With the ranks in the order of a revolution."""
    turned = cards & ~NATURALS
    for rank in range(13):
        turned |= (cards >> 4 * rank & 15) << 4 * (12 - rank)
    return turned
