"""A picture under its size, as in the kata's own file. Its edges are dead."""

import re
from dataclasses import replace

from config.core.text import phrase
from katas.life.engine.budget import Budget
from katas.life.engine.rules import Grid
from katas.life.formats import lif, plaintext, source
from katas.life.formats.source import Drawing

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_COMMENTS = r"(?:\s*+(?:!|#(?=.*[a-z])).*+){0,200}+\s*+"
_TITLE = r"(?:generation|gen|世代) *+\d*+ *+:?|第 *+\d++ *+世?代 *+:?"
_LABEL = r"(?:(?:size|rows|columns|cols|width|height|[行列]数?|[縦横])[ :=,;]*+)?"
_UNIT = r"(?: *+(?:[行列]|rows?|columns?|cols?))?"
_NUMBER = r"[1-9]\d{0,8}+"
# A spreadsheet pads a short row with empty cells.
_END = r"[ ,;]*+$"
_SIZE = (
    rf'{_LABEL}"?(?P<first>{_NUMBER})"?{_UNIT}'
    rf"(?:(?:{_END}\s++| *+(?:[,、;x×*]|by) *+| ++|(?<=[行列])|(?=[縦横]))"
    rf'{_LABEL}"?(?P<second>{_NUMBER})"?{_UNIT})?{_END}'
)
_TOP = re.compile(rf"{_COMMENTS}(?P<title>{_TITLE})?\s*+", _FLAGS)
_SIZE_LINES = re.compile(_SIZE, _FLAGS)
_CELL_OR_NOTE = re.compile(rf"{lif.POINT}|#.*[a-z]", _FLAGS)
_RUNS = re.compile(r"(?![!#]).*[$b!]", _FLAGS)
# All that a picture with 1 for its live mark may hold, and what parts the cells of a row.
_DRAWN_IN_ONES = re.compile(r'[-01._,;"\s]++')
_SEPARATED = re.compile(r"[,;]|\S ++\S")


def has_header(text: str) -> bool:
    top, size = _header(text)
    return bool(top["title"] or size)


def read(text: str, budget: Budget) -> Drawing:
    top, size = _header(text)
    start, end = top.start("title") if top["title"] else top.end(), (size or top).end()
    drawing = plaintext.read(
        text[:start] + "\n" * text.count("\n", start, end) + text[end:], budget
    )
    if not size:
        return drawing
    # The kata puts rows first. Other programs may give the width first.
    rows, columns = _fitted(size, *drawing.size, in_order=bool(top["title"]))
    return replace(drawing, size=(columns, rows), grid=Grid(columns, rows, wraps=False))


def _header(text: str) -> tuple[re.Match[str], re.Match[str] | None]:
    """The title, and any numbers under it that are a size and not the start of the pattern."""
    top = _TOP.match(text, 0, source.HEAD)
    assert top is not None
    size = _SIZE_LINES.match(text, top.end(), source.HEAD)
    if size is None:
        return top, None
    below = text[size.end() : source.HEAD].lstrip()
    # Two numbers on a line may be a Life 1.06 cell, and a number alone the count of an RLE run.
    other_format = _CELL_OR_NOTE if size["second"] and "\n" not in size[0] else _RUNS
    if not top["title"] and (not below or other_format.match(below)):
        return top, None
    return top, None if _are_cells(size, below) else size


def _are_cells(size: re.Match[str], below: str) -> bool:
    """Whether a `1`, `10` or `11` is a row of the picture, as it is if the rows are that short."""
    if not _DRAWN_IN_ONES.fullmatch(size[0] + below):
        return False
    numbers = {int(number) for number in size.group("first", "second") if number}
    if numbers == {1}:
        return True
    if _SEPARATED.search(f"{size[0]}\n{below}"):
        return False
    widths = [len(row) for row in below.split()]
    width = max(widths, default=0)
    is_ragged = len(widths) < 3 or min(widths) < width
    fits = numbers <= {len(widths), width}
    return width <= max(map(len, size[0].split())) or (is_ragged and not fits)


def _fitted(size: re.Match[str], width: int, height: int, *, in_order: bool) -> tuple[int, int]:
    """Rows and columns. A picture may leave out the dead cells at the ends of its rows."""
    first, second = int(size["first"]), int(size["second"] or size["first"])
    meant = [(first, second)] if in_order else [(first, second), (second, first)]
    if not size["second"]:
        meant.append((height if first == width else first, width))
    for rows, columns in meant:
        if rows == height and columns >= width:
            return rows, columns
    cause = phrase(
        "This says %(rows)d×%(columns)d, rows first, but the picture is %(height)d×%(width)d.",
        rows=first,
        columns=second,
        height=height,
        width=width,
    )
    raise source.unreadable(size, cause)
