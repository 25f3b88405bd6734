"""The hands on one line: where each starts and ends, and whose it is."""

import re
from itertools import accumulate, groupby, islice, pairwise

from cards.notation import BRACKETS, QUOTES, Word, is_card, read_card, scan, split_cards, tidy
from config.core.errors import Refusal
from config.core.input.limits import FIELD_LENGTH
from config.core.text import phrase, plural
from katas.poker.judge import Entry, check_hand_count
from katas.poker.labels import without_labels
from katas.poker.strength import LADDERS

# Cards on a line with no names and no grouping, and the size of its hands.
_BARE_LINES = {2: 2, 4: 2, 5: 5, 10: 5}
# Ten hands of five, with an "and" in each and between them.
_MOST_WORDS = 70
_KATA_NAMES = {"black": "Black", "white": "White"}

_VERSUS = r"(?:(?<![A-Za-z])(?:(?i:versus|vs)|v)\.?(?![A-Za-z0-9])|対|对|🆚)"
_VERSUS_BEFORE_NAME = re.compile(rf"\s{_VERSUS}\s++(?=\S)")
# What may stand between hands, the surest first. Each may as well stand between cards.
_MARKS = [
    re.compile(f"[{re.escape(marks)}]") for marks in ("|", ";", "/", BRACKETS, QUOTES, "\t", ",、")
]
# These only group cards that they cut into whole hands: any mark, a wide gap, a plain space.
_HINTS = [re.compile(gap) for gap in (r"\S", r"\s\s", r"^\s$")]

_BEFORE_NAME = re.compile(
    rf"(?:[\s,、;|/&)\]}}】{QUOTES}]|(?:{_VERSUS}|and|と|和)\s|[(\[{{【](?![^(\[{{【]*[)\]}}】]))*"
)
_AFTER_NAME = f" \t,、;|/-–—{BRACKETS}{QUOTES}"
# With no colon after it, a name must not look like a mistyped card.
_NAME_LIKE = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]")
# Words of letters, and perhaps a number.
_WHOLE_NAME = re.compile(r"(?:[^\W\d_][-.'’・· ]*+){2,}+\d*+|[^\W\x00-\x7f]")
# A hand as `Judgement.report` prints it.
_REPORTED = re.compile(r"(?:(.*) )?hand: [a-z ]+, cards: (.*?)(?:, judge: \w+)?")


def read_line(line: str) -> list[Entry]:
    """`Black: 2H 3D  White: 2C 3H`, or the same cards with no names."""
    line = without_labels(tidy_line(line).strip())
    if reported := _REPORTED.fullmatch(line):
        return [Entry(reported[1] or "", reported[2])]
    name, *parts = line.split(":")
    if not parts:
        line = re.sub(_VERSUS, "|", line)
        named = _named_hands(line) or _one_named_hand(line)
        return named or [Entry("", cards) for cards in _bare_hands(line)]
    check_hand_count(len(parts))
    *middle, last = parts
    size = _size_of(split_cards(last))
    entries = []
    for part in middle:
        cut = _end_of_hand(part, size)
        entries.append(Entry(read_name(name), part[:cut]))
        name = part[cut:]
    return [*entries, Entry(read_name(name), last)]


def read_name(text: str) -> str:
    """A name without the marks that part it from the hand before, or that quote it."""
    marks = _BEFORE_NAME.match(text)
    start = marks.end() if marks else 0
    name = text[start:].rstrip(" \t,、;|")
    if start and text[start - 1] in QUOTES:
        name = name.rstrip(QUOTES)
    return _KATA_NAMES.get(name.lower(), name)


def tidy_line(line: str) -> str:
    """Tidying takes time, and may make a line longer."""
    if len(line) > FIELD_LENGTH or len(line := tidy(line)) > FIELD_LENGTH:
        message = phrase("A line holds at most %(most)d characters.", most=FIELD_LENGTH)
        raise Refusal("line_too_long", message)
    return line


def _words_and_gaps(text: str) -> tuple[list[Word], list[str]]:
    words = list(islice(scan(text), _MOST_WORDS + 1))
    if len(words) > _MOST_WORDS:
        raise Refusal("card_count", phrase("This has too many words to be a showdown."))
    words = [word for word in words if word.cards]
    return words, [text[left.end : right.start] for left, right in pairwise(words)]


def _named_hands(line: str) -> list[Entry]:
    """`Aki AH KH Ben QS QC`: names and hands in turn, at least two of each."""
    if not _NAME_LIKE.search(line):
        return []
    line = line.replace("=", " ")
    words, _gaps = _words_and_gaps(line)
    runs = [list(run) for _key, run in groupby(words, _is_name)]
    if len(runs) < 4 or not _is_name(words[0]):
        return []
    if len(runs) % 2:  # Words after the last hand are its fault, and not the first name's.
        runs[-2:] = [runs[-2] + runs[-1]]
    texts = [line[run[0].start : run[-1].end] for run in runs]
    return list(map(Entry, map(read_name, texts[::2]), texts[1::2]))


def _one_named_hand(line: str) -> list[Entry]:
    """`Mia, 2D, 7D`, or `Player 1 2D 7D`: a name, and then one whole hand."""
    line = line.replace("=", " ")
    if (first := next(scan(line), None)) and first.cards and _starts_hand(line, first):
        return []  # Most lines start with a card, and need not be scanned twice.
    words, _gaps = _words_and_gaps(line)
    start = next((word.start for word in words if _starts_hand(line, word)), 0)
    name, hand = read_name(line[:start].rstrip(_AFTER_NAME)), line[start:]
    if not _WHOLE_NAME.fullmatch(name) or _is_mistyped_hand(name):
        return []
    return [Entry(name, hand)] if _size_of(split_cards(hand)) else []


def _starts_hand(line: str, word: Word) -> bool:
    """`Jo` also spells a joker, which poker has no use for."""
    return is_card(word.cards[0]) and line[word.start : word.end] != "Jo"


def _is_mistyped_hand(name: str) -> bool:
    """`AsKx` and `Ace of Spdes` are cards gone wrong, where `Adam` and `Al` are names."""
    like_cards = len(name) == 2 or (len(name) == 4 and (is_card(name[:2]) or is_card(name[2:])))
    return " of " in name or (like_cards and name.isascii() and not name.istitle())


def _is_name(word: Word) -> bool:
    return not is_card(word.cards[0]) and bool(_NAME_LIKE.match(word.cards[0]))


def _bare_hands(line: str) -> list[list[str]]:
    words, gaps = _words_and_gaps(line)
    if not words:
        return _counted_out(split_cards(line))
    marked, hinted = (
        [_grouped(words, gaps, mark) for mark in marks if any(map(mark.search, set(gaps)))]
        for marks in (_MARKS, _HINTS)
    )
    for groups in marked + hinted:
        if len(groups[0]) in LADDERS and len(set(map(len, groups))) == 1:
            return groups
    # Uneven hands are left for the judge to refuse. A mark after most cards parts only cards.
    for groups in marked:
        if 2 * sum(len(group) == 1 for group in groups) <= len(groups):
            return groups
    return _counted_out([card for word in words for card in word.cards])


def _grouped(words: list[Word], gaps: list[str], mark: re.Pattern[str]) -> list[list[str]]:
    groups = [list(words[0].cards)]
    for gap, word in zip(gaps, words[1:], strict=True):
        if mark.search(gap):
            groups.append([])
        groups[-1] += word.cards
    return groups


def _counted_out(cards: list[str]) -> list[list[str]]:
    size = _BARE_LINES.get(len(cards))
    if size is None:
        for card in cards:
            read_card(card)
        raise Refusal(
            "card_count",
            plural(
                "Found %(count)d card. Write 2, 4, 5 or 10, or put “|” between the hands.",
                "Found %(count)d cards. Write 2, 4, 5 or 10, or put “|” between the hands.",
                len(cards),
            ),
        )
    return [cards[start : start + size] for start in range(0, len(cards), size)]


def _size_of(hand: list[str]) -> int | None:
    """How many cards a hand is meant to have: a stray word is none, but a mistyped card is one."""
    sizes = (sum(map(is_card, hand)), len(hand))
    return next((size for size in sizes if size in LADDERS), None)


def _end_of_hand(part: str, size: int | None) -> int:
    """Where, in the text between two colons, one hand ends and the next name starts.

    A name may be several words, and may look like a card ("KC Jones"). A gap unlike the others
    settles it. Without one, a spare card stays with the hand, which is refused instead of misread.
    """
    words, gaps = _words_and_gaps(part)
    if versus := _VERSUS_BEFORE_NAME.search(part):
        return versus.start()
    counts = list(accumulate(len(word.cards) for word in words))
    size = size or sum(_is_poker_card(card) for word in words for card in word.cards)
    for word, count, gap, after in zip(words, counts, gaps, words[1:], strict=False):
        set_apart = count == size and gap != " " and gaps.count(gap) == 1
        if set_apart or (count >= size and not _is_poker_card(after.cards[0])):
            return word.end
    # A name such as 和 reads as a gap.
    if counts[-1:] == [size] and read_name(part[words[-1].end :]):
        return words[-1].end
    return words[-2].end if gaps else 0


def _is_poker_card(word: str) -> bool:
    return is_card(word) and not read_card(word).is_joker
