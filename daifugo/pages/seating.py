"""Seats as the pages draw them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from daifugo import bots, engine
from daifugo.mascots import MASCOTS
from daifugo.models import Seat
from daifugo.viewing import GameView


@dataclass(frozen=True)
class SeatBox:
    seat: Seat
    cards: int
    points: int
    state: engine.SeatState
    title: engine.Title | None  # from the last round
    to_act: bool
    leads: bool

    @property
    def shown(self) -> str:
        """Differs whenever the box would look different."""
        return f"{self} {self.seat.number} {face(self.seat)} {role(self.seat)}"


def seat_boxes(view: GameView) -> list[SeatBox]:
    game, now = view.game, view.round
    players = len(game.players)
    titles = {seat: engine.title_for(place, players) for place, seat in enumerate(now.previous)}
    return [
        SeatBox(
            seat, cards, points, state, titles.get(n), to_act=n == now.turn, leads=n == now.leader
        )
        for n, (seat, cards, points, state) in enumerate(
            zip(game.players, now.counts, game.points, now.states, strict=True)
        )
    ]


def face(seat: Seat) -> str:
    if seat.bot and not seat.guest_id:
        return MASCOTS[seat.number].face
    return "🤖" if seat.bot else str(seat)[0].upper()


def role(seat: Seat) -> str:
    """What plays the seat, if not its person."""
    if seat.away:
        return _("Away")
    if seat.bot:
        return _("Bot: %(level)s") % {"level": bots.BOT_LABELS.get(seat.bot, seat.bot)}
    return ""
