"""Undoing an import: what it added is hidden at once, and purged in steps."""

from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from config.core.errors import NotFound
from config.core.hosting import purging
from daifugo.clubs import limits
from daifugo.clubs.models import Club, Import, Member, Night, Note, Placing, Round, Season
from daifugo.clubs.selectors.history import import_numbered
from daifugo.clubs.selectors.rounds import last_number
from daifugo.clubs.services import checkpoints
from daifugo.clubs.services.changes import as_owner, changing
from daifugo.clubs.services.history.planning import day_at

# An import that has been saving for this long was cut short.
ORPHANED = timedelta(minutes=15)


def undo_import(*, club_id: UUID, guest: User | None, number: int) -> None:
    """An owner takes out a file's rounds, with the members and seasons that have no others."""
    with as_owner(club_id, guest) as owner:
        saved = import_numbered(owner.club, number)
        if saved.state != Import.State.SAVED:
            return
        _leave_repeated_rounds(owner.club, saved)
        _hide(owner.club, saved)
        owner.club.notes.create(kind=Note.Kind.UNIMPORTED, by=owner)
    purging.later(_purge(saved))


def abandon(saving: Import) -> None:
    """Clear up after an import, unless it got to its end."""
    unfinished = Import.objects.filter(pk=saving.pk, state=Import.State.SAVING)
    # A club that has been deleted takes everything with it.
    with suppress(NotFound), changing(saving.club_id) as club:
        if not unfinished.exists():
            return
        relations = purging.relations_to(Import)
        if any(purging.pointing_at(each, [saving.pk]).exists() for each in relations):
            _hide(club, saving)
            purging.later(_purge(saving))
        else:
            unfinished.delete()


def clear_up() -> purging.Steps:
    """Old drafts, and whatever a process that stopped left half done."""
    now, imports = timezone.now(), Import.objects.defer("file")
    yield from purging.purge(
        imports.filter(state=Import.State.DRAFT, made_at__lt=now - limits.DRAFT)
    )
    for saving in imports.filter(state=Import.State.SAVING, made_at__lt=now - ORPHANED):
        abandon(saving)
        yield
    for undone in imports.filter(state=Import.State.PURGING):
        yield from _purge(undone)


def _leave_repeated_rounds(club: Club, undone: Import) -> None:
    """Each goes to the first other file that has it too."""
    zone = timezone.get_current_timezone()
    others = club.imports.filter(state=Import.State.SAVED).exclude(pk=undone.pk)
    for other in others.order_by("pk").iterator(chunk_size=10):
        taken = club.rounds.filter(origin=undone, pk__in=other.repeated)
        days = [day_at(*when, zone) for when in taken.values_list("played_at", "whole_day")]
        club.imports.filter(pk=other.pk).update(
            round_count=other.round_count + taken.update(origin=other),
            first_day=min(filter(None, [other.first_day, *days])),
            last_day=max(filter(None, [other.last_day, *days])),
        )


def _hide(club: Club, undone: Import) -> None:
    club.imports.filter(pk=undone.pk).update(state=Import.State.PURGING, names={}, repeated=[])
    club.notes.filter(round__origin=undone).delete()
    club.rounds.filter(origin=undone).update(hidden=True, void=True)
    # Also what an import that was undone earlier had to leave for this one's rounds.
    taken_back = Q(origin__state__in=[Import.State.PURGING, Import.State.UNDONE])
    _unused(club.nights.filter(taken_back)).update(hidden=True, origin=undone)
    seasons = _unused(club.seasons.filter(taken_back))
    seasons.exclude(number=1).update(hidden=True, origin=undone)
    seasons.filter(number=1).update(name="", origin=None)
    if not (club.rounds.exists() or club.seasons.exclude(number=1).exists()):
        club.seasons.update(started_at=club.created_at)
    members = _unused(club.members.filter(taken_back, guest=None))
    members.exclude(number__in=_numbers_noted(club)).update(left=True, nickname="", origin=undone)
    club.round_count = last_number(club.rounds)
    club.save(update_fields=["round_count"])
    checkpoints.drop_all(club)


def _unused(rows: QuerySet[Any]) -> QuerySet[Any]:
    """Those at which nothing points but hidden rounds."""
    for relation in purging.relations_to(rows.model):
        model: Any = relation.field.model
        users = model._default_manager.filter(**{relation.field.name: OuterRef("pk")})
        rows = rows.exclude(
            Exists(users.filter(round__hidden=False) if model is Placing else users)
        )
    return rows


def _numbers_noted(club: Club) -> set[int]:
    """Draws and corrections name members by number."""
    lists = [
        *club.bookings.values_list("drawn", flat=True),
        *club.notes.values_list("was", flat=True),
    ]
    return {number for numbers in lists for number in numbers}


def _purge(undone: Import) -> purging.Steps:
    for model in (Round, Night, Season):
        yield from purging.purge(model._base_manager.filter(origin=undone, hidden=True))
    yield from purging.purge(_unused(Member.objects.filter(origin=undone, left=True, nickname="")))
    Import.objects.filter(pk=undone.pk).update(state=Import.State.UNDONE)
