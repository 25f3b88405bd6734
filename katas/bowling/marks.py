"""Reading and writing the marks of a score sheet."""

import re
from collections.abc import Iterable

from cards.notation import tidy
from config.core.text import excerpt, phrase
from katas.bowling.game import PINS, Ball, Frame, Game

MAX_MARKS = 200

_SEPARATORS = re.compile(r"[\s,、;|]+")
_MARK = re.compile(r"\(\d\)|.")
_COUNTS = {str(pins): Ball(pins) for pins in range(PINS + 1)}
_BALLS = (
    _COUNTS
    | {f"({pins})": Ball(pins, split=True) for pins in range(PINS)}
    | {"-": Ball(0), "G": Ball(0), "F": Ball(foul=True)}
)
# What phones and word processors put in place of a mark. Sheets ring a split: ⑧.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("‐‑–—―−ー", "-")
    | dict.fromkeys("×✕", "X")
    | {ringed: f"({pins})" for pins, ringed in enumerate("①②③④⑤⑥⑦⑧⑨", 1)}
)


def read_game(text: str) -> Game:
    """Pin counts (`10 7 3`) when every item is one, and otherwise marks (`X 7/`)."""
    items = _items(text)
    if all(item in _COUNTS for item in items):
        return Game.of(_COUNTS[item] for item in items)
    game = Game()
    for item in items:
        first = game.current
        for mark in _MARK.findall(item):
            # In `X 1 23` the 2 would silently finish the 1's frame.
            if first.balls and game.current.number > first.number:
                cause = phrase("“%(text)s” runs past the end of the frame.", text=excerpt(item))
                raise first.refusal("split_frame", cause)
            game = game.roll(read_mark(mark, game.current))
    return game


def read_frame(text: str, number: int) -> Frame:
    """The marks of one frame on its own."""
    frame = Frame(number)
    items = _items(text)
    counts = all(item in _COUNTS for item in items)
    for mark in items if counts else _MARK.findall("".join(items)):
        frame = frame.roll(read_mark(mark, frame))
    return frame


def read_mark(mark: str, frame: Frame) -> Ball:
    """The ball that this mark stands for, as the next of the frame."""
    if mark in _BALLS:
        return _BALLS[mark]
    if mark not in ("X", "/"):
        cause = phrase(
            "“%(text)s” is not a mark: use X, /, -, F, 0 to 9 or (8).", text=excerpt(mark)
        )
        raise frame.refusal("unreadable_mark", cause)
    if not frame.complete and frame.fresh_rack != (mark == "X"):
        cause = phrase("clearing the pins is X on a rack's first ball, and / on its second.")
        raise frame.refusal("misplaced_mark", cause)
    return Ball(frame.standing)


def frame_marks(frame: Frame) -> list[str]:
    return [
        write_mark(ball, Frame(frame.number, frame.balls[:position]))
        for position, ball in enumerate(frame.balls)
    ]


def write_mark(ball: Ball, frame: Frame) -> str:
    """The mark for this ball, as the next of the frame."""
    if ball.pins == frame.standing:
        return "X" if frame.fresh_rack else "/"
    if ball.split:
        return f"({ball.pins})"
    return "F" if ball.foul else str(ball.pins or "-")


def write_game(frames: Iterable[Frame]) -> str:
    return " ".join("".join(frame_marks(frame)) for frame in frames)


def _items(text: str) -> list[str]:
    return [item for item in _SEPARATORS.split(tidy(text.translate(_LOOKALIKES)).upper()) if item]
