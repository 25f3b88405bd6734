"""A guest's API tokens. Only their hashes are stored."""

from django.contrib.auth.models import User
from knox.models import AuthToken

from config.core.errors import Refusal
from config.core.text import phrase

TOKENS_PER_GUEST = 20


def tokens_of(guest: User) -> list[AuthToken]:
    return list(AuthToken.objects.filter(user=guest).order_by("created"))


def issue_token(*, guest: User) -> str:
    if AuthToken.objects.filter(user=guest).count() >= TOKENS_PER_GUEST:
        message = phrase("You have %(limit)d tokens: revoke one first.", limit=TOKENS_PER_GUEST)
        raise Refusal("too_many_tokens", message)
    return str(AuthToken.objects.create(guest)[1])


def revoke_token(*, guest: User, key: str) -> None:
    AuthToken.objects.filter(user=guest, token_key=key).delete()
