"""The table's dialogs. They are fetched when opened, which keeps the live fragment small."""

from collections.abc import Callable
from typing import Any, NamedTuple
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.accounts.guests import current_guest
from config.core.web.http import public_url
from daifugo.models import Game, Status
from daifugo.pages.claims import notices
from daifugo.pages.evenings.news import News
from daifugo.pages.evenings.participants import Pause, own_people, people_at
from daifugo.pages.evenings.sheets import sheet_context
from daifugo.pages.summary import Player, Summary
from daifugo.pages.table.board import Board
from daifugo.pages.table.forms import LogForm, cleaned_or_400
from daifugo.pages.table.results import result_context
from daifugo.pages.table.scene import Scene
from daifugo.selectors.claims import name_of
from daifugo.services.deleting import can_delete
from daifugo.services.due_turns import current_game
from daifugo.services.seats import may_hand_over

LOG_LINES = 400
Context = dict[str, Any]


class MenuSeat(NamedTuple):
    player: Player
    yours: bool
    auto_pass: bool


def _log(request: HttpRequest, scene: Scene) -> Context:
    """The latest lines, or those before a move."""
    board, last = Board(scene.game), scene.game.move_count
    if before := cleaned_or_400(LogForm(request.GET))["before"]:
        last = min(last, before - 1)
    moves = scene.game.moves.filter(number__gt=last - LOG_LINES, number__lte=last)
    return {"lines": [board.log_line(scene.as_logged(move.entry)) for move in moves]}


def _menu(request: HttpRequest, scene: Scene) -> Context:
    game = scene.game
    people = [seat for seat in game.players if seat.holder_id and not game.is_over]
    listed = [
        MenuSeat(Player.of(seat), seat.number in scene.held, seat.auto_pass)
        for seat in people
        if may_hand_over(game, scene.guest, seat)
    ]
    own_seats = [seat for seat in listed if seat.yours]
    return {
        "alone": scene.alone,
        "is_changeable": game.is_changeable,
        "seats": listed,
        "own_seats": own_seats,
        "sharing": len(own_seats) > 1,
        "decides_on_hints": scene.is_host and len(people) > 1,
        "hints": game.evening.hints,
        "may_be_held_up": 0 < len(listed) < len(people) and not game.evening.turn_seconds,
        "can_delete": can_delete(game, scene.guest),
        "own_people": own_people(scene),
        "is_host": scene.is_host,
        "call_link": scene.call_link,
        "has_pauses": game.has_pauses,
        "held": game.evening.held,
        "pause": Pause.of(scene),
        "host_name": len(people) > 1 and name_of(game, game.evening.host_id),
        "may_ask_to_host": notices.may_ask_to_host(scene),
        "notices": notices.question(scene) or notices.notices(scene),
    }


def _people(request: HttpRequest, scene: Scene) -> Context:
    game = scene.game
    if game.status != Status.PLAYING:
        return {}
    return {
        "people": people_at(scene),
        "alone": scene.alone,
        "seated": bool(scene.held),
        "own_people": own_people(scene),
        "news": News.of(game),
        "undoable": notices.undoable(scene),
        "is_host": scene.is_host,
        "last_gives_way": game.evening.last_gives_way,
        "link": _link(request, game),
    }


def _link(request: HttpRequest, game: Game) -> str:
    """An evening has one link, which is its first game's."""
    return public_url(request, reverse("daifugo:table", args=[game.evening_id]))


_PANELS: dict[str, Callable[[HttpRequest, Scene], Context]] = {
    "avatar": lambda request, scene: {},
    "log": _log,
    "menu": _menu,
    "people": _people,
    "result": result_context,
    "scores": sheet_context,
}


@require_safe
@never_cache
def panel(request: HttpRequest, id: UUID, name: str) -> HttpResponse:
    if name not in _PANELS:
        raise Http404
    scene = Scene(current_game(id), current_guest(request))
    context = {"game": Summary.of(scene.game), **_PANELS[name](request, scene)}
    if name == "result" and scene.game.is_branch:
        name = "branch_result"
    return render(request, f"daifugo/table/panels/{name}.html", context)
