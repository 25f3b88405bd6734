"""Guessing the hidden hands, from a seat's view and the history that it saw."""

import numpy as np

from cards.bits import CARDS, FIRST_JOKER, JOKERS, indexes
from daifugo.bots.base import History
from daifugo.bots.features import Array
from daifugo.engine import Action, Effect, Event, Round, SeatView, Shape
from daifugo.engine.hands import TWO

_RANK = np.arange(len(CARDS)) // 4
_NEVER = 1e-9
# How much likelier the best cards are to lie with a seat, for each card of tribute that it took.
_TRIBUTE_TILT = np.exp(np.array([0] * 10 + [0.15, 0.4, 0.9, 1.5]))[_RANK]
# People play a rank whole, unless it is a strong one.
_AFTER_PLAYING_RANK = np.array([0.2] * 5 + [0.6, 0.25, 0.3, 0.35, 0.45, 0.6, 0.8, 1, 1])
_AFTER_PASSING_SINGLE = 0.7


def any_world(view: SeatView) -> Round:
    """A round that fits the view's counts, for questions whose answer needs no hidden card."""
    hands = [(1 << count) - 1 for count in view.counts]
    return view.imagine([view.hand if seat == view.seat else h for seat, h in enumerate(hands)])


def sample_worlds(
    view: SeatView, history: History, rng: np.random.Generator, count: int
) -> list[Round]:
    """Rounds that look the same from this seat, drawn in rough proportion to their likelihood."""
    rows = deal_unseen(view, _odds(view, history), rng, count)
    return [view.imagine(row) for row in rows.tolist()]


def with_facts(odds: Array, view: SeatView, history: History) -> Array:
    """Someone else's odds, less what this seat knows that it cannot be."""
    possible: Array = np.where(_odds(view, history) < _NEVER**0.5, _NEVER, odds)
    return possible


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


def _odds(view: SeatView, history: History) -> Array:
    """For each seat and card, how well its holding that card fits what has happened."""
    odds = np.ones((len(view.counts) + 1, len(CARDS)))
    single = None  # the last play, if it was one card under the usual order
    for event in history:
        if event.action is Action.GIVE:
            _weigh_gift(odds, event, view)
        elif event.action is Action.TAKE:
            _place(odds, event.cards or 0, event.seat, view)
        elif event.play:
            single = event if event.size == 1 and not view.pile.revolution else None
            if event.play.shape is Shape.SET:
                rank = event.play.low
                odds[event.seat, rank == _RANK] *= _AFTER_PLAYING_RANK[rank]
        elif event.action is Action.PASS and single and single.play and single.seat != event.seat:
            odds[event.seat, (single.play.low < _RANK) & (_RANK < TWO)] *= _AFTER_PASSING_SINGLE
    return odds


def _weigh_gift(odds: Array, event: Event, view: SeatView) -> None:
    if not event.size:
        return
    tribute = event.effects == (Effect.TRIBUTE,)
    if tribute or event.received != 0:
        poor, rich = (event.seat, event.to) if tribute else (event.to, event.seat)
        odds[rich] *= _TRIBUTE_TILT**event.size
        odds[poor] /= _TRIBUTE_TILT ** (event.size + 1)
    if event.cards is None:
        # A hidden gift may have moved any card that the giver was known to hold.
        if not event.forced:
            odds[event.to] = np.maximum(odds[event.to], odds[event.seat] * event.size / 8)
    elif event.seat == view.seat:
        _place(odds, event.cards, event.to, view)
    elif tribute:
        odds[event.seat, next(indexes(event.cards)) // 4 < _RANK] = _NEVER
    else:
        _place(odds, event.received or 0, event.seat, view)


def _place(odds: Array, cards: int, seat: int | None, view: SeatView) -> None:
    """These cards were seen to go to that seat."""
    for card in indexes(cards):
        if card < FIRST_JOKER or view.rules.jokers == 1:
            odds[:, card] = _NEVER
            odds[seat, card] = 1
