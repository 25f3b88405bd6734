from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from config.core.errors import NotFound, Refusal
from config.core.text import phrase
from daifugo.engine import Move
from daifugo.learning.drills import YOU, Drill, Frame
from daifugo.learning.mistakes import Mistake
from daifugo.learning.models import Attempt, Exercise
from daifugo.selectors.replay import Replay


def attempt_at(drill: Drill, guest: User | None) -> Attempt:
    """Unsaved, until the guest's first move."""
    saved = guest and Attempt.objects.filter(guest=guest, drill=drill.key).first()
    return saved or Attempt(drill=drill.key)


def frame_of(drill: Drill, attempt: Attempt) -> Frame:
    """A try that no longer fits, since a later release has changed the drill, starts again."""
    start = drill.position.start()
    try:
        frame = start.after(*map(Move.parse, attempt.moves))
    except Refusal:
        return start
    return frame if drill.verdict(frame) is not None or frame.state.turn == YOU else start


def solved_by(guest: User | None) -> dict[str, datetime]:
    """When the guest first solved each drill, by its key."""
    rows = guest.attempts.values_list("drill", "solved_at") if guest else ()
    return {key: solved_at for key, solved_at in rows if solved_at}


def exercises_of(guest: User | None) -> QuerySet[Exercise]:
    """The soonest due first. Those of a game that is being deleted are left out."""
    own = guest.exercises.filter(game__deleted=False) if guest else Exercise.objects.none()
    return own.order_by("due_at", "pk")


def due_exercises(guest: User | None) -> QuerySet[Exercise]:
    return exercises_of(guest).filter(due_at__lte=timezone.now())


def get_exercise(guest: User | None, id: int) -> Exercise:
    if exercise := exercises_of(guest).filter(pk=id).select_related("game").first():
        return exercise
    raise NotFound(
        "not_found", phrase("You have no such exercise. Its game may have been deleted.")
    )


def mistake_of(exercise: Exercise, replay: Replay) -> Mistake:
    at = replay.index(exercise.number)
    before = Frame(replay.steps[at].before, tuple(replay.history(at, exercise.seat)))
    candidates = exercise.candidates if exercise.is_due else exercise.judged_among
    return Mistake(str(exercise), before, candidates)
