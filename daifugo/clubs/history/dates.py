"""Dates as people write them. dateutil reads them; here, a whole column is made to agree."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from dateutil import parser

from config.core.errors import Refusal
from config.core.text import Phrase, excerpt, phrase

LONGEST = 60
YEARS = range(1950, 2200)
# What a date with no year is read in: a leap year that nobody means.
_NO_YEAR = 1904
# A date with no year that is further out of order than this is in the next year, or the last.
_OUT_OF_ORDER = timedelta(days=45)
# A spreadsheet shows a date that has lost its format as the days since this one.
_SERIAL, _SERIAL_START = re.compile(r"[345]\d{4}(\.\d+)?"), datetime(1899, 12, 30)
# The year before each era's first.
_ERAS = {"令和": 2018, "令": 2018, "R": 2018, "平成": 1988, "平": 1988, "H": 1988}
_ERA_YEAR = re.compile(rf"^({'|'.join(_ERAS)})\.? ?(\d\d?|元)(?=\D)")
_MONTHS = dict(enumerate((names[0].upper() for names in parser.parserinfo.MONTHS), 1))
# Into what dateutil knows, in this order.
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\(\D*\)|[月火水木金土日]曜日?|(?:星期|周).|(?<=日) ?[月火水木金土日](?!曜)|^'", " "),
        (r"^(\d\d) ?年", r"20\1年"),
        (r"(\d\d?) ?月", lambda match: f" {_MONTHS.get(int(match[1]), '?')} "),
        (r"[年日号秒]", " "),
        (r"[時时点](\d\d?)分", r":\1:"),
        (r"[時时点]", ":00"),
        (r":(?!\d)", ""),
        (r"(午前|上午|午後|下午|晚上) ?([\d:]+)", r"\2 \1"),
        (r"午前|上午", "AM"),
        (r"午後|下午|晚上", "PM"),
        # dateutil reads "GMT+9" as POSIX does: nine hours behind.
        (r"(?:GMT|UTC)(?=[-+])", ""),
        (r"JST", "+09:00"),
        (r"[‐–−ー]", "-"),
    )
]
_TIME = re.compile(r"(?:^|(?<=\d)T|[ ,]+)(?=\d\d?(?::\d| ?[AP]M))")
_SWAPPABLE = re.compile(r"(?:[A-Z]+[.,]* )?(\d\d?) ?[-/. ] ?\d")


class Order(StrEnum):
    """Named for the part of a date such as 04/01/26 that is written first."""

    MONTH = "month_first"
    DAY = "day_first"
    YEAR = "year_first"


class Written(NamedTuple):
    """A cell's two halves, either of which may be blank."""

    day: str
    time: str


class Question(Refusal):
    """The file can be read in more than one way, and its sender must say which."""

    example = ""
    readings: dict[Order, date] = {}


def split(cell: str) -> Written:
    text = unicodedata.normalize("NFKC", cell[: LONGEST + 1]).upper()
    if _SERIAL.fullmatch(text):
        text = str(_SERIAL_START + timedelta(seconds=round(float(text) * 86_400)))
    text = _ERA_YEAR.sub(lambda m: str(_ERAS[m[1]] + int(m[2].replace("元", "1"))), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    day, *rest = _TIME.split(" ".join(text.split()), maxsplit=1)
    return Written(day.rstrip("."), "".join(rest))


def is_a_date(cell: str) -> bool:
    day = split(cell).day
    return any(_day_of(day, order) for order in Order)


def time_of(text: str) -> time | None:
    """With its own zone, if it names one."""
    with suppress(ValueError, OverflowError):
        return parser.parse(text, tzinfos=_zone).timetz()
    return None


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if name and offset is None:
        raise ValueError(name)
    return None if offset is None else timezone(timedelta(seconds=offset))


def noon_of(day: date) -> datetime:
    """What stands for a round whose time of day is not known."""
    return datetime.combine(day, time(12), UTC)


def days_of(cells: Sequence[str], order: Order | None, year: int | None) -> list[date | None]:
    """The day in each of a column's cells, or None. `year` is that of the first, if it has none."""
    texts = {cell: split(cell).day for cell in dict.fromkeys(cells)}
    order = order or _agreed_order(texts)
    known = {text: _day_of(text, order) for text in set(texts.values())}
    days = [known[texts[cell]] for cell in cells]
    first = next(((day, cell) for day, cell in zip(days, cells, strict=True) if day), None)
    if first and first[0].year == _NO_YEAR and not year:
        why = phrase("“%(date)s” has no year. Say which it is in.", date=excerpt(first[1]))
        raise _question("year_missing", why, "year", first[1], {})
    return _with_years(days, year)


def _agreed_order(texts: dict[str, str]) -> Order:
    """The one order in which the most dates exist."""
    cells = {text: cell for cell, text in reversed(texts.items()) if _SWAPPABLE.match(text)}
    days = {order: {text: _day_of(text, order) for text in cells} for order in Order}
    counts = {order: sum(map(bool, each.values())) for order, each in days.items()}
    best = [order for order in Order if counts[order] == max(counts.values())]
    for text in filter(cells.__contains__, texts.values()):
        readings = {order: day for order in best if (day := days[order][text])}
        if len(set(readings.values())) > 1:
            why = phrase(
                "In “%(date)s”, the day and the month could be swapped. Say which comes first.",
                date=excerpt(cells[text]),
            )
            raise _question("ambiguous_dates", why, "date_order", cells[text], readings)
    return best[0]


def _question(
    code: str, why: Phrase, field: str, example: str, readings: dict[Order, date]
) -> Question:
    question = Question(code, why, field)
    question.example, question.readings = example, readings
    return question


def has_year(day: date) -> bool:
    return day.year != _NO_YEAR


def _day_of(text: str, order: Order) -> date | None:
    if len(text) > LONGEST or (text.isdecimal() and len(text) != len("20260401")):
        return None
    swappable = _SWAPPABLE.match(text)
    flags = (order is Order.DAY, order is Order.YEAR) if swappable else (False, False)
    day = _parsed(text, *flags)
    if day is None or (has_year(day) and day.year not in YEARS):
        return None
    if swappable is None:
        return day
    # Where the order asked for gives no date, dateutil tries another.
    first = {
        Order.MONTH: (str(day.month), f"{day:%m}"),
        Order.DAY: (str(day.day), f"{day:%d}"),
        Order.YEAR: (f"{day:%y}",) if has_year(day) else (),
    }
    return day if swappable[1] in first[order] else None


def _parsed(text: str, dayfirst: bool, yearfirst: bool) -> date | None:
    def read(default: datetime) -> date:
        return parser.parse(
            text, default=default, dayfirst=dayfirst, yearfirst=yearfirst, ignoretz=True
        ).date()

    with suppress(ValueError, OverflowError):
        day = read(datetime(_NO_YEAR, 1, 1))
        # dateutil fills in a missing month or day from the default, so another default shows it.
        if 1 not in (day.month, day.day) or day == read(datetime(_NO_YEAR, 3, 3)):
            return day
    return None


def _with_years(days: Sequence[date | None], year: int | None) -> list[date | None]:
    """A date with no year follows on from the one above, across the new year too."""
    step = _direction(day for day in days if day)
    dated, above = [], None
    for day in days:
        if day and not has_year(day):
            guess = above.year if above else year or _NO_YEAR
            if above and step * (_undated(above) - day) > _OUT_OF_ORDER:
                guess += step
            day = _in_year(day, guess)
        dated.append(day)
        above = day or above
    return dated


def _direction(days: Iterable[date]) -> int:
    """1 if the oldest come first, and -1 if the newest do."""
    steps = [(b > a) - (b < a) for a, b in pairwise(map(_undated, days))]
    return -1 if sum(steps) < -1 else 1


def _undated(day: date) -> date:
    return day.replace(year=_NO_YEAR)


def _in_year(day: date, year: int) -> date | None:
    with suppress(ValueError):  # The 29th of February.
        return day.replace(year=year)
    return None
