"""Working out what a review says of one decision, from only what its seat could see at the time."""

import logging
from collections.abc import Callable
from functools import partial
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple, TypeVar

from config.core.errors import Refusal, TooLarge, Unavailable, busy
from config.core.hosting import pool
from daifugo import bots, engine
from daifugo.bots import turning_points
from daifugo.bots.advice import Assessment, Rated, assess, rate
from daifugo.bots.loading import LOAD_SECONDS, NO_NUMBA, compiler
from daifugo.models import Review
from daifugo.selectors.replay import Replay
from daifugo.selectors.reviews import TURNS, Finding, decisions

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Effort(NamedTuple):
    lane: pool.Lane
    budget: bots.Budget
    deadline_seconds: float


# With too few playouts the noise would cover any mistake, so a busy machine takes longer instead.
ASKED = Effort(pool.reviews, bots.Budget(think_ms=500, least_playouts=600), 5 + LOAD_SECONDS)
# An unasked review gets only the time that is left over. So it counts playouts, which a busy
# machine cannot thin out, and has long to finish them.
UNASKED = Effort(pool.idle, bots.Budget(playouts=1200), 120)
# An answer to an exercise counts them too, or a busy machine would call more moves right.
# It and the best move each get about as many as in an unasked review.
ANSWER = ASKED._replace(budget=bots.Budget(playouts=400))
# A move that shifts the expected place by less may be noise, and is not named as a cause.
LEAST_CAUSE = 0.2
# No cause is sought in a longer run of moves between two decisions.
LONGEST_RUN = 32


def require_judge() -> None:
    if not compiler.works:
        raise Refusal("no_numba", NO_NUMBA)


def next_finding(review: Review, replay: Replay) -> Finding | None:
    """None while the judge is starting up."""
    if not (compiler.works and compiler.is_done()):
        return None
    at = decisions(replay, review.seat)[review.done]
    step, effort = replay.steps[at], UNASKED if review.unasked else ASKED
    unjudged = Assessment(bots.Review(), None)
    judge = partial(_judge, effort, replay, at, assess, step.event.move)
    assessed = _or_else(unjudged, review, judge)
    found, expected_place = assessed.review, assessed.expected_place
    finding = {
        "number": step.row.number,
        "played": step.event.move.to_json(),
        "better": found.better and found.better.to_json(),
        "places_lost": None if expected_place is None else found.places_lost,
        "reason": found.reason and found.reason.value,
        "expected_place": expected_place,
        "candidates": list(map(_stored, assessed.candidates)),
    }
    cause = _or_else(None, review, lambda: _cause(effort, review, replay, finding))
    return finding | {"caused_by": cause}


def candidates_with(
    move: engine.Move, candidates: list[dict[str, Any]], *, replay: Replay, at: int
) -> list[dict[str, Any]]:
    """A decision's candidates, with one more in its place. For a request, which waits for it.

    The others keep their figures, so that no page says two things of one move.
    """
    require_judge()
    best = Rated(engine.Move.read(**candidates[0]["move"]), candidates[0]["expected_place"], True)
    with pool.spare_thread():
        if not compiler.is_done(wait_seconds=LOAD_SECONDS):
            raise busy()
        rated = _judge(ANSWER, replay, at, rate, move, best)
    return sorted([*candidates, _stored(rated)], key=itemgetter("expected_place"))


def _judge(effort: Effort, replay: Replay, at: int, job: Callable[..., T], *asked: object) -> T:
    step = replay.steps[at]
    view = engine.view_of(step.before, step.event.seat)
    history = replay.history(at, step.event.seat)
    arguments = (view, history, *asked, Random(step.row.number), effort.budget)
    return effort.lane.run(job, *arguments, seconds=effort.deadline_seconds)


def _stored(rated: Rated) -> dict[str, Any]:
    return rated._asdict() | {"move": rated.move.to_json()}


def _cause(effort: Effort, review: Review, replay: Replay, finding: Finding) -> int | None:
    """If the expected place has swung since the last decision, the move that did most of it."""
    judged = [each for each in (*review.findings, finding) if each.get("expected_place")]
    if len(judged) < 2 or judged[-1] is not finding:
        return None
    swing = finding["expected_place"] - judged[-2]["expected_place"]
    first, at = replay.index(judged[-2]["number"]) + 1, replay.index(finding["number"])
    run = replay.steps[first:at]
    if abs(swing) < TURNS or len(run) > LONGEST_RUN:
        return None
    costs = {finding["number"]: finding["places_lost"]}
    is_own_doing = finding["places_lost"] >= swing / 2 > 0
    if run and not is_own_doing:
        views = [engine.view_of(step.before, review.seat) for step in replay.steps[first : at + 1]]
        arguments = (views, replay.history(at, review.seat))
        swings = effort.lane.run(turning_points.swings, *arguments, seconds=effort.deadline_seconds)
        costs |= {step.row.number: cost for step, cost in zip(run, swings, strict=True)}
    direction = 1 if swing > 0 else -1
    number: int = max(costs, key=lambda number: costs[number] * direction)
    return number if costs[number] * direction >= LEAST_CAUSE else None


def _or_else(fallback: T, review: Review, work: Callable[[], T]) -> T:
    """Unless the machine was only busy, trying again would fail again, and the review never end."""
    try:
        return work()
    except TooLarge as late:  # The work is bounded, so a deadline is missed only for want of CPU.
        raise busy() from late
    except Unavailable:
        raise
    except Exception as error:
        logger.error("Review %s failed at step %s: %s", review, review.done, type(error).__name__)
        return fallback
