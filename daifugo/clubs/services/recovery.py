"""One-time links that give a member their place back on a new device, and nothing else."""

from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Min

from config.core.accounts import links
from config.core.errors import Conflict
from config.core.models import Device
from config.core.text import phrase
from daifugo.clubs.models import Member, Note, Placing, RecoveryLink
from daifugo.clubs.selectors.clubs import member_numbered
from daifugo.clubs.services import checkpoints
from daifugo.clubs.services.changes import as_owner, changing
from daifugo.clubs.services.members import hand_over, require_present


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
            _absorb(member, double)
        hand_over(member, guest)
        links.spend(RecoveryLink, secret, str(guest.pk))
    return member


def require_alike(member: Member, double: Member) -> None:
    """Whether the two could be one person, who lost their cookies and joined again."""
    met = Placing.objects.filter(member=member, round__placings__member=double, round__void=False)
    if double.is_owner or met.exists():
        why = phrase(
            "You are in this club as %(own)s. Send this link to %(name)s.",
            own=str(double),
            name=str(member),
        )
        raise Conflict("already_a_member", why)


def _absorb(member: Member, double: Member) -> None:
    """The rounds played under the second nickname move to the first."""
    require_alike(member, double)
    moved = double.placings.exclude(round__placings__member=member)
    rounds = member.club.rounds.filter(placings__in=moved)
    firsts = rounds.order_by().values("season").annotate(first=Min("number")).values("first")
    earliest = list(member.club.rounds.filter(number__in=firsts))
    moved.update(member=member)
    for played in earliest:
        checkpoints.after_amendment(member.club, played)
    double.left = True
    double.save(update_fields=["left"])
    RecoveryLink.objects.filter(member=double).delete()
    member.club.notes.create(kind=Note.Kind.MERGED, by=double, member=member)
