"""Reading games from the database. What a viewer may see of them is decided in `visibility`."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Count, F, Q, QuerySet, TextField
from django.db.models.functions import Cast

from config.core.errors import NotFound
from config.core.text import phrase
from daifugo import engine
from daifugo.models import Claim, ClaimState, Evening, Game, Seat, Status


def get_game(game_id: UUID) -> Game:
    try:
        return Game.objects.get(pk=game_id)
    except Game.DoesNotExist:
        why = phrase("There is no such game. It may have been deleted.")
        raise NotFound("not_found", why) from None


def games_with_seats(game_ids: Collection[UUID]) -> dict[UUID, Game]:
    """Those that still exist, in two queries."""
    games = Game.objects.prefetch_related("seats").in_bulk(game_ids)
    return {pk: game for pk, game in games.items() if game.players}


def versions_of(game_ids: Collection[UUID]) -> dict[UUID, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "version"))


def get_current_game(game_id: UUID) -> Game:
    """The current game of the evening that this one is in."""
    return current_game_of(get_game(game_id))


def current_game_of(game: Game) -> Game:
    return game if game.is_current else current_games([game.evening_id]).first() or game


def current_games(evening_ids: Iterable[UUID]) -> QuerySet[Game]:
    return Game.objects.filter(evening__in=evening_ids, evening__current_game=F("pk"))


def last_scored(game: Game) -> Game | None:
    """The game that the evening's latest finished round was played in."""
    if game.results or not game.rounds_before:
        return game if game.results else None
    return games_before(game).first()


def games_through(game: Game) -> QuerySet[Game]:
    """The evening's games up to and including this one."""
    return game.evening.games.filter(number__lte=game.number)


def games_before(game: Game) -> QuerySet[Game]:
    """Latest first, from the one that finished the round before this game's first."""
    return game.evening.games.filter(rounds_before__lt=game.rounds_before).order_by("-number")


def games_of(guest: User | None, *statuses: Status) -> QuerySet[Game]:
    """The games that a guest hosts or sits in, last changed first; with statuses, only those.

    An evening is there once, as its current game, even while they queue or sit out, or after
    their seat was handed to someone else.
    """
    if guest is None:
        return Game.objects.none()
    handed_over = Claim.objects.filter(holder=guest, state=ClaimState.APPROVED)
    # A union lets each part use its index, where an OR would scan every game.
    ids = (
        Evening.objects.filter(host=guest)
        .values("current_game")
        .union(
            Seat.objects.filter(guest=guest, left=False).order_by().values("game"),
            guest.participations.filter(left=False).order_by().values("evening__current_game"),
            handed_over.order_by().values("evening__current_game"),
        )
    )
    games = Game.objects.filter(pk__in=ids, evening__current_game=F("pk"))
    games = with_status(games, *statuses) if statuses else games
    return games.order_by("-updated_at").prefetch_related("seats")


def last_solo_game(guest: User | None) -> Game | None:
    """The last that the guest began with only bots for company."""
    if guest is None:
        return None
    evenings = guest.hosted_evenings.filter(shared=False, staged=False, locked=False)
    own = evenings.values("current_game")
    people = Count("seats", filter=Q(seats__bot="") | Q(seats__guest__isnull=False))
    solo = Game.objects.filter(pk__in=own).values("pk").alias(people=people).filter(people=1)
    return Game.objects.filter(pk__in=solo.order_by("-created_at")[:1]).first()


def evenings_of(guest: User) -> QuerySet[Evening]:
    """All that name the guest anywhere: those that they left, and the hidden ones, too."""
    seated = guest.seats.order_by().values("game__evening")
    took_part = guest.participations.order_by().values("evening")
    hosted = Evening._base_manager.filter(host=guest).values("pk")
    return Evening._base_manager.filter(pk__in=hosted.union(seated, took_part))


def with_status(games: QuerySet[Game], *statuses: Status) -> QuerySet[Game]:
    # Given the bare column, SQLite walks everyone's games of that status by admin's index.
    return games.alias(unindexed=Cast("status", TextField())).filter(unindexed__in=statuses)


def live_rematch(game: Game) -> Game | None:
    """The game that followed this one, unless everyone left it."""
    again = game.rematch
    return again if again and again.status != Status.ABANDONED else None


def events_seen_by(game: Game, seat: int) -> list[engine.Event]:
    """The current round's history as a bot in that seat may know it."""
    moves = game.moves.filter(round=game.round, number__lte=game.move_count)
    return [move.event.seen_by(seat) for move in moves]
