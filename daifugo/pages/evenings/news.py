"""What is about to change at a table, in words. Everyone is told the same."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from config.core.text import labelled, listed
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
    return listed(map(upcoming.shown_name, participants))


def _going(upcoming: Upcoming, leaving: list[int]) -> Iterator[str]:
    """Those who only sit out keep their points and can come back, so they are told apart."""
    if resting := [each for each in leaving if each in upcoming.resting]:
        yield _("Sitting out: %(names)s") % {"names": _names(upcoming, resting)}
    if gone := [each for each in leaving if each not in resting]:
        yield _("Dealt out: %(names)s") % {"names": _names(upcoming, gone)}


def _seating(upcoming: Upcoming) -> Iterator[str]:
    if not upcoming.needs_a_new_game:
        return
    if upcoming.is_deserted:
        yield from _going(upcoming, [each for each in upcoming.resting if each in upcoming.seats])
        yield _("Nothing is dealt until someone is back")
        return
    game, lineup = upcoming.game, upcoming.lineup
    # Which bot makes room depends on how the round ends.
    undecided = set() if game.paused else upcoming.bots.keys() - set(game.evening.plan.out)
    leaving = [each for each in upcoming.leaving if each not in undecided]
    if upcoming.joining:
        yield _("Dealt in: %(names)s") % {"names": _names(upcoming, upcoming.joining)}
    yield from _going(upcoming, leaving)
    if leaving != upcoming.leaving:
        yield _("Bots make room for people")
    for bot, level in game.evening.plan.levels:
        if bot in lineup.seats:
            yield labelled(upcoming.shown_name(bot), bots.BOT_LABELS.get(level, level))
    if game.evening.plan.order:
        yield _seat_order(upcoming)


def _seat_order(upcoming: Upcoming) -> str:
    """Under `reseat`, the host's order holds only for a round that begins without titles."""
    game, rules, seats = upcoming.game, upcoming.rules, upcoming.lineup.seats
    if rules.reseat and engine.carried_order(rules, game.rounds_before + game.round, seats):
        return _("Seats go by the last round’s places")
    return _("Seats: %(names)s") % {"names": _names(upcoming, seats)}


def _titles(upcoming: Upcoming) -> Iterator[str]:
    """Comings and goings move the titles, which are known once the round is over."""
    game, rules = upcoming.game, upcoming.rules
    moved = upcoming.needs_a_new_game and (upcoming.joining or upcoming.leaving)
    if not (game.paused and moved) or upcoming.is_deserted:
        return
    order = engine.carried_order(rules, game.rounds_played, upcoming.lineup.ranking)
    titles = (worded(title_for(place, len(order)), rules.titles) for place in range(len(order)))
    titled = [
        _("%(name)s (%(title)s)") % {"name": upcoming.shown_name(each), "title": title.label}
        for each, title in zip(order, titles, strict=True)
    ]
    if titled:
        yield _("Titles: %(names)s") % {"names": listed(titled)}


def _settings(upcoming: Upcoming) -> Iterator[str]:
    game, asked = upcoming.game, upcoming.game.evening.plan.settings
    if "turn_seconds" in asked:
        yield _("Turn clock: %(time)s") % {"time": clock_label(upcoming.turn_seconds)}
    if "rules" in asked:
        if asked["title"] or asked["preset"]:
            yield _("Rules: %(name)s") % {"name": asked["title"] or rules_name(asked["preset"])}
        yield from rules_changes(game.parsed_rules, upcoming.rules)
