"""All that is stored about a guest, as one JSON file."""

import json
from collections.abc import Iterator
from typing import Any, cast

from django.contrib.auth.models import User
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import CASCADE, QuerySet
from django.dispatch import Signal

from config.core.hosting import errands, pool
from config.core.hosting.purging import pointing_at, relations_to

DEADLINE_SECONDS = 120
# With these, whoever found the file could sign in, or send the guest notifications.
SECRET_COLUMNS = {
    *("password", "digest", "token_id", "token_key", "used_by", "browser"),
    *("credential_id", "public_key", "endpoint", "p256dh", "auth"),
}

# With the `guest`. Receivers give querysets of the guest's part in what is shared with others.
guest_exporting = Signal()


def export_guest(*, guest: User) -> bytes:
    return errands.run(pool.exports, _written, guest.pk, seconds=DEADLINE_SECONDS)


def _written(guest_id: int) -> bytes:
    guest = User.objects.filter(pk=guest_id)
    found = list(_with_what_they_own(guest))
    for _receiver, shared in guest_exporting.send(User, guest=guest.get()):
        found += cast(list[QuerySet[Any]], shared)
    tables: dict[str, dict[Any, Any]] = {}
    for rows in found:
        meta = rows.model._meta
        columns = [f.attname for f in meta.concrete_fields if f.attname not in SECRET_COLUMNS]
        for pk, *values in rows.values_list("pk", *columns):
            tables.setdefault(meta.label_lower, {})[pk] = dict(zip(columns, values, strict=True))
    listed = {label: list(rows.values()) for label, rows in tables.items()}
    return json.dumps(listed, cls=DjangoJSONEncoder, ensure_ascii=False).encode()


def _with_what_they_own(guest: QuerySet[User]) -> Iterator[QuerySet[Any]]:
    """A row that outlives its guest is shared, and what hangs on it may be other people's."""
    yield guest
    for relation in relations_to(User):
        rows = pointing_at(relation, guest)
        yield from _with_parts(rows) if relation.on_delete is CASCADE else [rows]


def _with_parts(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    yield rows
    for relation in relations_to(rows.model):
        if relation.on_delete is CASCADE:
            yield from _with_parts(pointing_at(relation, rows))
