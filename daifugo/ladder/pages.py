"""The ladder's page, its one button, and the page of a guest's record."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from config.core.accounts.guests import current_guest, ensure_guest
from daifugo import bots
from daifugo.ladder import charts, services, stats
from daifugo.ladder.ranks import MASTER, RANKS, SAFE_RANKS, START, Rank
from daifugo.ladder.selectors import latest_changes, open_game_id, position_of
from daifugo.pages.lobby.usual_game import UsualGame
from daifugo.wording.mascots import level_name

RECENT_GAMES = 5


class Rung(NamedTuple):
    rank: Rank
    opponents: list[str]


@require_safe
@never_cache
def ladder(request: HttpRequest) -> HttpResponse:
    guest, levels = current_guest(request), bots.available()
    position = position_of(guest) or START
    rungs = [Rung(rank, _counted(rank.opponents_among(levels))) for rank in RANKS]
    context = {
        "position": position,
        "opponents": rungs[position.rank.number].opponents,
        "open_game_id": open_game_id(guest),
        "changes": latest_changes(guest, RECENT_GAMES),
        "rungs": rungs[::-1],
        "last_safe": RANKS[SAFE_RANKS - 1],
        "lacks_master": MASTER.level not in levels,
    }
    return render(request, "ladder/ladder.html", context)


def _counted(opponents: Iterable[tuple[str, float]]) -> list[str]:
    """Each level once, with its number if there are several."""
    counts = Counter(level_name(*each) for each in opponents)
    several = _("%(level)s ×%(count)d")
    return [several % {"level": name, "count": n} if n > 1 else name for name, n in counts.items()]


@require_POST
def play(request: HttpRequest) -> HttpResponse:
    """At the pace of "Play now". Sent again, it leads to the same game."""
    guest = ensure_guest(request)
    game, _is_new = services.play(guest=guest, bot_delay_ms=UsualGame.of(guest).bot_delay_ms)
    return redirect(game)


@require_safe
@never_cache
def record(request: HttpRequest) -> HttpResponse:
    record = stats.record_of(current_guest(request))
    climb = record.climb
    steps = [(step.games, step.rank.number) for step in climb.steps]
    means = [(each.mean, each.margin or 0) for each in record.trend]
    context = {
        "record": record,
        "rank": climb.steps[-1].rank if climb.steps else START.rank,
        "rank_chart": charts.rank_chart(climb.games, steps) if climb.games else None,
        "trend_chart": charts.trend_chart(means) if len(means) > 1 else None,
        "batch": stats.BATCH_ROUNDS,
    }
    return render(request, "ladder/record.html", context)
