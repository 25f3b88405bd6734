"""What the readers share: a file split into comments and body, and errors that name a place."""

import re
from dataclasses import dataclass

from config.core.errors import Refusal, TooLarge
from config.core.text import Phrase, excerpt, phrase
from katas.life.engine.budget import MAX_COORDINATE, grouped
from katas.life.engine.pattern import Cells
from katas.life.engine.rules import BadRule, Rule, read_rule

_COMMENT = re.compile(r"^ *#.*", re.MULTILINE)
BANG_COMMENT = re.compile(r"^ *!.*", re.MULTILINE)
_MOST_DIGITS = len(str(MAX_COORDINATE))


class UnreadablePattern(Refusal):
    """Text that is not a pattern."""


@dataclass(frozen=True)
class Drawing:
    """What a file says, before it is placed on a grid."""

    cells: Cells
    positioned: bool = False  # whether the file states its coordinates
    size: tuple[int, int] = (0, 0)  # as declared or drawn, dead borders included
    rule: Rule | None = None


def blank(text: str, unwanted: re.Pattern[str] = _COMMENT) -> str:
    """Text with its comments emptied, so that the other lines keep their numbers."""
    return unwanted.sub("", text)


def rule_at(match: re.Match[str] | None) -> Rule | None:
    """The rule in a match's `rule` group, if there is one."""
    if match is None or not (text := (match["rule"] or "").strip(" ,")):
        return None
    try:
        return read_rule(text)
    except BadRule as error:
        raise BadRule(error.code, _on_line(match, error.message), "pattern") from None


def coordinate(text: str) -> int:
    if len(text.lstrip("+-")) > _MOST_DIGITS or abs(int(text)) > MAX_COORDINATE:
        raise too_far()
    return int(text)


def too_far() -> TooLarge:
    message = phrase(
        "The pattern reaches more than %(limit)s cells from the origin.",
        limit=grouped(MAX_COORDINATE),
    )
    return TooLarge("too_far", message, "pattern")


def unreadable(match: re.Match[str], cause: Phrase) -> UnreadablePattern:
    return UnreadablePattern("unreadable_pattern", _on_line(match, cause), "pattern")


def quote(match: re.Match[str]) -> str:
    return excerpt(match[0].strip())


def _on_line(match: re.Match[str], cause: Phrase | str) -> Phrase:
    line = match.string.count("\n", 0, match.start()) + 1
    return phrase("Line %(line)d: %(cause)s", line=line, cause=cause)
