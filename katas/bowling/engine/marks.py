"""Reading and writing the marks of a score sheet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from config.core.errors import Refusal
from config.core.text import Phrase, excerpt, phrase
from katas.bowling.engine.game import FRAMES, PINS, Ball, Frame, Game
from katas.bowling.engine.spelling import Spelt, spell
from katas.bowling.engine.styles import PLAIN, Style, doubts, styles_of

_MARK = re.compile(r"\(\d\)|.")
_COUNTS = {str(pins): Ball(pins) for pins in range(PINS + 1)}
_BALLS = (
    _COUNTS
    | {f"({pins})": Ball(pins, split=True) for pins in range(PINS)}
    | {"-": Ball(0), "G": Ball(0), "F": Ball(foul=True)}
)
_FRAME_WITH_A_ZERO = re.compile(r"0\d|[2-9]0")
# How a line may write a strike, the likeliest first. `_` stands for the frame's unused square.
_STRIKES = ("X_", "X", "_X")
_BOXED = phrase("“X_” was read as a strike alone. For a strike and then a miss, write X -.")


class _Ten(NamedTuple):
    """One way to read the item `10`."""

    marks: list[str]
    warning: Phrase


_ALL_PINS = _Ten(["10"], phrase("“10” was read as all ten pins. For 1 and a miss, write 1-."))
_ONE_PIN = _Ten(["1", "0"], phrase("“10” was read as 1 and a miss. For a strike, write X."))


class Reading(NamedTuple):
    game: Game
    warnings: list[Phrase]


class _Attempt(NamedTuple):
    """How far one way of reading a line got."""

    game: Game
    items_read: int
    refusal: Refusal | None = None
    warnings: tuple[Phrase, ...] = ()


def read_game(text: str) -> Game:
    """Pin counts (`10 7 3`), marks (`X 7/`), or a mixture."""
    return read_line(text).game


def read_line(text: str) -> Reading:
    """The game, and which way the line was read wherever that was in doubt."""
    if spell(text, "X_") == (plain := spell(text)) == spell(text, "_X"):
        return _read(plain)
    readings, refusals = {}, []
    for strike in _STRIKES:
        try:
            readings[strike] = _read(spell(text, strike))
        except Refusal as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    game, warnings = max(readings.values(), key=lambda reading: reading.game.complete)
    if "X" not in readings:
        return Reading(game, warnings)
    return readings["X"] if readings["X"].game == game else Reading(game, [_BOXED, *warnings])


def _read(line: Spelt) -> Reading:
    attempts = {style: _read_in(style, line.items) for style in styles_of(line)}
    games = {style: attempt.game for style, attempt in attempts.items() if not attempt.refusal}
    # Take the style that read the most items: if all fail, its error is likeliest the real one.
    style = max(attempts, key=lambda style: attempts[style].items_read)
    # In marks run together, as the kata writes them, a hyphen is a miss.
    run_together = len(line.items) == 1 and "10" not in line.items[0]
    finished = [each for each, game in games.items() if game.complete]
    if PLAIN in finished or (PLAIN in games and run_together and not finished):
        style = PLAIN
    game, _items_read, refusal, said = attempts[style]
    if refusal:
        raise refusal
    warnings = list(said)
    if write_game(game.frames).split() != line.items:
        warnings += doubts(style, list(attempts), games)
    if line.total not in (None, game.total):
        warnings.append(
            phrase("The marks score %(total)d, not %(said)d.", total=game.total, said=line.total)
        )
    return Reading(game, warnings)


def read_frame(text: str, number: int) -> Frame:
    """The marks of one frame on its own."""
    frame = Frame(number)
    for item in spell(text, "X_" if number < FRAMES else "X").items:
        for mark in _marks_of(item, _ALL_PINS):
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


def _marks_of(item: str, ten: _Ten) -> list[str]:
    return ten.marks if item == "10" else _MARK.findall(item)


def _read_in(style: Style, items: list[str]) -> _Attempt:
    """Read `10` whichever way the rest of the line suggests."""
    pieces = {piece for item in items for piece in style.pieces(item)}
    all_pins, one_pin = (_attempt(items, style, ten) for ten in (_ALL_PINS, _ONE_PIN))
    if any(map(_FRAME_WITH_A_ZERO.fullmatch, pieces)):
        ten = _ONE_PIN if not one_pin.refusal or all_pins.refusal else _ALL_PINS
        in_doubt = "10" in pieces and not all_pins.refusal
    else:
        ten = _ALL_PINS
        ball_by_ball = {"10"} < pieces <= _COUNTS.keys()
        in_doubt = "10" in pieces and not ball_by_ball and not one_pin.refusal
    attempt = all_pins if ten is _ALL_PINS else one_pin
    return attempt._replace(warnings=(ten.warning,) if in_doubt else ())


def _attempt(items: list[str], style: Style, ten: _Ten) -> _Attempt:
    game, pad_due = Game(), False
    for items_read, item in enumerate(items):
        marks = [mark for piece in style.pieces(item) for mark in _marks_of(piece, ten)]
        first = game.current
        try:
            for place, mark in enumerate(marks):
                if pad_due:
                    _require_pad(marks if place == 0 else [mark], game.current)
                else:
                    _require_one_frame(item, first, game.current)
                    game = game.roll(read_mark(mark, game.current))
                pad_due = style.padded and not pad_due and _is_early_strike(game.frames[-1])
        except Refusal as refusal:
            return _Attempt(game, items_read, refusal)
    return _Attempt(game, len(items))


def _require_pad(marks: list[str], frame: Frame) -> None:
    if marks not in (["0"], ["-"]):
        cause = phrase("put a 0 or - after every strike, or after none.")
        raise frame.refusal("uneven_padding", cause)


def _require_one_frame(item: str, first: Frame, current: Frame) -> None:
    """Refuse an item that spans two frames: in `X 1 23`, the 2 would join the 1's frame."""
    if first.balls and current.number > first.number:
        cause = phrase("“%(text)s” runs past the end of the frame.", text=excerpt(item))
        raise first.refusal("split_frame", cause)


def _is_early_strike(frame: Frame) -> bool:
    return frame.number < FRAMES and frame.balls == (Ball(PINS),)
