"""Finding a sheet's header, and what each column under it holds."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice

from config.core.errors import Refusal
from config.core.input.names import folded
from config.core.input.sheets import SEPARATORS, Row, rows_of
from config.core.spreadsheets import unguarded
from config.core.text import phrase
from daifugo.clubs import limits
from daifugo.clubs.history import dates, words
from daifugo.clubs.history.words import Holds

# The header is looked for in so many rows.
TOP_ROWS = 30
# A date and two players.
FEWEST_CELLS = 3
# A sheet with no heading for its dates has them in one of its first columns.
DATE_COLUMNS = 3


class Shape(StrEnum):
    NAMES = "names_in_order"
    PLACES = "places_by_member"


@dataclass
class Layout:
    """Columns count from 0."""

    header: Row
    shape: Shape = Shape.NAMES
    columns: dict[Holds, int] = field(default_factory=dict)
    # The columns of players: each with its rank if it holds names, or else with its member's name.
    ranks: dict[int, int] = field(default_factory=dict)
    members: dict[int, str] = field(default_factory=dict)
    # For each place, the column of its points.
    points: dict[int, int] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


def laid_out(text: str, members: Collection[str]) -> tuple[Layout, list[Row]]:
    """The layout, and the rows under its header. `members` are the club's names, folded."""
    separator = max(SEPARATORS, key=lambda each: _fit(text, each))
    rows = [_narrow(row) for row in rows_of(text, separator)]
    header, date_column = _header(rows[:TOP_ROWS])
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    layout = Layout(header, columns={Holds.DATE: date_column})
    width = max((len(row.cells) for row in rows), default=0)
    others = [column for column in range(width) if column != date_column]
    ranks = _ranks(header, others)
    # Where members head the columns, one of them may well be called "Time" or "Set".
    rest = [each for each in others if not _claim(layout, each, () if ranks else members)]
    layout.ranks = ranks
    if not ranks:
        _find_players(layout, rest, body)
    unused = (each for each in rest if each not in layout.ranks and each not in layout.members)
    layout.ignored += filter(None, map(header.cell, unused))
    return layout, body


def _fit(text: str, separator: str) -> tuple[bool, int]:
    """Under the right separator there is a header, and the most cells."""
    top: list[Row] = []
    with suppress(Refusal):
        top.extend(islice(rows_of(text[:100_000], separator), TOP_ROWS))
    headed = any(_headed_dates(row) is not None for row in top)
    return headed, sum(_filled(row) for row in top)


def _narrow(row: Row) -> Row:
    if any(row.cells[limits.IMPORT_COLUMNS :]):
        why = phrase(
            "Row %(row)d has more than %(limit)d columns.",
            row=row.number,
            limit=limits.IMPORT_COLUMNS,
        )
        raise Refusal("bad_rows", why)
    del row.cells[limits.IMPORT_COLUMNS :]
    return row


def _filled(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _headed_dates(row: Row) -> int | None:
    """The column of dates, if this row is a header that names one."""
    headings = [words.heading_of(cell) for cell in row.cells[: limits.IMPORT_COLUMNS]]
    if _filled(row) < FEWEST_CELLS and not any(map(words.is_order, row.cells[:DATE_COLUMNS])):
        return None
    for holds in (Holds.DATE, Holds.TIMESTAMP):
        if holds in headings:
            column = headings.index(holds)
            # "Date: 1 April" in a title heads nothing.
            return None if dates.is_a_date(row.cell(column + 1)) else column
    return None


def _header(top: Sequence[Row]) -> tuple[Row, int]:
    """With its column of dates. A sheet that has none gets a blank one."""
    for row in top:
        if (column := _headed_dates(row)) is not None:
            return row, column
    for at, row in enumerate(top):
        if _filled(row) >= FEWEST_CELLS:
            for column in range(DATE_COLUMNS):
                if dates.is_a_date(row.cell(column)):
                    return _header_over(row, column, top[:at]), column
    why = phrase("No column of dates was found. Give each round a date, under the heading “Date”.")
    raise Refusal("no_dates", why)


def _header_over(dated: Row, column: int, above: Sequence[Row]) -> Row:
    """Not simply the row above the first good date, which may be a round with a bad one.

    Names head places, and places head names.
    """
    of_places = _holds_places(dated, column)
    for row in reversed(above):
        if _filled(row) < FEWEST_CELLS - 1 or any(map(dates.is_a_date, row.cells)):
            continue
        if _holds_places(row, column) != of_places or any(map(words.is_order, row.cells)):
            return row
    # Only names can do without a header, and only where no row above them would be passed over.
    first = next((row for row in above if _filled(row) >= FEWEST_CELLS - 1), None)
    if of_places or (first and not any(map(dates.is_a_date, first.cells))):
        raise _not_understood(first or dated)
    return Row(0, [])


def _holds_places(row: Row, date_column: int) -> bool:
    return sum(bool(words.rank_of(cell)) for cell in row.cells[date_column + 1 :]) > 1


def _ranks(header: Row, columns: Sequence[int]) -> dict[int, int]:
    """For headings such as "1st" and "2nd". One alone, such as "Tycoon", is somebody's name."""
    ranks = {each: rank for each in columns if (rank := words.rank_of(header.cell(each)))}
    return ranks if 1 in ranks.values() and len(ranks) > 1 else {}


def _claim(layout: Layout, column: int, members: Collection[str]) -> bool:
    """Note the column, if its heading says that it holds something other than players."""
    heading = layout.header.cell(column)
    if folded(heading) in members:
        return False
    if place := words.points_place_of(heading):
        layout.points[place] = column
        return True
    holds = words.heading_of(heading)
    if holds in (Holds.REMARKS, Holds.TIMESTAMP, *layout.columns):
        layout.ignored.append(heading)
    elif holds:
        layout.columns[holds] = column
    return holds is not None


def _find_players(layout: Layout, columns: Sequence[int], body: Sequence[Row]) -> None:
    """The headings name no places, so the cells tell the shape."""
    header = layout.header
    placed = [each for each in columns if any(map(words.rank_of, _cells(body, each)))]
    if sum(bool(header.cell(each)) for each in placed) > 1:
        layout.shape = Shape.PLACES
        named = (each for each in placed if header.cell(each) or each > layout.columns[Holds.DATE])
        layout.members = {each: unguarded(header.cell(each)) for each in named}
        return
    after = [each for each in columns if each > layout.columns[Holds.DATE]]
    if not header.cells or any(words.is_order(header.cell(each)) for each in after):
        named = (each for each in after if words.is_order(header.cell(each) or "order"))
        layout.ranks = {column: rank for rank, column in enumerate(named, 1)}
    elif body:
        raise _not_understood(header)


def _not_understood(header: Row) -> Refusal:
    why = phrase(
        "The headings in row %(row)d were not understood. Head the columns 1st, 2nd and so on,"
        " with names under them; or with members’ names, and places under them.",
        row=header.number,
    )
    return Refusal("no_players", why)


def _cells(body: Sequence[Row], column: int) -> Iterator[str]:
    return filter(None, (row.cell(column) for row in body))
