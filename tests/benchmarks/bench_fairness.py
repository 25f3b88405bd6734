"""A bystander's wait on a real server, idle and under one guest's load; and a bot's timing.

`python -m tests.benchmarks.bench_fairness [PART…]` runs only some of it.
"""

import argparse
import signal
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from statistics import median
from threading import Thread

from tests.benchmarks.fairness import loads, waits
from tests.benchmarks.server.client import Client, percentile, verdict
from tests.support.server import DATABASE, Server

SECONDS = 5
TARGET = 2


def sample(wait, client):
    """In milliseconds: for a few seconds, and at least three times."""
    taken, end = [], time.perf_counter() + SECONDS
    while len(taken) < 3 or time.perf_counter() < end:
        taken.append(1000 * wait(client))
    return taken


def compare(server, load, *kinds):
    bystander = Client.program(server)
    for wait in kinds:  # Start the workers.
        wait(bystander)
    idle = [sample(wait, bystander) for wait in kinds]
    with load(Client.program(server)):
        loaded = [sample(wait, bystander) for wait in kinds]
    yield from map(compared, kinds, idle, loaded)


def compared(wait, before, after):
    return (
        f"{wait.__name__}: median {median(before):.0f} ms idle, {median(after):.0f} ms loaded: "
        f"{verdict(median(after) / median(before), TARGET)}; "
        f"90% within {percentile(before, 0.9):.0f} and {percentile(after, 0.9):.0f} ms"
    )


def timing(server):
    client = Client.program(server)
    waits.hard_reply(client)
    for bot, delay in (("hard", 0), ("hard", 300), ("normal", 0)):
        pairs = [
            [waits.bot_reply(client, bot, delay, hand) for hand in (waits.STUCK, waits.SPOILT)]
            for _ in range(9)
        ]
        stuck, spoilt = (1000 * median(each) for each in zip(*pairs, strict=True))
        yield (
            f"{bot}, {delay} ms of delay: {stuck:.0f} ms with nothing to play, "
            f"{spoilt:.0f} ms with a choice"
        )


def deletion(server):
    """The load ends by itself, so the bystander moves from its start to its end."""
    bystander, leaver = Client.program(server), Client.browser(server)
    leaver.form("/friends/", {"name": "Aki", "players": 2, "preset": "basic"})
    for _ in range(1000):
        leaver.api(waits.RECORDS, waits.ONE_ROUND)
    idle, loaded = sample(waits.move, bystander), []
    request = Thread(target=leaver.form, args=("/me/delete/", {}))
    began = time.perf_counter()
    request.start()
    while request.is_alive() or is_purging(server):
        loaded.append(1000 * waits.move(bystander))
    yield f"answered in {leaver.seconds:.1f} s, purged in {time.perf_counter() - began:.0f} s"
    yield compared(waits.move, idle, loaded)
    yield f"longest of {len(loaded)}: {max(loaded):.0f} ms; of {len(idle)} idle: {max(idle):.0f} ms"


def is_purging(server):
    with closing(sqlite3.connect(server.data_dir / DATABASE)) as database:
        return database.execute("SELECT 1 FROM auth_user WHERE NOT is_active").fetchone()


def part(load, *kinds):
    return lambda server: compare(server, load, *kinds)


AT_A_TABLE = (waits.move, waits.bot_reply, waits.hard_reply)
PARTS = {
    "timing": timing,
    "tables": part(partial(loads.tables, bot="normal"), *AT_A_TABLE),
    "hard-tables": part(partial(loads.tables, bot="hard"), *AT_A_TABLE),
    "life": part(loads.life, waits.review, waits.move),
    "reviews": part(loads.reviews, waits.review, waits.move),
    "unasked": part(loads.unasked_reviews, waits.bot_reply, waits.hard_reply, waits.review),
    "imports": part(loads.imports, waits.move, waits.bot_reply, waits.short_import),
    "deletion": deletion,
}


@contextmanager
def new_server(folder):
    """Killed afterwards, load and all."""
    server = Server(folder).start()
    try:
        yield server
    finally:
        server.stop(signal.SIGKILL)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    for name in parser.parse_args().parts or PARTS:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as folder, new_server(folder) as server:
            for line in PARTS[name](server):
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
