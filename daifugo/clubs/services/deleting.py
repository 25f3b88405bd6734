"""Deleting a club: it is hidden at once, and its rounds are purged in steps."""

from uuid import UUID

from config.core.hosting import purging
from daifugo.clubs.models import Club, RecoveryLink
from daifugo.clubs.services.changes import changing


def delete_club(*, club_id: UUID) -> None:
    with changing(club_id) as club:
        club.deleted = True
        club.save(update_fields=["deleted"])
        club.members.update(guest=None)
        club.applications.all().delete()
        RecoveryLink.objects.filter(member__club=club).delete()
    purging.later(purge_clubs(pk=club.pk))


def purge_clubs(**which: UUID) -> purging.Steps:
    return purging.purge(Club._base_manager.filter(deleted=True, **which))
