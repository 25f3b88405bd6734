"""What is about to change at a table, in words. Everyone is told the same."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from daifugo import bots, engine
from daifugo.engine.results import title_for
from daifugo.models import Game, Status
from daifugo.pages.lobby.forms import clock_label
from daifugo.selectors.upcoming import Upcoming
from daifugo.wording.descriptions import rules_changes, rules_name
from daifugo.wording.titles import worded


class News(NamedTuple):
    heading: str = ""
    changes: tuple[str, ...] = ()
    queue: str = ""
    will_hold: bool = False

    @classmethod
    def of(cls, game: Game) -> "News":
        evening = game.evening
        asked = evening.plan_json or evening.held or any(seat.left for seat in game.players)
        if game.status != Status.PLAYING or not asked:
            return cls()
        upcoming = Upcoming(game)
        return cls(
            heading=_heading(upcoming),
            changes=(*_seating(upcoming), *_titles(upcoming), *_settings(upcoming)),
            queue=_names(upcoming, upcoming.lineup.queue),
            will_hold=evening.held and game.has_pauses and not game.paused,
        )


def _heading(upcoming: Upcoming) -> str:
    if upcoming.is_uncertain:
        return _("If the table plays on:")
    number = upcoming.game.rounds_before + upcoming.game.round + 1
    return _("From round %(number)d:") % {"number": number}


def _names(upcoming: Upcoming, participants: Iterable[int]) -> str:
    return ", ".join(map(upcoming.shown_name, participants))


def _seating(upcoming: Upcoming) -> Iterator[str]:
    if not upcoming.needs_a_new_game:
        return
    if upcoming.is_deserted:
        if leaving := [each for each in upcoming.resting if each in upcoming.seats]:
            yield _("Dealt out: %(names)s") % {"names": _names(upcoming, leaving)}
        yield _("Nothing is dealt until someone is back")
        return
    game, lineup = upcoming.game, upcoming.lineup
    # Which bot makes room depends on how the round ends.
    undecided = set() if game.paused else upcoming.bots.keys() - set(game.evening.plan.out)
    leaving = [each for each in upcoming.leaving if each not in undecided]
    if upcoming.joining:
        yield _("Dealt in: %(names)s") % {"names": _names(upcoming, upcoming.joining)}
    if leaving:
        yield _("Dealt out: %(names)s") % {"names": _names(upcoming, leaving)}
    if leaving != upcoming.leaving:
        yield _("Bots make room for people")
    for bot, level in game.evening.plan.levels:
        if bot in lineup.seats:
            yield f"{upcoming.shown_name(bot)}: {bots.BOT_LABELS.get(level, level)}"
    if game.evening.plan.order:
        yield _("Seats: %(names)s") % {"names": _names(upcoming, lineup.seats)}


def _titles(upcoming: Upcoming) -> Iterator[str]:
    """Comings and goings move the titles, which are known once the round is over."""
    game, rules = upcoming.game, upcoming.rules
    moved = upcoming.needs_a_new_game and (upcoming.joining or upcoming.leaving)
    if not (game.paused and moved) or upcoming.is_deserted:
        return
    order = engine.carried_order(rules, game.rounds_played, upcoming.lineup.ranking)
    titled = [
        f"{upcoming.shown_name(each)} ({worded(title_for(place, len(order)), rules.titles).label})"
        for place, each in enumerate(order)
    ]
    if titled:
        yield _("Titles: %(names)s") % {"names": ", ".join(titled)}


def _settings(upcoming: Upcoming) -> Iterator[str]:
    game, asked = upcoming.game, upcoming.game.evening.plan.settings
    if "turn_seconds" in asked:
        yield _("Turn clock: %(time)s") % {"time": clock_label(upcoming.turn_seconds)}
    if "rules" in asked:
        if asked["title"] or asked["preset"]:
            yield _("Rules: %(name)s") % {"name": asked["title"] or rules_name(asked["preset"])}
        yield from rules_changes(game.parsed_rules, upcoming.rules)
