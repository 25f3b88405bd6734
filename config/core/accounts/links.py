"""One-time links of every kind: making, looking at and spending a `OneTimeLink`.

`by` names whoever is asking. The one who spent a link may send it again, as a double tap does.
"""

from typing import Any, TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from config.core.accounts.hashing import digest, new_secret
from config.core.errors import NotFound
from config.core.models import OneTimeLink

Link = TypeVar("Link", bound=OneTimeLink)


def issue(kind: type[Link], *, of: dict[str, Any], secret: str = "", **fields: Any) -> str:
    """The secret of a new link, which replaces the last one `of` the same thing."""
    secret, now = secret or new_secret(), timezone.now()
    kind._default_manager.filter(expires_at__lte=now).delete()
    fresh = {"digest": digest(secret), "expires_at": now + kind.LIFETIME, "used_by": ""}
    kind._default_manager.update_or_create(**of, defaults=fresh | of | fields)
    return secret


def find(kind: type[Link], secret: str, by: str) -> Link:
    """Looking spends nothing, since chat apps open links to preview them."""
    if link := _open_to(kind, secret, by).first():
        return link
    raise NotFound("link_spent", kind.SPENT)


def spend(kind: type[Link], secret: str, by: str) -> Link:
    _open_to(kind, secret, by).update(used_by=by)
    return find(kind, secret, by)


def in_date(kind: type[Link], secret: str) -> QuerySet[Link]:
    return kind._default_manager.filter(digest=digest(secret), expires_at__gt=timezone.now())


def _open_to(kind: type[Link], secret: str, by: str) -> QuerySet[Link]:
    return in_date(kind, secret).filter(used_by__in=["", by])
