"""The `club` of a request for a new game."""

from typing import Any
from uuid import UUID

from rest_framework.request import Request

from config.core.web.api.auth import required_caller
from daifugo.api.rules import changed_rules
from daifugo.clubs.api.clubs import member_of
from daifugo.clubs.selectors.clubs import members_called
from daifugo.clubs.services.tables import open_table
from daifugo.models import Game


def open_club_table(
    request: Request, club_id: UUID, fields: dict[str, Any], nicknames: dict[int, str | None]
) -> Game:
    """With no `preset`, the game has the club's rules, and `rules` changes those."""
    club = member_of(request, club_id).club
    members = {
        seat: members_called(club, [nickname], "seats")[0] if nickname else None
        for seat, nickname in nicknames.items()
    }
    fields = fields | {"rules": changed_rules(club.parsed_rules, dict(request.data))}
    return open_table(club_id=club_id, guest=required_caller(request), members=members, **fields)
