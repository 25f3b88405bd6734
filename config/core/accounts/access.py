"""What let a long request in, so that it can be asked again whether that still holds."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils import timezone
from knox.models import AuthToken

from config.core.accounts import statements
from config.core.models import Device


class Access(NamedTuple):
    guest_id: int
    digest: str  # of the device's secret, or of the token
    is_token: bool

    @classmethod
    def of(cls, key: Device | AuthToken | None) -> "Access | None":
        if isinstance(key, Device):
            return cls(key.guest_id, key.digest, False) if key.guest.is_active else None
        return cls(key.user_id, key.digest, True) if key else None


def lapsed(accesses: Collection[Access]) -> set[Access]:
    """Those whose guest is deleted or disabled, or whose device or token has been ended."""
    cookies = [each.digest for each in accesses if not each.is_token]
    bearers = [each.digest for each in accesses if each.is_token]
    valid: set[tuple[int, str]] = set()
    if cookies:
        valid.update(statements.signed_in(cookies))
    if bearers:
        tokens = AuthToken.objects.filter(digest__in=bearers, user__is_active=True)
        valid.update(tokens.exclude(expiry__lte=timezone.now()).values_list("user_id", "digest"))
    return {each for each in accesses if (each.guest_id, each.digest) not in valid}
