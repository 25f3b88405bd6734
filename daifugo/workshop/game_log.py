"""What the site would store of a game that is played off it, to give the same views and record."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from cards.bits import to_codes
from config.core.input.limits import NAME_LENGTH
from daifugo.bots import History
from daifugo.engine import Deal, Event, GameFacts, Result, Rules, SeatFacts, SeatView, rest_view
from daifugo.records import FORMAT, VERSION
from daifugo.workshop.protocol import View

RECENT = 12
Entry = dict[str, Any]


class GameLog:
    """Begin each game with `start`, and `add` each round as it ends."""

    def start(self, id: str, seats: Sequence[SeatFacts], rounds: int) -> None:
        self._id, self._seats, self._length = id, list(seats), rounds
        self._rounds: list[tuple[Deal, Sequence[Event]]] = []
        self._moves = 0
        self._earlier: list[Entry] = []
        self._results: list[list[dict[str, Any]]] = []
        self._seen: dict[int | None, list[Entry]] = defaultdict(list)

    def add(self, dealt: Deal, events: Sequence[Event], results: Sequence[Result]) -> None:
        self._earlier = self._entries(events, max(0, len(events) - RECENT))
        self._rounds.append((dealt, events))
        self._moves += len(events)
        self._results.append([result.to_json() for result in results])
        for seat, _title, points, _reason in results:
            self._seats[seat] = self._seats[seat]._replace(points=self._seats[seat].points + points)
        self._seen.clear()

    def view(self, view: SeatView, history: History) -> View:
        """The REST view, with the round's `history`."""
        seen = self._seen[view.seat]
        seen += self._entries(history, len(seen))
        facts = GameFacts(
            seats=[
                seat._replace(yours=True) if number == view.seat else seat
                for number, seat in enumerate(self._seats)
            ],
            id=self._id,
            version=self._moves + len(seen) + 1,
            round=len(self._rounds) + 1,
            rounds=self._length,
            recent=(self._earlier + seen[-RECENT:])[-RECENT:],
            results=self._results,
        )
        return rest_view(view, facts) | {"history": list(seen)}

    def record(self, rules: Rules) -> dict[str, Any]:
        """The finished rounds, as the site imports them."""
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": rules.to_json(),
            "players": [
                {"name": (seat.name or "")[:NAME_LENGTH], "bot": seat.bot} for seat in self._seats
            ],
            "rounds": [
                {
                    "deal": [to_codes(hand) for hand in dealt.hands],
                    "drawn_seat": dealt.drawn_seat,
                    "moves": [_recorded(event) for event in events],
                    "results": results,
                }
                for (dealt, events), results in zip(self._rounds, self._results, strict=True)
            ],
        }

    def _entries(self, events: Sequence[Event], known: int) -> list[Entry]:
        round = len(self._rounds) + 1
        return [
            {"number": number, "round": round, "automatic": event.forced} | event.to_json()
            for number, event in enumerate(events[known:], self._moves + known + 1)
        ]


def _recorded(event: Event) -> Entry:
    return {"seat": event.seat, "automatic": event.forced} | event.move.to_json()
