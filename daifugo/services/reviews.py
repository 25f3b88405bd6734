"""Reviews: asked for by a player, then worked out one decision at a time by any server."""

import logging
import threading
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from config.core.errors import Forbidden, NotFound, Refusal, TooFast, Unavailable
from config.core.hosting import pool
from config.core.text import phrase
from daifugo import bots, engine, limits
from daifugo.bots.advice import Assessment, assess
from daifugo.bots.loading import LOAD_SECONDS, NO_NUMBA, compiler
from daifugo.models import Game, Review, Round
from daifugo.selectors.replay import Replay, replay_round, require_finished
from daifugo.selectors.reviews import decisions, may_review
from daifugo.services.seats import seat_numbered
from daifugo.services.steps.changes import locked

logger = logging.getLogger(__name__)

BUDGET = bots.Budget(think_ms=500)
DEADLINE_SECONDS = 5 + LOAD_SECONDS
# If the process that claimed a step dies, another takes it after this long.
LEASE = timedelta(seconds=10)
RETRY = timedelta(seconds=1)

# Set in a process that runs a reviewer.
reviewing = threading.Event()


def start_review(*, game: Game, guest: User | None, round: int, seat: int) -> Review:
    """Queue a review of a seat's round. Asked again, it gives the same one."""
    if not may_review(game, guest):
        raise Forbidden(
            "not_seated", phrase("Only this game’s players and host can start a review.")
        )
    require_finished(game, round)
    seat_numbered(game, seat)
    if review := game.reviews.filter(round=round, seat=seat).first():
        return review
    if not compiler.works:
        raise Refusal("no_numba", NO_NUMBA)
    queued = Review.objects.filter(due_at__isnull=False, asked_by=guest)
    if queued.count() >= limits.OPEN_REVIEWS_PER_GUEST:
        raise TooFast("too_many_reviews", phrase("Wait for your other reviews to finish first."))
    total = len(decisions(replay_round(game, round), seat))
    defaults = {"asked_by": guest, "total": total, "due_at": timezone.now() if total else None}
    with locked(game.pk):  # It may have been deleted meanwhile.
        return game.reviews.get_or_create(round=round, seat=seat, defaults=defaults)[0]


def take_step(*, review: Review, now: datetime | None = None) -> bool:
    """Judge the next decision, unless none is due or another process has claimed it."""
    now = now or timezone.now()
    row = Review.objects.filter(pk=review.pk)
    if review.due_at is None or review.due_at > now:
        return False
    if not _update(row.filter(due_at=review.due_at), due_at=now + LEASE):
        return False
    claimed = row.filter(due_at=now + LEASE)
    try:
        replay = replay_round(review.game, review.round)
        finding = _judge(review, replay, decisions(replay, review.seat)[review.done])
    except Round.DoesNotExist:
        return False  # The game has been deleted, and the review with it.
    except Unavailable as error:
        logger.warning("Review %s will be tried again: %s", review, error.code)
        finding = None
    if finding is None:
        _update(claimed, due_at=timezone.now() + RETRY)
        return False
    review.findings = [*review.findings, finding]
    # Going to the back of the queue lets an asker's reviews take turns.
    review.due_at = None if review.complete else timezone.now()
    return _update(claimed, findings=review.findings, due_at=review.due_at)


@transaction.atomic  # On SQLite, only a transaction has a place in the writers' queue.
def _update(row: QuerySet[Review], **values: object) -> bool:
    return bool(row.update(**values))


def _judge(review: Review, replay: Replay, at: int) -> dict[str, Any] | None:
    """Judged only by what the seat could see at the time. None while the judge is starting up."""
    if not (compiler.works and compiler.is_done()):
        return None
    step = replay.steps[at]
    view = engine.view_of(step.before, review.seat)
    history = [earlier.event.seen_by(review.seat) for earlier in replay.steps[:at]]
    arguments = (view, history, step.event.move, Random(step.row.number), BUDGET)
    finding = {"number": step.row.number, "played": step.event.move.to_json()}
    try:
        assessed = pool.reviews.run(assess, *arguments, seconds=DEADLINE_SECONDS)
    except Unavailable:
        raise
    except Exception as error:
        # Trying again would fail again, and the review would never end.
        logger.error("Review %s failed at move %s: %s", review, step.row, type(error).__name__)
        assessed = Assessment(bots.Review(), None)
    found, expected_place = assessed.review, assessed.expected_place
    return finding | {
        "better": found.better and found.better.to_json(),
        "places_lost": None if expected_place is None else found.places_lost,
        "reason": found.reason and found.reason.value,
        "expected_place": expected_place,
    }


def require_review(game: Game, round: int, seat: int) -> Review:
    """Where no reviewer runs, as under `runserver`, reading a review moves it on a step."""
    review = game.reviews.filter(round=round, seat=seat).first()
    if review is None:
        raise NotFound("no_review", phrase("Nobody has asked for this review yet."))
    if not (review.complete or compiler.works):
        raise Refusal("no_numba", NO_NUMBA)
    if not reviewing.is_set():
        take_step(review=review)
    return review
