"""Carries `game_changed` between the processes on one PostgreSQL database, by LISTEN and NOTIFY."""

import secrets
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db import connection

from config.core.hosting.database import connect_directly
from config.core.hosting.outages import OUTAGES
from daifugo.live.loop import Loop
from daifugo.models import Game
from daifugo.services.signals import game_changed

CHANNEL = "daifugo_game_changed"
# Marks this process's own notices, which it has already acted on.
ORIGIN = secrets.token_hex(8)


def start() -> None:
    game_changed.connect(notify, sender=Game)
    listener.start()


def notify(game_id: UUID, due: bool, **signal: Any) -> None:
    # The change is saved, the others also poll, and the loops report an outage.
    with suppress(*OUTAGES), connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{ORIGIN} {game_id} {due:d}"])


def listen() -> float:
    """Pass on other processes' notices, on a connection that is never the pool's to lend."""
    database: Any = connection
    try:
        with connection.wrap_database_errors, connect_directly() as own:
            own.autocommit = True
            own.execute(f"LISTEN {CHANNEL}")
            while not listener.stopped:
                for notice in own.notifies(timeout=1):
                    _pass_on(notice.payload)
    finally:
        # What broke this connection broke the pool's too, and each would fail one request.
        if not database.pool.closed:
            database.pool.check()
    return 0


def _pass_on(payload: str) -> None:
    origin, game_id, due = payload.split()
    if origin != ORIGIN:
        game_changed.send(listener, game_id=UUID(game_id), due=due == "1")


listener = Loop("listener", listen)
