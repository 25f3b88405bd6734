"""Shows a drill's position with the table's own templates, through a game that is never saved."""

from collections.abc import Sequence
from copy import copy

from django.contrib.auth.models import User
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from daifugo import bots, engine
from daifugo.learning.drills import YOU, Frame
from daifugo.models import Evening, Game, Seat, Status
from daifugo.pages.table.board import Board, SeatBox
from daifugo.pages.table.scene import Scene
from daifugo.wording.mascots import BOT_NAMES

# Holds your seat, so that a visitor need not be a guest to look.
_STAND_IN = User(pk=-1)


def scene_of(
    frame: Frame, *, version: int, ended: bool, seat: int = YOU, cast: Sequence[Seat] = ()
) -> Scene:
    """A drill that has `ended` is left as it lies, with nobody to act.

    The opponents look like the `cast`, which are a real game's seats, or else are the usual bots.
    """
    rules = frame.state.rules
    entries = [
        {"number": number, "round": 1, "automatic": False} | event.to_json()
        for number, event in enumerate(frame.events, 1)
    ]
    game = Game.first_of(
        Evening(),
        status=Status.ABANDONED if ended else Status.PLAYING,
        version=version,
        rules=rules.to_json(),
        preset=engine.preset_of(rules) or "",
        round=1,
        round_count=1,
        snapshot=engine.to_snapshot(frame.state),
        move_count=len(entries),
        recent=entries,
    )
    game.players = [_opponent(number, cast) for number in range(len(frame.state.hands))]
    game.players[seat] = Seat(number=seat, name=_("You"), guest=_STAND_IN)
    return Scene(game, _STAND_IN)


def _opponent(number: int, cast: Sequence[Seat]) -> Seat:
    if not cast:
        return Seat(number=number, name=BOT_NAMES[number], bot=bots.DEFAULT_BOT)
    seat = copy(cast[number])
    seat.points_before = 0
    if seat.is_a_persons:
        seat.bot = ""  # Whoever is standing in now.
    return seat


class StagedBoard(Board):
    """Its opponents have no level, and may hold their cards face up."""

    def __init__(self, game: Game, *, face_up: bool) -> None:
        super().__init__(game)
        self.state, self.face_up = game.state, face_up

    def seat(self, box: SeatBox) -> SafeString:
        number = box.player.number
        shown = self.face_up and number != YOU
        return render_to_string(
            "learning/table/seat.html",
            {
                "box": box._replace(player=box.player._replace(bot="")),
                "face_up": shown,
                "hand": engine.view_of(self.state, number).sorted_hand if shown else (),
            },
        )
