"""A failing database is named by its cause. Each failure here is the database's own."""

import errno
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from unittest import mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import Error, IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from config.core.accounts.guests import create_guest
from config.core.hosting import health, outages
from config.core.hosting.database import connect_directly
from config.core.models import Heartbeat
from config.core.web import middleware
from tests.support.clients import Visitor, api_client

pytestmark = pytest.mark.django_db(transaction=True)

ON_SQLITE = connection.vendor == "sqlite"
# Only a real disk fills PostgreSQL, so a trigger gives its answer to every write that needs room.
NO_ROOM = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER no_room BEFORE INSERT ON bowling_scorecard EXECUTE FUNCTION no_room();
CREATE TRIGGER no_room BEFORE INSERT ON core_heartbeat
FOR EACH ROW WHEN (length(NEW.ballast) > 8000) EXECUTE FUNCTION no_room()
"""


def run(*statements):
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


@contextmanager
def between(before, after):
    run(before)
    try:
        yield
    finally:
        run(after)


def read_only():
    if ON_SQLITE:
        return between("PRAGMA query_only = on", "PRAGMA query_only = off")
    return between("SET default_transaction_read_only = on", "RESET default_transaction_read_only")


@contextmanager
def full():
    """With room for a small row in a page that is already there."""
    if not ON_SQLITE:
        with between(NO_ROOM, "DROP FUNCTION no_room CASCADE"):
            yield
        return
    hog = "INSERT INTO core_heartbeat (at, ballast) VALUES ('2000-01-01', zeroblob(100000))"
    run("VACUUM", f"CREATE TEMP TRIGGER hog AFTER INSERT ON bowling_scorecard BEGIN {hog}; END")
    with between("PRAGMA max_page_count = 1", "PRAGMA max_page_count = 1073741823"):
        yield
    run("DROP TRIGGER hog")


@contextmanager
def locked():
    with closing(connect_directly()) as other:
        if ON_SQLITE:
            other.execute("BEGIN IMMEDIATE")
            impatient = between("PRAGMA busy_timeout = 1", "PRAGMA busy_timeout = 20000")
        else:
            other.execute("LOCK bowling_scorecard, core_heartbeat IN EXCLUSIVE MODE")
            impatient = between("SET lock_timeout = 1", "RESET lock_timeout")
        with impatient:
            yield


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(middleware, "health", health.Health())
    monkeypatch.setattr(health, "time", stopped := mock.Mock())
    stopped.monotonic.return_value = 1.0
    return stopped.monotonic


@pytest.mark.parametrize(
    ("failing", "code", "words"),
    [
        (full, "disk_full", "disk is full"),
        (read_only, "database_read_only", "is read-only"),
        (locked, "busy", "busy: try again"),
    ],
)
def test_pages_rest_and_health_name_the_cause_until_it_is_gone(clock, client, failing, code, words):
    program, visitor = api_client(create_guest()), Visitor()

    def write():
        return program.post("/api/v1/bowling/scorecards/", {"bowlers": ["Aki"]})

    def probe():
        clock.return_value += health.FRESH_SECONDS
        return client.get("/health/")

    assert probe().status_code == 200
    with failing():
        page, replies = visitor.post("/bowling/", {"bowler": "Aki"}), [write(), probe(), probe()]
        assert program.get("/api/v1/bowling/scorecards/").json()["results"] == []
    assert (page.status_code, words in page.text) == (503, True)
    assert {(reply.status_code, reply.json()["code"]) for reply in replies} == {(503, code)}
    assert (write().status_code, probe().status_code) == (201, 200)


def test_health_fails_before_anyone_has_tried_to_write(client, caplog):
    with read_only():
        assert client.get("/health/").status_code == 503
    assert "readonly" in caplog.text.replace("-", "")


def test_any_number_of_probes_make_one_small_write(client):
    with CaptureQueriesContext(connection) as queries:
        assert {client.get("/health/").status_code for _ in range(20)} == {200}
    assert sum(query["sql"].startswith("INSERT") for query in queries) == 1
    assert not Heartbeat.objects.get().ballast


def test_probes_do_not_queue_behind_a_write_that_waits(client, clock, monkeypatch):
    def wait(ballast):
        clock.return_value += health.FRESH_SECONDS
        assert client.get("/health/").json()["code"] == "busy"

    monkeypatch.setattr(health, "_beat", wait)
    assert client.get("/health/").status_code == 200


@pytest.mark.skipif(ON_SQLITE, reason="SQLite has one lock")
def test_a_deadlock_is_busy():
    both = threading.Barrier(2)

    def lock(first, second):
        try:
            with transaction.atomic():
                run("SET LOCAL deadlock_timeout = 20", f"SELECT pg_advisory_xact_lock({first})")
                both.wait(30)
                run(f"SELECT pg_advisory_xact_lock({second})")
        except Error as error:
            return outages.outage_of(error)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        assert set(threads.map(lock, (1, 2), (2, 1))) == {None, outages.BUSY}


def test_a_fault_in_a_query_is_not_blamed_on_the_connection():
    with pytest.raises(Error) as missing:
        run("SELECT * FROM nowhere")
    with pytest.raises(IntegrityError) as refused:
        run("INSERT INTO core_heartbeat (at) VALUES (NULL)")
    assert outages.outage_of(missing.value) in (None, outages.UNEXPLAINED)
    assert outages.outage_of(refused.value) is None


def test_a_file_that_is_no_database_is_damaged(tmp_path):
    (file := tmp_path / "list").write_bytes(b"milk, eggs " * 100)
    with closing(sqlite3.connect(file)) as database, pytest.raises(sqlite3.Error) as raised:
        database.execute("SELECT * FROM sqlite_master")
    assert outages.outage_of(raised.value) is outages.DAMAGED


def test_an_upload_with_no_room_on_the_disk_says_so(settings):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 0
    visitor, no_room = Visitor(raise_request_exception=False), OSError(errno.ENOSPC, "No space")
    with mock.patch("django.core.files.temp.NamedTemporaryFile", side_effect=no_room):
        reply = visitor.post("/import/", {"file": SimpleUploadedFile("game.json", b"{}")})
    assert (reply.status_code, "disk is full" in reply.text) == (503, True)
