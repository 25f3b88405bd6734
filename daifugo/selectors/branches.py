"""Finding a branch that undo has replaced. Its successors keep the first half of its id."""

from uuid import UUID, uuid4

from django.contrib.auth.models import User

from daifugo.models import Game


def successor_id(branch_id: UUID) -> UUID:
    return _with_ending(branch_id, uuid4().bytes[8:])


def successor_of(game_id: UUID, guest: User | None) -> Game | None:
    """Only its player finds it: the link lets anyone watch."""
    if guest is None:
        return None
    ids = _with_ending(game_id, b"\x00" * 8), _with_ending(game_id, b"\xff" * 8)
    own = Game.objects.filter(evening__host=guest, copied_moves__isnull=False)
    return own.filter(pk__range=ids).first()


def _with_ending(game_id: UUID, ending: bytes) -> UUID:
    return UUID(bytes=game_id.bytes[:8] + ending)
