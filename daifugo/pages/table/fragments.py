"""All that changes on a game's page, as one piece of HTML. It needs no request and no database."""

from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from daifugo.engine.referee import seats_after
from daifugo.pages.claims import notices
from daifugo.pages.summary import Player
from daifugo.pages.table import prompts
from daifugo.pages.table.board import LINES_SENT, Board
from daifugo.pages.table.own_side import own_regions
from daifugo.pages.table.regions import render_region
from daifugo.pages.table.scene import Scene
from daifugo.selectors.claims import own_place


class RoomSeat(NamedTuple):
    player: Player
    hosts: bool
    yours: bool
    removed_by: str  # the name of the route by which the viewer may empty it, if any


def fragment_of(scene: Scene, board: Board | None = None) -> SafeString:
    """Pass the `board` to share it between the viewers of one version."""
    board = board or Board(scene.game)
    if scene.waiting:
        return _room(scene, board)
    return render_to_string("daifugo/table/live.html", table_context(scene, board))


def table_context(scene: Scene, board: Board) -> dict[str, Any]:
    """For live.html: each region, and the script's `data`. A lesson replaces a few regions."""
    seat, seats, order = scene.view.seat, board.seats, board.view.round.order
    # In turn order, from the viewer's left.
    others = order if seat is None else seats_after(seat, 1, order)
    data = prompts.script_data(scene.view) | {
        "seating": board.seating,
        "sharing": scene.sharing,
        "turnSeconds": scene.game.evening.turn_seconds,
    }
    return {
        **scene.attributes,
        **board.regions,
        **own_regions(scene, board),
        **notices.regions(scene),
        "others": mark_safe("".join(seats[other] for other in others)),
        "me": "" if seat is None else seats[seat],
        "log": _log(scene, board),
        "data": data,
    }


def _log(scene: Scene, board: Board) -> SafeString:
    """The board's lines, but for a gift whose cards this viewer may see."""
    if not board.has_gifts:
        return mark_safe("".join(board.log))
    lines = zip(scene.game.recent[-LINES_SENT:], board.log, strict=True)
    own = (
        board.log_line(scene.as_logged(e)) if e["action"] == "give" else line for e, line in lines
    )
    return mark_safe("".join(own))


def _room(scene: Scene, board: Board) -> SafeString:
    game, held = scene.game, scene.held
    host = own_place(game, game.evening.host_id)
    seats = tuple(
        RoomSeat(player, seat == host, seat.number in held, _remover(scene, player))
        for seat, player in zip(game.players, board.players, strict=True)
    )
    drawn = render_region(
        "daifugo/table/room/seats.html",
        game_id=game.pk,
        seats=seats,
        is_host=scene.is_host,
        seated=bool(held),
        may_ask_to_host=notices.may_ask_to_host(scene),
    )
    context = {**scene.attributes, **notices.regions(scene), "seats": drawn}
    return render_to_string("daifugo/table/room/live.html", context)


def _remover(scene: Scene, player: Player) -> str:
    if scene.is_host:
        return "" if player.number in scene.held[:1] else "daifugo:free_seat"
    return "daifugo:leave_seat" if len(scene.held) > 1 and player.number in scene.held else ""
