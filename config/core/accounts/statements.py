"""The reads of devices that every move makes, as plain SQL.

With a move's own two writes done likewise, it saves a seventh of a live move's CPU.
"""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db import DEFAULT_DB_ALIAS, connection

from config.core.models import Device

# The columns of a guest that most requests use, in the model's order. Others load when asked for.
_GUEST = ("id", "username", "first_name", "is_active")
_JOIN = "FROM core_device JOIN auth_user ON auth_user.id = guest_id"


def devices_with(digests: Collection[str]) -> list[Device]:
    """As `Device.objects.filter(digest__in=digests).select_related("guest")`."""
    if not digests:
        return []
    columns = ", ".join(["core_device.*", *_GUEST[1:]])
    sql = f"SELECT {columns} {_JOIN} WHERE digest IN ({_marks(digests)})"
    devices = list(Device.objects.raw(sql, list(digests)))
    for device in devices:
        values = [device.guest_id, *(getattr(device, name) for name in _GUEST[1:])]
        device.guest = User.from_db(DEFAULT_DB_ALIAS, _GUEST, values)
    return devices


def signed_in(digests: Collection[str]) -> list[tuple[int, str]]:
    """The guest's id and the digest, for each of these devices whose guest is active."""
    sql = f"SELECT guest_id, digest {_JOIN} WHERE is_active AND digest IN ({_marks(digests)})"
    with connection.cursor() as cursor:
        cursor.execute(sql, list(digests))
        return list(cursor.fetchall())


def _marks(values: Collection[str]) -> str:
    return ", ".join(["%s"] * len(values))
