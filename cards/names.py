"""Cards' spoken names."""

from cards.card import Card, Rank, Suit
from config.core.text import Phrase, phrase

_SUITS = {
    Suit.SPADES: phrase("spades"),
    Suit.HEARTS: phrase("hearts"),
    Suit.DIAMONDS: phrase("diamonds"),
    Suit.CLUBS: phrase("clubs"),
}
_COURT = {
    Rank.JACK: phrase("jack"),
    Rank.QUEEN: phrase("queen"),
    Rank.KING: phrase("king"),
    Rank.ACE: phrase("ace"),
}


def spoken_name(card: Card) -> Phrase:
    if card.suit is None or card.rank is None:
        return phrase("joker")
    rank = _COURT.get(card.rank, card.rank.code)
    return phrase("%(rank)s of %(suit)s", rank=rank, suit=_SUITS[card.suit])
