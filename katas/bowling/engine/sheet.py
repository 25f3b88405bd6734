"""A game as the traditional sheet and its keypad show it."""

from itertools import zip_longest
from typing import NamedTuple

from katas.bowling.engine.game import FRAMES, PINS, Ball, Frame, Game
from katas.bowling.engine.marks import frame_marks, write_mark


class Box(NamedTuple):
    """One frame of the sheet. `score` is the running total, once it is known."""

    number: int
    balls: tuple[Ball, ...]
    marks: list[str]
    score: int | None

    @property
    def pins(self) -> list[int]:
        return [ball.pins for ball in self.balls]

    @property
    def cells(self) -> list[str]:
        """The small squares. Before the tenth frame a strike goes in the second."""
        if self.number < FRAMES and self.marks == ["X"]:
            return ["", "X"]
        return [*self.marks, "", "", ""][: 3 if self.number == FRAMES else 2]


class Key(NamedTuple):
    pins: int
    mark: str
    possible: bool


def boxes(game: Game) -> list[Box]:
    """All ten frames, bowled or not."""
    frames = [*game.frames, *map(Frame, range(len(game.frames) + 1, FRAMES + 1))]
    return [
        Box(frame.number, frame.balls, frame_marks(frame), score)
        for frame, score in zip_longest(frames, game.scores)
    ]


def halves(game: Game) -> tuple[list[Box], list[Box]]:
    """Where ten frames do not fit across, the sheet breaks between these."""
    every = boxes(game)
    return every[: FRAMES // 2], every[FRAMES // 2 :]


def keys(frame: Frame) -> list[Key]:
    """The keys for the frame's next ball. Each keeps its place, so a thumb can learn them."""
    counts = [Key(pins, str(pins or "-"), pins < frame.standing) for pins in range(PINS)]
    return [*counts, Key(frame.standing, write_mark(Ball(frame.standing), frame), True)]
