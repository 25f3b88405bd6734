"""Where a championship stands."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import QuerySet

from config.core.errors import NotFound
from config.core.text import phrase
from daifugo.clubs.models import Booking, Championship, Club, Draw, Member, Placing
from daifugo.clubs.selectors.clubs import clubs_of
from daifugo.clubs.selectors.sets import current_stage
from daifugo.clubs.selectors.tables import OpenTable, tables_of
from daifugo.clubs.shares import Merit, Placed, merits

TIE_BREAKS = {
    "firsts": phrase("more first places"),
    "meetings": phrase("the better record when they met"),
    "lot": phrase("the lot"),
    "qualifying": phrase("a higher qualifying place"),
}


class Row(NamedTuple):
    """An entrant in the qualifying sets, or in the final. One who has withdrawn has no `rank`."""

    rank: int | None
    member: Member
    merit: Merit
    rounds: int


class Tie(NamedTuple):
    """Two who have the same score, where it matters: at the cut, or for the title."""

    ahead: Member
    behind: Member
    code: str

    @property
    def reason(self) -> str:
        return str(TIE_BREAKS[self.code])


def _tie_in(rows: Sequence[Row]) -> Tie | None:
    pair = [row for row in rows if row.rank and row.rounds]
    if len(pair) < 2 or pair[0].merit.shares != pair[1].merit.shares:
        return None
    return Tie(pair[0].member, pair[1].member, pair[0].merit.differs_in(pair[1].merit))


def championships_of(club: Club) -> QuerySet[Championship]:
    return club.championships.select_related("champion")


def championship_numbered(club: Club, number: int) -> Championship:
    championship = championships_of(club).filter(number=number).first()
    if championship is None:
        raise NotFound("no_such_championship", phrase("This club has no such championship."))
    return championship


def running_championship(club: Club) -> Championship | None:
    return club.championships.filter(ended_at=None).first()


def championship_of_game(game_id: UUID, guest: User | None) -> Championship | None:
    """The one whose table this is, if the guest is a member of its club."""
    tables = Championship.objects.filter(draws__bookings__evening__games=game_id)
    return tables.filter(club__in=clubs_of(guest)).first()


def won_championships(club: Club) -> QuerySet[Championship]:
    return championships_of(club).exclude(champion=None)


class Progress:
    """One reading of a championship. Each part is worked out when it is first asked for."""

    def __init__(self, championship: Championship, viewer: Member | None = None) -> None:
        self.championship, self.club, self.viewer = championship, championship.club, viewer

    @cached_property
    def draw(self) -> Draw:
        return current_stage(self.championship)

    @cached_property
    def tables(self) -> list[OpenTable]:
        return [each for each in self._open_tables if each.number]

    @property
    def to_finish_first(self) -> list[OpenTable]:
        """Where the viewer was playing when this stage was drawn."""
        return [each for each in self._open_tables if each.own and each.winding_down]

    @cached_property
    def _open_tables(self) -> list[OpenTable]:
        return tables_of(self.club, self.draw, self.viewer)

    @property
    def unfinished(self) -> list[int]:
        return sorted(each.number for each in self.tables if each.number and not each.finished)

    @cached_property
    def qualifying(self) -> list[Row]:
        """Best first, and then those who have withdrawn."""
        lots = dict(self.championship.entrants.values_list("member__number", "lot"))
        stages = range(1, self.championship.sets + 1)
        return self._ranked([each for stage in stages for each in self._rounds[stage]], lots)

    @cached_property
    def final(self) -> list[Row]:
        """The better qualifier has the better lot."""
        if not self.championship.has_reached_final:
            return []
        drawn = self._drawn
        order = [row.member.number for row in self.qualifying if row.member.number in drawn]
        lots = {number: -at for at, number in enumerate(order)}
        return self._ranked(self._rounds[self.championship.stage], lots)

    @property
    def overall(self) -> list[Row]:
        """The qualifying's rows, with the finalists first in the order of the final."""
        places = {row.member: row.rank for row in self.final if row.rank}
        rows = sorted(self.qualifying, key=lambda row: places.get(row.member, len(places) + 1))
        return [row._replace(rank=row.rank and rank) for rank, row in enumerate(rows, 1)]

    @property
    def qualified(self) -> list[int]:
        """Who would play the final, as things stand."""
        best = self.qualifying[: self.championship.finalists]
        return [row.member.number for row in best if row.rank]

    @property
    def tie_at_the_cut(self) -> Tie | None:
        cut = self.championship.finalists
        return _tie_in(self.qualifying[cut - 1 : cut + 1])

    @property
    def tie_for_the_title(self) -> Tie | None:
        """Once the final is played: before the champion is named, a round can be corrected."""
        is_played = self.championship.champion_id or (
            self.championship.is_running and not self.unfinished
        )
        tie = _tie_in(self.final[:2]) if is_played else None
        return tie._replace(code="qualifying") if tie and tie.code == "lot" else tie

    @property
    def unseated(self) -> list[Member]:
        """Those who are in it, and have no table in this qualifying set."""
        if self.championship.has_reached_final or not self.championship.is_running:
            return []
        return [self.club.numbered(n) for n in sorted(self.championship.competing - self._drawn)]

    @cached_property
    def _drawn(self) -> set[int]:
        return set(chain(*self.draw.bookings.values_list("drawn", flat=True)))

    @cached_property
    def _rounds(self) -> Mapping[int, list[list[Placed]]]:
        """By stage. Whoever sat down at a table that was not theirs scores nothing there."""
        tables = Booking.objects.filter(draw__championship=self.championship)
        drawn = {
            pk: (stage or 0, party)
            for pk, stage, party in tables.values_list("pk", "draw__stage", "drawn")
        }
        rows = Placing.objects.filter(round__booking__in=tables, round__void=False).values_list(
            "round__booking", "round", "member__number", "place", "round__players"
        )
        stages = defaultdict(list)
        for (table, _round), placings in groupby(rows.order_by("round"), itemgetter(0, 1)):
            stage, party = drawn.get(table, (0, ()))  # It may have been drawn just now.
            stages[stage].append([Placed(*row[2:]) for row in placings if row[2] in party])
        return stages

    def _ranked(self, rounds: Sequence[Sequence[Placed]], lots: Mapping[int, int]) -> list[Row]:
        found, competing = merits(rounds, lots), self.championship.competing
        played = Counter(each.member for each in chain(*rounds))
        order = sorted(found, key=lambda number: (number not in competing, not played[number]))
        return [
            Row(rank if n in competing else None, self.club.numbered(n), found[n], played[n])
            for rank, n in enumerate(order, 1)
        ]
