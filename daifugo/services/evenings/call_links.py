"""The link to the voice or video call that an evening's people are on."""

from uuid import UUID

from django.contrib.auth.models import User

from config.core.input.links import clean_link
from daifugo.models import Game
from daifugo.services.steps.changes import changing_evening, require_host


def set_call_link(*, game_id: UUID, guest: User | None, call_link: str) -> Game:
    """The host gives the players an `https` link to their call. A blank one takes it away."""
    with changing_evening(game_id) as game:
        require_host(game, guest)
        game.evening.call_link = clean_link(call_link, field="call_link")
    return game


def replace_call_link(*, game_id: UUID, call_link: str) -> None:
    """As an admin may."""
    with changing_evening(game_id) as game:
        game.evening.call_link = clean_link(call_link, field="call_link")


def withdraw_call_link(*, game_id: UUID, guest: User) -> None:
    """Before a host goes for good: their call is not the next host's to keep."""
    with changing_evening(game_id) as game:
        if game.evening.is_host(guest) or game.evening.is_absent_host(guest):
            game.evening.call_link = ""
