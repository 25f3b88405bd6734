from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.defaultfilters import urlize
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from config.core.accounts.guests import current_guest
from config.core.web import notices
from daifugo.clubs.selectors.activity import activity_for
from daifugo.ladder.selectors import position_of
from daifugo.learning.course import COURSE
from daifugo.learning.pages.today import Today
from daifugo.models import Status
from daifugo.pages.lobby.your_games import rows
from daifugo.selectors.games import games_of
from daifugo.selectors.your_turn import waiting_for

MOST_ROWS = 4


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    """The front of the game for a newcomer; for a player, what waits for them."""
    guest, today = current_guest(request), Today.of(request)
    turns, clubs = waiting_for(guest), activity_for(guest)
    unfinished = games_of(guest, Status.WAITING, Status.PLAYING)[:MOST_ROWS]
    # People who are kept waiting come first: bots do not mind.
    games = list(dict.fromkeys([*(game for game in turns if game.evening.shared), *unfinished]))
    context = {
        "is_new": not (clubs or today.streak or games_of(guest).exists()),
        "rows": rows(games[:MOST_ROWS], guest),
        "waiting": len(turns),
        "clubs": clubs[:MOST_ROWS],
        "position": position_of(guest),
        "today": today,
        "lessons": COURSE,
        "lessons_done": sum(lesson.key in today.solved for lesson in COURSE),
    }
    return render(request, "home.html", context)


@require_safe
@cache_control(public=True, no_cache=True)
def site_notice(request: HttpRequest) -> HttpResponse:
    """For a table that was opened before the notice changed."""
    return JsonResponse({"html": urlize(notices.shown())})
