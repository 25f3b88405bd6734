"""One bowler's game: which balls are possible, and what they score."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate

from config.core.errors import Refusal
from config.core.text import Phrase, phrase

PINS = 10
FRAMES = 10
# A split has the head pin down and two pins or more standing.
SPLIT_COUNTS = range(1, PINS - 1)


@dataclass(frozen=True, slots=True)
class Ball:
    pins: int = 0
    foul: bool = False
    split: bool = False


@dataclass(frozen=True)
class Frame:
    number: int
    balls: tuple[Ball, ...] = ()

    @property
    def pins(self) -> int:
        return sum(ball.pins for ball in self.balls)

    @cached_property
    def cleared(self) -> bool:
        """A strike or a spare, which is scored over three balls."""
        return sum(ball.pins for ball in self.balls[:2]) >= PINS

    @property
    def complete(self) -> bool:
        if self.number == FRAMES:
            return len(self.balls) == (3 if self.cleared else 2)
        return self.cleared or len(self.balls) == 2

    @cached_property
    def racks(self) -> list[tuple[Ball, ...]]:
        """The balls thrown at each setting of ten pins. Only the tenth frame has several."""
        racks: list[tuple[Ball, ...]] = []
        for ball in self.balls:
            racks.append((*racks.pop(), ball) if racks and _is_open(racks[-1]) else (ball,))
        return racks

    @property
    def fresh_rack(self) -> bool:
        """Whether the next ball is the first at its rack, and so could be a strike."""
        return not self.balls or not _is_open(self.racks[-1])

    @property
    def standing(self) -> int:
        return PINS if self.fresh_rack else PINS - self.balls[-1].pins

    def roll(self, ball: Ball) -> Frame:
        if cause := self._objection(ball):
            raise self.refusal(*cause)
        return Frame(self.number, (*self.balls, ball))

    def refusal(self, code: str, cause: Phrase) -> Refusal:
        """An error that points at the next ball of this frame."""
        return Refusal(
            code,
            phrase(
                "Frame %(frame)d, ball %(ball)d: %(cause)s",
                frame=self.number,
                ball=len(self.balls) + 1,
                cause=cause,
            ),
        )

    def _objection(self, ball: Ball) -> tuple[str, Phrase] | None:
        if self.complete and self.number == FRAMES:
            return "game_over", phrase("the game is already over.")
        if self.complete:
            return "frame_over", phrase("the frame is already over.")
        if not 0 <= ball.pins <= PINS:
            return "bad_pins", phrase("a ball knocks down 0 to 10 pins.")
        if ball.pins > self.standing:
            return "too_many_pins", phrase(
                "%(pins)d pins cannot fall with only %(standing)d standing.",
                pins=ball.pins,
                standing=self.standing,
            )
        if ball.foul and ball.pins:
            return "bad_foul", phrase("a foul scores no pins.")
        if ball.split and not (self.fresh_rack and ball.pins in SPLIT_COUNTS):
            return "bad_split", phrase("a split is a first ball that knocks down 1 to 8 pins.")
        return None


@dataclass(frozen=True)
class Game:
    """The frames begun so far. Every method that changes the game gives a new one."""

    frames: tuple[Frame, ...] = ()

    @classmethod
    def of(cls, balls: Iterable[Ball]) -> Game:
        return reduce(cls.roll, balls, cls())

    @property
    def balls(self) -> list[Ball]:
        return [ball for frame in self.frames for ball in frame.balls]

    @property
    def complete(self) -> bool:
        return self.current.complete

    @property
    def current(self) -> Frame:
        """The frame that the next ball belongs to, or the tenth once the game is over."""
        if self.frames and (len(self.frames) == FRAMES or not self.frames[-1].complete):
            return self.frames[-1]
        return Frame(len(self.frames) + 1)

    @cached_property
    def scores(self) -> list[int]:
        """Running totals, as far as the first frame that still waits for a ball."""
        pins = [ball.pins for ball in self.balls]
        worth, start = [], 0
        for frame in self.frames:
            end = start + (3 if frame.cleared else 2)
            if end > len(pins):
                break
            worth.append(sum(pins[start:end]))
            start += len(frame.balls)
        return list(accumulate(worth))

    @property
    def total(self) -> int:
        return max(self.scores, default=0)

    @property
    def final_score(self) -> int | None:
        return self.total if self.complete else None

    @property
    def max_possible(self) -> int:
        """The total if every pin falls from here on."""
        return self.total if self.complete else self.roll(Ball(self.current.standing)).max_possible

    def roll(self, ball: Ball) -> Game:
        frame = self.current.roll(ball)
        return Game((*self.frames[: frame.number - 1], frame))

    def frame(self, number: int) -> Frame:
        if not 1 <= number <= len(self.frames):
            raise Refusal(
                "not_bowled", phrase("Frame %(frame)d has not been bowled.", frame=number), "frame"
            )
        return self.frames[number - 1]

    def with_ball(self, number: int, position: int, ball: Ball) -> Game:
        """Correct one ball, counted from 1 within its frame."""
        balls = self.frame(number).balls
        if not 1 <= position <= len(balls):
            raise Refusal(
                "not_bowled",
                phrase("Frame %(frame)d has no ball %(ball)d.", frame=number, ball=position),
                "ball",
            )
        return self.with_frame(number, (*balls[: position - 1], ball, *balls[position:]))

    def with_frame(self, number: int, balls: Sequence[Ball]) -> Game:
        """Correct a whole frame. Later balls never slide into another frame."""
        frame = reduce(Frame.roll, balls, Frame(self.frame(number).number))
        if not balls or (number < len(self.frames) and not frame.complete):
            raise Refusal(
                "unfinished_frame", phrase("Frame %(frame)d needs another ball.", frame=number)
            )
        return Game((*self.frames[: number - 1], frame, *self.frames[number:]))


def whose_turn(games: Sequence[Game], skipped: Container[int] = ()) -> int | None:
    """A bowler finishes a frame once begun; then the first of those furthest behind is up."""
    waiting = [
        (not game.current.balls, game.current.number, index)
        for index, game in enumerate(games)
        if not game.complete and index not in skipped
    ]
    return min(waiting)[-1] if waiting else None


def _is_open(rack: tuple[Ball, ...]) -> bool:
    return len(rack) == 1 and rack[0].pins < PINS
