"""Buttons that change a game. Each is one service."""

from collections.abc import Callable, Collection
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from config.core.accounts.guests import current_guest
from config.core.errors import Conflict, Refusal
from config.core.web.http import wants_json
from daifugo.models import Game


def back_to_the_game(request: HttpRequest, id: UUID, refusal: Refusal) -> HttpResponse:
    messages.error(request, str(refusal))
    return redirect("daifugo:table", id)


def action(
    service: Callable[..., Game | None],
    *,
    then: str | None = None,
    shows: str = "daifugo:table",
    done: Collection[str] = (),
    reads: Collection[str] = (),
    **fixed: Any,
) -> Callable[..., HttpResponse]:
    """A view that calls a service with the path's values and the fields that it `reads`.

    It then redirects to the route `then` if one is given, or else to the game's route `shows`.
    The refusals in `done` mean that it has been done already, which is no error for a button.
    """

    @require_POST
    def view(request: HttpRequest, id: UUID, **path: Any) -> HttpResponse:
        game, fields = None, {name: request.POST.get(name) for name in reads}
        try:
            game = service(game_id=id, guest=current_guest(request), **path, **fields, **fixed)
        except Refusal as refusal:
            if refusal.code not in done:
                if wants_json(request) or not isinstance(refusal, Conflict):
                    raise
                return back_to_the_game(request, id, refusal)
        return redirect(then) if then else redirect(shows, game.pk if game else id)

    return view
