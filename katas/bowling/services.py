"""Every change to a scorecard goes through `_changing`, which admits one writer at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from itertools import pairwise

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import F, RestrictedError

from config.core.error_pages import NOT_FOUND
from config.core.errors import Conflict, NotFound, Refusal
from config.core.limits import clean_name
from config.core.owned import delete_record, require_owner, require_room
from config.core.text import phrase
from katas.bowling import selectors
from katas.bowling.game import Ball, Game
from katas.bowling.marks import read_game
from katas.bowling.models import MAX_BOWLERS, Bowler, Line, Roll, Scorecard

MAX_SERIES = 30


@transaction.atomic
def start_scorecard(*, guest: User, names: Sequence[str]) -> Scorecard:
    """A name that this guest has used before is the same bowler."""
    names = [clean_name(name, field="bowlers") for name in names]
    if not 1 <= len(names) <= MAX_BOWLERS:
        raise Refusal("bowler_count", phrase("Name 1 to 8 bowlers."), "bowlers")
    if len(set(names)) < len(names):
        message = phrase("%(name)s is named twice.", name=max(names, key=names.count))
        raise Refusal("bowler_twice", message, "bowlers")
    require_room(Scorecard, guest)
    # Sorted, so that two requests with the same new names cannot deadlock.
    bowlers = {name: _bowler(guest, name) for name in sorted(names)}
    return _with_lines(Scorecard.objects.create(owner=guest), [bowlers[name] for name in names])


@transaction.atomic
def next_game(*, scorecard: Scorecard, guest: User) -> tuple[Scorecard, bool]:
    """The game after this one, and whether it is new. Asking twice gives the same game."""
    require_owner(scorecard, guest)
    if scorecard.number >= MAX_SERIES:
        message = phrase("A series has at most %(most)d games.", most=MAX_SERIES)
        raise Conflict("series_full", message)
    series, number = scorecard.series, scorecard.number + 1
    if not Scorecard.objects.filter(series=series, number=number).exists():
        require_room(Scorecard, guest)
    following, created = Scorecard.objects.get_or_create(owner=guest, series=series, number=number)
    if created:
        _with_lines(following, [line.bowler for line in scorecard.lines.all()])
    return following, created


def roll(
    *,
    scorecard: Scorecard,
    guest: User | None,
    ball: Ball,
    line: int | None = None,
    version: int | None = None,
) -> None:
    """Enter the next ball of whoever is up, or of `line` when someone bowls out of turn."""
    with _changing(scorecard, guest, version) as current:
        position = current.turn if line is None else line
        if position is None:
            raise Refusal("game_over", phrase("The game is over: every frame is bowled."))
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
    with _changing(scorecard, guest, version) as current:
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
    with _changing(scorecard, guest, version) as current:
        row = line_of(current, line)
        _store(row, row.game.with_frame(frame, balls), corrected=frame)


def type_line(
    *, scorecard: Scorecard, guest: User | None, line: int, marks: str, version: int | None = None
) -> None:
    """Replace a bowler's whole line."""
    with _changing(scorecard, guest, version) as current:
        _store(line_of(current, line), read_game(marks))


def undo(*, scorecard: Scorecard, guest: User | None, version: int | None = None) -> None:
    """Take back the ball that was entered last."""
    with _changing(scorecard, guest, version) as current:
        rolls = Roll.objects.filter(line__scorecard=current)
        latest = rolls.order_by("entered", "frame", "position").last()
        if latest is None:
            raise Conflict("nothing_to_undo", phrase("No ball has been entered yet."))
        latest.delete()


def rename_bowler(*, bowler: Bowler, guest: User | None, name: str) -> None:
    require_owner(bowler, guest)
    name = clean_name(name)
    try:
        with transaction.atomic():
            Bowler.objects.filter(pk=bowler.pk).update(name=name)
    except IntegrityError:
        message = phrase("You already have a bowler called %(name)s.", name=name)
        raise Conflict("name_taken", message, "name") from None
    bowler.name = name


def delete_bowler(*, bowler: Bowler, guest: User | None) -> None:
    try:
        delete_record(record=bowler, guest=guest)
    except RestrictedError:
        message = phrase("%(name)s is on a scorecard: delete that first.", name=bowler.name)
        raise Conflict("bowler_in_use", message) from None


def delete_scorecard(*, scorecard: Scorecard, guest: User | None) -> None:
    """Waits for any ball that is being entered, which would otherwise lose its line."""
    with _changing(scorecard, guest, None) as current:
        current.delete()


def line_of(scorecard: Scorecard, position: int) -> Line:
    for line in scorecard.lines.all():
        if line.position == position:
            return line
    message = phrase("This scorecard has no line %(line)d.", line=position)
    raise Refusal("no_such_line", message, "line")


@contextmanager
def _changing(scorecard: Scorecard, guest: User | None, version: int | None) -> Iterator[Scorecard]:
    """Raise the version first, then read: the update makes other writers wait, on any database."""
    require_owner(scorecard, guest)
    saved = Scorecard.objects.filter(pk=scorecard.pk)
    with transaction.atomic():
        expected = saved if version is None else saved.filter(version=version)
        if expected.update(version=F("version") + 1):
            yield selectors.scorecards().get(pk=scorecard.pk)
        elif saved.exists():
            message = phrase("The scorecard had already changed, so that was not entered.")
            raise Conflict("stale_version", message)
        else:
            raise NotFound("not_found", NOT_FOUND)


def _store(line: Line, game: Game, corrected: int | None = None) -> None:
    """Make the line's rows match the game. A correction keeps its place in the order of undo."""
    entered = {(roll.frame, roll.position): roll.entered for roll in line.rolls.all()}
    new = max(
        (when for (frame, _position), when in entered.items() if frame == corrected),
        default=line.scorecard.version,
    )
    rolls = [
        Roll(
            line=line,
            frame=frame.number,
            position=position,
            entered=entered.get((frame.number, position), new),
            **asdict(ball),
        )
        for frame in game.frames
        for position, ball in enumerate(frame.balls, 1)
    ]
    # No ball counts as earlier than the one before it, so undo cannot leave a gap in a line.
    for before, after in pairwise(rolls):
        after.entered = max(before.entered, after.entered)
    line.rolls.all().delete()
    Roll.objects.bulk_create(rolls)


def _bowler(guest: User, name: str) -> Bowler:
    if not Bowler.objects.filter(owner=guest, name=name).exists():
        require_room(Bowler, guest)
    return Bowler.objects.get_or_create(owner=guest, name=name)[0]


def _with_lines(scorecard: Scorecard, bowlers: Sequence[Bowler]) -> Scorecard:
    Line.objects.bulk_create(
        Line(scorecard=scorecard, bowler=bowler, position=position)
        for position, bowler in enumerate(bowlers)
    )
    return scorecard
