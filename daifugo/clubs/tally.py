"""Adding rounds up, one at a time: totals, OpenSkill ratings, and enough of their past to chart."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, Self

from openskill.models import PlackettLuce

from daifugo.clubs.shares import percent

_MODEL = PlackettLuce()
FIRST_RATING = 1000
RATING_SCALE = 20
# Before so many rounds, a few straight wins can lift a rating above any regular's.
PROVISIONAL_ROUNDS = 30
MOST_SAMPLES = 64


class Finish(NamedTuple):
    """How a member, known by their number, did in a round. `place` counts from 1."""

    member: int
    place: int
    points: int
    share: int = 0


@dataclass
class Record:
    rounds: int = 0
    points: int = 0
    firsts: int = 0
    places: int = 0
    shares: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points_per_round(self) -> float:
        return self.points / self.rounds

    @property
    def mean_place(self) -> float | None:
        return self.places / self.rounds if self.rounds else None

    @property
    def share(self) -> float | None:
        """The mean, as a percentage."""
        return percent(self.shares / self.rounds) if self.rounds else None

    @property
    def rating(self) -> int:
        """OpenSkill's cautious estimate, μ − 3σ."""
        ordinal = _MODEL.rating(self.mu, self.sigma).ordinal()
        return round(FIRST_RATING + RATING_SCALE * ordinal)

    @property
    def provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


class Sample(NamedTuple):
    rounds: int
    ratings: dict[int, int]


@dataclass
class Tally:
    # The last round that was added: its number, and when it was played, in ISO 8601.
    through: int = 0
    played_at: str = ""
    rounds: int = 0
    records: dict[int, Record] = field(default_factory=dict)
    # The ratings after every `step` rounds. The step doubles as rounds pile up.
    samples: list[Sample] = field(default_factory=list)
    step: int = 1

    def add(self, number: int, finishes: Sequence[Finish]) -> None:
        """Count a round, whose finishes are given first place first."""
        records = [self.records.setdefault(each.member, Record()) for each in finishes]
        for record, finish in zip(records, finishes, strict=True):
            record.rounds += 1
            record.points += finish.points
            record.firsts += finish.place == 1
            record.places += finish.place
            record.shares += finish.share
        if len(records) > 1:
            _rate(records)
        self.through, self.rounds = number, self.rounds + 1
        self._sample()

    def history(self) -> list[Sample]:
        """The samples, ending with today's ratings."""
        return [*self.samples, self._now()] if self.rounds % self.step else self.samples

    def _now(self) -> Sample:
        return Sample(self.rounds, {member: each.rating for member, each in self.records.items()})

    def _sample(self) -> None:
        if self.rounds % self.step == 0:
            self.samples.append(self._now())
        if len(self.samples) == MOST_SAMPLES:
            self.samples, self.step = self.samples[1::2], 2 * self.step

    def to_json(self) -> dict[str, Any]:
        """Pairs stand for the dicts, since JSON's keys cannot be numbers."""
        return vars(self) | {
            "records": [(member, asdict(record)) for member, record in self.records.items()],
            "samples": [(rounds, list(ratings.items())) for rounds, ratings in self.samples],
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | None) -> Self:
        if data is None:
            return cls()
        return cls(
            through=data["through"],
            played_at=data["played_at"],
            rounds=data["rounds"],
            records={member: Record(**record) for member, record in data["records"]},
            samples=[Sample(rounds, dict(ratings)) for rounds, ratings in data["samples"]],
            step=data["step"],
        )


def _rate(records: Sequence[Record]) -> None:
    rated = _MODEL.rate([[_MODEL.rating(record.mu, record.sigma)] for record in records])
    for record, (rating,) in zip(records, rated, strict=True):
        record.mu, record.sigma = rating.mu, rating.sigma
