"""Help for people: a hint before a move, and a review after it. Both see only the seat's view."""

from random import Random
from typing import NamedTuple

from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate, as_move
from daifugo.bots.hard import worked_out
from daifugo.bots.master import best_thinking, must_wait
from daifugo.bots.reasons import Advice, true_reasons
from daifugo.bots.search import Allowance, Trial, losses, shortlist
from daifugo.bots.thinker import EngineThinker
from daifugo.bots.worlds import any_world
from daifugo.engine import Move, SeatView, check

__all__ = ["Advice", "Hint", "Review", "hint", "reason_for", "review"]

HINT_BUDGET = Budget(playouts=30)
REVIEW_BUDGET = Budget(playouts=600)
# A move is faulted only for a loss of so many places, and of so many standard errors.
# Two would be too few for the best of several rivals.
NOTICEABLE, SURE_ERRORS = 0.05, 3


class Hint(NamedTuple):
    move: Move
    reason: Advice


class Review(NamedTuple):
    """`better` and its `reason` are None when the move made was about as good as any."""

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
    best = _suggestion(view)
    return Hint(as_move(best), reason_for(view, best))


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
    made = check(any_world(view), move) or move
    thinker, allowance = best_thinking(view.rules)(view, history), Allowance(budget)
    known = worked_out(view, allowance)
    rivals = [known] if known else [each for each, _ in shortlist(thinker)]
    moves = list(dict.fromkeys([made, *rivals]))
    trial = Trial(thinker, moves)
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
        verdict = Review(as_move(best), gain, reason_for(view, best, made))
    return Assessment(verdict, rated[made].expected_place, tuple(rated.values()))


def _is_noise(lost: float, error: float) -> bool:
    return bool(lost < max(NOTICEABLE, SURE_ERRORS * error))


def prompt_assess(
    view: SeatView, history: History, move: Move, rng: Random, budget: Budget
) -> Assessment | None:
    """For a job with a deadline: None until the kernel is loaded."""
    return None if must_wait(view.rules) else assess(view, history, move, rng, budget)


def reason_for(view: SeatView, move: Candidate, instead_of: Candidate | None = None) -> Advice:
    """The plainest true thing to say in favour of a move, unless it is as true of the other."""
    reason = next(true_reasons(view, move, _suggestion), Advice.LOOKS_GOOD)
    shared = instead_of and reason in true_reasons(view, instead_of, _suggestion)
    return Advice.LOOKS_GOOD if shared else reason


def _suggestion(view: SeatView) -> Candidate:
    return worked_out(view, Allowance(HINT_BUDGET)) or EngineThinker(view).by_instinct()[0][0]
