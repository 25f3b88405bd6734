"""What one guest does to the rest. Each is a context manager, and lasts while it is open."""

import json
import sqlite3
import threading
import time
from contextlib import closing, contextmanager, suppress

from tests.benchmarks.fairness.waits import RECORDS
from tests.benchmarks.server.client import GAMES, Client
from tests.support.records import long_record
from tests.support.server import DATABASE


@contextmanager
def repeating(hog, work, threads):
    """`work` over and over, on each of so many connections, whatever the answers."""
    over = threading.Event()

    def repeat():
        client = Client(hog.server, hog.headers, timeout=300)
        while not over.is_set():
            with suppress(RuntimeError, OSError):
                work(client)

    for _ in range(threads):
        threading.Thread(target=repeat, daemon=True).start()
    time.sleep(2)
    try:
        yield
    finally:
        over.set()


@contextmanager
def tables(hog, bot):
    for _ in range(200):
        hog.new_game([{"bot": bot}] * 4, rounds=100)
    yield


def life(hog):
    soup = hog.api("/api/v1/life/soup/", {"size": 256, "seed": 1})["rle"]
    body = {"pattern": soup, "generations": 10**12}
    return repeating(Client(hog.server), lambda anyone: anyone.api("/api/v1/life/evolve/", body), 8)


@contextmanager
def reviews(hog):
    game = hog.api(RECORDS, long_record(4, players=4))["id"]
    for number in range(16):
        hog.api(f"{GAMES}{game}/rounds/{number // 4 + 1}/reviews/{number % 4}/", {})
    yield


@contextmanager
def unasked_reviews(hog):
    """As ranked games queue them. Playing so many of those would take minutes."""
    with reviews(hog), closing(sqlite3.connect(hog.server.data_dir / DATABASE, 30)) as database:
        with database:
            database.execute("UPDATE daifugo_review SET unasked = 1")
        yield
        if not database.execute("SELECT 1 FROM daifugo_review WHERE due_at NOT NULL").fetchone():
            raise RuntimeError("The reviews were over before the measuring was.")


def imports(hog):
    record = json.dumps(long_record(50)).encode()
    return repeating(hog, lambda client: client.send(RECORDS, record), 8)
