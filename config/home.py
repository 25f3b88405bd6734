from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from config.core.accounts.guests import current_guest
from daifugo.pages.lobby.your_games import rows
from daifugo.selectors.games import games_of
from daifugo.selectors.your_turn import waiting_for

LATEST_GAMES = 4


def home(request: HttpRequest) -> HttpResponse:
    guest = current_guest(request)
    context = {
        "rows": rows(games_of(guest)[:LATEST_GAMES], guest),
        "waiting": len(waiting_for(guest)),
    }
    return render(request, "home.html", context)
