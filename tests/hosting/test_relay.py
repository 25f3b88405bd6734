"""LISTEN and NOTIFY alone. Between servers, polling would hide their failure."""

import queue
from unittest import mock
from uuid import uuid4

import pytest
from django.db import OperationalError, connection

from daifugo.live import relay
from daifugo.live.loop import Loop
from daifugo.live.peers import Peers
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
    monkeypatch.setattr(relay, "peers", Peers())
    game_changed.connect(note, sender=relay.listener)
    relay.start()
    eventually(listeners)
    yield lambda: signals.get(timeout=30)
    game_changed.disconnect(relay.tell_changed, sender=Game)
    relay.listener.stop()
    eventually(lambda: not (relay.listener._thread.is_alive() or listeners()))


def overhear(monkeypatch):
    """Waits for the words of the next notice, whoever sent it."""
    notices = queue.Queue()
    monkeypatch.setattr(relay, "_pass_on", lambda channel, words: notices.put(words.split()))
    return lambda: notices.get(timeout=30)


def test_a_change_is_announced_only_if_another_process_has_its_streams(heard, monkeypatch):
    ours, shared = uuid4(), uuid4()
    relay.tell_watched([ours])
    rows("SELECT pg_notify(%s, %s)", relay.WATCHED, f"elsewhere {shared.hex}")
    eventually(lambda: relay.peers.watch(shared))
    relay.peers._informed_at, next_notice = 0, overhear(monkeypatch)
    for game_id in (ours, shared):
        game_changed.send(Game, game_id=game_id, due=True)
    assert next_notice() == [relay.ORIGIN, str(shared), "1"]


def test_games_with_streams_are_named_when_new_and_again_in_time(heard, monkeypatch):
    *games, new = [uuid4() for _ in range(2 * relay.GAMES_A_NOTICE + 1)]
    next_notice = overhear(monkeypatch)
    monkeypatch.setattr(relay, "RENEWAL_SECONDS", 60)
    monkeypatch.setattr(relay, "_renew_at", 0)
    relay.tell_watched(games)
    assert next_notice()[1:] + next_notice()[1:] == [game.hex for game in games]
    relay.tell_watched([*games, new])
    assert next_notice()[1:] == [new.hex]
    relay._renew_at = 0
    relay.tell_watched(games[:1])
    assert next_notice()[1:] == [games[0].hex]


def test_only_changes_elsewhere_are_passed_on(heard):
    game_changed.send(Game, game_id=uuid4(), due=True)
    rows("SELECT pg_notify(%s, %s)", relay.CHANGED, f"elsewhere {(game_id := uuid4())} 0")
    assert heard() == (game_id, False)


def test_the_listener_comes_back_when_its_connection_is_cut(heard):
    before = listeners()
    rows("SELECT pg_terminate_backend(%s)", before[0][0])
    eventually(lambda: listeners() not in ([], before))
    rows("SELECT pg_notify(%s, %s)", relay.CHANGED, f"elsewhere {(game_id := uuid4())} 1")
    assert heard() == (game_id, True)


def test_a_notice_lost_to_an_outage_is_no_error():
    lost = mock.Mock(side_effect=OperationalError("server closed the connection unexpectedly"))
    with connection.execute_wrapper(lost):
        relay.tell_changed(game_id=uuid4(), due=True)
    lost.assert_called_once()
