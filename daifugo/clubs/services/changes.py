"""How a club is changed: under its lock, and with a new version."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F

from daifugo.clubs.models import Club, Member
from daifugo.clubs.selectors.clubs import get_club, known_as, require_member, require_owner


@contextmanager
def changing(club_id: UUID) -> Iterator[Club]:
    """The club, with other writers kept waiting.

    Evenings are locked before clubs, so lock first any that this is to change.
    """
    with transaction.atomic():
        known_as(club_id).update(version=F("version") + 1)
        yield get_club(club_id)


@contextmanager
def as_member(club_id: UUID, guest: User | None) -> Iterator[Member]:
    with changing(club_id) as club:
        yield require_member(club, guest)


@contextmanager
def as_owner(club_id: UUID, guest: User | None) -> Iterator[Member]:
    with as_member(club_id, guest) as member:
        require_owner(member)
        yield member
