"""Showdowns written one to a line, as in the katas' files."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cards.notation import UnreadableCard, read_card, split_cards, tidy
from config.core.errors import Refusal, TooLarge
from config.core.text import phrase, plural
from katas.poker.judge import Entry, Judgement, judge

MAX_WEB_LINES = 2000

# Cards on a line with no names, and the size of its hands.
_BARE_LINES = {2: 2, 4: 2, 5: 5, 10: 5}
_KATA_NAMES = {"black": "Black", "white": "White"}
_WORD = re.compile(r"[^\s,、]+")
_WIDE_GAP = re.compile(r"\s{2,}")


class JudgedLine(NamedTuple):
    """A line's judgement, or else the reason it has none."""

    number: int
    text: str
    judgement: Judgement | None
    refusal: Refusal | None


def judge_lines(
    text: str, *, ace_low: bool = True, most: int | None = None
) -> Iterator[JudgedLine]:
    """Judge every line that is not blank. A bad one does not stop the rest."""
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    lines = [(number, line) for number, line in numbered if split_cards(line)]
    if not lines:
        raise Refusal("no_hands", phrase("There are no hands to judge."), "text")
    if most and len(lines) > most:
        message = phrase("That is over %(most)d lines: the poker command takes more.", most=most)
        raise TooLarge("too_many_lines", message, "text")
    for number, line in lines:
        try:
            yield JudgedLine(number, line, judge(read_line(line), ace_low=ace_low), None)
        except Refusal as refusal:
            message = phrase("Line %(number)d: %(cause)s", number=number, cause=refusal.message)
            yield JudgedLine(number, line, None, Refusal(refusal.code, message))


def read_line(line: str) -> list[Entry]:
    """`Black: 2H 3D  White: 2C 3H`, or the same cards with no names."""
    name, *parts = tidy(line).split(":")
    if not parts:
        return _bare_hands(split_cards(name))
    *middle, last = parts
    size = len(split_cards(last))
    entries = []
    for part in middle:
        cards, next_name = _cards_then_name(part, size)
        entries.append(_entry(name, cards))
        name = next_name
    return [*entries, _entry(name, last)]


def _entry(name: str, cards: str) -> Entry:
    name = name.strip(" \t,、;|")
    return Entry(_KATA_NAMES.get(name.lower(), name), cards.rstrip(" \t;|"))


def _bare_hands(words: list[str]) -> list[Entry]:
    size = _BARE_LINES.get(len(words))
    if size is None:
        for word in words:
            read_card(word)
        raise Refusal(
            "card_count",
            plural(
                "Found %(count)d card. Write 2, 4, 5 or 10, or put “Name:” before each hand.",
                "Found %(count)d cards. Write 2, 4, 5 or 10, or put “Name:” before each hand.",
                len(words),
            ),
        )
    return [Entry("", words[start : start + size]) for start in range(0, len(words), size)]


def _cards_then_name(part: str, size: int) -> tuple[str, str]:
    """Cut the text between two colons where one hand ends and the next name starts.

    A name may be several words, and may look like a card ("KC Jones"). A wide gap settles it.
    Without one, a spare card stays with the hand, which is then refused instead of misread.
    """
    halves = _WIDE_GAP.split(part.strip())
    if len(halves) == 2 and len(split_cards(halves[0])) == size:
        return halves[0], halves[1]
    words = list(_WORD.finditer(part))
    if not words:
        return "", ""
    name = next((word for word in islice(words, size, None) if not _is_card(word[0])), words[-1])
    return part[: name.start()], part[name.start() :]


def _is_card(word: str) -> bool:
    try:
        return not read_card(word).is_joker
    except UnreadableCard:
        return False
