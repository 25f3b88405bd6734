"""What a move did: one entry of the history."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from cards.bits import to_codes
from cards.card import Rank
from cards.notation import read_rank
from daifugo.engine.hands import read_hand
from daifugo.engine.judging.readings import read_play
from daifugo.engine.moves import Action, Move
from daifugo.engine.plays import Play
from daifugo.engine.results import Exit, Reason
from daifugo.engine.rules.effects import Effect, Effects


class Event(NamedTuple):
    """A move as resolved, with all that came of it. It is secret until passed through `seen_by`."""

    seat: int
    action: Action
    cards: int | None = 0  # None for a gift that the viewer may not see
    size: int = 0  # how many cards were played, given or discarded
    play: Play | None = None
    ranks: tuple[Rank, ...] = ()
    effects: Effects = ()
    to: int | None = None  # who received a gift
    skipped: tuple[int, ...] = ()
    bombed: tuple[tuple[int, int], ...] = ()  # each seat hit, and the cards that it lost
    exits: tuple[Exit, ...] = ()  # who left the round, and how
    house_rules: tuple[str, ...] = ()  # the names of the house rules that fired
    laid_down: tuple[tuple[int, int], ...] = ()  # a seat that a rule put out, and its cards
    received: int | None = 0  # the tribute of a blind exchange; None if the viewer may not see it
    fired: tuple[int, ...] = ()  # the positions of those house rules, since names may repeat

    @property
    def forced(self) -> bool:
        """A tribute is paid by `start_round`, so a replay must not apply it again."""
        return Effect.TRIBUTE in self.effects

    @property
    def move(self) -> Move:
        """The move that replays this event."""
        if self.play:
            return Move.of(self.play)
        return Move(self.action, self.cards or 0, ranks=self.ranks)

    @property
    def words(self) -> list[str] | None:
        if self.cards is None:
            return None
        return self.play.words if self.play else to_codes(self.cards)

    def seen_by(self, seat: int | None) -> Event:
        """The event as a seat, or a spectator, may see it during the round."""
        secret = self.action is Action.GIVE and (seat is None or seat not in (self.seat, self.to))
        if not secret:
            return self
        return self._replace(cards=None, received=0 if self.received == 0 else None)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "action": self.action.value,
            "cards": self.words,
            "ranks": [rank.code for rank in self.ranks],
            "count": self.size,
            "effects": [effect.value for effect in self.effects],
            "to": self.to,
            "skipped": list(self.skipped),
            "bombed": _losses_to_json(self.bombed),
            "exits": [{"seat": seat, "reason": reason.value} for seat, reason in self.exits],
            "house_rules": list(self.house_rules),
            "laid_down": _losses_to_json(self.laid_down),
            "received": None if self.received is None else to_codes(self.received),
        } | ({"fired": list(self.fired)} if self.fired else {})

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Event:
        """The inverse of `to_json`, for data that any release wrote: a field left out is blank."""
        data = BLANK_ENTRY | dict(data)
        action, words = Action(data["action"]), data["cards"]
        play = read_play(words) if action is Action.PLAY else None
        return cls(
            seat=data["seat"],
            action=action,
            cards=None if words is None else play.cards if play else read_hand(words),
            size=data["count"],
            play=play,
            ranks=tuple(map(read_rank, data["ranks"])),
            effects=tuple(map(Effect, data["effects"])),
            to=data["to"],
            skipped=tuple(data["skipped"]),
            bombed=_losses(data["bombed"]),
            exits=tuple(Exit(each["seat"], Reason(each["reason"])) for each in data["exits"]),
            house_rules=tuple(data["house_rules"]),
            laid_down=_losses(data["laid_down"]),
            received=None if data["received"] is None else read_hand(data["received"]),
            fired=tuple(data.get("fired", ())),
        )


def _losses_to_json(losses: tuple[tuple[int, int], ...]) -> list[dict[str, Any]]:
    return [{"seat": seat, "cards": to_codes(cards)} for seat, cards in losses]


def _losses(data: list[dict[str, Any]]) -> tuple[tuple[int, int], ...]:
    return tuple((loss["seat"], read_hand(loss["cards"])) for loss in data)


BLANK_ENTRY = {
    name: value
    for name, value in Event(0, Action.PASS).to_json().items()
    if name not in ("seat", "action")
}
