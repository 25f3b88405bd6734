"""Starting and deleting scorecards."""

from collections.abc import Collection, Sequence

from django.contrib.auth.models import User
from django.db import transaction

from config.core.accounts.ownership import require_owner, require_room
from config.core.errors import Conflict, Refusal
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.text import phrase
from katas.bowling.models import MAX_BOWLERS, Bowler, Line, Scorecard
from katas.bowling.services.bowlers import bowler_named
from katas.bowling.services.changes import changing

MAX_SERIES = 30


@transaction.atomic
def start_scorecard(*, guest: User, names: Sequence[str]) -> Scorecard:
    """A name that this guest has used before is the same bowler."""
    if not 1 <= len(names) <= MAX_BOWLERS:
        raise Refusal("bowler_count", phrase("Name 1 to 8 bowlers."), "bowlers")
    names = [clean_name(name, field="bowlers") for name in names]
    keys = [folded(name) for name in names]
    if twice := [name for name in names if keys.count(folded(name)) > 1]:
        raise Refusal("bowler_twice", phrase("%(name)s is named twice.", name=twice[0]), "bowlers")
    require_room(Scorecard, guest)
    bowlers = [bowler_named(guest, name) for name in names]
    return _with_lines(Scorecard.objects.create(owner=guest), bowlers)


@transaction.atomic
def next_game(*, scorecard: Scorecard, guest: User) -> tuple[Scorecard, bool]:
    """The game after this one, and whether it is new. Asking twice gives the same game.

    Whoever was skipped still is, unless that was everyone.
    """
    require_owner(scorecard, guest)
    if scorecard.number >= MAX_SERIES:
        message = phrase("A series has at most %(most)d games.", most=MAX_SERIES)
        raise Conflict("series_full", message)
    series, number = scorecard.series, scorecard.number + 1
    if not Scorecard.objects.filter(series=series, number=number).exists():
        require_room(Scorecard, guest)
    following, created = Scorecard.objects.get_or_create(owner=guest, series=series, number=number)
    if created:
        lines = list(scorecard.lines.all())
        away = [line.bowler for line in lines if line.skipped]
        bowlers = [line.bowler for line in lines]
        _with_lines(following, bowlers, away if away != bowlers else ())
    return following, created


def delete_scorecard(*, scorecard: Scorecard, guest: User | None) -> None:
    """Waits for any ball that is being entered, which would otherwise lose its line."""
    with changing(scorecard, guest, None) as current:
        current.delete()


def _with_lines(
    scorecard: Scorecard, bowlers: Sequence[Bowler], skipped: Collection[Bowler] = ()
) -> Scorecard:
    Line.objects.bulk_create(
        Line(scorecard=scorecard, bowler=bowler, position=position, skipped=bowler in skipped)
        for position, bowler in enumerate(bowlers)
    )
    return scorecard
