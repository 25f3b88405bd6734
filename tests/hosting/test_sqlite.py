from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection, transaction

from config.core.accounts.guests import create_guest
from config.core.hosting import outages
from config.core.hosting.sqlite3 import base
from daifugo.models import Status
from daifugo.selectors.games import games_of
from tests.support.playing import new_game, next_move, path_of

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="the suite is on PostgreSQL")


def elsewhere(work):
    def run():
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run).result()


def test_commits_are_durable_and_readers_do_not_wait_for_writers(db):
    with connection.cursor() as cursor:
        modes = [cursor.execute(f"PRAGMA {n}").fetchone() for n in ("journal_mode", "synchronous")]
    assert modes == [("wal",), (2,)]


def test_a_guests_games_of_one_status_are_found_without_reading_everyones(guest):
    first_step = games_of(guest, Status.FINISHED).explain().splitlines()[0]
    assert first_step.endswith("(id=?)")


def test_a_transaction_holds_the_turn_however_it_ends(transactional_db):
    after_commit = []
    with transaction.atomic():
        transaction.on_commit(lambda: after_commit.append(base._turn.locked()))
        with transaction.atomic():
            create_guest()
        assert base._turn.locked()
    assert after_commit == [False]
    with pytest.raises(ZeroDivisionError):
        transaction.atomic(lambda: 1 / 0)()
    assert not base._turn.locked()
    with transaction.atomic():
        connection.close()
    assert not base._turn.locked()


def test_a_writer_that_waits_too_long_is_told_busy(transactional_db, monkeypatch):
    with transaction.atomic():
        monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.01)
        with pytest.raises(OperationalError, match="locked") as raised:
            elsewhere(create_guest)
    assert outages.outage_of(raised.value) is outages.BUSY
    assert elsewhere(create_guest).pk


@pytest.mark.slow
@pytest.mark.posix
def test_no_move_is_acknowledged_into_a_deleted_file(serve):
    server = serve().start()
    client = server.client()
    view = new_game(client)
    for file in server.data_dir.glob("daifugo.sqlite3*"):
        file.unlink()
    moves = [client.post(path_of(view, "moves/"), json=next_move(view)) for _ in range(20)]
    assert {move.status_code for move in moves} == {503}
