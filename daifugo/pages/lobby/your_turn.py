"""The tables that wait for a guest, and the way from one to the next."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.accounts.guests import current_guest
from daifugo.models import Status
from daifugo.pages.lobby.your_games import rows
from daifugo.selectors.games import games_of
from daifugo.selectors.your_turn import waiting_for


@require_safe
@never_cache
def your_turns(request: HttpRequest) -> HttpResponse:
    guest = current_guest(request)
    return render(
        request, "daifugo/lobby/your_turn/page.html", {"rows": rows(waiting_for(guest), guest)}
    )


@require_safe
@never_cache
def next_turn(request: HttpRequest) -> HttpResponse:
    """Chosen when it is followed, so that a link on an old page still leads somewhere useful."""
    waiting = waiting_for(current_guest(request))
    return redirect(waiting[0] if waiting else "daifugo:turns")


@require_safe
@never_cache
def elsewhere(request: HttpRequest, id: UUID) -> HttpResponse:
    """For one table's page: a link to the others that wait. 204 if none is even in play."""
    guest = current_guest(request)
    if not games_of(guest, Status.PLAYING).exclude(pk=id).exists():
        return HttpResponse(status=204)
    count = sum(game.pk != id for game in waiting_for(guest))
    return render(request, "daifugo/lobby/your_turn/elsewhere.html", {"count": count})
