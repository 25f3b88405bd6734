"""What let a long request in, so that it can be asked again whether that still holds."""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.auth.models import User
from django.utils import timezone
from knox.models import AuthToken


class Access(NamedTuple):
    guest_id: int
    token_digest: str | None  # None for a browser's cookie

    @classmethod
    def of(cls, guest: User | None, token_digest: str | None = None) -> "Access | None":
        return cls(guest.pk, token_digest) if guest else None


def lapsed(accesses: Collection[Access]) -> set[Access]:
    """Those whose guest is deleted or disabled, or whose token is revoked or expired."""
    cookies = [each.guest_id for each in accesses if not each.token_digest]
    digests = [each.token_digest for each in accesses if each.token_digest]
    guests = User.objects.filter(pk__in=cookies, is_active=True).values_list("pk", flat=True)
    valid: set[tuple[int, str | None]] = {(pk, None) for pk in guests}
    if digests:
        tokens = AuthToken.objects.filter(digest__in=digests, user__is_active=True)
        valid.update(tokens.exclude(expiry__lte=timezone.now()).values_list("user_id", "digest"))
    return {each for each in accesses if each not in valid}
