"""Changing a scorecard, one writer at a time, and taking a change back."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F

from config.core.accounts.ownership import require_owner
from config.core.errors import Conflict, NotFound
from config.core.text import phrase
from config.core.web.error_pages import NOT_FOUND
from katas.bowling import selectors
from katas.bowling.engine.game import Game
from katas.bowling.engine.marks import read_game, write_game
from katas.bowling.models import Change, Line, Roll, SavedLine, Scorecard

CHANGES_KEPT = 50


@contextmanager
def changing(scorecard: Scorecard, guest: User | None, version: int | None) -> Iterator[Scorecard]:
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


@contextmanager
def editing(
    scorecard: Scorecard, guest: User | None, version: int | None, kind: Change.Kind
) -> Iterator[Scorecard]:
    """For any change but a new ball: keeps the lines as they were, for `revert`."""
    with changing(scorecard, guest, version) as current:
        before = _saved_lines(current)
        yield current
        if _saved_lines(selectors.scorecards().get(pk=current.pk)) != before:
            current.changes.create(version=current.version, kind=kind, before=before)
            current.changes.filter(pk__in=current.changes.all()[CHANGES_KEPT:]).delete()


def revert(*, scorecard: Scorecard, guest: User | None, version: int | None = None) -> None:
    """Take back whatever was done last."""
    with changing(scorecard, guest, version) as current:
        last = selectors.last_done(current)
        if last is None:
            raise nothing_to_undo()
        if isinstance(last, Change):
            _restore(current, last.before)
        last.delete()


def nothing_to_undo() -> Conflict:
    return Conflict("nothing_to_undo", phrase("No ball has been entered yet."))


def write_rolls(line: Line, game: Game, entered: Iterable[int]) -> None:
    """Replace the line's rows. `entered` has a version for each of the game's balls."""
    places = [
        {"frame": frame.number, "position": position, **asdict(ball)}
        for frame in game.frames
        for position, ball in enumerate(frame.balls, 1)
    ]
    line.rolls.all().delete()
    Roll.objects.bulk_create(
        Roll(line=line, entered=when, **place) for place, when in zip(places, entered, strict=True)
    )


def _saved_lines(scorecard: Scorecard) -> list[SavedLine]:
    return [
        SavedLine(
            bowler=str(line.bowler_id),
            skipped=line.skipped,
            marks=write_game(line.game.frames),
            entered=[roll.entered for roll in line.rolls.all()],
        )
        for line in scorecard.lines.all()
    ]


def _restore(scorecard: Scorecard, lines: list[SavedLine]) -> None:
    scorecard.lines.all().delete()
    for position, saved in enumerate(lines):
        line = scorecard.lines.create(
            position=position, bowler_id=saved["bowler"], skipped=saved["skipped"]
        )
        write_rolls(line, read_game(saved["marks"]), saved["entered"])
