"""Sends the calls to the table, away from every request: a move only adds its game to a set."""

import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from uuid import UUID

from django.db import close_old_connections, connection
from django.utils import timezone

from config.core.models import PushSubscription
from config.core.push.sending import Notice, send
from daifugo.live.channels import all_subscriptions
from daifugo.live.loop import Loop
from daifugo.services import push
from daifugo.services.signals import game_changed

logger = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
SENDERS = 4


class PushSender:
    def __init__(self) -> None:
        self._changed: set[UUID] = set()
        self._loop = Loop("push", self.step)
        self._senders = ThreadPoolExecutor(SENDERS, thread_name_prefix="push")

    def start(self) -> None:
        game_changed.connect(self._note)
        self._loop.start()

    def stop(self) -> None:
        self._loop.stop()
        self._senders.shutdown(wait=False, cancel_futures=True)

    def step(self) -> float:
        watching = _watching()
        if changed := [self._changed.pop() for _ in range(len(self._changed))]:
            push.call_players(game_ids=changed, watching=watching)
        for guest_id, notice in push.claim_calls(watching=watching, now=timezone.now()):
            for browser in PushSubscription.objects.filter(guest=guest_id, guest__is_active=True):
                self._senders.submit(_send, notice, browser)
        close_old_connections()
        return LOOK_SECONDS

    def _note(self, game_id: UUID, **signal: Any) -> None:
        self._changed.add(game_id)


def _watching() -> push.Watching:
    """A page holds a stream only while it is in view. It also shows that a game has followed."""
    pages = [(each.update.game, each.access) for each in all_subscriptions() if each.access]
    return {
        (game_id, access.guest_id)
        for game, access in pages
        for game_id in (game.pk, game.evening.current_game_id, game.rematch_id)
        if game_id
    }


def _send(notice: Notice, browser: PushSubscription) -> None:
    try:
        send(notice, browser)
    except Exception:  # A pool's thread would keep it quiet.
        logger.exception("A push could not be sent")
    finally:
        connection.close()


push_sender = PushSender()
