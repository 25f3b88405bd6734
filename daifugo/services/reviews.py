"""Reviews: asked for by a player or queued for one, then worked out a decision at a time."""

import logging
import threading
from contextlib import suppress
from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from config.core.errors import Forbidden, NotFound, TooFast, Unavailable
from config.core.text import phrase
from daifugo import limits
from daifugo.bots.loading import compiler
from daifugo.models import Game, Review, Round
from daifugo.selectors.replay import replay_round, require_finished
from daifugo.selectors.reviews import decisions, may_review, unfinished
from daifugo.services.seats import seat_numbered
from daifugo.services.signals import review_finished
from daifugo.services.steps.changes import locked
from daifugo.services.steps.findings import next_finding, require_judge

logger = logging.getLogger(__name__)

# If the process that claimed a step dies, another takes it after this long.
LEASE = timedelta(seconds=10)
UNASKED_LEASE = timedelta(minutes=5)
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
    review = game.reviews.filter(round=round, seat=seat).first()
    if review and not review.is_waiting_unasked:
        return review
    require_judge()
    if unfinished(asked_by=guest, unasked=False).count() >= limits.OPEN_REVIEWS_PER_GUEST:
        raise TooFast("too_many_reviews", phrase("Wait for your other reviews to finish first."))
    review = review or _create(game, round, seat, asked_by=guest)
    return _promoted(review, guest) if review.is_waiting_unasked else review


def queue_review(*, game: Game, round: int, seat: int, guest: User) -> Review | None:
    """Review the guest's seat in a finished round, when there is nothing better to do.

    None if the queue is full, or this site cannot review. Called again, it gives the same one.
    `start_review` promotes it.
    """
    require_finished(game, round)
    seat_numbered(game, seat)
    if review := game.reviews.filter(round=round, seat=seat).first():
        return review
    if (
        not compiler.works
        or unfinished(unasked=True, asked_by=guest).count() >= limits.UNASKED_REVIEWS_PER_GUEST
        or unfinished(unasked=True).count() >= limits.UNASKED_REVIEWS
    ):
        return None
    return _create(game, round, seat, asked_by=guest, unasked=True)


def _create(game: Game, round: int, seat: int, **fields: object) -> Review:
    total = len(decisions(replay_round(game, round), seat))
    defaults = fields | {"total": total, "due_at": timezone.now() if total else None}
    with locked(game.pk):  # It may have been deleted meanwhile.
        return game.reviews.get_or_create(round=round, seat=seat, defaults=defaults)[0]


def _promoted(review: Review, guest: User | None) -> Review:
    """Its new `due_at` also ends the claim on a slow step, so the asker does not wait for that."""
    with locked(review.game_id):
        review = Review.objects.select_for_update().get(pk=review.pk)
        if review.is_waiting_unasked:
            review.unasked, review.asked_by, review.due_at = False, guest, timezone.now()
            review.save(update_fields=["unasked", "asked_by", "due_at"])
    return review


def take_step(*, review: Review, now: datetime | None = None) -> bool:
    """Judge the next decision, unless none is due or another process has claimed it."""
    now = now or timezone.now()
    row = Review.objects.filter(pk=review.pk)
    if review.due_at is None or review.due_at > now:
        return False
    lease = now + (UNASKED_LEASE if review.unasked else LEASE)
    if not _update(row.filter(due_at=review.due_at), due_at=lease):
        return False
    claimed = row.filter(due_at=lease)
    try:
        replay = replay_round(review.game, review.round)
        finding = next_finding(review, replay)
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
    return _store(review, claimed)


def _store(review: Review, claimed: QuerySet[Review]) -> bool:
    if not review.complete:
        return _update(claimed, findings=review.findings, due_at=review.due_at)
    with suppress(NotFound), locked(review.game_id) as game:
        if _update(claimed, findings=review.findings, due_at=None):
            review_finished.send(Review, review=review, game=game)
            return True
    return False


@transaction.atomic  # On SQLite, only a transaction has a place in the writers' queue.
def _update(row: QuerySet[Review], **values: object) -> bool:
    return bool(row.update(**values))


def require_review(game: Game, round: int, seat: int) -> Review:
    """Where no reviewer runs, as under `runserver`, reading a review moves it on a step."""
    review = game.reviews.filter(round=round, seat=seat).first()
    if review is None:
        raise NotFound("no_review", phrase("Nobody has asked for this review yet."))
    if not review.complete:
        require_judge()
    if not reviewing.is_set():
        take_step(review=review)
    return review
