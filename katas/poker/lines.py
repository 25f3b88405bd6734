"""Showdowns written one to a line, as in the katas' files."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from config.core.errors import Refusal, TooLarge
from config.core.text import Phrase, phrase
from katas.poker.headers import Header, check_first_row
from katas.poker.judge import Entry, Judgement, judge

# Together these keep a request under a second, and its reply under 5 MB.
MAX_WEB_LINES = 2000
MAX_WEB_HANDS = 4000
MAX_WEB_CHARACTERS = 300_000
MAX_WEB_NAME = 60
_HAND_LENGTH = len("Aki: 2H 3D 5S 9C KD ")
# Once bad lines outnumber good ones by this many, the file is of some other kind.
PATIENCE = 10

_BLANK = r"""[\s,、，;|"'`=\u200b\ufeff-]*+"""
# Passes over blank rows, rules and comments, to the next line's text. "#2:" is a name.
_NEXT_LINE = re.compile(rf"{_BLANK}(?:(?:[#＃](?!\d++:)|//).*+{_BLANK})*+(.*)")
# A verdict as the site prints it in each language, which a kata's file may hold beside the hands.
_VERDICT = re.compile(
    r"[^:]{1,700}? (?:(?:wins|tie)\. - with|の勝ち -|の引き分け -|获胜 -|打平 -) "
    r"[\w ]{1,20}(?:: \w\w?)?|Tie\.|引き分け|平局"
)


class JudgedLine(NamedTuple):
    """A line's judgement, or else the reason it has none."""

    number: int
    text: str
    judgement: Judgement | None
    refusal: Refusal | None


def judge_lines(
    text: str, *, ace_low: bool = True, most: int | None = None, longest_name: int | None = None
) -> Iterator[JudgedLine]:
    """Judge every line that is meant as a showdown. A bad one does not stop the rest."""
    top, rows = _rows(text, most)
    header, patience = top, PATIENCE
    for (number, line), (_number, below) in pairwise([*rows, (0, "")]):
        if line == top.text:
            header = top
            continue
        if not patience:
            why = phrase("Too many lines above are bad, so the rest was not judged.")
            yield _refused(number, line, "too_many_bad_lines", why)
            return
        try:
            if below and not top.depth and number == rows[0][0]:
                check_first_row(line)
            judgement = judge(_check_names(header.read(line), longest_name), ace_low=ace_low)
        except Refusal as refusal:
            if another := Header.between(line, below):
                header = another
                continue
            patience -= 1
            yield _refused(number, line, refusal.code, refusal.message)
        else:
            patience += 1
            yield JudgedLine(number, line, judgement, None)


def judge_request(text: str, *, ace_low: bool = True) -> list[JudgedLine]:
    """`judge_lines`, within the limits of the page and of REST."""
    if len(text) > MAX_WEB_CHARACTERS:
        message = phrase(
            "That is over %(most)d characters: the poker command takes more.",
            most=MAX_WEB_CHARACTERS,
        )
        raise TooLarge("too_large", message, "text")
    lines, hands = [], 0
    for line in judge_lines(text, ace_low=ace_low, most=MAX_WEB_LINES, longest_name=MAX_WEB_NAME):
        hands += _hands_on(line)
        if hands > MAX_WEB_HANDS:
            message = phrase(
                "That is over %(most)d hands: the poker command takes more.", most=MAX_WEB_HANDS
            )
            raise TooLarge("too_many_hands", message, "text")
        lines.append(line)
    return lines


def _hands_on(line: JudgedLine) -> int:
    """A bad line is as much work as a good one of its length."""
    return len(line.judgement.hands) if line.judgement else 1 + len(line.text) // _HAND_LENGTH


def _check_names(entries: list[Entry], longest: int | None) -> list[Entry]:
    """A reply would repeat a header's names on every line."""
    if longest and any(len(entry.name) > longest for entry in entries):
        message = phrase("A name holds at most %(most)d characters.", most=longest)
        raise Refusal("name_too_long", message)
    return entries


def _rows(text: str, most: int | None) -> tuple[Header, list[tuple[int, str]]]:
    # Headers and verdicts do not count towards the limit, but there is an end to those too.
    lines = list(islice(_numbered(text), most and 2 * most))
    header = Header.find([line for _number, line in lines])
    rows = [
        (number, line)
        for number, line in lines[header.depth :]
        if not _VERDICT.fullmatch(line.strip())
    ]
    count = sum(line != header.text for _number, line in rows)
    if most and (count > most or len(lines) == 2 * most):
        message = phrase("That is over %(most)d lines: the poker command takes more.", most=most)
        raise TooLarge("too_many_lines", message, "text")
    if not count:
        raise Refusal("no_hands", phrase("There are no hands to judge."), "text")
    return header, rows


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    number = 1
    for match in _NEXT_LINE.finditer(text):
        if match[1]:
            number += text.count("\n", match.start(), match.start(1))
            yield number, text[text.rfind("\n", 0, match.start(1)) + 1 : match.end()]


def _refused(number: int, line: str, code: str, cause: Phrase | str) -> JudgedLine:
    message = phrase("Line %(number)d: %(cause)s", number=number, cause=cause)
    return JudgedLine(number, line, None, Refusal(code, message))
