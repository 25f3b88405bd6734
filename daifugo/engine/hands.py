"""Hands as bit sets.

The two jokers are alike, so inside a round one joker is always the lower joker bit. Equal hands are
then equal numbers, and nobody can tell which joker they hold.
"""

from collections.abc import Iterable

from cards.bits import FIRST_JOKER, NATURALS, RANKS, indexes, to_bits, to_cards
from cards.card import Rank
from cards.notation import read_cards

POSITION = {rank: position for position, rank in enumerate(RANKS)}
THREE, TWO = POSITION[Rank.THREE], POSITION[Rank.TWO]
OF_RANK = tuple(0b1111 << 4 * position for position in range(len(RANKS)))
OF_SUIT = tuple(NATURALS // 0b1111 << suit for suit in range(4))
JOKER_BITS = (0, 0b01 << FIRST_JOKER, 0b11 << FIRST_JOKER)


def read_hand(cards: str | Iterable[str]) -> int:
    return to_bits(read_cards(cards))


def show(cards: int) -> str:
    return " ".join(map(str, to_cards(cards)))


def jokers_in(cards: int) -> int:
    return (cards >> FIRST_JOKER).bit_count()


def joined(hand: int, cards: int) -> int:
    if cards <= NATURALS:
        return hand | cards
    return (hand | cards) & NATURALS | JOKER_BITS[jokers_in(hand) + jokers_in(cards)]


def without(hand: int, cards: int) -> int:
    if cards <= NATURALS:
        return hand & ~cards
    return hand & NATURALS & ~cards | JOKER_BITS[jokers_in(hand) - jokers_in(cards)]


def of_ranks(ranks: Iterable[Rank]) -> int:
    return sum(OF_RANK[POSITION[rank]] for rank in set(ranks))


def weakest_first(hand: int, reverse: bool = False) -> list[int]:
    """The card indexes of a hand in the order in force, with the jokers last."""
    sign = -1 if reverse else 1
    return sorted(indexes(hand), key=lambda index: (index >= FIRST_JOKER, sign * (index // 4)))


def bits_of(card_indexes: Iterable[int]) -> int:
    return joined(0, sum(1 << index for index in card_indexes))


def best_cards(hand: int, count: int) -> int:
    """Jokers, then 2 downward, with ties in the order S H D C."""
    return bits_of(sorted(indexes(hand), key=lambda index: -(index // 4))[:count])


def worst_cards(hand: int, count: int) -> int:
    """3 upward, then jokers, with ties in the order C D H S."""
    return bits_of(sorted(indexes(hand), key=lambda index: (index // 4, -index))[:count])


SPADE_THREE = read_hand("S3")
