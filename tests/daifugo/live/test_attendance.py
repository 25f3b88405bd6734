import asyncio
import math

from config.core.accounts.access import Access
from config.core.accounts.guests import create_guest
from daifugo.live import attendance
from daifugo.live.channels import Subscription
from daifugo.live.updates import Update
from daifugo.services.evenings.presence import is_present
from tests.support.evenings import open_table


def test_an_open_stream_is_renewed_unless_it_is_a_spectators_or_too_old(db, monkeypatch):
    game, guests = open_table()
    trusted = {guests["Aki"]: math.inf, guests["Ben"]: 0, create_guest(): math.inf}
    update = Update(game)

    async def subscribe():
        return [
            Subscription(update, "page", "", Access(guest.pk, "", False), trusted_seconds=seconds)
            for guest, seconds in trusted.items()
        ]

    streams = asyncio.run(subscribe())
    monkeypatch.setattr(attendance, "all_subscriptions", lambda: streams)
    monkeypatch.setattr(attendance, "close_old_connections", lambda: None)
    for _ in range(2):
        attendance.step()
    assert [is_present(game, guest.pk) for guest in trusted] == [True, False, False]
