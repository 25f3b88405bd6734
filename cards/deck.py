"""Decks, shuffles and deals. Randomness is the operating system's unless one is passed in."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

from cards.bits import CARDS, FIRST_JOKER
from cards.card import Card
from config.core.errors import Refusal
from config.core.text import phrase

T = TypeVar("T")

SYSTEM_RANDOM = SystemRandom()


def new_deck(jokers: int = 0) -> list[Card]:
    if jokers not in (0, 1, 2):
        raise Refusal("bad_jokers", phrase("A deck has 0, 1 or 2 jokers."), "jokers")
    return list(CARDS[: FIRST_JOKER + jokers])


def shuffled(cards: Sequence[T], rng: Random = SYSTEM_RANDOM) -> list[T]:
    return rng.sample(cards, len(cards))


def deal(cards: Sequence[T], players: int, first: int = 0) -> list[list[T]]:
    """Deal every card, one at a time, starting with seat `first`."""
    return [list(cards[(seat - first) % players :: players]) for seat in range(players)]


def random_card(jokers: int = 0, rng: Random = SYSTEM_RANDOM) -> Card:
    return rng.choice(new_deck(jokers))
