"""A mistake from a real game, as a drill: one move to find, with the other hands hidden."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Self

from config.core.errors import Forbidden
from config.core.text import phrase
from daifugo.engine import Move
from daifugo.learning.drills import Frame

# The days until it comes back, after each wrong answer. The last repeats.
INTERVALS = (1, 3, 7, 14, 30)
# So that someone who practises each evening finds it waiting.
EARLY = timedelta(hours=6)

# As a review stores them.
Candidates = list[dict[str, Any]]


def days_after(misses: int) -> int:
    return INTERVALS[min(misses, len(INTERVALS)) - 1]


def is_right(move: Move, candidates: Candidates) -> bool | None:
    """None for a move that is not among them."""
    return next((c["within_noise"] for c in candidates if Move.read(**c["move"]) == move), None)


@dataclass(frozen=True)
class Mistake:
    key: str
    before: Frame
    candidates: Candidates

    @property
    def position(self) -> Self:
        return self

    def start(self) -> Frame:
        return self.before

    def verdict(self, frame: Frame) -> bool | None:
        answered = frame.events[len(self.before.events) :]
        return bool(is_right(answered[0].move, self.candidates)) if answered else None

    def answer(self, frame: Frame, move: Move) -> list[Move]:
        return []

    def hint(self, frame: Frame, tries: int) -> Move:
        raise Forbidden("hints_off", phrase("The best moves are shown once you have answered."))
