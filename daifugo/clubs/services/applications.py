"""Answering those who have asked for a place. `members.join` is where they ask."""

from uuid import UUID

from django.contrib.auth.models import User

from config.core.errors import Conflict
from config.core.text import phrase
from daifugo.clubs.models import Member
from daifugo.clubs.selectors.clubs import applications_to
from daifugo.clubs.services.changes import as_owner, changing
from daifugo.clubs.services.members import hand_over, readmit


def approve(*, club_id: UUID, guest: User | None, number: int) -> Member:
    """An owner gives the place. Any other application for it lapses."""
    with as_owner(club_id, guest) as owner:
        application = applications_to(owner.club).filter(pk=number).first()
        if application is None:
            raise Conflict("not_waiting", phrase("That request has been answered or withdrawn."))
        member = owner.club.roll[application.member.number]
        if application.is_return:
            readmit(member, by=owner)
        else:
            hand_over(member, application.guest)
    return member


def decline(*, club_id: UUID, guest: User | None, number: int) -> None:
    with as_owner(club_id, guest) as owner:
        owner.club.applications.filter(pk=number).delete()


def withdraw(*, club_id: UUID, guest: User | None) -> None:
    with changing(club_id) as club:
        club.applications.filter(guest=guest).delete()
