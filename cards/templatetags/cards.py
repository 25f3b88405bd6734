"""Card faces. Each tag takes cards as `Card` values or as codes, with readings such as `JK=S6`."""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cards.card import Card, Suit
from cards.names import spoken_name
from cards.notation import read_card, split_cards

register = template.Library()

Cards = str | Iterable[Card | str]
_SYMBOLS = {suit.code: suit.symbol for suit in Suit}


@register.simple_tag
def card_face(card: Card | str) -> SafeString:
    return _face(_word(card), get_language())


@register.simple_tag
def card_row(cards: Cards, size: str = "") -> SafeString:
    """Faces side by side. `size` adds classes: `small`, `large`, `fanned`."""
    faces = mark_safe("".join(card_face(word) for word in _words(cards)))
    return format_html('<span class="cards {}">{}</span>', size, faces)


@register.simple_tag
def card_chips(cards: Cards) -> SafeString:
    """Cards the height of a line of text."""
    language = get_language()
    return mark_safe(" ".join(_chip(word, language) for word in _words(cards)))


@register.filter
def spoken(cards: Cards) -> str:
    return ", ".join(_spoken(word) for word in _words(cards))


@register.filter
def written(cards: Cards) -> str:
    """As plain text: `4♠ 5♠ JK=6♠`."""
    parts = map(_parts, _words(cards))
    return " ".join(f"{card}={reading}" if reading else str(card) for card, reading in parts)


def _word(card: Card | str) -> str:
    return card.code if isinstance(card, Card) else card


def _words(cards: Cards) -> list[str]:
    return split_cards(cards) if isinstance(cards, str) else [_word(card) for card in cards]


def _parts(word: str) -> tuple[Card, str]:
    """The card, and what a joker stands for as people write it: `6♠`, or `+♠` past the end."""
    code, _equals, reading = word.partition("=")
    return read_card(code), reading[1:] + _SYMBOLS.get(reading[:1], "")


def _spoken(word: str) -> str:
    card, reading = _parts(word)
    if not reading:
        return str(spoken_name(card))
    name = reading if reading[0] in "+-" else spoken_name(read_card(reading))
    return _("joker as %(card)s") % {"card": name}


@lru_cache(maxsize=1024)
def _face(word: str, language: str) -> SafeString:
    card, reading = _parts(word)
    return format_html(
        '<span class="card" data-suit="{}" data-rank="{}" role="img" aria-label="{}">'
        "<b>{}</b><i>{}</i></span>",
        card.code[0],
        card.rank.code if card.rank else "JK",
        _spoken(word),
        card.rank.code if card.rank else "JK",
        reading,
    )


@lru_cache(maxsize=1024)
def _chip(word: str, language: str) -> SafeString:
    card, reading = _parts(word)
    return format_html(
        '<span class="chip" data-suit="{}" role="img" aria-label="{}">{}</span>',
        card.code[0],
        _spoken(word),
        f"JK={reading}" if reading else card.rank.code if card.rank else "JK",
    )
