"""Standings. They read a checkpoint and the rounds since, so a long history costs no more."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum

from daifugo.clubs.models import Club, Member, Night, Placing, Ranking, Round, Season
from daifugo.clubs.shares import share_of
from daifugo.clubs.tally import Finish, Record, Tally

# What ranks a record, least first, given a season's `least_rounds`. Too few rounds rank below.
MERITS: dict[str, Callable[[Record, int], tuple[float, ...]]] = {
    Ranking.POINTS: lambda record, least: (-record.points,),
    Ranking.SHARE: lambda record, least: (record.rounds < least, -(record.share or 0)),
    Ranking.RATING: lambda record, least: (record.provisional, -record.rating),
}


class Standing(NamedTuple):
    """Those who are level share a `rank`. Someone who has not played has none."""

    rank: int | None
    member: Member
    record: Record


class Rivalry(NamedTuple):
    """In the rounds that two members shared, how often one was ahead of the other, and behind."""

    rival: Member
    ahead: int
    behind: int

    @property
    def rounds(self) -> int:
        return self.ahead + self.behind


def since_checkpoint(scope: Club | Season) -> QuerySet[Round]:
    """The rounds that count, and were played after the last one in the checkpoint."""
    rounds = scope.rounds.filter(void=False)
    if not (scope.checkpoint and (last := scope.checkpoint["played_at"])):
        return rounds
    later = Q(played_at__gt=last) | Q(number__gt=scope.checkpoint["through"])
    return rounds.filter(later, played_at__gte=last)


def tally_of(scope: Club | Season, through: int, but_last: int = 0) -> Tally:
    """Of the rounds up to a number, such as the last when the club was read, by their dates."""
    tally = Tally.from_json(scope.checkpoint)
    rounds = since_checkpoint(scope).filter(number__lte=through)
    rows = rounds.order_by("played_at", "number", "placings__place").values_list(
        *("number", "played_at"),
        *("placings__member__number", "placings__place", "placings__points", "players"),
    )
    played = [(key, list(placings)) for key, placings in groupby(rows, itemgetter(0, 1))]
    for (number, played_at), placings in played[: -but_last or None]:
        tally.add(number, [_finish(*row[2:]) for row in placings])
        tally.played_at = played_at.isoformat()
    return tally


def _finish(member: int, place: int, points: int, players: int) -> Finish:
    return Finish(member, place, points, share_of(place, players))


def ranked_as(scope: Club | Season) -> Season:
    """Whose ranking holds: all time follows this season's."""
    return scope if isinstance(scope, Season) else scope.season


def standings(club: Club, tally: Tally, scope: Club | Season | None = None) -> list[Standing]:
    """Best first, and then the members who have not played."""
    season = ranked_as(scope or club)
    played = _ranked(club, tally.records, season.ranking, season.least_rounds)
    idle = [member for member in club.present if member.number not in tally.records]
    return [*played, *(Standing(None, each, Record()) for each in idle)]


def sheet(club: Club, night: Night) -> list[Standing]:
    """The night's totals, from all of its tables. It has no ratings."""
    counted = Placing.objects.filter(round__night=night, round__void=False)
    totals = counted.values_list("member__number").annotate(
        Count("pk"), Sum("points"), firsts=Count("pk", filter=Q(place=1)), places=Sum("place")
    )
    return _ranked(club, {number: Record(*sums) for number, *sums in totals.order_by()})


def rivalries(member: Member, scope: Club | Season) -> list[Rivalry]:
    """Most rounds together first."""
    shared = Placing.objects.filter(round__placings__member=member, round__void=False)
    if isinstance(scope, Season):
        shared = shared.filter(round__season=scope)
    rows = (
        shared.alias(own=F("round__placings__place"))
        .values_list("member__number")
        .annotate(
            ahead=Count("pk", filter=Q(place__gt=F("own"))),
            behind=Count("pk", filter=Q(place__lt=F("own"))),
        )
        .order_by("member__number")
    )
    club = member.club
    found = [Rivalry(club.numbered(number), *counts) for number, *counts in rows if any(counts)]
    return sorted(found, key=lambda each: -each.rounds)


def _ranked(
    club: Club, records: dict[int, Record], ranking: str = Ranking.POINTS, least_rounds: int = 0
) -> list[Standing]:
    merits = {number: MERITS[ranking](record, least_rounds) for number, record in records.items()}
    best_first = sorted(merits.values())
    order = sorted(records, key=lambda n: (merits[n], records[n].mean_place or 0, n))
    return [Standing(best_first.index(merits[n]) + 1, club.numbered(n), records[n]) for n in order]
