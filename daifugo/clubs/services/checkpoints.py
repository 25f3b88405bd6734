"""Keeping each tally's checkpoint a little behind the latest round.

Most amendments are of recent rounds, and so leave it standing. It is only a cache: without one,
standings are right, and slower.
"""

from uuid import UUID

from django.db import transaction

from daifugo.clubs.models import Club, Round, Season
from daifugo.clubs.selectors.standings import tally_of

# A reader adds between this many rounds and twice as many.
STRIDE = 25


def after_round(played: Round) -> None:
    if played.number % STRIDE == 0:
        _renew_on_commit(played)


def after_amendment(club: Club, played: Round) -> None:
    club.amendments += 1
    club.save(update_fields=["amendments"])
    for scope in (club, played.season):
        if scope.checkpoint and scope.checkpoint["through"] >= played.number:
            scope.checkpoint = None
            scope.save(update_fields=["checkpoint"])
    _renew_on_commit(played)


def _renew_on_commit(played: Round) -> None:
    # The change is saved by then, so a failure here must not fail the request.
    # Django logs one by the function's name, which a `partial` lacks.
    transaction.on_commit(lambda: renew(played.club_id, played.season_id), robust=True)


def renew(club_id: UUID, season_id: int) -> None:
    """Rating thousands of rounds takes a second or so, and holds no lock meanwhile."""
    club = Club.objects.get(pk=club_id)
    through = club.round_count - STRIDE
    own, seasons = (
        tally_of(scope, through).to_json() for scope in (club, club.seasons.get(pk=season_id))
    )
    with transaction.atomic():
        unamended = Club.objects.filter(pk=club_id, amendments=club.amendments)
        if unamended.update(checkpoint=own):
            Season.objects.filter(pk=season_id).update(checkpoint=seasons)
