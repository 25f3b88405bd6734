"""What the table asks about a move before it is made."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.accounts.guests import current_guest
from daifugo import engine
from daifugo.models import Game
from daifugo.pages.rules.judge import judge_address
from daifugo.pages.table.forms import QuestionForm, cleaned_or_400
from daifugo.selectors.games import get_game
from daifugo.selectors.visibility import GameView
from daifugo.services.hints import hint_for, hint_json, objection_to
from daifugo.services.steps.changes import stale


@require_safe
@never_cache
def hint(request: HttpRequest, id: UUID) -> HttpResponse:
    game, asked = _question(request, id)
    advice = hint_for(game=game, guest=current_guest(request), seat=asked["seat"])
    return JsonResponse(hint_json(advice))


@require_safe
@never_cache
def check(request: HttpRequest, id: UUID) -> HttpResponse:
    game, asked = _question(request, id)
    move = engine.Move.read(asked["action"], asked["cards"], asked["ranks"])
    why = objection_to(game=game, guest=current_guest(request), move=move, seat=asked["seat"])
    return JsonResponse({"code": why and why.code, "detail": why and str(why)})


@require_safe
@never_cache
def judge(request: HttpRequest, id: UUID) -> HttpResponse:
    """The judge's address is for sharing, so it holds only what a spectator sees."""
    return redirect(judge_address(GameView(get_game(id), guest=None, seat=None).round))


def _question(request: HttpRequest, id: UUID) -> tuple[Game, dict[str, Any]]:
    """A page that has fallen behind gets no answer about a position that it does not show."""
    asked = cleaned_or_400(QuestionForm(request.GET))
    game = get_game(id)
    if asked["logged"] not in (None, game.move_count):
        raise stale()
    return game, asked
