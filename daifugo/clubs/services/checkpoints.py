"""Keeping each tally's checkpoint a little behind the latest round.

Most amendments are of recent rounds, and so leave it standing. It is only a cache, which readers
bring up to date: a move or an amendment never waits for one.
"""

import logging
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import F

from config.core.errors import busy
from config.core.hosting import errands, pool
from config.core.hosting.sharing import Queues
from daifugo.clubs.models import Club, Round, Season
from daifugo.clubs.selectors.clubs import get_club
from daifugo.clubs.selectors.standings import since_checkpoint, tally_of
from daifugo.clubs.tally import Tally

logger = logging.getLogger(__name__)

# A reader adds between this many rounds and twice as many.
STRIDE = 25
# So many are rated sooner than a worker starts.
FEW_ROUNDS = 1000
DEADLINE_SECONDS = 300

# A club's readers wait for one worker's result, where each would rate the same rounds again.
_readers = Queues(8, busy())


def current_tally(club: Club, scope: Club | Season) -> Tally:
    """Of all that the club, or one of its seasons, has played."""
    keys = (club.pk, None if isinstance(scope, Club) else scope.pk)
    behind = _rounds_behind(scope)
    if behind > FEW_ROUNDS:
        with pool.spare_thread(), _readers.turn_of(club.pk):
            scope.refresh_from_db(fields=["checkpoint"])
            if _rounds_behind(scope) > FEW_ROUNDS:
                scope.checkpoint = errands.run(pool.tallies, renew, *keys, seconds=DEADLINE_SECONDS)
    elif behind >= 2 * STRIDE:
        scope.checkpoint = renew(*keys)
    return tally_of(scope, club.round_count)


def after_amendment(club: Club, played: Round) -> None:
    """Also for a new round that was played before some other."""
    club.amendments += 1
    club.save(update_fields=["amendments"])
    for scope in (club, played.season):
        if _reaches(scope.checkpoint, played):
            scope.checkpoint = None
            scope.save(update_fields=["checkpoint"])


def drop_all(club: Club) -> None:
    """After a change to many rounds."""
    club.amendments, club.checkpoint = club.amendments + 1, None
    club.save(update_fields=["amendments", "checkpoint"])
    club.seasons.update(checkpoint=None)


def _reaches(checkpoint: dict[str, Any] | None, played: Round) -> bool:
    if not (checkpoint and checkpoint["played_at"]):
        return False
    last = datetime.fromisoformat(checkpoint["played_at"]), checkpoint["through"]
    return last >= (played.played_at, played.number)


def renew(club_id: UUID, season_id: int | None) -> dict[str, Any]:
    """The season's new checkpoint, or the club's own. No lock is held while rounds are rated."""
    club = get_club(club_id)
    scope = club.seasons.get(pk=season_id) if season_id else club
    scope.checkpoint = checkpoint = tally_of(scope, club.round_count, STRIDE).to_json()
    try:
        _save_unless_amended(club, scope)
    except DatabaseError:  # Standings can still be read from a full disk.
        logger.exception("A club's checkpoint was not saved.")
    return checkpoint


def _rounds_behind(scope: Club | Season) -> int:
    return since_checkpoint(scope).count()


@transaction.atomic
def _save_unless_amended(club: Club, scope: Club | Season) -> None:
    unamended = Club.objects.filter(pk=club.pk, amendments=club.amendments)
    if unamended.update(amendments=F("amendments")):  # It changes nothing, but takes the lock.
        scope.save(update_fields=["checkpoint"])
