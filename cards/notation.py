"""The one forgiving reader of cards, for pages, REST and commands."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from cards import spellings
from cards.card import Card, Rank
from config.core.errors import Refusal
from config.core.input.limits import FIELD_LENGTH
from config.core.input.names import INVISIBLE
from config.core.text import excerpt, phrase

QUOTES = "\"'`“”‘’„«»「」『』"
BRACKETS = "()[]{}【】〔〕"

# Normalising a run of combining marks takes quadratic time, so it goes a few words at a time.
_FEW_WORDS = re.compile(r".{0,99}\s|.{1,100}", re.DOTALL)


class UnreadableCard(Refusal):
    """Text that names no card, or no rank."""


class Word(NamedTuple):
    """A piece of text between separators. `cards` is what `split_cards` makes of it."""

    start: int
    end: int
    cards: list[str]


def _any_of(choices: Iterable[str]) -> str:
    longest_first = sorted(choices, key=len, reverse=True)
    return f"(?ai:{'|'.join(map(re.escape, longest_first))})"


_LETTER = rf"[^\s,、;|/・·&。と和与{re.escape(QUOTES + BRACKETS)}]"
_LINK = r"[\s_-]*+(?:(?ai:of|の)[\s_-]*+)?"
_PAIRINGS = [(_any_of(suits), _any_of(ranks)) for suits, ranks in spellings.PAIRINGS]
_SUIT_FIRST = "|".join(suit + _LINK + rank for suit, rank in _PAIRINGS)
_RANK_FIRST = "|".join(rank + _LINK + suit for suit, rank in _PAIRINGS)
_CARD = f"(?:{_SUIT_FIRST}|{_RANK_FIRST})"
_JOKER = _any_of(spellings.JOKERS)
_CHARACTER = f"[{''.join(spellings.CHARACTERS)}]"

# A card's name may hold spaces. So may a misspelt one, which an error should quote whole.
_WORD = re.compile(
    rf"(?:{_JOKER}\s*+=\s*+)?{_CARD}\.?(?!{_LETTER})|{_LETTER}+(?: (?ai:of) {_LETTER}+)?"
)
# Cards run together keep to one order, so that "S12H" is not taken for an ace and a two.
_RUNS = [
    re.compile(rf"(?:{_JOKER}\s*=\s*({_CARD})|({order}|{_CHARACTER}|{_JOKER}))[-.]?")
    for order in (_SUIT_FIRST, _RANK_FIRST)
]
_COLOUR, _NUMBER = _any_of(spellings.JOKER_COLOURS), _any_of(spellings.JOKER_NUMBERS)
# Only as a whole word: "Joker2S" is a joker and a two.
_ONE_OF_THE_JOKERS = re.compile(
    rf"\b(?:{_COLOUR}[ _-]?(?ai:joker)|(?ai:joker)[_-]?(?:{_COLOUR}|{_NUMBER}))"
    rf"(?:(?=[=.])|(?!{_LETTER}))"
)
_LINKS = re.compile(_LINK)
_FILLERS = frozenset({"AND", "THE", "-", "."})
# What a joker stands for, as the site says it aloud. Only a name will do: "Joker AS 6S" is 3 cards.
_SPOKEN_READINGS = re.compile(
    rf"(?ai:joker as )(\w+ of \w+|[+-][♠♥♦♣])|({_CARD}|[+-][♠♥♦♣])の代わりのジョーカー"
    rf"|当作({_CARD}|[+-][♠♥♦♣])的王"
)

# The short spellings, in any letter case: most text holds nothing else, and needs no scanning.
_PLAIN = {
    "".join(letters): card
    for spelling, card in spellings.CARDS.items()
    if re.fullmatch(r"[A-Z0-9♠♥♦♣]{2}|10.|.10", spelling)
    for letters in product(*({letter, letter.lower()} for letter in spelling))
}
_all_plain = frozenset(_PLAIN).issuperset


def tidy(text: str) -> str:
    """Text with full-width forms made plain and invisible characters dropped."""
    if text.isascii():
        return text
    pieces = (unicodedata.normalize("NFKC", piece) for piece in _FEW_WORDS.findall(text))
    return "".join(pieces).translate(INVISIBLE)


def split_cards(cards: str | Iterable[str]) -> list[str]:
    """One word for each card in a line, or in a list of lines. What is no card is left as it is."""
    text = cards if isinstance(cards, str) else " ".join(cards)
    words = text.split()
    if _all_plain(words):
        return words
    # A whole deck by name is shorter than this, so longer text is not worth scanning.
    if len(text) > FIELD_LENGTH or len(text := tidy(text)) > FIELD_LENGTH:
        return text.replace(",", " ").split()
    text = _SPOKEN_READINGS.sub(r" JK=\1\2\3 ", _ONE_OF_THE_JOKERS.sub("Joker", text))
    found = list(scan(text))
    # Fillers with nothing to join are not an empty hand, but something unreadable.
    return [card for word in found for card in word.cards] or [
        text[word.start : word.end] for word in found
    ]


def scan(text: str) -> Iterator[Word]:
    """The words of tidy text, for a reader that cares what lies between them."""
    for match in _WORD.finditer(text):
        yield Word(*match.span(), _cards_in(match[0]))


def is_card(word: str) -> bool:
    """Whether one of the words that `split_cards` gives is a card."""
    return word in _PLAIN


def read_card(text: str) -> Card:
    if card := _PLAIN.get(text):
        return card
    words = split_cards(text)
    if not words or not _all_plain(words):
        message = phrase("“%(text)s” is not a card: write one like S3 or 10♥.", text=excerpt(text))
    elif len(words) > 1:
        message = phrase("“%(text)s” is more than one card: enter just one.", text=excerpt(text))
    else:
        return _PLAIN[words[0]]
    raise UnreadableCard("unreadable_card", message)


def read_cards(cards: str | Iterable[str]) -> list[Card]:
    return [read_card(word) for word in split_cards(cards)]


def read_rank(text: str) -> Rank:
    rank = spellings.RANKS.get(tidy(text).strip().upper())
    if rank is None:
        raise UnreadableCard(
            "unreadable_rank",
            phrase("“%(text)s” is not a rank: write 2 to 10, J, Q, K or A.", text=excerpt(text)),
        )
    return rank


def _cards_in(word: str) -> list[str]:
    if word in _PLAIN:
        return [word]
    if word.upper() in _FILLERS:
        return []
    return _read_run(word, _RUNS[0]) or _read_run(word, _RUNS[1]) or [word]


def _read_run(word: str, pattern: re.Pattern[str]) -> list[str]:
    """The codes of cards run together, or none unless they make up the whole word."""
    codes, position = [], 0
    while match := pattern.match(word, position):
        reading, card = match.groups()
        codes.append(f"JK={_code(reading)}" if reading else _code(card))
        position = match.end()
    return codes if position == len(word) else []


def _code(spelling: str) -> str:
    return spellings.CARDS[_LINKS.sub("", spelling).upper()].code
