"""Carries `game_changed` between the processes on one PostgreSQL database, by LISTEN and NOTIFY.

Each process says which games it has streams of, and a change is announced only if another has.
So where a proxy keeps a game in one process, its moves cost the others nothing.
"""

import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db import connection

from config.core.hosting.database import connect_directly
from config.core.hosting.outages import OUTAGES
from daifugo.live.loop import Loop
from daifugo.live.peers import RENEWAL_SECONDS, peers
from daifugo.models import Game
from daifugo.services.signals import game_changed

CHANGED, WATCHED = "daifugo_game_changed", "daifugo_games_watched"
# Marks this process's own notices, which it has already acted on.
ORIGIN = secrets.token_hex(8)
# A notice holds under 8,000 bytes.
GAMES_A_NOTICE = 200

_told: set[UUID] = set()
_renew_at = 0.0


def start() -> None:
    game_changed.connect(tell_changed, sender=Game)
    listener.start()


def tell_changed(game_id: UUID, due: bool, **signal: Any) -> None:
    if peers.may_watch(game_id):
        # The change is saved, the others also poll, and the loops report an outage.
        with suppress(*OUTAGES):
            _notify(CHANGED, f"{game_id} {due:d}")


def tell_watched(game_ids: Collection[UUID]) -> None:
    """Of the games with streams here, name the new ones at once, and all of them now and then."""
    global _told, _renew_at
    if connection.vendor != "postgresql":
        return
    if (now := time.monotonic()) >= _renew_at:
        _told, _renew_at = set(), now + RENEWAL_SECONDS
    news, _told = [pk.hex for pk in game_ids if pk not in _told], set(game_ids)
    with suppress(*OUTAGES):  # Streams must go on where the database only reads.
        for first in range(0, len(news), GAMES_A_NOTICE):
            _notify(WATCHED, " ".join(news[first : first + GAMES_A_NOTICE]))


def _notify(channel: str, words: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [channel, f"{ORIGIN} {words}"])


def listen() -> float:
    """Pass on other processes' notices, on a connection that is never the pool's to lend."""
    database: Any = connection
    try:
        with connection.wrap_database_errors, connect_directly() as own:
            own.autocommit = True
            own.execute(f"LISTEN {CHANGED}; LISTEN {WATCHED}")
            peers.listening()
            while not listener.stopped:
                for notice in own.notifies(timeout=1):
                    _pass_on(notice.channel, notice.payload)
                peers.sweep()
    finally:
        peers.deaf()
        # What broke this connection broke the pool's too, and each would fail one request.
        if not database.pool.closed:
            database.pool.check()
    return 0


def _pass_on(channel: str, payload: str) -> None:
    origin, *words = payload.split()
    if origin == ORIGIN:
        return
    if channel == WATCHED:
        peers.note(words)
    else:
        game_id, due = words
        game_changed.send(listener, game_id=UUID(game_id), due=due == "1")


listener = Loop("listener", listen)
