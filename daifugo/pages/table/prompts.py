"""What the table says to the viewer, and what its script needs to help with a choice."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from daifugo import engine
from daifugo.engine.hands import show
from daifugo.models import Game, Status
from daifugo.pages.table.plays import listed_plays
from daifugo.selectors.upcoming import Upcoming
from daifugo.selectors.visibility import GameView
from daifugo.wording.picks import pick_prompt


def is_to_act(view: GameView) -> bool:
    seat = view.seat
    return seat is not None and seat == view.game.turn and not view.game.players[seat].away


def prompt(view: GameView) -> str:
    game, now = view.game, view.round
    if game.turn is None or game.imported:
        return _no_turn(game)
    if not is_to_act(view):
        return _waiting(now) % {"name": game.names[game.turn]}
    if now.pick:
        return str(pick_prompt(now.pick, now.rules, game.names))
    if now.countering:
        return _counter_prompt(now, auto_pass=game.players[game.turn].auto_pass)
    if now.opening:
        return _("Your lead: play %(card)s, alone or with others.") % {"card": show(now.opening)}
    if now.pile.top is None:
        return _("Your lead: play or pass.") if now.can_pass else _("Your lead: play anything.")
    return _answer_prompt(now)


def _answer_prompt(now: engine.SeatView) -> str:
    if not now.plays:
        return _("Nothing to play: pass.")
    if rank := now.pile.rank_to_match:
        return _("Your turn: play %(rank)s again, or pass.") % {"rank": rank}
    return _("Your turn: beat the pile or pass.")


def _no_turn(game: Game) -> str:
    if game.imported:  # The game that it was taken from may still be going on.
        return _("The imported record ends here.")
    if game.paused:
        return _between_rounds(game)
    over = game.status == Status.FINISHED
    return _("The game is over.") if over else _("The game was abandoned.")


def _between_rounds(game: Game) -> str:
    upcoming = Upcoming(game)
    if upcoming.awaits_a_person:
        return _("Everyone is sitting out. The table waits.")
    if game.evening.held:
        return _("The host is holding the table.")
    if upcoming.is_uncertain:
        return _("That was the last round.")
    if upcoming.awaits_a_tap:
        return _("The round is over.")
    return _("The next round is dealt in a moment.")


def _waiting(now: engine.SeatView) -> str:
    if now.pick:
        return _("%(name)s is choosing…")
    return _("%(name)s’s chance to counter…") if now.countering else _("%(name)s to play…")


def _counter_prompt(now: engine.SeatView, *, auto_pass: bool) -> str:
    if now.plays:
        return _("The pile is about to clear: counter it, or pass.")
    if auto_pass:
        return _("You have no counter: pass. An auto-pass could give that away.")
    return _("The pile is about to clear, and you have no counter: pass.")


def main_action(view: GameView) -> engine.Action:
    pick = view.round.pick
    return pick.action if pick and is_to_act(view) else engine.Action.PLAY


def _may_pass_ahead(view: GameView) -> bool:
    """Whether the viewer is still to answer this pile, with no counter open."""
    now, seat = view.round, view.seat
    if seat is None or view.game.turn is None or view.game.players[seat].away:
        return False
    if now.pile.top is None or now.countering:
        return False
    return bool(now.hand) and now.states[seat] is not engine.SeatState.LOCKED_OUT


def _played_for(game: Game) -> list[int]:
    """The seats where the clock or a bot has taken over since their person last moved."""
    missed = {entry["seat"] for entry in game.missed}
    return [seat.number for seat in game.players if seat.away or seat.number in missed]


def script_data(view: GameView) -> dict[str, Any]:
    """The script only looks things up in this: it knows no rule."""
    game, now, to_act = view.game, view.round, is_to_act(view)
    pick = now.pick if to_act else None
    left = game.deadline and (game.deadline - timezone.now()).total_seconds()
    return {
        "seat": view.seat,
        "name": "" if view.seat is None else game.names[view.seat],
        "round": game.round,
        "moves": game.move_count,
        "evening": game.evening_id,
        "results": game.rounds_scored,
        "paused": game.paused,
        "held": game.evening.held,
        "over": game.is_over,
        "rematch": bool(game.rematch_id),
        "reversed": now.pile.reverse,
        "secondsLeft": left,
        "prompt": prompt(view),
        "toAct": to_act,
        "action": main_action(view).value,
        "canPass": to_act and now.can_pass,
        "mayPassAhead": _may_pass_ahead(view),
        "playedFor": _played_for(game),
        "pick": pick and {"min": pick.least, "max": pick.most},
        "blocked": {card.code: str(why) for card, why in now.blocked.items()} if to_act else {},
        **listed_plays(now, now.legal_plays if to_act else []),
        "addMore": _("Add more cards to make a play."),
        "chooseFirst": _("Choose first, or press None."),
    }
