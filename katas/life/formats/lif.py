"""The two `.lif` formats: Life 1.05 has pictures at stated places, Life 1.06 a cell a line."""

import re

import numpy as np

from config.core.text import phrase
from katas.life.engine.budget import MAX_COORDINATE, Budget
from katas.life.engine.pattern import as_cells
from katas.life.formats import plaintext, source
from katas.life.formats.source import Drawing

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
POINT = r"[-+]?\d++(?: *+, *+| ++)[-+]?\d++ *+$"
BLOCK = re.compile(r"^ *#P *+([-+]?\d+) +([-+]?\d+) *$", _FLAGS)
_BAD_BLOCK = re.compile(r"^ *#P\b(?! *+(?:[-+]?\d++ ++[-+]?\d++ *+)?$).*", _FLAGS)
_BAD_POINT = re.compile(rf"^ *+(?!{POINT}).+", _FLAGS)
# A spreadsheet's error in the x column would pass for a comment.
_SHEET_ERROR = re.compile(r"#(?:N/A|DIV/0!|REF!|VALUE!|NUM!|NAME\?)[ ,]++[-+]?\d++$", _FLAGS)
_COMMENT_LINE = re.compile(r"^ *#(?!P *[-+\d]).*\n?", _FLAGS)
_TOO_LONG = re.compile(rf"\d{{{len(str(MAX_COORDINATE)) + 1}}}")


def read_105(text: str, budget: Budget) -> Drawing:
    """A bare `#P` moves nothing, as in Golly."""
    if bad := _BAD_BLOCK.search(text):
        cause = phrase(
            "“%(text)s” is not a position: write one like #P -1 4.", text=source.quote(bad)
        )
        raise source.unreadable(bad, cause)
    body = source.blank(text)
    if not body.strip():
        raise source.no_cells()
    plaintext.check(body)
    parts = ["0", "0", *BLOCK.split(_COMMENT_LINE.sub("", text))]
    blocks = [rows.replace(" ", "").strip("\n") for rows in parts[2::3]]
    # All blocks are decoded as one tall picture; then each is moved to its place.
    cells, _ = plaintext.decode("\n".join(blocks), budget)
    tops = np.cumsum([0] + [rows.count("\n") + 1 for rows in blocks[:-1]])
    moves = np.column_stack([list(map(source.coordinate, parts[axis::3])) for axis in (0, 1)])
    moves[:, 1] -= tops
    cells += moves[tops.searchsorted(cells[:, 1], side="right") - 1]
    return Drawing(cells, positioned=True, rule=source.rule_at(source.RULE_LINE.search(text)))


def read_106(text: str, budget: Budget) -> Drawing:
    body = source.blank(text)
    if bad := _BAD_POINT.search(body) or _SHEET_ERROR.search(text):
        cause = phrase(
            "“%(text)s” is not a cell: write two whole numbers, like -1 4.", text=source.quote(bad)
        )
        raise source.unreadable(bad, cause)
    return points(text, body, budget)


def points(text: str, body: str, budget: Budget) -> Drawing:
    """`body` is the checked part of `text`: x and y in turn, between spaces or commas."""
    numbers = body.replace(",", " ").split()
    budget.check_cells(len(numbers) // 2)
    if _TOO_LONG.search(body):
        raise source.too_far()
    try:
        cells = as_cells(list(map(int, numbers)))
    except OverflowError:
        raise source.too_far() from None
    return Drawing(cells, positioned=True, rule=source.rule_at(source.RULE_LINE.search(text)))
