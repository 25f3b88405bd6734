"""A guest's record. The database counts it from their placings, so nothing is stored for it."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from math import hypot
from statistics import fmean
from typing import NamedTuple, Self

from django.contrib.auth.models import User
from django.db.models import Count, F, OuterRef, QuerySet, Subquery

from daifugo.engine import Reason, Title
from daifugo.ladder.ranks import LAST_PLACE, RANKS, Rank
from daifugo.ladder.selectors import settled_games
from daifugo.models import Placing, PlayedBy, Review
from daifugo.selectors.reviews import Finding
from daifugo.workshop.arena import margin_of_mean

# Under so many rounds or games, a rate of one in four is uncertain by more than 15 points.
SMALL_SAMPLE = 30
BATCH_ROUNDS = 20  # reviewed rounds to one point of the trend
BATCHES = 10
_TITLES = list(Title)  # best first
_FOULS = frozenset(reason for reason in Reason if reason.is_foul)


class Share(NamedTuple):
    times: int
    out_of: int

    @property
    def rate(self) -> float | None:
        return self.times / self.out_of if self.out_of else None

    @property
    def percent(self) -> int:
        return round(100 * (self.rate or 0))


class Estimate(NamedTuple):
    """A mean over so many rounds, and half its 95% interval. One round has no margin."""

    rounds: int
    mean: float
    margin: float | None

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        return cls(len(samples), fmean(samples), margin_of_mean(samples))

    @property
    def small_sample(self) -> bool:
        return self.rounds < SMALL_SAMPLE


class Step(NamedTuple):
    """A new rank, and how many ranked games it took from the start."""

    games: int
    rank: Rank
    played_at: datetime


class Climb(NamedTuple):
    games: int
    steps: list[Step]


class Record(NamedTuple):
    rounds: int
    titles: dict[Title, Share]
    # Of the rounds that were begun with a title, those that ended with a better one, or a worse.
    climbs: Share
    falls: Share
    fouls: Share
    places: dict[int, Share]  # in ranked games, from 1
    climb: Climb
    losses: list[float]  # the places lost in each of the latest reviewed rounds, oldest first

    @property
    def small_sample(self) -> bool:
        return self.rounds < SMALL_SAMPLE

    @property
    def few_games(self) -> bool:
        return self.places[1].out_of < SMALL_SAMPLE

    @property
    def places_lost(self) -> Estimate | None:
        return Estimate.of(self.losses) if self.losses else None

    @property
    def trend(self) -> list[Estimate]:
        """Whole batches, of which the last ends with the latest round."""
        starts = range(len(self.losses) % BATCH_ROUNDS, len(self.losses), BATCH_ROUNDS)
        return [Estimate.of(self.losses[at : at + BATCH_ROUNDS]) for at in starts]

    @property
    def direction(self) -> str | None:
        """The later half of `losses` against the earlier: "better", "worse" or "level"."""
        half = len(self.losses) // 2
        if half < BATCH_ROUNDS:
            return None
        early, late = Estimate.of(self.losses[:half]), Estimate.of(self.losses[half:])
        if abs(late.mean - early.mean) <= hypot(early.margin or 0, late.margin or 0):
            return "level"
        return "better" if late.mean < early.mean else "worse"


def record_of(guest: User | None) -> Record:
    placings = _own_placings(guest)
    titles, moved, fouls = Counter[str](), Counter[int](), 0
    kinds = placings.values_list("title", "title_before", "reason").annotate(Count("pk"))
    for title, before, reason, times in kinds:
        titles[title] += times
        fouls += times * (reason in _FOULS)
        if before:
            moved[_way(Title(before), Title(title))] += times
    rounds = titles.total()
    return Record(
        rounds=rounds,
        titles={title: Share(titles[title], rounds) for title in Title},
        climbs=Share(moved[1], moved.total()),
        falls=Share(moved[-1], moved.total()),
        fouls=Share(fouls, rounds),
        places=_places(guest),
        climb=_climb(guest),
        losses=_losses(placings),
    )


def _own_placings(guest: User | None) -> QuerySet[Placing]:
    """Of the rounds that the guest played in person, with cards that nobody chose."""
    if guest is None:
        return Placing.objects.none()
    return Placing.objects.filter(
        played_by=PlayedBy.PERSON,
        participant__guest=guest,
        participant__sharer=False,
        participant__program=False,
        participant__evening__staged=False,  # So are imported and practice games.
        participant__evening__deleted=False,
    )


def _way(before: Title, after: Title) -> int:
    """1 for a climb, -1 for a fall, and 0 for neither."""
    was, now = _TITLES.index(before), _TITLES.index(after)
    return (now < was) - (now > was)


def _places(guest: User | None) -> dict[int, Share]:
    times = dict(settled_games(guest).order_by().values_list("place").annotate(Count("pk")))
    places = range(1, LAST_PLACE + 1)
    return {place: Share(times.get(place, 0), sum(times.values())) for place in places}


def _climb(guest: User | None) -> Climb:
    games = settled_games(guest).filter(superseded=False)
    numbers = {key: number for number, key in enumerate(games.values_list("pk", flat=True), 1)}
    changes = games.filter(pk__lte=max(numbers, default=0)).exclude(rank_after=F("rank"))
    rows = changes.values_list("pk", "rank_after", "created_at")
    return Climb(len(numbers), [Step(numbers[key], RANKS[rank or 0], at) for key, rank, at in rows])


def _losses(placings: QuerySet[Placing]) -> list[float]:
    """Findings are long, so only those of the latest reviews are read, and one at a time."""
    same_seat = {name: OuterRef(name) for name in ("game", "round", "seat")}
    review = Subquery(Review.objects.filter(**same_seat).values("pk"))
    # Put in order first, so that the search for reviews can stop once it has enough.
    latest = Placing.objects.filter(pk__in=placings).order_by("-pk").annotate(review=review)
    reviewed = latest.filter(review__isnull=False).values_list("review", flat=True)
    keys = list(reviewed[: BATCHES * BATCH_ROUNDS])
    complete = Review.objects.filter(pk__in=keys, due_at=None).values_list("pk", "findings")
    lost = {key: _places_lost(findings) for key, findings in complete.iterator()}
    return [each for key in reversed(keys) if (each := lost.get(key)) is not None]


def _places_lost(findings: list[Finding]) -> float | None:
    """None if no decision of the round could be judged."""
    judged = [each["places_lost"] for each in findings if each["places_lost"] is not None]
    return sum(judged) if judged else None
