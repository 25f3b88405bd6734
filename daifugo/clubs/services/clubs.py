"""Starting a club, and what its owners decide for all of it."""

import uuid
from datetime import datetime
from typing import TypedDict, Unpack
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction

from config.core.errors import Refusal
from config.core.input.limits import clean_name, clean_text
from config.core.input.links import clean_link
from config.core.text import phrase
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.history.dates import YEARS
from daifugo.clubs.models import Club
from daifugo.clubs.selectors.rounds import last_number
from daifugo.clubs.services.changes import as_owner
from daifugo.clubs.services.members import enrol
from daifugo.services.games import require_within


class Board(TypedDict, total=False):
    """What the club's page shows first. What is left out stays as it is."""

    pinned_note: str
    meets_at: datetime | None
    call_link: str


@transaction.atomic
def create_club(
    *, guest: User, name: str, nickname: str, rules: engine.Rules | None = None
) -> Club:
    """A new club, whose first owner is the guest."""
    id, rules = uuid.uuid4(), rules or engine.rules_for()
    club = Club.objects.create(id=id, invite=id, name=clean_name(name), rules=rules.to_json())
    club.seasons.create(number=1)
    enrol(club, nickname, guest, is_owner=True)
    return club


def change_club(
    *,
    club_id: UUID,
    guest: User | None,
    name: str | None = None,
    rules: engine.Rules | None = None,
    ranking: str | None = None,
    least_rounds: int | None = None,
) -> Club:
    """An owner renames the club, saves its next tables' rules, or says what ranks its season."""
    if least_rounds is not None:
        what = phrase("The number of rounds")
        require_within(least_rounds, limits.LEAST_ROUNDS, "least_rounds", what)
    with as_owner(club_id, guest) as owner:
        club = owner.club
        club.name = club.name if name is None else clean_name(name)
        club.rules = club.rules if rules is None else rules.to_json()
        club.save(update_fields=["name", "rules"])
        club.season.ranking = ranking or club.season.ranking
        club.season.least_rounds = least_rounds or club.season.least_rounds
        club.season.save(update_fields=["ranking", "least_rounds"])
    return club


def change_board(*, club_id: UUID, guest: User | None, **board: Unpack[Board]) -> Club:
    """An owner pins a note, says when the club next meets, or gives the link to its call."""
    with as_owner(club_id, guest) as owner:
        write_board(owner.club, **board)
    return owner.club


def write_board(club: Club, **board: Unpack[Board]) -> None:
    """For a club that is being changed."""
    note = board.get("pinned_note", club.pinned_note)
    club.pinned_note = clean_text(note, field="pinned_note", length=limits.PINNED_NOTE_LENGTH)
    club.call_link = clean_link(board.get("call_link", club.call_link), field="call_link")
    club.meets_at = board.get("meets_at", club.meets_at)
    if club.meets_at and club.meets_at.year not in YEARS:
        raise Refusal("out_of_range", phrase("Check the year."), "meets_at")
    club.save(update_fields=list(board))


def renew_link(*, club_id: UUID, guest: User | None) -> Club:
    """An owner replaces the link to join. Applications lapse, and so does the screen's QR code."""
    with as_owner(club_id, guest) as owner:
        owner.club.invite, owner.club.screen_invite = uuid.uuid4(), None
        owner.club.save(update_fields=["invite", "screen_invite"])
        owner.club.applications.all().delete()
    return owner.club


def start_season(*, club_id: UUID, guest: User | None, name: str = "") -> Club:
    """An owner starts the standings afresh. A season with no rounds yet is only renamed."""
    name = name and clean_name(name)
    with as_owner(club_id, guest) as owner:
        club = owner.club
        if not club.season.rounds.exists():
            club.season.name = name
            club.season.save(update_fields=["name"])
        else:
            require_room_for_seasons(club, 1)
            club.season = club.seasons.create(
                number=last_number(club.seasons) + 1,
                name=name,
                ranking=club.season.ranking,
                least_rounds=club.season.least_rounds,
            )
    return club


def require_room_for_seasons(club: Club, count: int) -> None:
    if club.seasons.count() + count > limits.SEASONS:
        why = phrase("A club has at most %(limit)d seasons.", limit=limits.SEASONS)
        raise Refusal("too_many_seasons", why)
