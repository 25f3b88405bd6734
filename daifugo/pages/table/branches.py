"""What a branch adds to the table: undo, and the way back to the round that it was copied from."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from config.core.accounts.guests import current_guest
from config.core.errors import NotFound
from config.core.text import phrase
from daifugo.models import Game, Placing
from daifugo.pages.table.regions import render_region
from daifugo.pages.table.scene import Scene
from daifugo.selectors.games import get_game
from daifugo.services.steps.changes import require_host


def notes(scene: Scene) -> SafeString:
    return render_region(
        "daifugo/table/branch.html",
        game_id=scene.game.pk,
        is_own=bool(scene.held),
        may_undo=_has_moved(scene),
    )


def result_context(scene: Scene) -> dict[str, Any]:
    game = scene.game
    real = Placing.objects.filter(game=game.source_id, round=game.source_round, seat__in=scene.held)
    return {
        "is_own": bool(scene.held),
        "may_undo": _has_moved(scene),
        "real_place": real.values_list("place", flat=True).first(),
    }


def _has_moved(scene: Scene) -> bool:
    """Told from the last few moves, since a fragment makes no query. Past those, it is assumed."""
    game, copied = scene.game, scene.game.copied_moves or 0
    since = [entry["seat"] for entry in game.recent if entry["number"] > copied]
    return game.move_count - copied > Game.RECENT or any(seat in scene.held for seat in since)


@require_safe
def source(request: HttpRequest, id: UUID) -> HttpResponse:
    """To the replay, where the branch began. Only for its player: the link lets anyone watch."""
    game, guest = get_game(id), current_guest(request)
    require_host(game, guest)
    if game.source_id is None:
        raise NotFound("not_found", phrase("This game has no such round."))
    try:
        moves = get_game(game.source_id).moves.filter(round=game.source_round)
    except NotFound as error:
        if game.is_over:  # Its own replay holds the same moves.
            return redirect("daifugo:replay", game.pk, 1)
        why = phrase("The game that this practice table came from has been deleted.")
        raise NotFound("not_found", why) from error
    query = {"move": moves[game.copied_moves or 0].number, "review": game.seats_of(guest)}
    if not game.is_over:  # The rivals still hold those cards.
        query["seen_by"] = game.seats_of(guest)
    address = reverse("daifugo:replay", args=[game.source_id, game.source_round], query=query)
    return redirect(address)
