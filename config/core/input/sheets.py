"""A spreadsheet's text file, as rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from config.core.errors import Refusal
from config.core.text import phrase

SEPARATORS = ",;\t，、"
# How .xlsx, .ods and .numbers files begin, and how .xls files do.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FILLED_LINE = re.compile(rb'[^\0\s,;"][^\r\n]*')
# A row of its own after the file's, unless an open quotation mark swallows it.
_END = "\0"


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def require_not_a_workbook(data: bytes) -> None:
    if data.startswith(_WORKBOOKS):
        why = phrase(
            "This is a workbook, such as an .xlsx file. Save its sheet as CSV, and send that."
        )
        raise Refusal("workbook", why)


def has_more_rows(data: bytes, most: int) -> bool:
    """Told without decoding. Empty rows do not count."""
    return any(islice(_FILLED_LINE.finditer(data), most, None))


def rows_of(text: str, separator: str) -> Iterator[Row]:
    """Those that hold anything, with the spaces around each cell taken off."""
    lines = io.StringIO(f"{text}\n{_END}")
    reader, number = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for number, cells in enumerate(reader, 1):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise _unclosed(number)
            if any(cells := [cell.strip() for cell in cells]):
                yield Row(number, cells)
    except csv.Error:  # A cell is longer than any that a spreadsheet holds.
        raise _unclosed(number + 1) from None


def _unclosed(number: int) -> Refusal:
    why = phrase("Row %(row)d has a cell that never ends. Check its quotation marks.", row=number)
    return Refusal("bad_rows", why)
