"""LISTEN and NOTIFY alone. Between servers, polling would hide their failure."""

import queue
from unittest import mock
from uuid import uuid4

import pytest
from django.db import OperationalError, connection

from daifugo.live import relay
from daifugo.live.loop import Loop
from daifugo.models import Game
from daifugo.services.signals import game_changed
from tests.support.processes import eventually

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="only PostgreSQL notifies"),
    pytest.mark.django_db(transaction=True),
]


def rows(sql, *values):
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall()


def listeners():
    here = "datname = current_database() AND state = 'idle'"
    return rows(f"SELECT pid FROM pg_stat_activity WHERE {here} AND query LIKE %s", "LISTEN%")


@pytest.fixture
def heard(monkeypatch):
    """Waits for the next signal that the listener passes on."""
    signals = queue.Queue()

    def note(game_id, due, **signal):
        signals.put((game_id, due))

    monkeypatch.setattr(relay, "listener", Loop("listener", relay.listen))
    game_changed.connect(note, sender=relay.listener)
    relay.start()
    eventually(listeners)
    yield lambda: signals.get(timeout=30)
    game_changed.disconnect(relay.notify, sender=Game)
    relay.listener.stop()
    eventually(lambda: not (relay.listener._thread.is_alive() or listeners()))


def test_a_change_here_is_announced_to_other_processes(heard, monkeypatch):
    notices = queue.Queue()
    monkeypatch.setattr(relay, "_pass_on", notices.put)
    game_changed.send(Game, game_id=(game_id := uuid4()), due=True)
    assert notices.get(timeout=30) == f"{relay.ORIGIN} {game_id} 1"


def test_only_changes_elsewhere_are_passed_on(heard):
    game_changed.send(Game, game_id=uuid4(), due=True)
    rows("SELECT pg_notify(%s, %s)", relay.CHANNEL, f"elsewhere {(game_id := uuid4())} 0")
    assert heard() == (game_id, False)


def test_the_listener_comes_back_when_its_connection_is_cut(heard):
    before = listeners()
    rows("SELECT pg_terminate_backend(%s)", before[0][0])
    eventually(lambda: listeners() not in ([], before))
    rows("SELECT pg_notify(%s, %s)", relay.CHANNEL, f"elsewhere {(game_id := uuid4())} 1")
    assert heard() == (game_id, True)


def test_a_notice_lost_to_an_outage_is_no_error():
    lost = mock.Mock(side_effect=OperationalError("server closed the connection unexpectedly"))
    with connection.execute_wrapper(lost):
        relay.notify(game_id=uuid4(), due=True)
    lost.assert_called_once()
