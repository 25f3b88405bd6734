"""Joining and leaving, nicknames, and ownership."""

from contextlib import suppress
from uuid import UUID

from django.contrib.auth.models import User

from config.core.accounts.guests import remember_name
from config.core.errors import Conflict, NotFound, Refusal
from config.core.hosting.purging import Steps
from config.core.input.limits import clean_name
from config.core.text import phrase
from daifugo.clubs import limits
from daifugo.clubs.models import Club, Member, Note, RecoveryLink
from daifugo.clubs.selectors.clubs import clubs_of, member_numbered, require_invite, require_owner
from daifugo.clubs.services.changes import as_member, as_owner, changing
from daifugo.clubs.services.deleting import delete_club
from daifugo.models import Status
from daifugo.selectors.games import games_of


class Unclaimed(Conflict):
    """The nickname belongs to a member with no device, who may be the very person asking."""


def join(*, club_id: UUID, guest: User, nickname: str, claim: bool = False) -> Club:
    """Join, by the id in the club's link. Sent again, it changes nothing.

    `claim` takes the place of the member of that nickname, if they have no device.
    """
    nickname = clean_name(nickname, field="nickname")
    with changing(club_id) as club:
        if club.member_for(guest):
            return club
        require_invite(club, club_id)
        namesake = club.called(nickname)
        if namesake is None or namesake.has_device:
            enrol(club, nickname, guest)
        elif claim:
            hand_over(namesake, guest)
        else:
            why = phrase("“%(name)s” is already a member, with no device.", name=namesake.nickname)
            raise Unclaimed("unclaimed", why, "nickname")
        _ensure_owner(club)
    return club


def add_member(*, club_id: UUID, guest: User | None, nickname: str) -> Member:
    """Any member adds someone who has no device. Sent again, it gives the same member."""
    nickname = clean_name(nickname, field="nickname")
    with as_member(club_id, guest) as member:
        namesake = member.club.called(nickname)
        return namesake if namesake and not namesake.has_device else enrol(member.club, nickname)


def change_member(
    *,
    club_id: UUID,
    guest: User | None,
    number: int,
    nickname: str | None = None,
    is_owner: bool | None = None,
) -> Member:
    """An owner renames anyone, and shares ownership or takes it back. Others rename themselves."""
    with as_member(club_id, guest) as actor:
        member = require_present(member_numbered(actor.club, number))
        if member != actor or is_owner is not None:
            require_owner(actor)
        if nickname is not None:
            _rename(member, nickname)
        if is_owner not in (None, member.is_owner):
            _require_fit_to_change(member)
            _set_owner(member, not member.is_owner)
    return member


def rename_member(*, member: Member, nickname: str) -> None:
    """Replace a nickname, as an admin may."""
    with changing(member.club_id) as club:
        _rename(club.roll[member.number], nickname)


def remove_member(*, club_id: UUID, guest: User | None, number: int) -> None:
    """An owner removes a member. Their rounds stay."""
    with as_owner(club_id, guest) as owner:
        member = member_numbered(owner.club, number)
        if member != owner and not member.left:
            owner.club.notes.create(kind=Note.Kind.REMOVED, by=owner, member=member)
        _quit(member)


def leave(*, club_id: UUID, guest: User | None) -> None:
    """Leave the club. Ownership passes on, and with no device left the club is deleted."""
    with as_member(club_id, guest) as member:
        _quit(member)


def forget_guest(*, guest: User) -> Steps:
    """The guest leaves every club. Their rounds stay, without the name.

    A club that is left with no device is kept while its other members have results in it.
    """
    for club_id, number in guest.memberships.values_list("club", "number"):
        with suppress(NotFound), changing(club_id) as club:
            member = club.roll[number]
            if member.guest_id == guest.pk:
                member.guest, member.nickname = None, ""
                _depart(member)
                if not (club.has_device or _has_results(club)):
                    delete_club(club_id=club_id)
        yield


def enrol(club: Club, nickname: str, guest: User | None = None, is_owner: bool = False) -> Member:
    """A new member, or one who left and comes back to their rounds."""
    member = _former(club, guest) or Member(club=club, number=len(club.roll) + 1, guest=guest)
    if member.number > limits.MEMBERS:
        why = phrase(
            "A club has at most %(limit)d members, counting former ones.", limit=limits.MEMBERS
        )
        raise Conflict("club_full", why)
    member.nickname = _free_nickname(member, nickname)
    if guest:
        _welcome(guest, member.nickname)
    member.left, member.is_owner = False, is_owner
    member.save()
    club.roll[member.number] = member
    return member


def hand_over(member: Member, guest: User) -> None:
    """Give the place to a guest who is no member. Whoever had it keeps nothing of the club."""
    _welcome(guest, member.nickname)
    _keep_counting(member)
    member.club.members.filter(guest=guest).update(guest=None)
    member.guest = guest
    member.save(update_fields=["guest"])
    member.club.notes.create(kind=Note.Kind.RECOVERED, member=member)
    # Or whoever has the lost phone could use a link that it made.
    RecoveryLink.objects.filter(made_by=member).exclude(member=member).delete()


def _keep_counting(member: Member) -> None:
    """Seats stay with the old device, and what it plays at those tables is still the member's."""
    games = games_of(member.guest, Status.WAITING, Status.PLAYING)
    for table in member.club.bookings.filter(evening__in=[game.evening_id for game in games]):
        table.former_devices = [*table.former_devices, [member.guest_id, member.number]]
        table.save(update_fields=["former_devices"])


def require_present(member: Member) -> Member:
    if member.left:
        raise Conflict("member_left", phrase("%(name)s has left the club.", name=str(member)))
    return member


def _former(club: Club, guest: User | None) -> Member | None:
    return next((each for each in club.roll.values() if guest and each.guest_id == guest.pk), None)


def _welcome(guest: User, nickname: str) -> None:
    if clubs_of(guest).count() >= limits.CLUBS_PER_GUEST:
        why = phrase("You are in %(limit)d clubs: leave one first.", limit=limits.CLUBS_PER_GUEST)
        raise Refusal("too_many_clubs", why)
    remember_name(guest=guest, name=guest.first_name or nickname)


def _free_nickname(member: Member, nickname: str) -> str:
    nickname = clean_name(nickname, field="nickname")
    namesake = member.club.called(nickname)
    if namesake and namesake.number != member.number:
        why = phrase("Someone in this club is already called “%(name)s”.", name=namesake.nickname)
        raise Conflict("name_taken", why, "nickname")
    return nickname


def _rename(member: Member, nickname: str) -> None:
    member.nickname = _free_nickname(member, nickname)
    member.save(update_fields=["nickname"])


def _require_fit_to_change(member: Member) -> None:
    if not member.has_device:
        raise Conflict("no_device", phrase("An owner needs a device of their own."))
    if [each for each in member.club.present if each.is_owner] == [member]:
        raise Conflict("last_owner", phrase("Make someone else an owner first."))


def _set_owner(member: Member, is_owner: bool) -> None:
    member.is_owner = is_owner
    member.save(update_fields=["is_owner"])
    kind = Note.Kind.PROMOTED if is_owner else Note.Kind.DEMOTED
    member.club.notes.create(kind=kind, member=member)
    RecoveryLink.objects.filter(made_by=member).delete()


def _depart(member: Member) -> None:
    member.left, member.is_owner = True, False
    member.save()
    for role in ("member", "made_by"):
        RecoveryLink.objects.filter(**{role: member}).delete()
    _ensure_owner(member.club)


def _quit(member: Member) -> None:
    _depart(member)
    if not member.club.has_device:
        delete_club(club_id=member.club_id)


def _ensure_owner(club: Club) -> None:
    """With no owner left, it is the earliest member who has a device."""
    heirs = [each for each in club.present if each.has_device]
    if heirs and not any(each.is_owner for each in heirs):
        _set_owner(heirs[0], True)


def _has_results(club: Club) -> bool:
    return club.members.filter(left=False, placings__isnull=False).exists()
