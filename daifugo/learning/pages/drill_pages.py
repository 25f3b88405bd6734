"""What the table shows one visitor for a drill: in general, for a lesson, and for a puzzle."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.core.accounts.guests import current_guest, ensure_guest
from config.core.web.http import public_url
from config.core.web.previews import Preview
from daifugo import engine
from daifugo.learning import puzzles
from daifugo.learning.course import COURSE, lesson_named
from daifugo.learning.drills import YOU, Drill, Frame
from daifugo.learning.lessons import Lesson
from daifugo.learning.models import Attempt
from daifugo.learning.pages.staging import StagedBoard, scene_of
from daifugo.learning.pages.today import Today, local_now
from daifugo.learning.selectors import attempt_at, frame_of
from daifugo.learning.services import attempts
from daifugo.pages.table.fragments import table_context
from daifugo.pages.table.scene import Scene

Context = dict[str, Any]
MOST_MISSES_SHOWN = 9


class DrillPage(ABC):
    kind: ClassVar[str]  # the folder of its templates
    face_up: ClassVar[bool]

    def __init__(
        self, request: HttpRequest, drill: Drill, address: str, attempt: Attempt | None = None
    ) -> None:
        self.request, self.drill, self.address = request, drill, address
        self.attempt = attempt or attempt_at(drill, current_guest(request))

    @property
    @abstractmethod
    def preview(self) -> Preview: ...

    @abstractmethod
    def context(self, frame: Frame, verdict: bool | None) -> Context:
        """For the templates in its folder, which replace the game's bar, notes and controls."""

    @abstractmethod
    def last_word(self, frame: Frame, verdict: bool) -> str:
        """What the status line says once the drill is won or lost."""

    @property
    def awaiting(self) -> str | None:
        """What the status line says while a move waits for its answer, if not the table's words."""
        return None

    @property
    def frame(self) -> Frame:
        return frame_of(self.drill, self.attempt)

    def make_move(self, move: engine.Move, version: int) -> list[Frame]:
        """The frame after the visitor's move, and after each answer to it."""
        self.attempt, frames = attempts.make_move(
            guest=ensure_guest(self.request), drill=self.drill, move=move, version=version
        )
        return frames

    def scene(self, frame: Frame, version: int = 0, *, ended: bool = False) -> Scene:
        return scene_of(frame, version=version, ended=ended)

    def board(self, frame: Frame) -> StagedBoard:
        return StagedBoard(self.scene(frame).game, face_up=self.face_up)

    def fragment(self, frame: Frame, moves_to_come: int = 0) -> SafeString:
        verdict = self.drill.verdict(frame)
        version = self.attempt.version - moves_to_come
        scene = self.scene(frame, version, ended=verdict is not None)
        parts = table_context(scene, StagedBoard(scene.game, face_up=self.face_up))
        context = self.context(frame, verdict) | {"address": self.address, "verdict": verdict}
        parts["data"]["mayPassAhead"] = False  # The answers to a move come at once.
        parts["data"]["awaiting"] = self.awaiting
        own = ["bar", "notes"]
        if verdict is not None:
            own.append("controls")
            parts["data"]["prompt"] = self.last_word(frame, verdict)
        for name in own:
            parts[name] = render_to_string(f"learning/{self.kind}/{name}.html", context)
        # A new try loads the page anew, which empties the log.
        parts["screen"] = f"try {self.attempt.tries}"
        return render_to_string("daifugo/table/live.html", parts)


class LessonPage(DrillPage):
    kind, face_up = "lesson", False
    drill: Lesson

    def __init__(self, request: HttpRequest, slug: str) -> None:
        super().__init__(request, lesson_named(slug), reverse("learning:lesson", args=[slug]))

    @property
    def preview(self) -> Preview:
        return Preview(self.drill.title, self.drill.goal)

    def context(self, frame: Frame, verdict: bool | None) -> Context:
        number = COURSE.index(self.drill) + 1
        return {
            "lesson": self.drill,
            "number": number,
            "total": len(COURSE),
            "say": self.drill.moral if verdict else self.drill.step(frame).say,
            "next": COURSE[number] if number < len(COURSE) else None,
        }

    def last_word(self, frame: Frame, verdict: bool) -> str:
        return _("Lesson complete.")


class PuzzlePage(DrillPage):
    kind, face_up = "puzzle", True
    drill: puzzles.Puzzle

    def __init__(self, request: HttpRequest, number: int | None = None) -> None:
        now = local_now(request)
        puzzle = puzzles.todays(now) if number is None else puzzles.puzzle_numbered(number, now)
        super().__init__(request, puzzle, reverse("learning:puzzle", args=[puzzle.number]))

    @property
    def preview(self) -> Preview:
        title = _("Daifugo puzzle %(number)d") % {"number": self.drill.number}
        return Preview(title, _("Go out first, whatever the others do."))

    def context(self, frame: Frame, verdict: bool | None) -> Context:
        context = {
            "puzzle": self.drill,
            "begun": len(frame.events) > len(self.drill.position.opening),
            "has_hints": self.attempt.tries >= puzzles.FIRST_TRY_WITH_HINTS,
        }
        return context | (self._result() if verdict else {})

    def last_word(self, frame: Frame, verdict: bool) -> str:
        if verdict:
            tries = self.attempt.solved_on_try or self.attempt.tries
            return _solved_in(tries)
        seat, reason = frame.state.out[-1]
        if reason is not engine.Reason.WENT_OUT and seat == YOU:
            return _("That finish was a foul.")
        return _("%(name)s went out first.") % {"name": self.board(frame).names[seat]}

    def _result(self) -> Context:
        """What is shared says how many tries it took, and nothing of any card."""
        today = Today.of(self.request)
        tries = self.attempt.solved_on_try or self.attempt.tries
        squares = "🟥" * min(tries - 1, MOST_MISSES_SHOWN) + "🟩"
        lines = [f"{self.preview.title} · {self.drill.level}", f"{squares} {_solved_in(tries)}"]
        if today.streak > 1:
            lines.append("🔥 " + _("Streak: %(days)s") % {"days": today.streak})
        return {
            "today": today,
            "squares": squares,
            "lines": lines,
            "link": public_url(self.request, self.address),
        }


def _solved_in(tries: int) -> str:
    text = ngettext("Solved in %(count)d try.", "Solved in %(count)d tries.", tries)
    return text % {"count": tries}
