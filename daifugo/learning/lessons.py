"""A lesson: a position, and the steps that lead to its goal. The lessons are in `course`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from config.core.errors import Refusal
from config.core.text import Phrase
from daifugo.engine import Move
from daifugo.learning.drills import YOU, Frame, Position


@dataclass(frozen=True)
class Step:
    """One of your turns. Moves are in the engine's text form."""

    say: Phrase
    move: str
    # Why each of some other legal moves is wrong. `otherwise` explains any move not listed.
    slips: Mapping[str, Phrase] = field(default_factory=dict)
    otherwise: Phrase | None = None
    answers: Sequence[str] = ()


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: Phrase
    goal: Phrase
    emblem: str  # the cards that stand for it in the list
    position: Position
    steps: Sequence[Step]
    moral: Phrase

    @property
    def key(self) -> str:
        return f"lesson-{self.slug}"

    def step(self, frame: Frame) -> Step:
        """The step that you are on; while the others answer, the one that you have just made."""
        return self.steps[_steps_made(frame) - (frame.state.turn != YOU)]

    def verdict(self, frame: Frame) -> bool | None:
        return True if _steps_made(frame) >= len(self.steps) else None

    def answer(self, frame: Frame, move: Move) -> list[Move]:
        step = self.step(frame)
        if not _is(move, step.move):
            why = next((why for slip, why in step.slips.items() if _is(move, slip)), None)
            raise Refusal("wrong_move", why or step.otherwise or step.say)
        return [Move.parse(answer) for answer in step.answers]

    def hint(self, frame: Frame, tries: int) -> Move:
        return Move.parse(self.step(frame).move)


def _steps_made(frame: Frame) -> int:
    return sum(event.seat == YOU and not event.forced for event in frame.events)


def _is(move: Move, text: str) -> bool:
    """Whether `text` is this move, ignoring what a joker stands for."""
    return move._replace(stand_ins=()) == Move.parse(text)
