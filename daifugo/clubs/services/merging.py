"""Joining the records of two members who are one person."""

from collections.abc import Iterable
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q

from config.core.errors import Conflict, NotFound, Refusal
from config.core.text import listed, phrase
from daifugo.clubs.models import Booking, Draw, Member, Note
from daifugo.clubs.selectors.clubs import may_be_joined, member_numbered
from daifugo.clubs.selectors.rounds import meetings, tonight
from daifugo.clubs.selectors.tables import current_draw
from daifugo.clubs.services import checkpoints
from daifugo.clubs.services.changes import as_owner, changing
from daifugo.clubs.services.members import close_ways_in, hand_over

MEETINGS_NAMED = 10


def join_records(
    *,
    club_id: UUID,
    guest: User | None,
    number: int,
    other: int,
    keep_meetings: bool = False,
    other_device: bool = False,
) -> Member:
    """An owner joins another member's record to this one's. Sent again, it changes nothing."""
    with as_owner(club_id, guest) as owner:
        member, double = (member_numbered(owner.club, each) for each in (number, other))
        if member.pk == double.joined_to_id or double.pk == member.joined_to_id:
            return double if member.joined_to_id else member
        if member == double or not {member, double} <= set(may_be_joined(owner.club)):
            why = phrase("These two records cannot be joined.")
            raise Refusal("cannot_join", why, "other")
        if owner in (member, double):  # So that they cannot shut themselves out.
            other_device = owner == double
        return join_members(member, double, keep_meetings=keep_meetings, other_device=other_device)


def join_memberships(*, kept: User, other: User) -> None:
    """Two guests are becoming one, who can be only one member of a club, and ask it only once."""
    for guest, member in ((kept, other), (other, kept)):
        guest.applications.filter(
            club__in=member.memberships.filter(left=False).values("club")
        ).delete()
    other.applications.filter(club__in=kept.applications.values("club")).delete()
    shared = kept.memberships.filter(club__in=other.memberships.values("club"))
    for club_id in shared.order_by("club").values_list("club", flat=True):
        try:
            with changing(club_id) as club:
                by_guest = {each.guest_id: each for each in club.roll.values()}
                join_members(by_guest[kept.pk], by_guest[other.pk], keep_meetings=True)
        except NotFound:  # The club is deleted, and waits to be purged.
            other.memberships.filter(club=club_id).update(guest=None)


def join_members(
    member: Member, double: Member, *, keep_meetings: bool = False, other_device: bool = False
) -> Member:
    """Make one member of two from the `roll` of a club that is being changed, and give that one.

    It is `member`, unless only `double` is still in the club. It owns the club if either did, and
    has its own device, unless it has none or `other_device` is set.

    Nobody has two places in a round, so one in which they met is refused. With `keep_meetings` it
    stays as it was played, with `double` as a former member.
    """
    if member.left and not double.left:
        member, double, other_device = double, member, False
    if not keep_meetings:
        require_unmet(member, double)
    takes_device = double.has_device and (other_device or not member.has_device)
    device = double.guest if takes_device else None
    if member.left and not member.guest_id:  # So that they can still come back, or be forgotten.
        member.guest = double.guest
    member.is_owner |= double.is_owner
    member.removed = member.left and (member.removed or double.removed)
    _move_rounds(member, double)
    _move_seats(member, double)
    _move_entries(member, double)
    _retire(double, member)
    member.save()
    if device:
        hand_over(member, device)
    return member


def require_unmet(member: Member, double: Member) -> None:
    if rounds := rounds_met(member, double):
        why = phrase(
            "%(name)s and %(other)s played in the same round (%(rounds)s), and nobody can have two"
            " places in one. Correct or void it first, or join them and leave it as it was played.",
            name=str(member),
            other=str(double),
            rounds=rounds,
        )
        raise Conflict("members_met", why)


def rounds_met(member: Member, double: Member) -> str:
    """As a message lists them."""
    rounds = meetings(member, double)[: MEETINGS_NAMED + 1]
    return listed(str(each) if at < MEETINGS_NAMED else "…" for at, each in enumerate(rounds))


def _move_rounds(member: Member, double: Member) -> None:
    double.placings.exclude(round__placings__member=member).update(member=member)
    checkpoints.drop_all(member.club)


def _move_seats(member: Member, double: Member) -> None:
    double.credits.update(member=member)
    last = current_draw(tonight(member.club))
    stages = Q(championship__entrants__member=double)
    for draw in Draw.objects.filter(stages | Q(pk=last.pk) if last else stages).distinct():
        bookings = list(draw.bookings.all())
        own, other = (
            next((each for each in bookings if who.number in each.drawn), None)
            for who in (member, double)
        )
        if other is None:
            continue
        # Nobody plays a championship's set twice. Their own table counts, unless they played only
        # at the other.
        if draw.championship_id and own:
            if _has_played(member, own) or not _has_played(member, other):
                continue
            _set_drawn(own, (each for each in own.drawn if each != member.number))
        _set_drawn(other, (member.number if n == double.number else n for n in other.drawn))


def _has_played(member: Member, booking: Booking) -> bool:
    return booking.rounds.filter(void=False, placings__member=member).exists()


def _set_drawn(booking: Booking, numbers: Iterable[int]) -> None:
    booking.drawn = list(dict.fromkeys(numbers))
    booking.save(update_fields=["drawn"])


def _move_entries(member: Member, double: Member) -> None:
    double.titles.update(champion=member)
    still_in = double.entries.filter(withdrawn=False).values("championship")
    member.entries.filter(championship__in=still_in).update(withdrawn=False)
    double.entries.filter(championship__in=member.entries.values("championship")).delete()
    double.entries.update(member=member)


def _retire(double: Member, member: Member) -> None:
    double.guest, double.joined_to = None, member
    double.left, double.is_owner, double.removed = True, False, False
    double.save()
    double.second_names.update(joined_to=member)
    close_ways_in(double)
    member.club.notes.create(kind=Note.Kind.MERGED, by=double, member=member)
