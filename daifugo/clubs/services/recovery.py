"""One-time links that give a member their place back on a new device, and nothing else."""

import hashlib
import secrets
from uuid import UUID

from django.contrib.auth.models import User
from django.utils import timezone

from config.core.errors import Conflict, NotFound
from config.core.text import phrase
from daifugo.clubs import limits
from daifugo.clubs.models import Member, RecoveryLink
from daifugo.clubs.selectors.clubs import member_numbered
from daifugo.clubs.services.changes import as_owner, changing
from daifugo.clubs.services.members import hand_over, require_present
from daifugo.clubs.services.merging import join_members, rounds_met


def issue_link(*, club_id: UUID, guest: User | None, number: int) -> str:
    """An owner makes a one-time link to a member's place. It replaces that member's last one."""
    with as_owner(club_id, guest) as owner:
        return new_secret(member=member_numbered(owner.club, number), made_by=owner)


def new_secret(*, member: Member, made_by: Member | None = None) -> str:
    """As an admin may, for a club whose only owner lost their phone."""
    secret = secrets.token_urlsafe(24)
    fields = {
        "made_by": made_by,
        "digest": _digest(secret),
        "expires_at": timezone.now() + limits.RECOVERY,
        "used": False,
    }
    RecoveryLink.objects.update_or_create(member=require_present(member), defaults=fields)
    return secret


def member_behind(secret: str, guest: User | None) -> Member:
    """Looking uses nothing up. A used link still leads its user to their place."""
    live = RecoveryLink.objects.filter(digest=_digest(secret), expires_at__gt=timezone.now())
    link = live.select_related("member__club").first()
    if link is None or (link.used and not (guest and link.member.guest_id == guest.pk)):
        why = phrase("This link has been used or has expired. Ask an owner for a new one.")
        raise NotFound("link_spent", why)
    return link.member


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
        RecoveryLink.objects.filter(member=member).update(used=True)
    return member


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


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
