"""Plaintext: a picture in `.` and `O`, with `!` comments."""

import re
import textwrap

import numpy as np

from config.core.errors import TooLarge
from config.core.text import phrase
from katas.life.engine.budget import MEGABYTE, Budget
from katas.life.engine.pattern import Bounds, Cells, Pattern
from katas.life.engine.rules import CONWAY
from katas.life.formats import source
from katas.life.formats.source import Drawing

_COMMENT = re.compile(r"^ *[!#].*", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^ *[!#].*\n?", re.MULTILINE)
_RULE = re.compile(r"^ *! *Rule: *(?P<rule>[^\s/]*/\S*+) *$", re.MULTILINE | re.IGNORECASE)
_POSITION = re.compile(
    r"^ *!Position: ([-+]?[0-9]+),([-+]?[0-9]+) *$", re.MULTILINE | re.IGNORECASE
)
_STRAY = re.compile(r"[^.Oo* \n]")
_GAP = re.compile(r" [Oo*]")


def read(text: str, budget: Budget) -> Drawing:
    check(source.blank(text, _COMMENT))
    rows = _COMMENT_LINE.sub("", text).replace(" ", "").strip("\n")
    cells, size = decode(rows, budget)
    if position := _POSITION.search(text):
        cells += [source.coordinate(number) for number in position.groups()]
    return Drawing(cells, bool(position), size, source.rule_at(_RULE.search(text)))


def check(body: str) -> None:
    if stray := _STRAY.search(body):
        cause = phrase(
            "“%(text)s” is not a cell: write . for a dead one and O for a live one.",
            text=source.quote(stray),
        )
        raise source.unreadable(stray, cause)
    # Among dots a space is only layout. With none, it may have been meant as a dead cell.
    if "." not in body and " " in body and (gap := _GAP.search(textwrap.dedent(body))):
        raise source.unreadable(gap, phrase("Write a dead cell as a dot, not as a space."))


def decode(rows: str, budget: Budget) -> tuple[Cells, tuple[int, int]]:
    """The live cells of checked rows, and the picture's width and height."""
    chars = np.frombuffer(f"\n{rows}\n".encode(), dtype=np.uint8)
    breaks = np.flatnonzero(chars == ord("\n"))
    live = np.flatnonzero((chars != ord("\n")) & (chars != ord(".")))
    budget.check_cells(len(live))
    ys = breaks.searchsorted(live) - 1
    size = int(np.diff(breaks).max()) - 1, len(breaks) - 1
    return np.column_stack((live - breaks[ys] - 1, ys)), size


def write(pattern: Pattern, budget: Budget) -> str:
    x, y, width, height = pattern.bounds or Bounds(0, 0, 0, 0)
    if (width + 1) * height > budget.file_bytes:
        message = phrase(
            "As plaintext this pattern would pass the limit of %(limit)s MB: use RLE.",
            limit=budget.file_bytes // MEGABYTE,
        )
        raise TooLarge("file_too_large", message, "format")
    picture = np.full((height, width + 1), ord("."), dtype=np.uint8)
    picture[:, -1] = ord("\n")
    picture[pattern.cells[:, 1] - y, pattern.cells[:, 0] - x] = ord("O")
    # The format has no place for a rule or a position; other programs see these as comments.
    notes = [
        f"Name: {pattern.name}".rstrip(),
        *pattern.comments,
        *([f"Rule: {pattern.rule}"] if pattern.rule != CONWAY else []),
        *([f"Position: {x},{y}"] if x or y or pattern.rule.grid else []),
    ]
    return "".join(f"!{note}\n" for note in notes) + picture.tobytes().decode()
