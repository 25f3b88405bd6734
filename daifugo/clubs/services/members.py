"""Joining and leaving, nicknames, and ownership."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q
from django.dispatch import Signal

from config.core.accounts.guests import remember_name
from config.core.errors import Conflict, Forbidden, NotFound, Refusal
from config.core.hosting.purging import Steps
from config.core.input.limits import clean_name
from config.core.input.names import folded
from config.core.text import excerpt, phrase
from daifugo.clubs import limits
from daifugo.clubs.models import Club, Member, Note, RecoveryLink
from daifugo.clubs.selectors.clubs import (
    acting_owners,
    clubs_of,
    is_orphaned,
    member_numbered,
    require_invite,
    require_owner,
)
from daifugo.clubs.services.changes import as_member, as_owner, changing
from daifugo.clubs.services.credits import credit_open_seats, forget_holder, rename_recent_seats
from daifugo.clubs.services.deleting import delete_club
from daifugo.services.steps.names import names_for

# With `club_id`, once the club's lock is released, so that a receiver may lock evenings.
member_gone = Signal()


class Unclaimed(Conflict):
    """The nickname belongs to a member with no device, who may be the very person asking."""


def join(*, club_id: UUID, guest: User, nickname: str, claim: bool = False) -> Club:
    """Join, by the id in the club's link. Sent again, it changes nothing.

    `claim` asks for the place of the member of that nickname, if they have no device. That, and
    the return of someone who was removed, wait for an owner's approval.
    """
    nickname = clean_name(nickname, field="nickname")
    with changing(club_id) as club:
        if club.member_for(guest):
            return club
        require_invite(club, club_id)
        namesake, former = club.called(nickname), _former(club, guest)
        if namesake and not namesake.has_device:
            if not claim:
                why = phrase(
                    "“%(name)s” is already a member, with no device.", name=namesake.nickname
                )
                raise Unclaimed("unclaimed", why, "nickname")
            _apply(namesake, guest)
        elif former and former.removed:
            _apply(former, guest)
        else:
            enrol(club, nickname, guest)
    return club


def _apply(member: Member, guest: User) -> None:
    _require_room(guest)
    applications = member.club.applications
    if applications.filter(guest=guest, member=member).exists():
        return
    # A new number, so that an owner never approves anything but what they were shown.
    applications.filter(guest=guest).delete()
    if applications.count() >= limits.APPLICATIONS:
        why = phrase("Too many people are waiting for this club’s owners. Try again later.")
        raise Conflict("too_many_applications", why)
    applications.create(guest=guest, member=member)


def add_member(*, club_id: UUID, guest: User | None, nickname: str) -> Member:
    """Any member adds someone who has no device. Sent again, it gives the same member.

    Only an owner adds one who was removed, and they come back to their rounds.
    """
    nickname = clean_name(nickname, field="nickname")
    with as_member(club_id, guest) as actor:
        return _add(actor, nickname)


def add_members(*, club_id: UUID, guest: User | None, nicknames: Sequence[str]) -> list[Member]:
    """Add all of a list, or none, and give those who were not members yet."""
    nicknames = [_clean_in_list(nickname) for nickname in nicknames]
    with as_member(club_id, guest) as actor:
        return [_add(actor, each) for each in nicknames if not actor.club.called(each)]


def _clean_in_list(nickname: str) -> str:
    try:
        return clean_name(nickname)
    except Refusal as refusal:
        why = phrase("%(label)s: %(value)s", label=excerpt(nickname), value=refusal.message)
        raise Refusal(refusal.code, why, "nicknames") from None


def _add(actor: Member, nickname: str) -> Member:
    club = actor.club
    namesake = club.called(nickname)
    if namesake and not namesake.has_device:
        return namesake
    if namesake or (removed := _removed_as(club, nickname)) is None:
        return enrol(club, nickname)
    if not actor.is_owner:
        why = phrase("%(name)s was removed: only an owner can add them again.", name=nickname)
        raise Forbidden("not_an_owner", why, "nickname")
    readmit(removed, by=actor)
    return removed


def _removed_as(club: Club, nickname: str) -> Member | None:
    removed = (each for each in club.roll.values() if each.removed and not each.guest_id)
    return next((each for each in removed if folded(each.nickname) == folded(nickname)), None)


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
        before = member.nickname
        if nickname is not None:
            _rename(member, nickname)
        if is_owner not in (None, member.is_owner):
            _require_fit_to_change(member)
            _set_owner(member, not member.is_owner)
    if member.nickname != before:
        rename_recent_seats(member, before)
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
            member.removed = True
        _quit(member)
    member_gone.send(Member, club_id=club_id)


def leave(*, club_id: UUID, guest: User | None) -> None:
    """Leave the club. Ownership passes on; an owner who has the last device deletes the club."""
    with as_member(club_id, guest) as member:
        _quit(member)
    member_gone.send(Member, club_id=club_id)


def forget_guest(*, guest: User) -> Steps:
    """The guest leaves every club. Their rounds stay, without the name.

    A club that is left with no device is kept while its other members have results in it.
    """
    yield from forget_holder(guest)
    for club_id, number in guest.memberships.values_list("club", "number"):
        with suppress(NotFound), changing(club_id) as club:
            member = club.roll[number]
            if member.guest_id == guest.pk:
                member.guest, member.nickname = None, ""
                member.second_names.update(nickname="")
                _depart(member)
                if not (club.has_device or _has_results(club)):
                    delete_club(club_id=club_id)
        member_gone.send(Member, club_id=club_id)
        yield


def enrol(club: Club, nickname: str, guest: User | None = None, is_owner: bool = False) -> Member:
    """A new member, or one who left and comes back to their rounds."""
    if (member := _former(club, guest)) is None:
        require_room_for_members(club, 1)
        member = Member(club=club, number=max(club.roll, default=0) + 1, guest=guest)
    member.is_owner = is_owner
    _admit(member, nickname)
    return member


def require_room_for_members(club: Club, count: int) -> None:
    if len(club.roll) + count > limits.MEMBERS:
        why = phrase(
            "A club has at most %(limit)d members, counting former ones.", limit=limits.MEMBERS
        )
        raise Conflict("club_full", why)


def readmit(member: Member, *, by: Member) -> None:
    """Someone who was removed comes back. If their nickname has been taken, it gains a number."""
    taken = [each.nickname for each in member.club.present]
    _admit(member, names_for(member.nickname, taken)[-1])
    member.club.notes.create(kind=Note.Kind.RETURNED, by=by, member=member)


def _admit(member: Member, nickname: str) -> None:
    member.nickname = _free_nickname(member, nickname)
    if member.guest:
        _welcome(member, member.guest)
    member.left = member.removed = False
    member.save()
    member.club.roll[member.number] = member
    credit_open_seats(member)


def hand_over(member: Member, guest: User) -> None:
    """Give the place to a guest who is no member. Whoever had it keeps nothing of the club."""
    _welcome(member, guest)
    member.club.members.filter(guest=guest).update(guest=None)
    member.guest = guest
    member.save(update_fields=["guest"])
    member.applications.all().delete()
    credit_open_seats(member)
    member.club.notes.create(kind=Note.Kind.RECOVERED, member=member)
    # Or whoever has the lost phone could use a link that it made.
    RecoveryLink.objects.filter(made_by=member).exclude(member=member).delete()


def name_owner(*, member: Member) -> Member:
    """As an admin may, for a club that has no owner who can act."""
    with changing(member.club_id) as club:
        member = require_present(club.roll[member.number])
        if not member.is_owner:
            _set_owner(member, True)
    return member


def close_ways_in(member: Member) -> None:
    """Of one who is gone: the requests and links for their place, and the links that they made."""
    member.applications.all().delete()
    RecoveryLink.objects.filter(Q(member=member) | Q(made_by=member)).delete()


def require_present(member: Member) -> Member:
    if member.left:
        raise Conflict("member_left", phrase("%(name)s has left the club.", name=str(member)))
    return member


def _former(club: Club, guest: User | None) -> Member | None:
    return next((each for each in club.roll.values() if guest and each.guest_id == guest.pk), None)


def _require_room(guest: User) -> None:
    if clubs_of(guest).count() >= limits.CLUBS_PER_GUEST:
        why = phrase("You are in %(limit)d clubs: leave one first.", limit=limits.CLUBS_PER_GUEST)
        raise Refusal("too_many_clubs", why)


def _welcome(member: Member, guest: User) -> None:
    _require_room(guest)
    member.club.applications.filter(guest=guest).delete()
    remember_name(guest=guest, name=guest.first_name or member.nickname)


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
    if not (member.has_device or member.is_owner):
        raise Conflict("no_device", phrase("An owner needs a device of their own."))
    if list(acting_owners().filter(club=member.club)) == [member]:
        raise Conflict("last_owner", phrase("Make someone else an owner first."))


def _set_owner(member: Member, is_owner: bool) -> None:
    member.is_owner = is_owner
    member.save(update_fields=["is_owner"])
    kind = Note.Kind.PROMOTED if is_owner else Note.Kind.DEMOTED
    member.club.notes.create(kind=kind, member=member)
    RecoveryLink.objects.filter(made_by=member).delete()


def _depart(member: Member) -> None:
    was_owner, member.left, member.is_owner = member.is_owner, True, False
    member.save()
    close_ways_in(member)
    if was_owner and is_orphaned(member.club):
        _pass_ownership(member.club)


def _quit(member: Member) -> None:
    """Only an owner takes results with them: anyone may pass through an orphaned club."""
    club, was_owner = member.club, member.is_owner
    _depart(member)
    if not club.has_device and (was_owner or not _has_results(club)):
        delete_club(club_id=club.pk)


def _pass_ownership(club: Club) -> None:
    """To the earliest member who can act. With none the club is orphaned, until admin names one."""
    if heir := club.members.filter(left=False, guest__is_active=True).first():
        _set_owner(club.roll[heir.number], True)


def _has_results(club: Club) -> bool:
    return club.members.filter(left=False, placings__round__hidden=False).exists()
