"""Stamps. They change nothing in the game, so they leave its version alone."""

from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.contrib.auth.models import User
from django.utils import timezone

from config.core.errors import Refusal, TooFast
from config.core.text import phrase
from daifugo import limits
from daifugo.models import Game, Reaction, Stamp, Status
from daifugo.selectors.visibility import require_seat
from daifugo.services.steps.changes import announce, locked, require_status

WINDOW = timedelta(seconds=limits.STAMP_SECONDS)


def react(
    *,
    game_id: UUID,
    guest: User | None,
    stamp: str,
    seat: int | None = None,
    now: datetime | None = None,
) -> Reaction:
    """Show a stamp by the guest's seat, to everyone who has the table open."""
    if stamp not in Stamp.values:
        why = phrase("Choose one of these stamps: %(stamps)s.", stamps=", ".join(Stamp.values))
        raise Refusal("unknown_stamp", why, "stamp")
    # The lock makes the count exact, and a game's reactions commit in the order of their ids.
    with locked(game_id) as game:
        now, seat = now or timezone.now(), require_seat(game, guest, seat)
        require_status(game, Status.PLAYING, Status.FINISHED)
        game.reactions.filter(sent_at__lte=now - WINDOW).delete()
        _require_calm(game, seat, now)
        announce(game.pk)
        return game.reactions.create(seat=seat, stamp=stamp, sent_at=now)


def _require_calm(game: Game, seat: int, now: datetime) -> None:
    sent = game.reactions.filter(seat=seat).order_by("pk")
    if settings.RATE_LIMITS and len(sent) >= limits.STAMPS_PER_SEAT:
        wait = sent[0].sent_at + WINDOW - now
        why = phrase("That is a lot of stamps: wait a few seconds.")
        raise TooFast("too_fast", why, seconds=wait.total_seconds())
