"""Storing an import's rounds. They are written hidden, in short steps, and then shown in one."""

import time
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import islice
from typing import TypeVar

from django.db.models import F, Model
from django.utils import timezone

from config.core.errors import Conflict
from config.core.text import phrase
from daifugo.clubs import limits
from daifugo.clubs.history.reading import Line
from daifugo.clubs.models import Club, Import, Member, Night, Note, Placing, Round, Season
from daifugo.clubs.selectors.history import digest_of
from daifugo.clubs.selectors.rounds import last_number
from daifugo.clubs.services import checkpoints
from daifugo.clubs.services.changes import changing
from daifugo.clubs.services.clubs import require_room_for_seasons
from daifugo.clubs.services.history.planning import Plan, Term, Who
from daifugo.clubs.services.members import enrol
from daifugo.clubs.services.rounds import require_room_for_rounds

Row = TypeVar("Row", bound=Model)

ROWS_A_STEP = 100
# After each step, as a share of the time that it took.
REST = 0.5


def store(saving: Import, plan: Plan) -> None:
    """Hidden rows are numbered from 1, and get the club's next numbers as they are shown."""
    members = _enrol(saving, plan)
    seasons = _seasons(saving, plan)
    nights = _nights(saving, plan)
    rounds = (
        _round(saving, at + 1, entry.line, seasons[entry.season], nights[at])
        for at, entry in enumerate(plan.entries)
    )
    ids = [played.pk for played in _inserted(rounds)]
    placings = (
        Placing(round_id=pk, member_id=members[who].pk, place=place, points=points)
        for pk, entry in zip(ids, plan.entries, strict=True)
        for who, place, points in entry.finishes
    )
    _inserted(placings)
    saving.names = {digest_of(name): members[who].pk for name, who in plan.people.items()}
    saving.repeated = sorted(plan.repeated)
    _show(saving, plan)


def _inserted(rows: Iterator[Row]) -> list[Row]:
    saved = []
    while step := list(islice(rows, ROWS_A_STEP)):
        began = time.thread_time()
        saved += type(step[0])._base_manager.bulk_create(step)
        # SQLite has one lock for writing, which games need too.
        time.sleep((time.thread_time() - began) * REST)
    return saved


def _enrol(saving: Import, plan: Plan) -> dict[Who, Member]:
    members: dict[Who, Member] = {each: each for each in plan.club.roll.values()}
    for name in plan.new_members:
        with changing(saving.club_id) as club:
            _require_unchanged(club, plan)
            members[name] = enrol(club, name)
            club.members.filter(pk=members[name].pk).update(origin=saving)
    return members


def _seasons(saving: Import, plan: Plan) -> dict[Term, Season]:
    seasons: dict[Term, Season] = {each: each for each in plan.club.all_seasons}
    new = dict(plan.new_seasons)
    if name := _takes_first_season(plan):
        seasons[name] = plan.club.season
        del new[name]
    for number, (name, began) in enumerate(new.items(), 1):
        seasons[name] = Season.objects.create(
            club=plan.club,
            number=number,
            name=name,
            started_at=_start(plan, name, began),
            ranking=plan.club.season.ranking,
            least_rounds=plan.club.season.least_rounds,
            origin=saving,
            hidden=True,
        )
    return seasons


def _start(plan: Plan, name: str, began: datetime) -> datetime:
    """It ends the current season only if the file itself names it, and it follows that one."""
    current = plan.club.season
    is_past = name == plan.named_season or current.rounds.filter(played_at__gt=began).exists()
    return min(began, current.started_at - timedelta(seconds=1) if is_past else timezone.now())


def _takes_first_season(plan: Plan) -> str | None:
    """A new club's one blank season becomes the first that a file's own column names."""
    club, first = plan.club, plan.entries[0]
    is_new = not (club.season.name or club.round_count) and club.seasons.count() == 1
    is_used = any(entry.season == club.season for entry in (*plan.entries, *plan.openings))
    return next(iter(plan.new_seasons)) if is_new and first.line.season and not is_used else None


def _nights(saving: Import, plan: Plan) -> list[Night]:
    """Each round's: one of the club's that it falls in, or else a new one."""
    old = {kind: list(plan.club.nights.filter(whole_day=kind).reverse()) for kind in (False, True)}
    new: dict[bool, list[Night]] = {False: [], True: []}
    made, nights = [], []
    for line in (entry.line for entry in plan.entries):
        at, kind = line.played_at, line.whole_day
        if (night := _night_near(old[kind], line)) is None:
            if (night := _night_near(new[kind][-1:], line)) is None:
                night = Night(club=plan.club, started_at=at, whole_day=kind, origin=saving)
                new[kind].append(night)
                made.append(night)
                night.number, night.hidden = len(made), True
            night.active_at = at
        nights.append(night)
    _inserted(iter(made))
    return nights


def _night_near(oldest_first: Sequence[Night], line: Line) -> Night | None:
    at = bisect_left(oldest_first, line.played_at + limits.NIGHT_GAP, key=lambda n: n.started_at)
    night = oldest_first[at - 1] if at else None
    return night if night and line.played_at - night.active_at < limits.NIGHT_GAP else None


def _round(saving: Import, number: int, line: Line, season: Season, night: Night) -> Round:
    return Round(
        club_id=saving.club_id,
        number=number,
        season_id=season.pk,
        night_id=night.pk,
        played_at=line.played_at,
        whole_day=line.whole_day,
        players=line.players,
        entered_by_id=saving.made_by_id,
        entered_at=saving.made_at,
        origin_id=saving.pk,
        hidden=True,
        void=True,
    )


def _show(saving: Import, plan: Plan) -> None:
    days = [plan.day_of(entry) for entry in plan.entries]
    void = [at for at, entry in enumerate(plan.entries, 1) if entry.line.void]
    with changing(saving.club_id) as club:
        _require_unchanged(club, plan)
        require_room_for_rounds(club, len(days))
        require_room_for_seasons(club, len(plan.new_seasons))
        _reach_back(club, saving, plan)
        for model, shown in ((Season, club.seasons), (Night, club.nights)):
            own = model._base_manager.filter(origin=saving, hidden=True)
            own.update(hidden=False, number=F("number") + last_number(shown))
        rounds = Round._base_manager.filter(origin=saving)
        rounds.update(hidden=False, void=False, number=F("number") + club.round_count)
        club.rounds.filter(number__in=[club.round_count + at for at in void]).update(void=True)
        club.round_count += len(days)
        club.save(update_fields=["round_count"])
        checkpoints.drop_all(club)
        club.notes.create(kind=Note.Kind.IMPORTED, by_id=saving.made_by_id)
        saving.state, saving.round_count = Import.State.SAVED, len(days)
        saving.first_day, saving.last_day = min(days), max(days)
        saving.save()


def _reach_back(club: Club, saving: Import, plan: Plan) -> None:
    """The club's earliest season starts with its earliest round, so later ones sort after it."""
    season = club.seasons.earliest("started_at", "number")
    if name := _takes_first_season(plan):
        season.name, season.origin = name, saving
    own = (entry for entry in (*plan.entries, *plan.openings) if entry.season in (season, name))
    season.started_at = min([season.started_at, *(entry.line.played_at for entry in own)])
    season.save()


def _require_unchanged(club: Club, plan: Plan) -> None:
    """Another import, an undoing or a correction may have made the plan untrue."""
    if club.amendments != plan.club.amendments:
        why = phrase("The club’s rounds changed meanwhile, so nothing was saved. Try again.")
        raise Conflict("club_changed", why)
