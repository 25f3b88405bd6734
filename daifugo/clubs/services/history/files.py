"""Saving a club's rounds as a file, and importing one. Workers do the long work."""

from datetime import UTC, tzinfo
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import translation

from config.core.errors import TooFast
from config.core.hosting import errands, pool
from config.core.hosting.sharing import Queues
from config.core.spreadsheets import csv_bytes
from config.core.text import phrase
from daifugo.clubs.history.reading import Choices, check_unread
from daifugo.clubs.models import Club, Import, Member
from daifugo.clubs.selectors.clubs import get_club, membership, require_owner
from daifugo.clubs.selectors.history import sheet_of
from daifugo.clubs.services.changes import as_owner
from daifugo.clubs.services.history import undoing
from daifugo.clubs.services.history.planning import plan_of
from daifugo.clubs.services.history.previews import Preview, preview_of
from daifugo.clubs.services.history.storing import store
from daifugo.limits import IMPORTS_PER_GUEST

# Within both, the work is done sooner than a worker starts.
FEW_ROUNDS, FEW_BYTES = 1000, 10_000
DEADLINE_SECONDS = 600

_queues = Queues(
    IMPORTS_PER_GUEST,
    TooFast("too_many_imports", phrase("Wait for your other imports to finish first.")),
)


def export_rounds(*, club: Club, time_zone: tzinfo = UTC) -> bytes:
    """Every round as CSV, in a shape that `import_rounds` reads."""
    job = (club.pk, time_zone, translation.get_language())
    if club.round_count <= FEW_ROUNDS:
        return _written(*job)
    return errands.run(pool.exports, _written, *job, seconds=DEADLINE_SECONDS)


def keep_draft(*, club_id: UUID, guest: User | None, data: bytes) -> Import:
    """Keep a file while its preview is looked at. It replaces that owner's last."""
    check_unread(data)
    with as_owner(club_id, guest) as owner:
        drafts = owner.club.imports.filter(state=Import.State.DRAFT, made_by=owner)
        drafts.only("pk").delete()
        return owner.club.imports.create(state=Import.State.DRAFT, made_by=owner, file=data)


def drop_draft(*, club_id: UUID, guest: User | None, number: int) -> None:
    with as_owner(club_id, guest) as owner:
        owner.club.imports.filter(state=Import.State.DRAFT, pk=number).only("pk").delete()


def preview_rounds(*, club_id: UUID, guest: User | None, data: bytes, choices: Choices) -> Preview:
    """What `import_rounds` would do."""
    owner = _sender(club_id, guest, data)
    with pool.spare_thread(), _queues.turn_of(owner.guest_id):
        return _run(owner.club, data, choices, None)


def import_rounds(*, club_id: UUID, guest: User | None, data: bytes, choices: Choices) -> Preview:
    """An owner adds those of a file's rounds that the club lacks. A bad file adds nothing."""
    owner = _sender(club_id, guest, data)
    with pool.spare_thread(), _queues.turn_of(owner.guest_id):
        # Made here, to clear up after a worker that is lost.
        saving = owner.club.imports.create(state=Import.State.SAVING, made_by=owner)
        try:
            return _run(owner.club, data, choices, saving.pk)
        finally:
            undoing.abandon(saving)


def _sender(club_id: UUID, guest: User | None, data: bytes) -> Member:
    require_owner(owner := membership(club_id, guest))
    check_unread(data)
    return owner


def _run(club: Club, data: bytes, choices: Choices, saving_id: int | None) -> Preview:
    job = (club.pk, data, choices, saving_id, translation.get_language())
    if club.round_count <= FEW_ROUNDS and len(data) <= FEW_BYTES:
        return _read(*job)
    return errands.run(pool.imports, _read, *job, seconds=DEADLINE_SECONDS)


def _read(
    club_id: UUID, data: bytes, choices: Choices, saving_id: int | None, language: str | None
) -> Preview:
    with translation.override(language):
        plan = plan_of(get_club(club_id), data, choices)
        preview = preview_of(plan)
        if saving_id and plan.entries:
            store(Import.objects.get(pk=saving_id), plan)
            preview.number = saving_id
    return preview


def _written(club_id: UUID, zone: tzinfo, language: str | None) -> bytes:
    with translation.override(language):
        return csv_bytes(*sheet_of(get_club(club_id), zone))
