"""An evening's score sheet: sums of its placings."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple
from uuid import UUID

from daifugo import engine, limits
from daifugo.models import Game, Participant, Placing, PlayedBy, Seat
from daifugo.selectors.games import games_through

# All that play can reach. Release 1.1.0 let an import make an evening of thousands.
MOST_LINES = limits.EVENING_PARTICIPANTS + limits.EVENING_BOTS


class SheetRound(NamedTuple):
    """`number` counts through the evening, and `round` through its game."""

    number: int
    game_id: UUID
    round: int


class Mark(NamedTuple):
    place: int
    points: int
    by_stand_in: bool


class Line(NamedTuple):
    """`marks` has one for each round of the sheet: None where they were not dealt in."""

    place: int
    who: Seat | Participant  # their seat, if they have one now
    marks: list[Mark | None]
    rounds: int
    points: int

    @property
    def per_round(self) -> float | None:
        return round(self.points / self.rounds, 2) if self.rounds else None


class Sheet(NamedTuple):
    games: list[UUID]
    rounds: list[SheetRound]
    lines: list[Line]  # best first
    left_out: int = 0  # how many players come below the last line


def sheet_of(game: Game) -> Sheet:
    """The evening up to and including this game, with whoever has played or is about to."""
    rounds_before = _rounds_before(game)
    rounds, marks = _rounds(game, rounds_before), _marks(rounds_before, last=game.rounds_played)
    seats = {seat.participant_id: seat for seat in game.players if seat.participant_id}
    dealt_in = () if game.is_over and rounds else seats
    totals = {
        key: sum(mark.points for mark in marks[key].values()) for key in sorted({*marks, *dealt_in})
    }
    best = sorted(totals, key=lambda key: -totals[key])[:MOST_LINES]
    people: dict[int, Seat | Participant] = {**Participant.objects.in_bulk(best), **seats}
    if not people.keys() >= set(best):
        raise Participant.DoesNotExist  # The evening was deleted between two of the reads.
    lines = []
    for place, at, points in engine.standings(
        [totals[key] for key in best], _tie_breakers(game, best, marks)
    ):
        own, who = marks[best[at]], people[best[at]]
        lines.append(Line(place, who, [own.get(r.number) for r in rounds], len(own), points))
    return Sheet(list(rounds_before), rounds, lines, left_out=len(totals) - len(best))


def standings_of(game: Game) -> list[engine.Standing]:
    """Of this game's seats, by their totals for the evening."""
    totals = game.points
    if game.parsed_rules.tie_break == "share" or len(set(totals)) == len(totals):
        return engine.standings(totals)
    marks = _marks(_rounds_before(game), last=game.rounds_played)
    return engine.standings(totals, _tie_breakers(game, game.participant_ids, marks))


def _tie_breakers(
    game: Game, people: list[int], marks: dict[int, dict[int, Mark]]
) -> list[list[int]]:
    if game.parsed_rules.tie_break == "share":
        return []
    return [[mark.place for mark in marks[key].values()] for key in people]


def finished_rounds(game: Game) -> list[SheetRound]:
    """Of the evening up to and including this game, in order."""
    return _rounds(game, _rounds_before(game))


def ends_of_round_before(game: Game) -> tuple[int | None, int | None]:
    """The seats of whoever came first and last in the round before this game's latest result."""
    rounds = finished_rounds(game)
    if len(rounds) < 2:
        return None, None
    placings = Placing.objects.filter(game=rounds[-2].game_id, round=rounds[-2].round)
    order = list(placings.order_by("place").values_list("participant", flat=True))
    seats = {key: seat for seat, key in enumerate(game.participant_ids)}
    return seats.get(order[0]), seats.get(order[-1])


def _rounds_before(game: Game) -> dict[UUID, int]:
    return dict(games_through(game).order_by("number").values_list("pk", "rounds_before"))


def _rounds(game: Game, rounds_before: dict[UUID, int]) -> list[SheetRound]:
    spans = pairwise([*rounds_before.values(), game.rounds_played])
    return [
        SheetRound(number, game_id, number - before)
        for game_id, (before, last) in zip(rounds_before, spans, strict=True)
        for number in range(before + 1, last + 1)
    ]


def _marks(rounds_before: dict[UUID, int], last: int) -> dict[int, dict[int, Mark]]:
    """Each participant's, by the round's number."""
    marks: dict[int, dict[int, Mark]] = defaultdict(dict)
    columns = ("game_id", "round", "participant_id", "place", "points", "played_by")
    placings = Placing.objects.filter(game__in=rounds_before).values_list(*columns)
    for game_id, round, participant, place, points, played_by in placings:
        number = rounds_before[game_id] + round
        if number <= last:  # Another may have ended since the game was read.
            marks[participant][number] = Mark(place, points, played_by == PlayedBy.STAND_IN)
    return marks
