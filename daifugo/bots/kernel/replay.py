"""Playing the round so far again in the kernel, with stand-ins for the hidden cards."""

from collections.abc import Iterator
from itertools import dropwhile, islice

import numpy as np

from cards.bits import JOKERS, NATURALS, indexes
from daifugo.bots.base import Array, History
from daifugo.bots.kernel.compiler import fastest
from daifugo.bots.kernel.encoding import encode_move, encode_round
from daifugo.bots.kernel.inference import Evidence
from daifugo.bots.kernel.layout import PASS, STATE, KernelRules, State
from daifugo.bots.kernel.referee import make, to_act
from daifugo.engine import Action, Event, Move, Reason, Round, SeatView
from daifugo.engine.hands import bits_of, joined, of_ranks, without
from daifugo.engine.referee import Referee


def replay(rules: KernelRules, view: SeatView, history: History) -> tuple[Array, Evidence]:
    """The state's `history`, and the moves that bear on the hands that the rivals now hold."""
    events = list(dropwhile(lambda event: event.action is Action.GIVE, history))  # the exchange
    states = _states(rules, view, events)
    if states is None:
        return replay(rules, view, ())
    times, chosen, shed = np.array(list(_bearing(view, events)), np.int64).reshape(-1, 3).T.copy()
    return states["history"][-1], Evidence(states[times], chosen, shed)


def _bearing(view: SeatView, events: list[Event]) -> Iterator[tuple[int, int, int]]:
    """The index of each telling move, its cards, and all that its seat has shed from then on."""
    shed = [0] * len(view.counts)
    rivals = {seat for seat, count in enumerate(view.counts) if count and seat != view.seat}
    for at, event in reversed(list(enumerate(events))):
        for seat, cards in _losses(event):
            shed[seat] = joined(shed[seat], cards)
        if event.action in (Action.GIVE, Action.TAKE) and event.size:
            # Their earlier hands no longer follow from those that they have.
            rivals -= {event.seat, event.to}
        elif event.seat in rivals and event.action in (Action.PLAY, Action.PASS):
            yield at, event.cards or 0, shed[event.seat]


def _losses(event: Event) -> list[tuple[int, int]]:
    """Each seat that lost cards by this event, and those cards or stand-ins for them."""
    cards = 0 if event.action is Action.TAKE else _cards_of(event)
    return [(event.seat, cards), *event.bombed, *event.laid_down]


def _cards_of(event: Event) -> int:
    return _any_cards(event.size) if event.cards is None else event.cards


def _any_cards(count: int, but: int = 0) -> int:
    return bits_of(islice(indexes(without(NATURALS | JOKERS, but)), count))


def _counts_at_the_start(view: SeatView, events: list[Event]) -> list[int]:
    counts = list(view.counts)
    for event in events:
        for seat, cards in _losses(event):
            counts[seat] += cards.bit_count()
        gainer = event.seat if event.action is Action.TAKE else event.to
        if gainer is not None:
            counts[gainer] -= event.size
    for seat, reason in view.out:
        if reason is Reason.MIYAKO_OCHI:
            # No event says how many cards fell with it, so count all that nobody holds.
            counts[seat] += view.unseen.bit_count() + view.hand.bit_count() - sum(view.counts)
    return counts


def _states(rules: KernelRules, view: SeatView, events: list[Event]) -> Array | None:
    """The state before each move, and after the last. None if the events are no whole round."""
    states, counts = np.zeros(len(events) + 1, STATE), _counts_at_the_start(view, events)
    if events and min(counts) > 0:
        start = Round(view.rules, tuple(map(_any_cards, counts)), view.previous, events[0].seat)
        referee = Referee(start)
        referee.lead(events[0].seat)
        states[0] = first = encode_round(referee.state())
        states[0].opening = (events[0].cards or 0) & first.leading_card * view.rules.lead_holds_card
    for at, event in enumerate(events):
        move = event.play or Move(event.action, _cards_of(event), ranks=event.ranks)
        states[at + 1], state, (cards, kind) = states[at], states[at + 1], encode_move(move)
        # The kernel checks nothing, not even its indexes.
        if state.over or to_act(state) != event.seat or (kind < PASS) != bool(state.choices):
            return None
        _fit_hands(state, event)
        fastest(make)(rules, state, cards, kind)
    return states


def _fit_hands(state: State, event: Event) -> None:
    """Swap the stand-ins, so that hands hold the cards that they lose and no others that move."""
    receivers = [] if event.to is None else [event.to]
    lost = dict.fromkeys(range(state.players) if event.ranks else receivers, 0)
    for seat, cards in _losses(event):
        lost[seat] = joined(lost.get(seat, 0), cards)
    moving, hands = _cards_of(event) & NATURALS | of_ranks(event.ranks), state.hands
    for seat, cards in lost.items():
        if cards or moving:
            rest = max(0, int(hands[seat]).bit_count() - cards.bit_count())
            hands[seat] = joined(cards, _any_cards(rest, but=moving | cards))
