"""The one forgiving reader of cards, for pages, REST and commands."""

import unicodedata
from collections.abc import Iterable
from itertools import product

from cards.card import JOKER, Card, Rank, Suit
from config.core.errors import Refusal
from config.core.text import excerpt, phrase

_HOLLOW_SYMBOLS = "♤♡♢♧"
# Variation selectors, zero-width characters and byte-order marks ride along with pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200c\u200d\u2060\ufeff"))


class UnreadableCard(Refusal):
    """Text that names no card, or no rank."""


_RANKS = {rank.code: rank for rank in Rank} | {"T": Rank.TEN}
_SUITS = {sign: suit for suit in Suit for sign in (suit.code, suit.symbol, _HOLLOW_SYMBOLS[suit])}
_SPELLINGS = {
    spelling: Card(_SUITS[suit], _RANKS[rank])
    for suit, rank in product(_SUITS, _RANKS)
    for spelling in (suit + rank, rank + suit)
} | dict.fromkeys(("JK", "JO", "JOKER", "🃏"), JOKER)


def tidy(text: str) -> str:
    """Text with full-width forms made plain and invisible characters dropped."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def split_cards(cards: str | Iterable[str]) -> list[str]:
    """The words of a line of cards, or of a list of them."""
    text = cards if isinstance(cards, str) else " ".join(cards)
    if not text.isascii():
        text = tidy(text).replace("、", " ")
    return text.replace(",", " ").split()


def read_card(text: str) -> Card:
    card = _SPELLINGS.get(text) or _SPELLINGS.get(tidy(text).strip().upper())
    if card is None:
        raise UnreadableCard(
            "unreadable_card",
            phrase("“%(text)s” is not a card: write one like S3 or 10♥.", text=excerpt(text)),
        )
    return card


def read_cards(cards: str | Iterable[str]) -> list[Card]:
    return [read_card(word) for word in split_cards(cards)]


def read_rank(text: str) -> Rank:
    rank = _RANKS.get(tidy(text).strip().upper())
    if rank is None:
        raise UnreadableCard(
            "unreadable_rank",
            phrase("“%(text)s” is not a rank: write 2 to 10, J, Q, K or A.", text=excerpt(text)),
        )
    return rank
