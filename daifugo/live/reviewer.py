"""Works through the due reviews. Every server process runs one, and they share the work."""

from django.utils import timezone

from config.core.errors import NotFound
from config.core.text import phrase
from daifugo.live.loop import Loop
from daifugo.models import Game, Review
from daifugo.services.reviews import take_step

POLL_SECONDS = 1.0


def tick() -> float:
    due = Review.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    if review := due.select_related("game").first():
        take_step(review=review)
        return 0
    return POLL_SECONDS


reviewer = Loop("reviewer", tick)


def require_review(game: Game, round: int, seat: int) -> Review:
    """Where no reviewer runs, as under `runserver`, reading a review moves it on a step."""
    review = game.reviews.filter(round=round, seat=seat).first()
    if review is None:
        raise NotFound("no_review", phrase("Nobody has asked for this review yet."))
    if not reviewer.running:
        take_step(review=review)
    return review
