"""What the services of every saved record have in common."""

from typing import TypeVar

from django.contrib.auth.models import User
from django.db.models import QuerySet

from config.core import limits
from config.core.errors import Forbidden, Refusal
from config.core.models import Owned
from config.core.text import phrase

Record = TypeVar("Record", bound=Owned)


def owned_by(records: QuerySet[Record], guest: User | None) -> QuerySet[Record]:
    return records.filter(owner=guest) if guest else records.none()


def is_owner(record: Owned, guest: User | None) -> bool:
    return guest is not None and record.owner_id == guest.pk


def require_owner(record: Owned, guest: User | None) -> None:
    if not is_owner(record, guest):
        raise Forbidden("not_yours", phrase("Only its owner can change this."))


def require_room(model: type[Owned], guest: User) -> None:
    if model._default_manager.filter(owner=guest).count() >= limits.RECORDS_PER_GUEST:
        message = phrase(
            "You have saved %(limit)d of these: delete one first.", limit=limits.RECORDS_PER_GUEST
        )
        raise Refusal("too_many_saved", message)


def delete_record(*, record: Owned, guest: User | None) -> None:
    require_owner(record, guest)
    record.delete()
