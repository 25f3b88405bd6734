"""Replacing what a club's owners typed, as an admin may. Open pages show it at once."""

from typing import Unpack
from uuid import UUID

from config.core.accounts.ownership import rename_record
from daifugo.clubs.models import Championship, Club, Season
from daifugo.clubs.services.changes import changing
from daifugo.clubs.services.clubs import Board, write_board
from daifugo.services.moderation import Names, rules_with


def rename_club(*, club: Club, name: str) -> None:
    with changing(club.pk):
        rename_record(record=club, field="name", text=name)


def rewrite_board(*, club_id: UUID, **board: Unpack[Board]) -> None:
    with changing(club_id) as club:
        write_board(club, **board)


def rename_season(*, season: Season, name: str) -> None:
    with changing(season.club_id):
        rename_record(record=season, field="name", text=name)


def rename_championship(*, championship: Championship, name: str) -> None:
    with changing(championship.club_id):
        rename_record(record=championship, field="name", text=name)


def rename_house_rules(*, club_id: UUID, names: Names) -> None:
    with changing(club_id) as club:
        club.rules = rules_with(club.rules, names)
        club.save(update_fields=["rules"])
