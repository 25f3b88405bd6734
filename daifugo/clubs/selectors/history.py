"""A club's imports, and its rounds as the rows of a spreadsheet."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from typing import TypeVar

from django.conf import settings
from django.db.models import QuerySet
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from config.core.errors import NotFound
from config.core.input.limits import NAME_LENGTH
from config.core.input.names import folded
from config.core.spreadsheets import Verbatim
from config.core.text import phrase
from daifugo.clubs.models import Club, Import, Member, Placing, Round, Season
from daifugo.engine import MAX_PLAYERS

Named = TypeVar("Named", Member, Season)
Cells = list[object]


def imports_of(club: Club) -> QuerySet[Import]:
    """Those that can be undone."""
    saved = club.imports.filter(state=Import.State.SAVED)
    return saved.select_related("made_by").defer("file", "names", "repeated")


def import_numbered(club: Club, number: int) -> Import:
    found = club.imports.filter(pk=number).first()
    if found is None:
        raise NotFound("no_such_import", phrase("This file is no longer here. Send it again."))
    return found


def digest_of(name: str) -> str:
    return hashlib.sha256(folded(name).encode()).hexdigest()[:16]


def member_labels(club: Club) -> dict[Member, str]:
    return _labels(sorted(club.roll.values(), key=lambda member: member.left))


def season_labels(club: Club) -> dict[Season, str]:
    return _labels(club.all_seasons.order_by("number"))


def _labels(rows: Iterable[Named]) -> dict[Named, str]:
    """What a file calls each. Where two have one name, the later gains its number."""
    labels, taken = {}, set()
    for row in rows:
        label, number = str(row), row.number
        while folded(label) in taken:
            suffix, number = f" ({number})", number + 1
            label = str(row)[: NAME_LENGTH - len(suffix)].rstrip() + suffix
        labels[row] = label
        taken.add(folded(label))
    return labels


def by_label(club: Club) -> tuple[dict[str, Member], dict[str, Season]]:
    """Folded. "Season 1" and "Former member 3" are found in whichever language they were saved."""
    members: dict[str, Member] = {}
    seasons: dict[str, Season] = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            members |= {folded(label): each for each, label in member_labels(club).items()}
            seasons |= {folded(label): each for each, label in season_labels(club).items()}
    return members, seasons


def finishes_in(rounds: QuerySet[Round]) -> dict[int, list[tuple[int, int, int]]]:
    """By each round's id: the member's number, the place and the points, first place first."""
    placings = Placing.objects.filter(round__in=rounds.order_by()).order_by("round", "place")
    finishes = defaultdict(list)
    rows = placings.values_list("round", "member__number", "place", "points")
    for pk, member, place, points in rows:
        finishes[pk].append((member, place, points))
    return finishes


def sheet_of(club: Club, zone: tzinfo) -> tuple[list[str], list[Cells]]:
    """Headings, and a row for each round, oldest first. A bot's or a visitor's place is blank."""
    rounds = club.rounds.filter(number__lte=club.round_count).order_by("played_at", "number")
    fields = ("pk", "played_at", "whole_day", "season", "players", "void")
    played, finishes = list(rounds.values_list(*fields)), finishes_in(rounds)
    names = {member.number: label for member, label in member_labels(club).items()}
    seasons = season_labels(club)
    labels = {season.pk: label for season, label in seasons.items()}
    places = range(1, max((row[4] for row in played), default=MAX_PLAYERS) + 1)
    rows: list[tuple[datetime, Cells]] = []
    for pk, at, whole_day, season, players, void in played:
        who = {place: names[member] for member, place, _points in finishes[pk]}
        points = {place: points for _member, place, points in finishes[pk]}
        cells = [*_when(at, None if whole_day else zone), labels[season], players, void or None]
        rows.append((at, [*cells, *map(who.get, places), *map(points.get, places)]))
    # A season with no rounds yet has a row with no players, so that it is read back too.
    for season in set(labels) - {row[3] for row in played} if played else ():
        at = next(each.started_at for each in seasons if each.pk == season)
        rows.append((at, [*_when(at, zone), labels[season], 0]))
    return list(_headings(places)), [cells for _at, cells in sorted(rows, key=lambda row: row[0])]


def _when(moment: datetime, zone: tzinfo | None) -> Cells:
    if zone is None:
        return [moment.date(), None]
    day, clock = moment.astimezone(zone).isoformat(timespec="seconds").split("T")
    return [Verbatim(day), Verbatim(clock)]


def _headings(places: range) -> Iterator[str]:
    """`history.words` knows them in every language."""
    yield from (_("Date"), pgettext("of day", "Time"), _("Season"))
    yield from (pgettext("how many", "Players"), _("Void"))
    yield from (_("Place %(place)d") % {"place": place} for place in places)
    yield from (_("Points %(place)d") % {"place": place} for place in places)
