"""The scorecard page's keypad: which ball it is aimed at, and what a press does."""

from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from django.contrib.auth.models import User

from config.core.errors import Refusal
from config.core.text import phrase
from katas.bowling.engine.game import Frame
from katas.bowling.engine.marks import frame_marks, read_frame, write_game
from katas.bowling.engine.sheet import Key, keys
from katas.bowling.forms import EntryForm
from katas.bowling.models import Line, Scorecard
from katas.bowling.services.balls import correct_frame, roll
from katas.bowling.services.changes import revert
from katas.bowling.services.lines import line_of, skip_bowler

Selection = dict[str, int | str]


class Aim(NamedTuple):
    """`frame` holds the balls before the one aimed at. `replaces` is empty unless correcting."""

    line: Line
    frame: Frame
    replaces: list[str]

    @property
    def position(self) -> int:
        return len(self.frame.balls) + 1

    @property
    def draft(self) -> str:
        return write_game([self.frame])

    @property
    def keys(self) -> list[Key]:
        return keys(self.frame)


def aim(scorecard: Scorecard, form: EntryForm) -> Aim | None:
    """The selected frame, or else the next ball. A selection that no longer exists is dropped."""
    selected, lines = form.cleaned_data, list(scorecard.lines.all())
    line = next((line for line in lines if line.position == selected.get("line")), None)
    if line and (number := selected.get("frame")):
        with suppress(Refusal):
            replaces = frame_marks(line.game.frame(number))
            return Aim(line, read_frame(selected.get("draft", ""), number), replaces)
    if line is None or line.game.complete or line.skipped:
        line = None if scorecard.turn is None else lines[scorecard.turn]
    return Aim(line, line.game.current, []) if line else None


def enter(scorecard: Scorecard, guest: User | None, action: str, form: EntryForm) -> Selection:
    """Do what was pressed. Gives what stays selected: a corrected frame, until it is whole."""
    if not form.is_valid():
        raise Refusal("invalid", " ".join(map(str, chain(*form.errors.values()))))
    data = form.cleaned_data
    card = {"scorecard": scorecard, "guest": guest, "version": data["version"]}
    line, number = data["line"], data["frame"]
    if action == "undo":
        revert(**card)
    elif line is not None and action in ("skip", "bring-back"):
        skip_bowler(**card, line=line, skipped=action == "skip")
    elif line is None or (data["pins"] is None and not data["foul"]):
        raise Refusal("no_ball", phrase("Choose a bowler and a number of pins."))
    elif not number:
        roll(**card, line=line, ball=form.ball)
    else:
        frame = read_frame(data["draft"], number).roll(form.ball)
        old = line_of(scorecard, line).game.frame(number)
        # A stale press goes on to the service, to be refused.
        if _needs_more(frame, old) and data["version"] in (None, scorecard.version):
            return {"line": line, "frame": number, "draft": write_game([frame])}
        correct_frame(**card, line=line, frame=number, balls=frame.balls)
    return {}


def _needs_more(new: Frame, old: Frame) -> bool:
    """A frame still being bowled is entered again only as far as it had got."""
    return not new.complete and (old.complete or len(new.balls) < len(old.balls))
