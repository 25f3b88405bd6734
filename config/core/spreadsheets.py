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
_NEEDS_APOSTROPHE = re.compile(
    rf"""
    \A(?=\s|{_NOT_TEXT})
    | (?<=[;\t\r\n])(?=\s*+(?:{_NOT_TEXT}))
    | (?<=,)(?=[\s"]*+{_FORMULA})
    """,
    re.IGNORECASE | re.VERBOSE,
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


def _guarded(cell: object) -> object:
    if isinstance(cell, str) and not isinstance(cell, Verbatim):
        return _NEEDS_APOSTROPHE.sub("'", cell)
    return cell
