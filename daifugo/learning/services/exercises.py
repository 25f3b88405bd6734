"""Making exercises of the mistakes that reviews find, and judging the answers to them."""

from datetime import timedelta

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from daifugo import engine, limits
from daifugo.learning import mistakes
from daifugo.learning.models import Exercise
from daifugo.learning.selectors import mistake_of
from daifugo.learning.services.attempts import open_frame
from daifugo.models import Game, Review
from daifugo.selectors.replay import Replay
from daifugo.selectors.reviews import marked_findings
from daifugo.services.signals import review_finished
from daifugo.services.steps.changes import stale
from daifugo.services.steps.findings import candidates_with


@receiver(review_finished)
def _make_exercises(review: Review, game: Game, **signal: object) -> None:
    """Of its costly moves, those that the seat's guest made in person, whoever asked for it."""
    seat = game.players[review.seat]
    if not seat.guest_id or seat.sharer or seat.program or game.imported or game.is_branch:
        return
    costly = {each["number"]: each["candidates"] for each in marked_findings(review) if each["key"]}
    Exercise.objects.bulk_create(
        Exercise(
            guest_id=seat.guest_id,
            game=game,
            round=review.round,
            seat=review.seat,
            number=move.number,
            candidates=costly[move.number],
        )
        for move in game.moves.filter(number__in=costly, automatic=False, stand_in=False)
        if costly[move.number]  # An earlier release may have begun the review.
    )
    unsolved = Exercise.objects.filter(guest=seat.guest_id, due_at__isnull=False).order_by("-pk")
    oldest = unsolved.values_list("pk", flat=True)[limits.EXERCISES_PER_GUEST :]
    Exercise.objects.filter(pk__in=list(oldest)).delete()


def answer(*, exercise: Exercise, replay: Replay, move: engine.Move, version: int) -> Exercise:
    """A right answer ends it, and a wrong one puts it off. Only one counts each time it is due."""
    attempt = exercise.attempt
    if version != attempt.version:
        raise stale()
    move = open_frame(mistake_of(exercise, replay), attempt).after(move).events[-1].move
    candidates = exercise.candidates
    if mistakes.is_right(move, candidates) is None:  # The review did not play this move out.
        at = replay.index(exercise.number)
        candidates = candidates_with(move, candidates, replay=replay, at=at)
    changes: dict[str, object] = {"answer": str(move), "judged_among": candidates, "due_at": None}
    if not mistakes.is_right(move, candidates):
        wait = timedelta(days=mistakes.days_after(exercise.misses + 1)) - mistakes.EARLY
        changes |= {"misses": exercise.misses + 1, "due_at": timezone.now() + wait}
    with transaction.atomic():  # Of two tabs, only the first finds it still due.
        if not Exercise.objects.filter(pk=exercise.pk, due_at=exercise.due_at).update(**changes):
            raise stale()
        exercise.refresh_from_db(fields=changes)
    return exercise
