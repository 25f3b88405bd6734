"""Entering and correcting balls."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from django.contrib.auth.models import User

from config.core.errors import Refusal
from config.core.text import phrase
from katas.bowling import selectors
from katas.bowling.engine.game import Ball, Game
from katas.bowling.engine.marks import read_game
from katas.bowling.models import Change, Line, Scorecard
from katas.bowling.services.changes import changing, editing, nothing_to_undo, write_rolls
from katas.bowling.services.lines import line_of


def roll(
    *,
    scorecard: Scorecard,
    guest: User | None,
    ball: Ball,
    line: int | None = None,
    version: int | None = None,
) -> None:
    """Enter the next ball of whoever is up, or of `line` when someone bowls out of turn."""
    with changing(scorecard, guest, version) as current:
        position = current.turn if line is None else line
        if position is None:
            raise Refusal("game_over", phrase("The game is over: nobody is left to bowl."))
        row = line_of(current, position)
        _store(row, row.game.roll(ball))


def correct_ball(
    *,
    scorecard: Scorecard,
    guest: User | None,
    line: int,
    frame: int,
    position: int,
    ball: Ball,
    version: int | None = None,
) -> None:
    with editing(scorecard, guest, version, Change.Kind.CORRECTED) as current:
        row = line_of(current, line)
        _store(row, row.game.with_ball(frame, position, ball), corrected=frame)


def correct_frame(
    *,
    scorecard: Scorecard,
    guest: User | None,
    line: int,
    frame: int,
    balls: Sequence[Ball],
    version: int | None = None,
) -> None:
    with editing(scorecard, guest, version, Change.Kind.CORRECTED) as current:
        row = line_of(current, line)
        _store(row, row.game.with_frame(frame, balls), corrected=frame)


def type_lines(
    *,
    scorecard: Scorecard,
    guest: User | None,
    lines: Mapping[int, str],
    version: int | None = None,
) -> None:
    """Replace several lines, given by position, as one change."""
    with editing(scorecard, guest, version, Change.Kind.TYPED) as current:
        for line, marks in lines.items():
            _store(line_of(current, line), read_game(marks))


def undo(*, scorecard: Scorecard, guest: User | None, version: int | None = None) -> None:
    """Take back the ball that was entered last, whatever was done since. Compare `revert`."""
    with editing(scorecard, guest, version, Change.Kind.CORRECTED) as current:
        latest = selectors.last_ball(current)
        if latest is None:
            raise nothing_to_undo()
        latest.delete()


def _store(line: Line, game: Game, corrected: int | None = None) -> None:
    """Make the line's rows match the game. A correction keeps its place in the order of undo."""
    entered = {(roll.frame, roll.position): roll.entered for roll in line.rolls.all()}
    new = max(
        (when for (frame, _position), when in entered.items() if frame == corrected),
        default=line.scorecard.version,
    )
    versions = [
        entered.get((frame.number, position), new)
        for frame in game.frames
        for position in range(1, len(frame.balls) + 1)
    ]
    # No ball counts as earlier than the one before it, so undo cannot leave a gap in a line.
    write_rolls(line, game, accumulate(versions, max))
