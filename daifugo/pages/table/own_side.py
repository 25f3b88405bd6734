"""The part of the table that is one viewer's own: their hand, and what goes with it."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString

from cards.bits import RANKS, to_codes
from daifugo import engine
from daifugo.pages.evenings.participants import Pause, own_people
from daifugo.pages.summary import Player
from daifugo.pages.table import branches, prompts
from daifugo.pages.table.board import Board, Cards
from daifugo.pages.table.regions import render_region
from daifugo.pages.table.scene import Scene
from daifugo.selectors.upcoming import Upcoming
from daifugo.selectors.visibility import Entry, hints_allowed
from daifugo.services.steps.schedule import AUTO_PASS_SECONDS


class Gift(NamedTuple):
    received: bool
    name: str
    cards: Cards  # none for a whole hand


class HandCard(NamedTuple):
    code: str
    copy: int  # tells two jokers apart
    fresh: bool  # just received


def own_regions(scene: Scene, board: Board) -> dict[str, SafeString]:
    gifts, action = _gifts(scene, board), prompts.main_action(scene.view)
    now = scene.view.round
    fresh = tuple(code for gift in gifts if gift.received for code in gift.cards)
    return {
        "notes": branches.notes(scene) if scene.game.is_branch else _notes(scene, board),
        "gifts": render_region("daifugo/table/gifts.html", gifts=gifts),
        "offer": _offer(now, action),
        "hand": _hand(now, fresh),
        "controls": _controls(scene, board, action),
    }


def _gifts(scene: Scene, board: Board) -> tuple[Gift, ...]:
    """What the viewer gave or received since they last played or passed."""
    seat = scene.view.seat
    if seat is None or not board.has_gifts:
        return ()
    gifts: list[Gift] = []
    for entry in board.this_round(scene.view.recent):
        if entry["action"] == "give" and entry["cards"] and seat in (entry["seat"], entry["to"]):
            received = entry["to"] == seat
            gifts += _gifts_of(entry, received, board.names[entry["seat" if received else "to"]])
        elif entry["seat"] == seat:
            gifts.clear()
    return tuple(gifts)


def _gifts_of(entry: Entry, received: bool, name: str) -> list[Gift]:
    if engine.Effect.CATACLYSM in entry["effects"]:
        return [Gift(True, name, ())] if received else []
    # In a blind exchange, the tribute crosses with the gift.
    crossing = [Gift(not received, name, tuple(entry["received"]))] if entry["received"] else []
    return [Gift(received, name, tuple(entry["cards"])), *crossing]


def _offer(now: engine.SeatView, action: engine.Action) -> SafeString:
    if now.pick and action is engine.Action.TAKE:
        return render_region("daifugo/table/offer.html", cards=tuple(to_codes(now.pick.cards)))
    return render_region(
        "daifugo/table/offer.html", ranks=RANKS if action is engine.Action.BOMB else ()
    )


def _hand(now: engine.SeatView, fresh: Cards) -> SafeString:
    cards = _hand_cards(tuple(card.code for card in now.sorted_hand), fresh)
    return render_region("daifugo/table/hand.html", cards=cards)


@lru_cache(maxsize=1024)  # Most moves leave a hand as it was.
def _hand_cards(codes: Cards, fresh: Cards) -> tuple[HandCard, ...]:
    copies = ((code, codes[: at + 1].count(code)) for at, code in enumerate(codes))
    return tuple(HandCard(code, copy, fresh=copy <= fresh.count(code)) for code, copy in copies)


def _notes(scene: Scene, board: Board) -> SafeString:
    game = scene.game
    missed = (scene.as_logged(entry) for entry in game.missed if entry["seat"] in scene.held)
    awaited = _waited_for(scene, board)
    return render_region(
        "daifugo/table/notes.html",
        game_id=game.pk,
        missed=tuple(map(board.line, missed)),
        waited_for=awaited,
        not_here=awaited is not None and game.players[awaited.number].awaited,
    )


def _waited_for(scene: Scene, board: Board) -> Player | None:
    """Someone else, whose turn it is and whom no clock will hurry."""
    turn = scene.game.turn
    if not scene.held or turn is None or turn in scene.held or scene.game.deadline:
        return None
    return None if board.players[turn].bot else board.players[turn]


def _controls(scene: Scene, board: Board, action: engine.Action) -> SafeString:
    game, seat, pick = scene.game, scene.view.seat, scene.view.round.pick
    if game.is_over:
        return render_region("daifugo/table/controls/over.html", game=board.summary)
    pause = Pause.of(scene)
    deserted = pause and pause.deserted
    if seat is not None and board.players[seat].away and not deserted:
        return render_region("daifugo/table/controls/away.html", game_id=game.pk, seat=seat)
    if pause and (scene.held or scene.is_host) and not deserted:
        return render_region("daifugo/evenings/pause.html", pause=pause)
    if not (deserted or scene.held) and game.seats_owned_by(scene.guest):
        return render_region(
            "daifugo/table/controls/withheld.html", last=Upcoming(game).is_uncertain
        )
    if deserted or not scene.held:
        return render_region(
            "daifugo/evenings/bench.html",
            game_id=game.pk,
            own_people=own_people(scene),
            removed=scene.was_removed,
            may_join=game.is_changeable,
        )
    if seat is None:
        return render_region("daifugo/table/controls/no_hand.html")
    return render_region(
        "daifugo/table/controls/playing.html",
        action=action,
        hints=hints_allowed(game),
        may_decline=not (pick and pick.least),
        countering=scene.view.round.countering and not pick,
        pass_seconds=AUTO_PASS_SECONDS,
    )
