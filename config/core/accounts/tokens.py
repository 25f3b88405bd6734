"""A guest's API tokens. Only their hashes are stored."""

from django.contrib.auth.models import User
from django.db import transaction
from knox.models import AuthToken

from config.core.errors import Forbidden, Refusal
from config.core.models import Device, TokenSource
from config.core.text import phrase

TOKENS_PER_GUEST = 20


def tokens_of(guest: User) -> list[AuthToken]:
    return list(AuthToken.objects.filter(user=guest).order_by("created"))


@transaction.atomic
def issue_token(*, guest: User, device: Device | None = None) -> str:
    if AuthToken.objects.filter(user=guest).count() >= TOKENS_PER_GUEST:
        message = phrase("You have %(limit)d tokens: revoke one first.", limit=TOKENS_PER_GUEST)
        raise Refusal("too_many_tokens", message)
    row, token = AuthToken.objects.create(guest)
    if device:
        TokenSource.objects.create(token=row, device=device)
    return str(token)


def device_behind(token: AuthToken) -> Device | None:
    """What a token makes is put down to the device that made the token."""
    source = TokenSource.objects.filter(token=token).first()
    return source.device if source else None


def revoke_token(*, guest: User, key: str) -> None:
    tokens = AuthToken.objects.filter(token_key=key)
    tokens.filter(user=guest).delete()
    if tokens.exists():
        why = phrase("This browser is now another guest, so that token still works.")
        raise Forbidden("not_yours", why)
