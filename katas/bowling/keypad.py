"""The scorecard page's keypad: which ball it is aimed at, and what a press does."""

from itertools import chain
from typing import NamedTuple

from django.contrib.auth.models import User

from config.core.errors import Refusal
from config.core.text import phrase
from katas.bowling import services
from katas.bowling.forms import EntryForm
from katas.bowling.game import Frame, UnfinishedFrame
from katas.bowling.marks import frame_marks, read_frame, write_mark
from katas.bowling.models import Line, Scorecard
from katas.bowling.sheet import Key, keys


class Aim(NamedTuple):
    """`frame` holds the balls before the one aimed at. `marks` is empty unless correcting."""

    line: Line
    frame: Frame
    marks: list[str]
    draft: str = ""

    @property
    def position(self) -> int:
        return len(self.frame.balls) + 1

    @property
    def keys(self) -> list[Key]:
        return keys(self.frame)


def aim(scorecard: Scorecard, form: EntryForm) -> Aim | None:
    """The selected ball, or else the next one. A selection that no longer exists is dropped."""
    selected, lines = form.cleaned_data, list(scorecard.lines.all())
    line = next((line for line in lines if line.position == selected.get("line")), None)
    if line and (number := selected.get("frame")) and number <= len(line.game.frames):
        frame, draft = line.game.frame(number), selected.get("draft", "")
        if draft:
            return Aim(line, read_frame(draft, number), [draft, ""], draft)
        position = min(selected.get("position") or 1, len(frame.balls))
        return Aim(line, Frame(number, frame.balls[: position - 1]), frame_marks(frame))
    if line is None or line.game.complete:
        line = None if scorecard.turn is None else lines[scorecard.turn]
    return Aim(line, line.game.current, []) if line else None


def enter(scorecard: Scorecard, guest: User | None, action: str, form: EntryForm) -> str:
    """Do what was pressed. A correction that needs a second ball gives its first, as a draft."""
    if not form.is_valid():
        raise Refusal("invalid", " ".join(map(str, chain(*form.errors.values()))))
    data = form.cleaned_data
    card = {"scorecard": scorecard, "guest": guest, "version": data["version"]}
    line, frame, draft = data["line"], data["frame"], data["draft"]
    if action == "undo":
        services.undo(**card)
    elif line is None or (action == "key" and data["pins"] is None and not data["foul"]):
        raise Refusal("no_ball", phrase("Choose a bowler and a number of pins."))
    elif action == "marks" and not frame:
        services.type_line(**card, line=line, marks=data["marks"])
    elif action == "marks":
        balls = read_frame(data["marks"], frame).balls
        services.correct_frame(**card, line=line, frame=frame, balls=balls)
    elif not frame:
        services.roll(**card, line=line, ball=form.ball)
    elif draft:
        balls = read_frame(draft, frame).roll(form.ball).balls
        services.correct_frame(**card, line=line, frame=frame, balls=balls)
    else:
        try:
            position = data["position"] or 1
            services.correct_ball(**card, line=line, frame=frame, position=position, ball=form.ball)
        except UnfinishedFrame:
            return write_mark(form.ball, Frame(frame))
    return ""
