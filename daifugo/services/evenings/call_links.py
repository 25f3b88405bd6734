"""The link to the voice or video call that an evening's people are on."""

from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction

from config.core.hosting.purging import Steps
from config.core.input.links import clean_link
from daifugo.limits import EVENINGS_A_STEP
from daifugo.models import Evening, Game
from daifugo.services.steps.changes import (
    changing_evening,
    lock_evenings,
    raise_versions,
    require_host,
)


def set_call_link(*, game_id: UUID, guest: User | None, call_link: str) -> Game:
    """The host gives the players an `https` link to their call. A blank one takes it away."""
    with changing_evening(game_id) as game:
        require_host(game, guest)
        link = clean_link(call_link, field="call_link")
        if link != game.evening.call_link:
            game.evening.call_link, game.evening.call_link_by = link, guest
    return game


def replace_call_link(*, game_id: UUID, call_link: str) -> None:
    """As an admin may."""
    with changing_evening(game_id) as game:
        game.evening.call_link = clean_link(call_link, field="call_link")


def withdraw_call_links(*, guest: User) -> Steps:
    """Every link that a guest gave, as they go for good."""
    given = Evening._base_manager.filter(call_link_by=guest)
    while evening_ids := list(given.values_list("pk", flat=True)[:EVENINGS_A_STEP]):
        with transaction.atomic():
            lock_evenings(pk__in=evening_ids)
            given.filter(pk__in=evening_ids).update(call_link="", call_link_by=None)
            raise_versions(evening_ids)
        yield
