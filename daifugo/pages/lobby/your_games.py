"""A guest's games, and a chart of how they placed."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from config.core.accounts.guests import current_guest
from config.core.accounts.ownership import owned_by
from daifugo.models import Game, RuleSet, Status
from daifugo.pages.summary import Summary
from daifugo.selectors.games import games_of
from daifugo.selectors.sheets import standings_of
from daifugo.selectors.your_turn import is_turn_of, waiting_for
from daifugo.services.deleting import can_delete

PAGE_SIZE = 20
CHART_GAMES = 14
CHART_LEFT, CHART_WIDTH, CHART_TOP, CHART_HEIGHT = 62, 282, 16, 88


class GameRow(NamedTuple):
    game: Summary
    names: list[str]
    updated_at: datetime
    your_turn: bool
    deadline: datetime | None
    to_act: str
    place: int | None
    can_delete: bool


class Point(NamedTuple):
    x: int
    y: int
    place: int


def rows(games: Iterable[Game], guest: User | None) -> list[GameRow]:
    return [
        GameRow(
            game=Summary.of(game),
            names=[seat.shown_name for seat in game.players if not seat.is_open],
            updated_at=game.updated_at,
            your_turn=is_turn_of(game, guest),
            deadline=game.deadline,
            to_act="" if game.turn is None else game.names[game.turn],
            place=_place(game, guest),
            can_delete=can_delete(game, guest),
        )
        for game in games
    ]


def _place(game: Game, guest: User | None) -> int | None:
    """The guest's final place, if they played exactly one seat."""
    held = game.seats_of(guest)
    if game.forfeited:
        return len(game.players)
    if game.status != Status.FINISHED or game.imported or len(held) != 1:
        return None
    return next(row.place for row in standings_of(game) if row.seat in held)


def chart(guest: User | None) -> list[Point]:
    """Oldest first, with first place at the top and last at the bottom for any size of table."""
    finished = rows(
        games_of(guest, Status.FINISHED).filter(evening__staged=False)[:CHART_GAMES], guest
    )
    placed = [(row.place, len(row.names)) for row in reversed(finished) if row.place]
    step = CHART_WIDTH // max(1, len(placed) - 1)
    return [
        Point(
            CHART_LEFT + at * step, CHART_TOP + CHART_HEIGHT * (place - 1) // (players - 1), place
        )
        for at, (place, players) in enumerate(placed)
    ]


def your_games(request: HttpRequest) -> HttpResponse:
    guest = current_guest(request)
    games = Paginator(games_of(guest), PAGE_SIZE).get_page(request.GET.get("page"))
    # A page of numbers, so that the template has no way to the games themselves.
    page = Paginator(range(games.paginator.count), PAGE_SIZE).page(games.number)
    context = {
        "page": page,
        "rows": rows(games, guest),
        "waiting": len(waiting_for(guest)),
        "chart": chart(guest),
        "chart_games": CHART_GAMES,
        "rule_sets": owned_by(RuleSet.objects.all(), guest),
    }
    return render(request, "daifugo/lobby/your_games.html", context)
