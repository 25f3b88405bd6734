"""The one CSV writer. Text stays text in a spreadsheet, whichever separator it splits on."""

import csv
import io
import re
from collections.abc import Iterable

# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TEXT = r"[^\w\s]|\d|(true|false)\b|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d"
_FORMULA = "[-=+@－＝＋＠]"
# Where a cell may start. A spreadsheet that splits on `;` or a tab does not see the quotes of a
# field that follows a comma, so it starts new cells inside that field.
_GUARDED = {
    r"\A": rf"\s|{_NOT_TEXT}",
    r"(?<=[;\t\r\n])": rf"\s*+(?:{_NOT_TEXT})",
    r"(?<=,)": rf"[\s\"']*+{_FORMULA}",
}
_NEEDS_APOSTROPHE, _HAS_APOSTROPHE = (
    re.compile("|".join(f"{at}{mark}(?={text})" for at, text in _GUARDED.items()), re.IGNORECASE)
    for mark in ("", "'")
)


class Verbatim(str):
    """Text of the project's own making, which is known to stay text and gets no apostrophe."""


def csv_bytes(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """Numbers and dates are written as they are, and None as an empty cell."""
    file = io.StringIO(newline="")
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows(map(_guarded, row) for row in rows)
    # Without a byte-order mark, Excel garbles names that are not ASCII.
    return file.getvalue().encode("utf-8-sig", errors="replace")


def unguarded(cell: str) -> str:
    """The text that `csv_bytes` was given for this cell."""
    return _HAS_APOSTROPHE.sub("", cell)


def _guarded(cell: object) -> object:
    if isinstance(cell, str) and not isinstance(cell, Verbatim):
        return _NEEDS_APOSTROPHE.sub("'", cell)
    return cell
