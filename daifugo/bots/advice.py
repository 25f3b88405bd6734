"""Help for people: a hint before a move, and a review after it. Both see only the seat's view."""

from functools import partial
from random import Random
from typing import NamedTuple

from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate, as_move
from daifugo.bots.decision import Decision
from daifugo.bots.determinization import any_world
from daifugo.bots.endings import worked_out
from daifugo.bots.hard import favourite
from daifugo.bots.loading import load_kernel
from daifugo.bots.reasons import Advice, Chooser, reasons_to_prefer, true_reasons
from daifugo.bots.search import Allowance, Trial, losses
from daifugo.engine import Move, Play, SeatView, check
from daifugo.engine.hands import jokers_in
from daifugo.engine.pile import put_on

__all__ = ["Advice", "Hint", "Review", "hint", "review"]

HINT_BUDGET = Budget(playouts=30)
REVIEW_BUDGET = Budget(playouts=600)
RIVAL_MOVES = 5
# A move is faulted only for a loss of so many places, and of so many standard errors.
# Two would be too few for the best of several rivals.
NOTICEABLE, SURE_ERRORS = 0.05, 3


class Hint(NamedTuple):
    move: Move
    reason: Advice


class Review(NamedTuple):
    """`better` and its `reason` are None when the move made was about as good as any.

    `reason` is also None where nothing can be said of the better move that is false of that one.
    """

    better: Move | None = None
    places_lost: float = 0.0
    reason: Advice | None = None


class Rated(NamedTuple):
    """A move that was played out. `within_noise`: it cannot be told from the best."""

    move: Move
    expected_place: float
    within_noise: bool


class Assessment(NamedTuple):
    """`expected_place` counts from 1, with the move made. It is None if there was no time.

    `candidates` are all the moves that were played out, that one among them, best first.
    """

    review: Review
    expected_place: float | None
    candidates: tuple[Rated, ...] = ()


def hint(view: SeatView, history: History = ()) -> Hint:
    """A good move for the seat that is to act, at once, and always the same for the same view."""
    best = favourite(view, history, HINT_BUDGET)
    return Hint(as_move(best), reason_for(view, best, history))


def reason_for(view: SeatView, move: Candidate, history: History = ()) -> Advice:
    """The plainest true thing to say in favour of a move."""
    return next(true_reasons(view, move, _next_hint(history)), Advice.LOOKS_GOOD)


def review(
    view: SeatView,
    history: History,
    move: Move,
    rng: Random | None = None,
    budget: Budget = REVIEW_BUDGET,
) -> Review:
    """Judge a move by the view and the history from just before it was made."""
    return assess(view, history, move, rng or Random(0), budget).review


def assess(view: SeatView, history: History, move: Move, rng: Random, budget: Budget) -> Assessment:
    """Play the move out beside the policy's favourites."""
    load_kernel()
    made = check(any_world(view), move) or move
    decision, allowance = Decision(view, history), Allowance(budget)
    known = worked_out(view, allowance)
    moves = list(dict.fromkeys([made, *filter(None, [known]), *_rival_moves(decision)]))
    trial = Trial(decision, moves)
    if not list(trial.waves(rng, allowance)):
        return Assessment(Review(), None)
    means = 1 + trial.places.mean(0)
    order = means.argsort(kind="stable")
    lost, error = losses(trial.places[:, order])
    rated = {
        moves[at]: Rated(as_move(moves[at]), round(float(means[at]), 2), _is_noise(*loss))
        for at, *loss in zip(order, lost, error, strict=True)
    }
    verdict, best = Review(), next(iter(rated))
    if not rated[made].within_noise:
        gain = round(float(means[0] - means.min()), 2)
        reasons = reasons_to_prefer(view, best, made, _next_hint(history))
        verdict = Review(as_move(best), gain, next(reasons, None))
    return Assessment(verdict, rated[made].expected_place, tuple(rated.values()))


def rate(
    view: SeatView, history: History, move: Move, best: Rated, rng: Random, budget: Budget
) -> Rated:
    """One more move for a review's list, on its scale: by what it loses to that review's best."""
    load_kernel()
    moves = [check(any_world(view), each) or each for each in (best.move, move)]
    *_, places = Trial(Decision(view, history), moves).waves(rng, Allowance(budget))
    (_, lost), (_, error) = losses(places)
    place = min(max(1, best.expected_place + float(lost)), len(view.counts))
    return Rated(as_move(moves[1]), round(place, 2), _is_noise(lost, error))


def _is_noise(lost: float, error: float) -> bool:
    return bool(lost < max(NOTICEABLE, SURE_ERRORS * error))


def _rival_moves(decision: Decision) -> list[Candidate]:
    """The policy's favourites. Of plays that differ only in their suits, the first will do."""
    view, distinct = decision.view, dict[object, Candidate]()
    for move, _ in decision.ranked():
        distinct.setdefault(_gist(view, move) if isinstance(move, Play) else move, move)
    return list(distinct.values())[:RIVAL_MOVES]


def _gist(view: SeatView, play: Play) -> object:
    _, effects, _ = put_on(view.rules, view.pile, play, view.sealed, view.countering)
    return play.shape, play.low, play.size, jokers_in(play.cards), effects


def _next_hint(history: History) -> Chooser:
    return partial(favourite, history=history, budget=HINT_BUDGET)
