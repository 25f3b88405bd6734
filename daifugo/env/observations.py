"""A seat's view as a row of zeros and ones. Seats are counted in turn from the viewer's own."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cards.bits import CARDS, RANKS
from daifugo.engine import Phase, SeatState, SeatView, Shape
from daifugo.engine.referee import DEADLOCK_PASSES
from daifugo.env.actions import Picked

_DECK = len(CARDS)
_MOST_COUNTED = 27  # Half a deck. A larger hand, or pick, reads as the largest that fits.
_MOST_PICKED = 6
_MOST_STACKED = 3
_ONES = [(1 << min(count, _MOST_COUNTED)) - 1 for count in range(_DECK + 1)]
_PHASES = {phase: 1 << at for at, phase in enumerate(Phase)}
_SHAPES = {shape: 1 << at for at, shape in enumerate(Shape)}
_STATES = {state: 1 << at for at, state in enumerate(SeatState)}

Field = tuple[str, int, int]  # its name, its width, and its bits


def observation(view: SeatView, picked: Picked) -> NDArray[np.int8]:
    bits = size = 0
    for _name, width, value in _fields(view, picked):
        if value:
            bits |= value << size
        size += width
    packed = np.frombuffer(bits.to_bytes(size // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(np.int8)


def layout(view: SeatView) -> dict[str, slice]:
    """Where each field lies. That depends only on the rules and the number of players."""
    places, size = {}, 0
    for name, width, _value in _fields(view, Picked()):
        places[name] = slice(size, size + width)
        size += width
    return places


def _fields(view: SeatView, picked: Picked) -> list[Field]:
    return _cards(view, picked) + _pile(view) + _seats(view) + _matching(view)


def _matching(view: SeatView) -> list[Field]:
    """Only under the options that need them, so that other observations keep their size."""
    fields: list[Field] = []
    if view.rules.equal_rank == "match":
        fields.append(("must_match", 1, view.pile.must_match))
    if view.rules.four_clears:
        fields.append(("stacked", _MOST_STACKED, _ONES[min(view.pile.stacked, _MOST_STACKED)]))
    return fields


def _cards(view: SeatView, picked: Picked) -> list[Field]:
    pick, given, received = view.pick, 0, 0
    for gift in view.gifts:
        if gift.giver == view.seat:
            given |= gift.cards
        else:
            received |= gift.cards
    return [
        ("hand", _DECK, view.hand),
        ("gone", _DECK, view.gone),
        ("given", _DECK, given),
        ("received", _DECK, received),
        ("picked_cards", _DECK, picked.cards),
        ("picked_ranks", len(RANKS), picked.ranks),
        ("pick_min", _MOST_PICKED, _ONES[min(pick.least, _MOST_PICKED)] if pick else 0),
        ("pick_max", _MOST_PICKED, _ONES[min(pick.most, _MOST_PICKED)] if pick else 0),
    ]


def _pile(view: SeatView) -> list[Field]:
    pile, top = view.pile, view.pile.top
    # With a place beyond each end, for a joker.
    ranks = _ONES[top.high - top.low + 1] << top.low + 1 if top else 0
    return [
        ("phase", len(_PHASES), _PHASES[view.phase]),
        ("pile", _DECK, top.cards if top else 0),
        ("pile_shape", len(_SHAPES), _SHAPES[top.shape] if top else 0),
        ("pile_ranks", len(RANKS) + 2, ranks),
        ("pile_suits", 4, top.suits if top else 0),
        ("suit_lock", 4, pile.suit_lock),
        ("number_lock", 1, pile.number_lock),
        ("revolution", 1, pile.revolution),
        ("jack_back", 1, pile.jack_back),
        ("sealed", 1, view.sealed),
        ("countering", 1, view.countering),
        ("backwards", 1, view.direction < 0),
        ("passes", DEADLOCK_PASSES, _ONES[view.passes]),
    ]


def _seats(view: SeatView) -> list[Field]:
    players = len(view.counts)
    places = _from_seat(view.seat or 0, view.order)
    counts = states = previous = 0
    for at, count, state in zip(places, view.counts, view.states, strict=True):
        counts |= _ONES[count] << at * _MOST_COUNTED
        states |= _STATES[state] << at * len(_STATES)
    for place, seat in enumerate(view.previous):
        previous |= 1 << places[seat] * players + place
    to = view.choices[0].to if view.choices else None
    return [
        ("counts", players * _MOST_COUNTED, counts),
        ("states", players * len(_STATES), states),
        ("last_places", players * players, previous),
        ("turn", players, 0 if view.turn is None else 1 << places[view.turn]),
        ("pile_seat", players, 0 if view.pile_seat is None else 1 << places[view.pile_seat]),
        ("pick_to", players, 0 if to is None else 1 << places[to]),
    ]


@lru_cache(maxsize=1 << 12)
def _from_seat(me: int, order: tuple[int, ...]) -> tuple[int, ...]:
    """How far round the table each seat is."""
    return tuple((order.index(seat) - order.index(me)) % len(order) for seat in range(len(order)))
