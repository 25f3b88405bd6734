"""What clubs hear from games and guests, and championships from members."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.dispatch import receiver

from config.core.accounts.exporting import guest_exporting
from config.core.accounts.guests import guest_leaving
from config.core.accounts.joining import guests_joining
from config.core.hosting.purging import Steps, leftovers
from daifugo.clubs.models import Entrant
from daifugo.clubs.models import Placing as ClubPlacing
from daifugo.clubs.services import credits, deleting, members, merging, tables
from daifugo.clubs.services.championships import entrants
from daifugo.clubs.services.history import undoing
from daifugo.models import Game, Participant, Placing, Seat
from daifugo.services.signals import game_repeated, round_scored, sat_down


@receiver(sat_down)
def _credit(game: Game, person: Seat | Participant, **signal: Any) -> None:
    credits.credit_newcomer(game=game, person=person)


@receiver(round_scored)
def _count(game: Game, placings: Sequence[Placing], **signal: Any) -> None:
    tables.count_game_round(game=game, placings=placings)


@receiver(game_repeated)
def _keep(old: Game, game: Game, guest: User | None, **signal: Any) -> None:
    tables.keep_rematch(old=old, game=game, guest=guest)


@receiver(guest_leaving)
def _forget(guest: User, **signal: Any) -> Steps:
    return members.forget_guest(guest=guest)


@receiver(members.member_gone)
def _fill_final(club_id: UUID, **signal: Any) -> None:
    entrants.replace_absent_finalists(club_id=club_id)


@receiver(guests_joining)
def _join(kept: User, other: User, **signal: Any) -> None:
    merging.join_memberships(kept=kept, other=other)


@receiver(guest_exporting)
def _export(guest: User, **signal: Any) -> list[QuerySet[Any]]:
    placings = ClubPlacing.objects.filter(member__guest=guest, round__hidden=False)
    return [placings, Entrant.objects.filter(member__guest=guest)]


@receiver(leftovers)
def _leftovers(**signal: Any) -> Steps:
    yield from deleting.purge_clubs()
    yield from undoing.clear_up()
