"""Starting a club, and what its owners decide for all of it."""

import uuid
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction

from config.core.errors import Refusal
from config.core.input.limits import clean_name
from config.core.text import phrase
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.models import Club
from daifugo.clubs.services.changes import as_owner
from daifugo.clubs.services.members import enrol


@transaction.atomic
def create_club(
    *, guest: User, name: str, nickname: str, rules: engine.Rules | None = None
) -> Club:
    """A new club, whose first owner is the guest."""
    id, rules = uuid.uuid4(), rules or engine.rules_for()
    club = Club.objects.create(id=id, invite=id, name=clean_name(name), rules=rules.to_json())
    club.seasons.create(number=1)
    enrol(club, nickname, guest, is_owner=True)
    return club


def change_club(
    *,
    club_id: UUID,
    guest: User | None,
    name: str | None = None,
    rules: engine.Rules | None = None,
) -> Club:
    """An owner renames the club, or saves the rules that its next tables start with."""
    with as_owner(club_id, guest) as owner:
        club = owner.club
        club.name = club.name if name is None else clean_name(name)
        club.rules = club.rules if rules is None else rules.to_json()
        club.save(update_fields=["name", "rules"])
    return club


def renew_link(*, club_id: UUID, guest: User | None) -> Club:
    """An owner replaces the link to join. Members stay members; applications lapse."""
    with as_owner(club_id, guest) as owner:
        owner.club.invite = uuid.uuid4()
        owner.club.save(update_fields=["invite"])
        owner.club.applications.all().delete()
    return owner.club


def start_season(*, club_id: UUID, guest: User | None, name: str = "") -> Club:
    """An owner starts the standings afresh. A season with no rounds yet is only renamed."""
    name = name and clean_name(name)
    with as_owner(club_id, guest) as owner:
        club = owner.club
        if not club.season.rounds.exists():
            club.season.name = name
            club.season.save(update_fields=["name"])
        elif club.season.number < limits.SEASONS:
            club.season = club.seasons.create(number=club.season.number + 1, name=name)
        else:
            why = phrase("A club has at most %(limit)d seasons.", limit=limits.SEASONS)
            raise Refusal("too_many_seasons", why)
    return club
