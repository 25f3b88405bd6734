"""Endings that can be worked out instead of guessed."""

from collections.abc import Callable

from daifugo.bots.candidates import Candidate, candidates, make, to_act
from daifugo.engine import PASS, Play, Round, SeatView, Table
from daifugo.engine.effects import CLEARING, put_on
from daifugo.engine.hands import without
from daifugo.engine.referee import Referee
from daifugo.engine.results import foul_of
from daifugo.engine.table import playable

MAX_SURE_CARDS = 12
MAX_SURE_HANDS = 60


def unanswerable(view: SeatView, table: Table, play: Play) -> bool:
    """Whether a play must take the trick. `table` is the view's own, or that of a later lead."""
    after, effects = put_on(view.rules, table, play)
    locked_out = view.passed if table.pile and view.rules.pass_lock else 0
    return (
        not CLEARING.isdisjoint(effects)
        or all(
            count < min(play.size, 3) or seat == view.seat or locked_out >> seat & 1
            for seat, count in enumerate(view.counts)
        )
        or not playable(view.rules, after, view.unseen)
    )


def sure_finish(view: SeatView) -> Candidate | None:
    """The first of a run of moves that goes out fairly, whatever the others hold."""
    if not view.to_play or view.hand.bit_count() > MAX_SURE_CARDS:
        return None
    tried: set[tuple[int, bool]] = set()
    if play := _first_of_run(view, view.table, view.hand, tried):
        return play
    lead = Table(revolution=view.table.revolution)
    return (
        PASS
        if view.pile_seat == view.seat and _first_of_run(view, lead, view.hand, tried)
        else None
    )


def _first_of_run(
    view: SeatView, table: Table, hand: int, tried: set[tuple[int, bool]]
) -> Play | None:
    for play in sorted(playable(view.rules, table, hand), key=lambda play: -play.size):
        left = without(hand, play.cards)
        if not left and not foul_of(view.rules, table.revolution, play):
            return play
        if left and len(tried) < MAX_SURE_HANDS and unanswerable(view, table, play):
            revolution = put_on(view.rules, table, play)[0].revolution
            if (left, revolution) not in tried:
                tried.add((left, revolution))
                if _first_of_run(view, Table(revolution=revolution), left, tried):
                    return play
    return None


class _TooDeep(Exception):
    pass


def duel_win(view: SeatView, go_on: Callable[[], bool]) -> Candidate | None:
    """With one rival left whose cards can be counted, a move that beats their best play.

    `go_on` is asked at every position, and the search gives up when it says no.
    """
    rivals = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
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
        key = after.hands, after.table, after.line, after.passed, after.pile_seat, after.choices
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
