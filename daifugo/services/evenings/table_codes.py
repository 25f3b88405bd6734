"""Short codes, for inviting someone across the room."""

from datetime import timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone

from cards.deck import SYSTEM_RANDOM
from config.core.errors import busy
from daifugo.models import Status, TableCode
from daifugo.selectors.visibility import not_seated
from daifugo.services.steps.changes import locked, require_status

LIFETIME = timedelta(hours=1)
TRIES = 10


def table_code(*, game_id: UUID, guest: User | None) -> TableCode:
    """The code that leads to this table. Asking again keeps it alive for another hour."""
    now = timezone.now()
    with locked(game_id) as game:
        if not (game.seats_of(guest) or game.evening.is_host(guest)):
            raise not_seated()
        require_status(game, Status.WAITING, Status.PLAYING)
        TableCode.objects.filter(expires_at__lte=now).delete()
        code = TableCode.objects.filter(evening=game.evening_id).first()
        if code is None:
            return _draw(TableCode(evening_id=game.evening_id, expires_at=now + LIFETIME))
        code.expires_at = now + LIFETIME
        code.save()
        return code


def _draw(code: TableCode) -> TableCode:
    for _ in range(TRIES):
        code.digits = "".join(SYSTEM_RANDOM.choices("0123456789", k=TableCode.LENGTH))
        try:
            with transaction.atomic():
                code.save(force_insert=True)
        except IntegrityError:
            continue
        return code
    raise busy()
