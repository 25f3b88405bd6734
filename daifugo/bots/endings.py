"""Endings that can be worked out instead of guessed."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from daifugo.bots.candidates import Candidate, candidates, make, to_act
from daifugo.bots.determinization import any_world
from daifugo.bots.search import Allowance
from daifugo.engine import PASS, Do, Pile, Play, Round, SeatView
from daifugo.engine.choices import choices_of
from daifugo.engine.hands import without
from daifugo.engine.pile import playable, put_on
from daifugo.engine.referee import Referee
from daifugo.engine.results import foul_of
from daifugo.engine.rules.impacts import Impact

MAX_SURE_CARDS = 12
MAX_SURE_HANDS = 60
POSITIONS_PER_PLAYOUT = 10


def worked_out(view: SeatView, allowance: Allowance) -> Candidate | None:
    """The only move, or one that is sure to win."""
    options = candidates(any_world(view))
    if len(options) == 1:
        return options[0]
    return sure_finish(view) or duel_win(view, _half_of(allowance))


def _half_of(allowance: Allowance) -> Callable[[], bool]:
    if allowance.playouts is None:
        reserve = allowance.seconds() / 2
        return lambda: allowance.seconds() > reserve
    positions, most = count(), allowance.playouts * POSITIONS_PER_PLAYOUT
    return lambda: next(positions) < most


class _Turn(NamedTuple):
    """This seat's turn now, or a later lead that it is sure to get."""

    hand: int
    pile: Pile
    sealed: bool
    countering: bool = False
    opening: int = 0


def unanswerable(view: SeatView, play: Play) -> bool:
    """Whether a play must take the trick."""
    after, _, impact = put_on(view.rules, view.pile, play, view.sealed, view.countering)
    return _stands(view, view.pile, after, impact)


def answers_to(view: SeatView, after: Pile, impact: Impact) -> list[Play]:
    """What the unseen cards could put on a play. On one that clears, that is the counters."""
    if after.must_match:  # That binds only the first in line, whose pass frees the rest.
        after = after._replace(must_match=False)
    return playable(view.rules, after, view.unseen, countering=impact.clears)


def _stands(view: SeatView, before: Pile, after: Pile, impact: Impact) -> bool:
    assert after.top is not None
    # Lock-outs keep nobody from countering.
    locked_out = view.passed if before.top and view.rules.pass_lock and not impact.clears else 0
    sizes = {answer.size for answer in answers_to(view, after, impact)}
    return not sizes or all(
        held < min(after.top.size, 3, *sizes) or seat == view.seat or locked_out >> seat & 1
        for seat, held in enumerate(view.counts)
    )


def sure_finish(view: SeatView) -> Candidate | None:
    """The first of a run of moves that goes out fairly, whatever the others hold."""
    if not view.to_play or view.hand.bit_count() > MAX_SURE_CARDS:
        return None
    tried: set[_Turn] = set()
    now = _Turn(view.hand, view.pile, view.sealed, view.countering, view.opening)
    if play := _first_of_run(view, now, tried):
        return play
    lead = _Turn(view.hand, Pile(revolution=view.pile.revolution), view.sealed)
    return PASS if view.pile_seat == view.seat and _first_of_run(view, lead, tried) else None


def _first_of_run(view: SeatView, turn: _Turn, tried: set[_Turn]) -> Play | None:
    rules, (hand, pile, sealed, countering, opening) = view.rules, turn
    for play in sorted(playable(rules, pile, hand, countering, opening), key=lambda p: -p.size):
        left = without(hand, play.cards)
        after, _, impact = put_on(rules, pile, play, sealed, countering)
        if Do.GO_OUT in impact.counts or not (left or foul_of(rules, pile, play)):
            return play
        # A choice that cannot be declined would change the hands that the run counts on.
        if not left or any(choice.least for choice in choices_of(rules, impact, 0, 0)):
            continue
        if len(tried) < MAX_SURE_HANDS and _stands(view, pile, after, impact):
            lead = _Turn(left, Pile(None, after.revolution), sealed or Do.SEAL in impact.counts)
            if Do.GO_OUT_IF_UNBEATEN in impact.counts:
                return play
            if lead not in tried:
                tried.add(lead)
                if _first_of_run(view, lead, tried):
                    return play
    return None


class _TooDeep(Exception):
    pass


def duel_win(view: SeatView, go_on: Callable[[], bool]) -> Candidate | None:
    """With one rival left whose cards can be counted, a move that beats their best play.

    `go_on` is asked at every position, and the search gives up when it says no.
    """
    rivals = [seat for seat, held in enumerate(view.counts) if held and seat != view.seat]
    if len(rivals) != 1 or view.counts[rivals[0]] != view.unseen.bit_count():
        return None
    me, rival, known = view.seat, rivals[0], dict[object, bool]()

    def wins(state: Round, option: Candidate) -> bool:
        if not go_on():
            raise _TooDeep
        referee = Referee(state)
        make(referee, option)
        if referee.places:
            return next(seat for seat, _ in referee.places if seat in (me, rival)) == me
        after = referee.state()
        # How the round got here makes no difference to who wins it.
        key = after._replace(leader=0, skipped=(), passes=0, gone=0, gifts=())
        if key not in known:
            best_of = any if to_act(after) == me else all
            known[key] = best_of(wins(after, reply) for reply in candidates(after))
        return known[key]

    held = {me: view.hand, rival: view.unseen}
    start = view.imagine([held.get(seat, 0) for seat in range(len(view.counts))])
    try:
        return next((option for option in candidates(start) if wins(start, option)), None)
    except _TooDeep:
        return None
