"""One-time links that give a member their place back on a new device, and nothing else."""

from uuid import UUID

from django.contrib.auth.models import User

from config.core.accounts import links
from config.core.errors import Conflict
from config.core.models import Device
from config.core.text import phrase
from daifugo.clubs.models import Credit, Member, RecoveryLink
from daifugo.clubs.selectors.clubs import member_numbered
from daifugo.clubs.services.changes import as_owner, changing
from daifugo.clubs.services.credits import approve_credit
from daifugo.clubs.services.members import hand_over, require_present
from daifugo.clubs.services.merging import join_members, rounds_met


def issue_link(
    *, club_id: UUID, guest: User | None, number: int, device: Device | None = None
) -> str:
    """An owner makes a one-time link to a member's place. It replaces that member's last one."""
    with as_owner(club_id, guest) as owner:
        return new_secret(member=member_numbered(owner.club, number), made_by=owner, device=device)


def new_secret(
    *, member: Member, made_by: Member | None = None, device: Device | None = None
) -> str:
    """As an admin may, for a club whose only owner lost their phone."""
    of = {"member": require_present(member)}
    return links.issue(RecoveryLink, of=of, made_by=made_by, device=device)


def member_behind(secret: str, guest: User | None) -> Member:
    """A used link still leads its user to their place."""
    return links.find(RecoveryLink, secret, str(guest.pk) if guest else "").member


def redeem_link(*, secret: str, guest: User) -> Member:
    """Take the member's place. Sent again, it changes nothing."""
    with changing(member_behind(secret, guest).club_id) as club:
        member = club.roll[member_behind(secret, guest).number]
        if member.guest_id == guest.pk:
            return member
        if double := club.member_for(guest):
            require_alike(member, double)
            join_members(member, double, other_device=True)
        else:
            hand_over(member, guest)
        links.spend(RecoveryLink, secret, str(guest.pk))
    return member


def approve_device(*, club_id: UUID, guest: User | None, number: int, holder: int) -> None:
    """As `approve_credit`, and the member's place in the club moves to that device too."""
    with as_owner(club_id, guest) as owner:
        approve_credit(club_id=club_id, guest=guest, number=number, holder=holder)
        club, credit = owner.club, Credit.objects.get(pk=number)
        if credit.approved and club.member_with(holder) is None:
            credit.guest = None  # If the old device takes the seat back, it needs approval.
            credit.save(update_fields=["guest"])
            hand_over(require_present(club.roll[credit.member.number]), credit.approved)


def require_alike(member: Member, double: Member) -> None:
    """Whether the two could be one person, who lost their cookies and joined again."""
    names = {"own": str(double), "name": str(member)}
    if double.is_owner:
        why = phrase(
            "You own this club as %(own)s. Send this link to %(name)s; or, if you are both, join"
            " the two records on %(name)s’s page.",
            **names,
        )
    elif rounds := rounds_met(member, double):
        why = phrase(
            "You are in this club as %(own)s, who played in the same round as %(name)s"
            " (%(rounds)s). Send this link to %(name)s; or, if you are both, ask an owner to join"
            " the two records on %(name)s’s page.",
            rounds=rounds,
            **names,
        )
    else:
        return
    raise Conflict("already_a_member", why)
