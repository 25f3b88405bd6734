"""A guest's branches. When undo replaces one, its successor keeps the first half of its id."""

from uuid import UUID, uuid4

from django.contrib.auth.models import User
from django.db.models import QuerySet

from daifugo.models import Game


def branches_of(guest: User) -> QuerySet[Game]:
    return Game.objects.filter(evening__host=guest, copied_moves__isnull=False)


def successor_id(branch_id: UUID) -> UUID:
    return _with_ending(branch_id, uuid4().bytes[8:])


def successor_of(game_id: UUID, guest: User | None) -> Game | None:
    """Only its player finds it: the link lets anyone watch."""
    if guest is None:
        return None
    ids = _with_ending(game_id, b"\x00" * 8), _with_ending(game_id, b"\xff" * 8)
    return branches_of(guest).filter(pk__range=ids).first()


def _with_ending(game_id: UUID, ending: bytes) -> UUID:
    return UUID(bytes=game_id.bytes[:8] + ending)
