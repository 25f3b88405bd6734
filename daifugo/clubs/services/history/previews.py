"""What an import understood, in plain values that a worker can send back."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from config.core.input.names import folded
from daifugo.clubs.history.layout import Shape
from daifugo.clubs.history.likeness import near
from daifugo.clubs.selectors.history import member_labels
from daifugo.clubs.services.history.planning import Entry, Plan, Who

SAMPLE = 5


class Name(NamedTuple):
    name: str
    rounds: int
    # Whom else it may be: members, and more frequent names in the file, whom it never met.
    near: list[str]


class Known(NamedTuple):
    """A name in the file that was taken for a member who is called something else."""

    name: str
    member: str


class Term(NamedTuple):
    name: str
    rounds: int
    is_new: bool


class Finish(NamedTuple):
    name: str
    place: int
    points: int


class Sample(NamedTuple):
    row: int
    day: date
    played_at: datetime | None
    placings: list[Finish]


@dataclass
class Preview:
    shape: Shape
    rounds: int
    known: int
    first_day: date | None
    last_day: date | None
    new_members: list[Name]
    renamed: list[Known]
    seasons: list[Term]
    names_seasons: bool
    ignored: list[str]
    sample: list[Sample]
    # The import's, once it has been saved.
    number: int | None = None


def preview_of(plan: Plan) -> Preview:
    entries = plan.entries
    days = [plan.day_of(entry) for entry in entries]
    seasons = Counter(entry.season for entry in entries)
    seasons.update({entry.season: 0 for entry in plan.openings if entries})
    shown = entries if len(entries) <= SAMPLE else [*entries[: SAMPLE - 1], entries[-1]]
    return Preview(
        shape=plan.file.shape,
        rounds=len(entries),
        known=len(plan.repeated),
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        new_members=list(_new_members(plan)),
        renamed=[
            Known(name, str(who))
            for name, who in plan.people.items()
            if folded(name) != folded(str(who))
        ],
        seasons=[Term(str(each), count, isinstance(each, str)) for each, count in seasons.items()],
        names_seasons=any(line.season for line in plan.file.lines),
        ignored=plan.file.ignored,
        sample=[_sample(plan, entry) for entry in shown],
    )


def _sample(plan: Plan, entry: Entry) -> Sample:
    line = entry.line
    placings = [Finish(str(who), place, points) for who, place, points in entry.finishes]
    return Sample(
        line.row, plan.day_of(entry), None if line.whole_day else line.played_at, placings
    )


def _new_members(plan: Plan) -> Iterator[Name]:
    rounds: Counter[Who] = Counter()
    met: dict[Who, set[Who]] = defaultdict(set)
    for entry in plan.entries:
        table = {who for who, _place, _points in entry.finishes}
        rounds.update(table)
        for who in table:
            met[who] |= table
    others: dict[Who, str] = {
        member: label
        for member, label in member_labels(plan.club).items()
        if member.nickname and not member.joined_to_id
    }
    for name in sorted(plan.new_members, key=lambda each: -rounds[each]):
        unmet = (label for who, label in others.items() if who not in met[name])
        yield Name(name, rounds[name], near(name, unmet))
        others[name] = name
