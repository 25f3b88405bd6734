"""Guessing the hidden hands. A *world* is a round in which every hand has been guessed."""

import numpy as np

from cards.bits import CARDS, FIRST_JOKER, JOKERS, indexes
from daifugo.bots.base import Array, History
from daifugo.engine import Action, Effect, Event, Round, SeatView

_RANK = np.arange(len(CARDS)) // 4
# Not 0, so that a card still finds a hand when the earlier ones have filled those that fit it.
_NEVER = 1e-9


def any_world(view: SeatView) -> Round:
    """A round that fits the view's counts, for questions whose answer needs no hidden card."""
    hands = [(1 << count) - 1 for count in view.counts]
    return view.imagine([view.hand if seat == view.seat else h for seat, h in enumerate(hands)])


def with_facts(odds: Array, view: SeatView, history: History) -> Array:
    """The odds by seat and card, less what this seat has seen that it cannot be."""
    possible = np.ones(odds.shape, bool)
    for event in history:
        if event.action is Action.GIVE and event.size:
            _note_gift(possible, event, view)
        elif event.action is Action.TAKE:
            _place(possible, event.cards or 0, event.seat, view)
    return np.where(possible, odds, _NEVER)


def deal_unseen(view: SeatView, odds: Array, rng: np.random.Generator, count: int) -> Array:
    """So many rows of hands. `odds` is by seat and card."""
    unseen = list(indexes(view.unseen))
    # One more "seat" takes the cards that nobody holds: set aside, fallen with a hand, not dealt.
    room = [0 if seat == view.seat else held for seat, held in enumerate(view.counts)]
    space = np.tile([*room, len(unseen) - sum(room)], (count, 1))
    hands, worlds = np.zeros(space.shape, np.int64), np.arange(count)
    for card in sorted(unseen, key=lambda card: -odds[:, card].max() / odds[:, card].min()):
        bounds = (space * odds[:, card]).cumsum(1)
        holder = (bounds > rng.random((count, 1)) * bounds[:, -1:]).argmax(1)
        hands[worlds, holder] |= 1 << card
        space[worlds, holder] -= 1
    hands[:, view.seat] = view.hand
    lone_second_joker = hands >> FIRST_JOKER == 2
    hands[lone_second_joker] ^= JOKERS
    return hands[:, :-1]


def _note_gift(possible: Array, event: Event, view: SeatView) -> None:
    if event.cards is None:
        # A hidden gift may have moved any card that the giver could hold.
        possible[event.to] |= possible[event.seat]
    elif event.seat == view.seat:
        _place(possible, event.cards, event.to, view)
    elif event.effects == (Effect.TRIBUTE,):
        possible[event.seat, next(indexes(event.cards)) // 4 < _RANK] = False
    else:
        _place(possible, event.received or 0, event.seat, view)


def _place(possible: Array, cards: int, seat: int | None, view: SeatView) -> None:
    """These cards were seen to go to that seat."""
    for card in indexes(cards):
        if card < FIRST_JOKER or view.rules.jokers == 1:
            possible[:, card] = False
            possible[seat, card] = True
