"""Where a guest stands on the ladder, and what each game did to that."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, Self
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.db.models.functions import Coalesce

from daifugo.ladder.models import Climber, RankedGame
from daifugo.ladder.ranks import RANKS, Position


class Change(NamedTuple):
    """What a ranked game came to."""

    game_id: UUID | None
    played_at: datetime  # As the list of games has it. A deleted game has only its start.
    place: int
    forfeited: bool
    before: Position
    after: Position

    @classmethod
    def of(cls, row: RankedGame, played_at: datetime) -> Self:
        after = Position(RANKS[row.rank_after or 0], row.points_after or 0)
        return cls(row.game_id, played_at, row.place or 0, row.forfeited, row.position, after)

    @property
    def promoted(self) -> bool:
        return self.after.rank > self.before.rank

    @property
    def demoted(self) -> bool:
        return self.after.rank < self.before.rank

    @property
    def points(self) -> int:
        """Gained or lost. A new rank counts afresh, so then it is what the place was worth."""
        if self.promoted or self.demoted:
            return self.before.rank.awards[self.place - 1]
        return self.after.points - self.before.points


def position_of(guest: User | None) -> Position | None:
    """None until they have begun a ranked game."""
    climber = guest and Climber.objects.filter(guest=guest).first()
    return climber.position if climber else None


def open_game_id(guest: User | None) -> UUID | None:
    return _games(guest).filter(place=None).values_list("game", flat=True).first()


def settled_games(guest: User | None) -> QuerySet[RankedGame]:
    """Oldest first."""
    return _games(guest).exclude(place=None)


def change_in(game_id: UUID, guest: User | None) -> Change | None:
    return next(_changes(settled_games(guest).filter(game=game_id)), None)


def latest_changes(guest: User | None, count: int) -> list[Change]:
    return list(_changes(settled_games(guest).reverse()[:count]))


def _changes(games: QuerySet[RankedGame]) -> Iterator[Change]:
    timed = games.annotate(played_at=Coalesce("game__updated_at", "created_at"))
    return (Change.of(row, row.played_at) for row in timed)


def _games(guest: User | None) -> QuerySet[RankedGame]:
    return RankedGame.objects.filter(guest=guest) if guest else RankedGame.objects.none()
