"""From a spreadsheet's file to the rounds in it, or to what is wrong with it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple

from config.core.errors import Refusal, TooLarge
from config.core.input import sheets
from config.core.input.files import decode
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.input.sheets import Row
from config.core.spreadsheets import unguarded
from config.core.text import Phrase, excerpt, phrase, plural
from daifugo.clubs import limits
from daifugo.clubs.history import dates, words
from daifugo.clubs.history.layout import TOP_ROWS, Layout, Shape, laid_out
from daifugo.clubs.history.words import Holds
from daifugo.engine import MAX_PLAYERS, MIN_PLAYERS

FAULTS_NAMED = 10
# A date with no time may be today's, anywhere on Earth.
FURTHEST_AHEAD = timedelta(hours=14)


@dataclass(frozen=True, kw_only=True)
class Choices:
    """What a file leaves open, as its sender has answered it."""

    date_order: dates.Order | None = None
    year: int | None = None
    time_zone: tzinfo = UTC
    # For the rounds whose rows name none. Without it, each joins the season of its date.
    season: str = ""
    # For a name in the file, the other name that it stands for.
    names: Mapping[str, str] = field(default_factory=dict)


class Place(NamedTuple):
    name: str
    place: int
    points: int | None


class Line(NamedTuple):
    """A round, as written. With no `players`, it only says that a season began."""

    row: int
    played_at: datetime
    whole_day: bool
    season: str
    players: int
    void: bool
    places: list[Place]


class Reading(NamedTuple):
    shape: Shape
    lines: list[Line]
    ignored: list[str]


class BadRows(Refusal):
    faults: Sequence[Phrase] = ()

    @classmethod
    def of(cls, faults: dict[int, Refusal]) -> "BadRows":
        count = len(faults)
        why = plural(
            "Nothing was saved: %(count)d row needs correcting.",
            "Nothing was saved: %(count)d rows need correcting.",
            count,
        )
        refusal = cls("bad_rows", why)
        refusal.faults = [
            phrase("Row %(row)d: %(why)s", row=row, why=faults[row].message)
            for row in sorted(faults)[:FAULTS_NAMED]
        ]
        return refusal

    def __str__(self) -> str:
        return " ".join(map(str, (self.message, *self.faults)))


def check_unread(data: bytes) -> None:
    """What can be refused at once."""
    sheets.require_not_a_workbook(data)
    most_rows = limits.IMPORT_ROUNDS + limits.SEASONS + TOP_ROWS
    if len(data) > limits.IMPORT_BYTES or sheets.has_more_rows(data, most_rows):
        raise _too_large()


def read(data: bytes, choices: Choices, now: datetime, members: Collection[str] = ()) -> Reading:
    """`members` are the club's names, folded."""
    if not (text := decode(data)).strip():
        raise _no_rounds()
    layout, body = laid_out(text, members)
    rows = list(_rounds_in(layout, body))
    if len(rows) > limits.IMPORT_ROUNDS + sum(_begins_a_season(layout, row) for row in rows):
        raise _too_large()
    cells = [row.cell(layout.columns[Holds.DATE]) for row in rows]
    lines, faults = [], {}
    for row, day in zip(rows, dates.days_of(cells, choices.date_order, choices.year), strict=True):
        try:
            lines.append(_line(layout, row, *_moment(layout, row, day, choices.time_zone, now)))
        except Refusal as fault:
            faults[row.number] = fault
    if faults:
        raise BadRows.of(faults)
    if not any(line.players for line in lines):
        raise _no_rounds()
    return Reading(layout.shape, lines, layout.ignored)


def _too_large() -> Refusal:
    why = phrase(
        "A file holds at most %(rounds)d rounds and %(size)d MB. Split it, and send each part.",
        rounds=limits.IMPORT_ROUNDS,
        size=limits.IMPORT_BYTES // 2**20,
    )
    return TooLarge("too_large", why)


def _no_rounds() -> Refusal:
    return Refusal("no_rounds", phrase("This file has no rounds in it."))


def _fault(why: Phrase) -> Refusal:
    return Refusal("bad_row", why)


def _rounds_in(layout: Layout, body: Sequence[Row]) -> Iterator[Row]:
    """The rows that have players, each with the date and season that it left to a row above."""
    players = {*layout.ranks, *layout.members}
    carried = {
        layout.columns[each]: "" for each in (Holds.DATE, Holds.SEASON) if each in layout.columns
    }
    for row in body:
        if _is_a_total(row, layout.columns[Holds.DATE], min(players, default=0)):
            continue
        row.cells.extend([""] * (max(carried) + 1 - len(row.cells)))
        for column, above in carried.items():
            cell = row.cells[column]
            row.cells[column] = carried[column] = above if words.is_as_above(cell) else cell
        has_players = not all(words.is_dash(row.cell(column)) for column in players)
        if has_players or _begins_a_season(layout, row):
            yield row


def _is_a_total(row: Row, date_column: int, first_player: int) -> bool:
    """It says so where a date would be, or else somewhere before the players."""
    labels = [cell] if (cell := row.cell(date_column)) else row.cells[:first_player]
    return any(map(words.is_total, labels))


def _begins_a_season(layout: Layout, row: Row) -> bool:
    cells = (row.cell(layout.columns.get(each)) for each in (Holds.SEASON, Holds.PLAYERS))
    return bool(next(cells)) and next(cells) == "0"


def _moment(
    layout: Layout, row: Row, day: date | None, zone: tzinfo, now: datetime
) -> tuple[datetime, bool]:
    """When it was played, and whether only the day is known."""
    cell, time_cell = (row.cell(layout.columns.get(each)) for each in (Holds.DATE, Holds.TIME))
    if not cell:
        raise _fault(phrase("It has no date."))
    if day is None:
        raise _fault(phrase("“%(text)s” is not a date.", text=excerpt(cell)))
    clock = _clock(cell) if words.is_dash(time_cell) else _clock(time_cell, required=True)
    if day > (now + FURTHEST_AHEAD).date():
        raise _in_the_future(day.isoformat())
    if clock is None:
        return dates.noon_of(day), True
    moment = datetime.combine(day, clock, clock.tzinfo or zone)
    if moment > now + limits.CLOCK_ERROR:  # Most likely the zone is wrong, so it is named.
        raise _in_the_future(f"{moment:%Y-%m-%d %H:%M %Z}")
    return moment.astimezone(UTC), False


def _in_the_future(when: str) -> Refusal:
    return _fault(phrase("%(date)s is in the future.", date=when))


@lru_cache(maxsize=1024)
def _clock(cell: str, required: bool = False) -> time | None:
    text = dates.split(cell).time
    if not (text or required):
        return None
    if (clock := dates.time_of(text)) is None:
        raise _fault(phrase("“%(text)s” is not a time of day.", text=excerpt(cell, 32)))
    # A spreadsheet gives midnight to a date that has no time.
    return None if clock == time() else clock


def _line(layout: Layout, row: Row, played_at: datetime, whole_day: bool) -> Line:
    season, stated, void = (
        row.cell(layout.columns.get(each)) for each in (Holds.SEASON, Holds.PLAYERS, Holds.VOID)
    )
    ranked = _names(layout, row) if layout.shape is Shape.NAMES else _places(layout, row)
    players = _number(stated) if stated else len(ranked)
    places = [
        Place(_name(name), place, _points(layout, row, place))
        for place, name in _placed(sorted(ranked, key=lambda each: each[0]), players)
    ]
    spellings = {folded(each.name): each.name for each in reversed(places)}
    require_one_place_each([spellings[folded(each.name)] for each in places])
    return Line(
        row.number,
        played_at,
        whole_day,
        season and _name(season),
        players,
        words.is_yes(void),
        places,
    )


def require_one_place_each(people: Sequence[object]) -> None:
    if twice := next((who for who in people if people.count(who) > 1), None):
        raise Refusal("named_twice", phrase("%(name)s has two places.", name=str(twice)))


def _names(layout: Layout, row: Row) -> list[tuple[int, str]]:
    beyond = max(layout.ranks) + 1
    if not layout.header.cell(beyond) and not words.is_dash(stray := row.cell(beyond)):
        raise _fault(phrase("“%(text)s” has no heading above it.", text=excerpt(stray)))
    return [
        (rank, name)
        for column, rank in layout.ranks.items()
        # Commoners may share a cell.
        for name in (row.cell(column).split("、") if rank > MAX_PLAYERS else [row.cell(column)])
        if not words.is_dash(name) or (name and row.cell(layout.points.get(rank)))
    ]


def _places(layout: Layout, row: Row) -> list[tuple[int, str]]:
    ranked = []
    for column, name in layout.members.items():
        if not (cell := row.cell(column)) or words.is_absent(cell):
            continue
        if not name:
            raise _fault(phrase("“%(text)s” has no heading above it.", text=excerpt(cell)))
        if (rank := words.rank_of(cell)) is None:
            why = phrase(
                "%(name)s has “%(text)s”, which is not a place from 1 to 8.",
                name=excerpt(name),
                text=excerpt(cell),
            )
            raise _fault(why)
        ranked.append((rank, layout.header.cell(column)))
    if len({rank for rank, _name in ranked}) < len(ranked):
        raise _fault(phrase("Two people cannot share a place."))
    return ranked


def _placed(ranked: Sequence[tuple[int, str]], players: int) -> Iterator[tuple[int, str]]:
    """A place may be empty only where the count of players says that a bot or a visitor had it."""
    if (ranked or players) and not (ranked and MIN_PLAYERS <= players <= MAX_PLAYERS):
        why = phrase(
            "A round has from %(least)d to %(most)d players.", least=MIN_PLAYERS, most=MAX_PLAYERS
        )
        raise _fault(why)
    if len(ranked) > players:
        raise _fault(phrase("It has more names than its number of players."))
    last = 0
    for rank, name in ranked:
        place = last + 1 if rank > MAX_PLAYERS else rank
        if place == last:
            raise _fault(phrase("Two people cannot share a place."))
        if place > players:
            empty = min({*range(1, MAX_PLAYERS + 1)} - {rank for rank, _name in ranked})
            raise _fault(phrase("Nobody has place %(place)d.", place=empty))
        yield (last := place), name


def _points(layout: Layout, row: Row, place: int) -> int | None:
    cell = row.cell(layout.points.get(place))
    return _number(cell) if cell else None


@lru_cache(maxsize=1024)
def _number(cell: str) -> int:
    if (number := words.whole_number(cell)) is None:
        raise _fault(phrase("“%(text)s” is not a whole number.", text=excerpt(cell)))
    return number


@lru_cache(maxsize=1024)
def _name(cell: str) -> str:
    if words.is_error(cell):
        raise _fault(phrase("“%(text)s” is a formula’s error, not a name.", text=cell))
    return clean_name(unguarded(cell))
