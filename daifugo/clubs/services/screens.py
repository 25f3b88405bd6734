"""The link to the venue's screen."""

import uuid
from uuid import UUID

from django.contrib.auth.models import User

from config.core.errors import Conflict
from config.core.text import phrase
from daifugo.clubs.models import Club, Shows
from daifugo.clubs.services.changes import as_owner

FIELDS = ("screen_key", "screen_invite", "screen_shows")


def open_screen(
    *, club_id: UUID, guest: User | None, shows: str = Shows.BOTH, qr: bool = False
) -> Club:
    """An owner makes a read-only link for the venue. It ends the last one, and its QR code."""
    with as_owner(club_id, guest) as owner:
        club = owner.club
        club.screen_key, club.screen_invite = uuid.uuid4(), None
        return _set(club, shows, qr)


def change_screen(
    *, club_id: UUID, guest: User | None, shows: str | None = None, qr: bool | None = None
) -> Club:
    """An owner changes what the screen shows. Its link stays; a QR code that is hidden ends."""
    with as_owner(club_id, guest) as owner:
        club = owner.club
        if club.screen_key is None:
            raise Conflict("no_screen", phrase("This screen’s link has ended."))
        return _set(
            club, shows or club.screen_shows, bool(club.screen_invite) if qr is None else qr
        )


def end_screen(*, club_id: UUID, guest: User | None) -> None:
    with as_owner(club_id, guest) as owner:
        owner.club.screen_key = None
        _set(owner.club, owner.club.screen_shows, qr=False)


def _set(club: Club, shows: str, qr: bool) -> Club:
    club.screen_shows = shows
    club.screen_invite = (club.screen_invite or uuid.uuid4()) if qr else None
    club.save(update_fields=FIELDS)
    return club
