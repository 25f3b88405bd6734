"""Practice: the list of a guest's exercises, and one of them at the table."""

from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from config.core.accounts.guests import current_guest
from config.core.web.previews import Preview
from daifugo import engine
from daifugo.bots.loading import NO_NUMBA, compiler
from daifugo.learning import mistakes
from daifugo.learning.drills import Frame
from daifugo.learning.pages.drill_pages import Context, DrillPage
from daifugo.learning.pages.staging import scene_of
from daifugo.learning.selectors import due_exercises, exercises_of, get_exercise, mistake_of
from daifugo.learning.services import exercises
from daifugo.pages.replay.findings import CandidateTable
from daifugo.pages.table.scene import Scene
from daifugo.selectors.replay import replay_round
from daifugo.selectors.reviews import unfinished_for


@require_safe
@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    guest, now = current_guest(request), timezone.now()
    tally = exercises_of(guest).aggregate(
        due=Count("pk", filter=Q(due_at__lte=now)),
        later=Count("pk", filter=Q(due_at__gt=now)),
        solved=Count("pk", filter=Q(due_at=None)),
        next_at=Min("due_at"),
    )
    context = {
        "first": due_exercises(guest).first(),
        "reviewing": unfinished_for(guest),
        "no_reviews": None if compiler.works else NO_NUMBA,
    }
    return render(request, "learning/practice.html", tally | context)


class ExercisePage(DrillPage):
    kind, face_up = "exercise", False
    drill: mistakes.Mistake

    def __init__(self, request: HttpRequest, id: int) -> None:
        self.exercise = exercise = get_exercise(current_guest(request), id)
        self.replay = replay_round(exercise.game, exercise.round)
        drill = mistake_of(exercise, self.replay)
        super().__init__(request, drill, exercise.get_absolute_url(), exercise.attempt)

    @property
    def preview(self) -> Preview:
        return Preview(_("Practice"), _("Find the best move."))

    @property
    def awaiting(self) -> str:
        return _("Working out how good your move is…")

    @property
    def frame(self) -> Frame:
        return self.drill.before.after(*map(engine.Move.parse, self.attempt.moves))

    def make_move(self, move: engine.Move, version: int) -> list[Frame]:
        exercises.answer(exercise=self.exercise, replay=self.replay, move=move, version=version)
        self.drill, self.attempt = mistake_of(self.exercise, self.replay), self.exercise.attempt
        return [self.frame]

    def scene(self, frame: Frame, version: int = 0, *, ended: bool = False) -> Scene:
        seat, cast = self.exercise.seat, self.exercise.game.players
        return scene_of(frame, version=version, ended=ended, seat=seat, cast=cast)

    def context(self, frame: Frame, verdict: bool | None) -> Context:
        exercise, due = self.exercise, due_exercises(current_guest(self.request))
        if verdict is None:
            return {"due": due.count()}
        query = {"move": exercise.number, "review": exercise.seat, "seen_by": exercise.seat}
        return {
            "due": due.count(),
            "next": due.first(),
            "candidates": CandidateTable.of(self.drill.candidates, frame.events[-1].move),
            "played_then": self.replay.steps[self.replay.index(exercise.number)].event.move,
            "replay": reverse(
                "daifugo:replay", args=[exercise.game_id, exercise.round], query=query
            ),
        }

    def last_word(self, frame: Frame, verdict: bool) -> str:
        if verdict:
            return _("Right! This exercise is done.")
        return _("There is a better move. This exercise will come back.")
