"""Playing the round so far again in the kernel, with stand-ins for the hidden cards."""

from collections.abc import Iterator
from itertools import dropwhile, islice

import numpy as np

from cards.bits import indexes
from daifugo.bots.base import History
from daifugo.bots.features import Array
from daifugo.bots.kernel.evidence import Evidence
from daifugo.bots.kernel.layout import PASS, STATE, Book
from daifugo.bots.kernel.packing import Packed, pack_move, pack_round
from daifugo.bots.kernel.referee import make, to_act
from daifugo.engine import Action, Event, Move, Reason, Round, SeatView
from daifugo.engine.hands import OF_RANK, POSITION, bits_of, joined, without
from daifugo.engine.referee import Referee


def retrace(book: Book, view: SeatView, history: History) -> tuple[Array, Evidence]:
    """The state's `told`, and the moves that bear on the hands that the rivals now hold."""
    events = list(dropwhile(lambda event: event.action is Action.GIVE, history))  # the exchange
    *hands, nobodys = _stand_ins(view, events)
    moves = [_take_back(event, hands, nobodys) for event in reversed(events)][::-1]
    states = _states(book, view, hands, events, moves)
    if states is None:
        return retrace(book, view, ())
    times, chosen, shed = np.array(list(_bearing(view, events)), np.int64).reshape(-1, 3).T.copy()
    return states["told"][-1], Evidence(states[times], chosen, shed)


def _bearing(view: SeatView, events: list[Event]) -> Iterator[tuple[int, int, int]]:
    """The index of each telling move, its cards, and all that its seat has shed from then on."""
    shed = [0] * len(view.counts)
    rivals = {seat for seat, count in enumerate(view.counts) if count and seat != view.seat}
    for at, event in reversed(list(enumerate(events))):
        _give_back(shed, event, event.cards or 0)
        if event.action is Action.GIVE and event.size:
            # Their earlier hands no longer follow from those that they have.
            rivals -= {event.seat, event.to}
        elif event.seat in rivals and event.action in (Action.PLAY, Action.PASS):
            yield at, event.cards or 0, shed[event.seat]


def _stand_ins(view: SeatView, events: list[Event]) -> list[int]:
    """Hands of the right sizes, and then the cards that nobody holds."""
    bombed = sum({OF_RANK[POSITION[rank]] for event in events for rank in event.ranks})
    hands, rest = [], view.unseen
    for seat, count in enumerate(view.counts):
        hands.append(_any_cards(rest & ~bombed, 0 if seat == view.seat else count))
        rest = without(rest, hands[-1])
    return [view.hand if seat == view.seat else hand for seat, hand in enumerate([*hands, rest])]


def _any_cards(cards: int, count: int) -> int:
    return bits_of(islice(indexes(cards), count))


def _take_back(event: Event, hands: list[int], nobodys: int) -> Packed:
    """Put the hands as they were before it. Gives the move, packed."""
    for seat, reason in event.exits:
        if reason is Reason.MIYAKO_OCHI:
            hands[seat] = nobodys
    cards = event.cards or 0
    if event.to is not None:
        cards = _any_cards(hands[event.to], event.size)
        hands[event.to] = without(hands[event.to], cards)
    _give_back(hands, event, cards)
    return pack_move(event.play or Move(event.action, cards, ranks=event.ranks))


def _give_back(hands: list[int], event: Event, cards: int) -> None:
    for seat, lost in event.bombed or [(event.seat, cards)]:
        hands[seat] = joined(hands[seat], lost)


def _states(
    book: Book, view: SeatView, hands: list[int], events: list[Event], moves: list[Packed]
) -> Array | None:
    """The state before each move, and after the last. None if the events are no whole round."""
    states = np.zeros(len(moves) + 1, STATE)
    if events and all(hands):
        referee = Referee(Round(view.rules, tuple(hands), view.previous, events[0].seat))
        referee.open_round(events[0].seat)
        referee.opening &= events[0].cards or 0  # A stand-in may hold that card by chance.
        states[0] = pack_round(referee.state())
    for at, (event, (cards, kind)) in enumerate(zip(events, moves, strict=True)):
        states[at + 1] = state = states[at]
        # The kernel checks nothing, not even its indexes.
        if state.over or to_act(state) != event.seat or (kind < PASS) != bool(state.choices):
            return None
        make(book, states[at + 1], cards, kind)
    return states
