"""The dialog that ends a round, or the evening."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from config.core.text import listed
from daifugo import engine
from daifugo.models import Game, Status
from daifugo.pages.claims import notices
from daifugo.pages.evenings.news import News
from daifugo.pages.evenings.participants import Pause, own_people
from daifugo.pages.evenings.sheets import Row, ShownSheet, sheet_context
from daifugo.pages.summary import players_of
from daifugo.pages.table import branches
from daifugo.pages.table.scene import Scene
from daifugo.selectors.games import last_scored, live_rematch
from daifugo.selectors.sheets import ends_of_round_before
from daifugo.services.steps.next_game import has_room
from daifugo.wording.highlights import highlights
from daifugo.wording.narration import narrate, places
from daifugo.wording.scores import bonus_paid

MORE_ROUNDS = (1, 3, 5)
PODIUM = 3
MOST_STEPS = 5  # that a narrow phone has room for, beside the viewer's own


def result_context(request: HttpRequest, scene: Scene) -> dict[str, Any]:
    game = scene.game
    scored = last_scored(game)
    if not (scored or (game.status == Status.FINISHED and not game.is_branch)):
        raise Http404
    context = _last_round(scored, scene) if scored else {}
    if game.is_branch:
        return context | branches.result_context(scene)
    if game.status == Status.FINISHED:
        return context | _ending(request, scene)
    return context | {
        "alone": scene.alone,
        "news": News.of(game),
        "notices": notices.question(scene) or notices.notices(scene),
        "pause": Pause.of(scene),
        "own_people": own_people(scene),
        "is_host": scene.is_host,
    }


def _last_round(game: Game, scene: Scene) -> dict[str, Any]:
    """`game` is the one that it was played in, where the viewer may have had another seat."""
    own, players, totals = game.seats_of(scene.guest), players_of(game), game.points
    rules = game.parsed_rules
    order = places(game.results[-1], game.names, rules.titles)
    plays = game.moves.filter(round=len(game.results), action=engine.Action.PLAY)
    last_play, (was_first, was_last) = plays.last(), ends_of_round_before(game)
    told = highlights(
        order, plays.values_list("seat", "effects"), was_first=was_first, was_last=was_last
    )
    return {
        "number": game.rounds_played,
        "played_in": {"game_id": game.pk, "round": len(game.results)},
        "own": own,
        "rows": [(place, players[place.seat], totals[place.seat]) for place in order],
        "mine": next((place for place in order if own == [place.seat]), None),
        "winner": order[0],
        "highlights": [*filter(None, (_target_met(game), bonus_paid(order, rules))), *told],
        "last_play": last_play and narrate(last_play.entry, game.names),
    }


def _target_met(game: Game) -> str | None:
    rules, last = game.parsed_rules, map(engine.Result.from_json, game.results[-1])
    met = [each.seat for each in last if engine.reaches_target(rules, game.points, [each])]
    if not met:
        return None
    names = listed(game.names[seat] for seat in met)
    said = _("%(names)s reached the target of %(points)d")
    return said % {"names": names, "points": rules.target_points}


def _ending(request: HttpRequest, scene: Scene) -> dict[str, Any]:
    game, context = scene.game, sheet_context(request, scene)
    rematch = live_rematch(game)
    is_locked = game.evening.locked
    may_carry_on = scene.is_host and not (rematch or game.imported or is_locked)
    sheet: ShownSheet = context["sheet"]
    winners = [row for row in sheet.rows if row.place == 1]
    outcome = _outcome(game, sheet, winners)
    own = [row for row in sheet.rows if row.yours]
    you = own[0] if len(own) == 1 and sheet.rounds and not game.imported else None
    return context | {
        "outcome": outcome,
        "greeting": _("You win!") if winners == [you] and not game.forfeited else outcome,
        "podium": _podium(sheet.rows, you),
        "rematch_url": rematch and rematch.get_absolute_url(),
        "may_play_again": (bool(scene.held) or scene.is_host) and not is_locked,
        "more_rounds": [more for more in MORE_ROUNDS if may_carry_on and has_room(game, more)],
    }


def _podium(rows: Sequence[Row], you: Row | None) -> list[Row]:
    """The first places, and the viewer's. Of those who share a place, it has all or none."""
    first_left_out = min([PODIUM + 1, *(row.place for row in rows[MOST_STEPS:])])
    return [row for row in rows if row.place < first_left_out or row is you]


def _outcome(game: Game, sheet: ShownSheet, winners: list[Row]) -> str:
    if game.imported:
        return _("Imported game")
    if game.forfeited:
        people = listed(seat.shown_name for seat in game.players if seat.is_a_persons)
        return _("%(name)s resigned") % {"name": people}
    if not sheet.rounds:
        return _("No round was finished")
    if len(winners) > 1:
        return _("A shared victory")
    return _("%(name)s wins") % {"name": winners[0].player}
