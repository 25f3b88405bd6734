"""What a viewer may see of a saved game. Pages, REST and streams all get it from here."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.contrib.auth.models import User

from config.core.errors import Forbidden
from config.core.text import phrase
from daifugo import engine
from daifugo.engine.events import BLANK_ENTRY
from daifugo.models import Game

Entry = dict[str, Any]
# The phase between two rounds, which no round knows of.
PAUSE = "pause"


def not_seated() -> Forbidden:
    return Forbidden("not_seated", phrase("You have no seat in this game."))


def require_seat(game: Game, guest: User | None, seat: int | None = None) -> int:
    """`seat`, if it is the guest's. With none: theirs that is to act, else their first."""
    held = game.seats_of(guest)
    if not held:
        raise not_seated()
    if seat is None:
        return next((number for number in held if number == game.turn), held[0])
    if seat not in held:
        raise Forbidden("not_your_seat", phrase("That seat is not yours."))
    return seat


def redacted(game: Game, entry: Entry, seats: Collection[int | None]) -> Entry:
    """A history entry as the holder of these seats may see it. A finished round hides nothing."""
    entry = BLANK_ENTRY | entry  # An earlier release stored fewer fields.
    if entry["action"] != engine.Action.GIVE or entry["round"] <= len(game.results):
        return entry
    event = engine.Event.from_json(entry)
    seen = any(event.seen_by(seat).cards is not None for seat in seats)
    return entry if seen else entry | event.seen_by(None).to_json()


def hints_allowed(game: Game) -> bool:
    """On against bots; among people, only if the host says so; in a locked game, never."""
    if game.evening.locked:
        return False
    return game.evening.hints or sum(seat.holder_id is not None for seat in game.players) <= 1


@dataclass(frozen=True)
class GameView:
    """A game from one seat, or from none. `game` holds secrets: show only what is derived here."""

    game: Game
    guest: User | None
    seat: int | None

    @classmethod
    def of(cls, game: Game, guest: User | None, seat: int | None = None) -> "GameView":
        spectator = seat is None and not game.seats_of(guest)
        return cls(game, guest, None if spectator else require_seat(game, guest, seat))

    @cached_property
    def round(self) -> engine.SeatView:
        game = self.game
        if game.turn is not None or (game.snapshot and game.state.over):
            return engine.view_of(game.state, self.seat)
        undealt = engine.Round(game.parsed_rules, hands=(0,) * len(game.players), line=(0,))
        view = engine.view_of(game.state if game.snapshot else undealt, self.seat)
        return replace(view, turn=None, leader=None, choices=(), can_pass=False)

    @cached_property
    def recent(self) -> list[Entry]:
        return [redacted(self.game, entry, [self.seat]) for entry in self.game.recent]

    @property
    def facts(self) -> engine.GameFacts:
        game, held = self.game, self.game.seats_of(self.guest)
        seats = [
            engine.SeatFacts(
                name=None if seat.is_open else str(seat),
                bot=seat.bot or None,
                points=points,
                away=seat.away,
                yours=seat.number in held,
                program=seat.program,
                temperature=seat.temperature,
            )
            for seat, points in zip(game.players, game.points, strict=True)
        ]
        return engine.GameFacts(
            seats=seats,
            id=str(game.id),
            version=game.version,
            status=game.status,
            staged=game.evening.staged,
            locked=game.evening.locked,
            round=game.round,
            rounds=game.round_count,
            turn_seconds=game.evening.turn_seconds,
            deadline=game.deadline.isoformat() if game.deadline else None,
            hints=hints_allowed(game),
            host=game.evening.is_host(self.guest),
            auto_pass=self.seat is not None and game.players[self.seat].auto_pass,
            rematch=str(game.rematch_id) if game.rematch_id else None,
            next_game=str(game.next_game_id) if game.next_game_id else None,
            recent=self.recent,
            results=game.results,
        )

    def to_json(self) -> dict[str, Any]:
        view = engine.rest_view(self.round, self.facts)
        return view | {"phase": PAUSE} if self.game.paused else view


def call_link_for(game: Game, guest: User | None) -> str:
    """For the host, and whoever plays, queues or sits out. A table's link may travel further."""
    evening = game.evening
    if not (evening.call_link and guest):
        return ""
    belongs = evening.is_host(guest) or any(each.holder_id == guest.pk for each in game.everyone)
    return evening.call_link if belongs else ""
