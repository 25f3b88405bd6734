"""What importing a file would add to a club. It changes nothing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from enum import Enum, auto
from typing import NamedTuple

from django.utils import timezone

from config.core.errors import Refusal
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.text import excerpt, phrase
from daifugo.clubs.history import reading
from daifugo.clubs.history.reading import BadRows, Choices, Line
from daifugo.clubs.models import Club, Import, Member, Note, Season
from daifugo.clubs.selectors.history import by_label, digest_of, finishes_in
from daifugo.clubs.selectors.rounds import season_at
from daifugo.clubs.services.clubs import require_room_for_seasons
from daifugo.clubs.services.members import require_room_for_members
from daifugo.clubs.services.rounds import require_room_for_rounds
from daifugo.engine.results import points_for

# A member or a season of the club's, or the name of a new one.
Who = Member | str
Term = Season | str
# A round's day, and each member's number with their place.
Result = tuple[date, tuple[tuple[int | str, int], ...]]


class Wildcard(Enum):
    """A row that gives these matches a round, whatever points the round has."""

    NO_POINTS = auto()
    ANY_POINTS = auto()


# What a row must give to match a round.
Points = Wildcard | tuple[int | None, ...]


class Entry(NamedTuple):
    line: Line
    season: Term
    # Who, their place, and their points.
    finishes: list[tuple[Who, int, int]]


@dataclass
class Plan:
    club: Club
    choices: Choices
    file: reading.Reading
    # Whom each of the file's names means, as it is first spelt.
    people: dict[str, Who]
    # The rounds that the club lacks, in the order that they were played.
    entries: list[Entry]
    # The ids of the club's rounds that stand for the other rows.
    repeated: set[int]
    # The rows that only say that a season began.
    openings: list[Entry]
    # Each new season's name, and when it began.
    new_seasons: dict[str, datetime]

    @property
    def new_members(self) -> list[str]:
        return list(dict.fromkeys(who for who in self.people.values() if isinstance(who, str)))

    @property
    def named_season(self) -> str:
        """The one that the sender chose for rows that name none."""
        return _named(self.choices.season)

    def day_of(self, entry: Entry) -> date:
        return day_at(entry.line.played_at, entry.line.whole_day, self.choices.time_zone)


def plan_of(club: Club, data: bytes, choices: Choices) -> Plan:
    members, seasons = by_label(club)
    file = reading.read(data, choices, timezone.now(), members)
    people = _people(club, file.lines, members, choices.names)
    terms = _terms(club, file.lines, seasons, _named(choices.season))
    entries = _entries(club, file.lines, terms, people)
    rounds = [entry for entry in entries if entry.finishes]
    lacking, repeated = _match(club, rounds, choices.time_zone)
    openings = [entry for entry in entries if not entry.finishes]
    new_seasons: dict[str, datetime] = {}
    for entry in sorted([*lacking, *openings], key=_turn):
        if lacking and isinstance(entry.season, str):
            new_seasons.setdefault(entry.season, entry.line.played_at)
    plan = Plan(club, choices, file, people, lacking, repeated, openings, new_seasons)
    require_room_for_members(club, len(plan.new_members))
    require_room_for_seasons(club, len(new_seasons))
    require_room_for_rounds(club, len(lacking))
    return plan


def _named(season: str) -> str:
    return season and clean_name(season, field="season")


def _turn(entry: Entry) -> tuple[datetime, int]:
    return entry.line.played_at, entry.line.row


def _people(
    club: Club, lines: Sequence[Line], members: Mapping[str, Member], same: Mapping[str, str]
) -> dict[str, Who]:
    """The sender's word comes first; then today's names, and then an earlier import's."""
    written = list(dict.fromkeys(place.name for line in lines for place in line.places))
    spellings = {folded(name): name for name in reversed(written)}
    others = {folded(name): other for name, other in same.items() if folded(name) != folded(other)}
    earlier = _earlier_names(club)

    def meant(name: str) -> Who:
        seen = set()
        while (key := folded(name)) in others and key not in seen:
            seen.add(key)
            name = others[key]
        if key in seen:  # Each was said to be the other.
            key = min(seen)
        if who := members.get(key) or earlier.get(digest_of(key)) or spellings.get(key):
            return who
        why = phrase("No member is called “%(name)s”: add them first.", name=excerpt(name))
        raise Refusal("no_such_member", why, "names")

    return {name: meant(name) for name in written}


def _earlier_names(club: Club) -> dict[str, Member]:
    members = {member.pk: member for member in club.roll.values()}
    saved = club.imports.filter(state=Import.State.SAVED).order_by("pk")
    tables = saved.values_list("names", flat=True)
    return {key: members[pk] for names in tables for key, pk in names.items() if pk in members}


def _terms(
    club: Club, lines: Sequence[Line], seasons: Mapping[str, Season], default: str
) -> Iterator[Term]:
    latest_first = list(club.all_seasons)
    known: dict[str, Term] = dict(seasons)
    for line in lines:
        if name := line.season or default:
            yield known.setdefault(folded(name), name)
        else:
            yield season_at(latest_first, line.played_at)


def _entries(
    club: Club, lines: Sequence[Line], terms: Iterator[Term], people: Mapping[str, Who]
) -> list[Entry]:
    members = {member.pk: member for member in club.roll.values()}
    joined: dict[Who, Who] = {
        each: members[each.joined_to_id] for each in members.values() if each.joined_to_id
    }
    entries, faults = [], {}
    for line, term in zip(lines, terms, strict=True):
        order = [people[place.name] for place in line.places]
        # A second name keeps its place only in a round where it met the first.
        order = [who if joined.get(who, who) in order else joined[who] for who in order]
        try:
            reading.require_one_place_each(order)  # Two names may mean one member.
        except Refusal as fault:
            faults[line.row] = fault
        finishes = [
            (who, place, _points(club, line, place) if points is None else points)
            for who, (_name, place, points) in zip(order, line.places, strict=True)
        ]
        entries.append(Entry(line, term, finishes))
    if faults:
        raise BadRows.of(faults)
    return sorted(entries, key=_turn)


def _points(club: Club, line: Line, place: int) -> int:
    return points_for(club.parsed_rules, place - 1, line.players)


def day_at(moment: datetime, whole_day: bool, zone: tzinfo) -> date:
    return (moment if whole_day else moment.astimezone(zone)).date()


def _minute(moment: datetime, whole_day: bool) -> datetime | None:
    """A spreadsheet may drop the seconds."""
    return None if whole_day else moment.replace(second=0, microsecond=0)


def _match(club: Club, entries: Sequence[Entry], zone: tzinfo) -> tuple[list[Entry], set[int]]:
    """The rows that the club lacks, and the ids of its rounds that match the rest.

    Each round accounts for one row at most, so two alike on a day are two.
    """
    unmatched = _Rounds(club, entries[0].line.played_at, entries[-1].line.played_at, zone)
    # Rows that agree on the time go first, or a row with none could take their round.
    rest = [entry for entry in entries if not unmatched.take(entry, exactly=True)]
    return [entry for entry in rest if not unmatched.take(entry, exactly=False)], unmatched.taken


class _Rounds:
    """A club's rounds, by their results. A void one, and one as it was before a correction, too."""

    def __init__(self, club: Club, first: datetime, last: datetime, zone: tzinfo) -> None:
        margin = timedelta(days=2)
        rounds = club.rounds.filter(played_at__range=(first - margin, last + margin))
        self._zone = zone
        # A second name stands for the member whom it was joined to.
        numbers = {member.pk: number for number, member in club.roll.items()}
        self._same = {n: numbers[each.joined_to_id or each.pk] for n, each in club.roll.items()}
        self.taken: set[int] = set()
        self._ids: dict[tuple[Result, Points], dict[datetime | None, list[int]]] = {}
        rows = list(rounds.values_list("pk", "played_at", "whole_day", "origin", "corrected"))
        finishes = finishes_in(rounds)
        earlier = defaultdict(list)
        for pk, was in club.notes.filter(kind=Note.Kind.CORRECTED).values_list("round", "was"):
            earlier[pk].append(was)
        for pk, played_at, whole_day, origin, corrected in rows:
            places = [place for _member, place, _points in finishes[pk]]
            imported = tuple(points for _member, _place, points in finishes[pk])
            # A file may mend the points that a file gave, but not those that the club worked out.
            is_as_imported = origin and not corrected
            asked: list[Points] = [
                Wildcard.NO_POINTS,
                imported if is_as_imported else Wildcard.ANY_POINTS,
            ]
            for order in ([member for member, _place, _points in finishes[pk]], *earlier[pk]):
                held = places if len(places) == len(order) else range(1, len(order) + 1)
                people = (self._same.get(number, number) for number in order)
                result = day_at(played_at, whole_day, zone), tuple(zip(people, held, strict=True))
                for points in asked:
                    by_minute = self._ids.setdefault((result, points), {})
                    by_minute.setdefault(_minute(played_at, whole_day), []).append(pk)

    def take(self, entry: Entry, *, exactly: bool) -> bool:
        """Whether a round was left for this row. Not `exactly`, one of the two has no time."""
        line = entry.line
        order = tuple(
            (who if isinstance(who, str) else self._same[who.number], place)
            for who, place, _points in entry.finishes
        )
        result = day_at(line.played_at, line.whole_day, self._zone), order
        given = tuple(points for _name, _place, points in line.places)
        fitting: list[Points] = (
            [Wildcard.NO_POINTS] if None in given else [given, Wildcard.ANY_POINTS]
        )
        return any(self._take_of((result, points), line, exactly) for points in fitting)

    def _take_of(self, key: tuple[Result, Points], line: Line, exactly: bool) -> bool:
        by_minute = self._ids.get(key, {})
        own = _minute(line.played_at, line.whole_day)
        for minute in [own] if exactly else [None] if own else list(by_minute):
            while by_minute.get(minute):
                if (pk := by_minute[minute].pop()) not in self.taken:
                    self.taken.add(pk)
                    return True
            by_minute.pop(minute, None)
        return False
