"""Tables of four browsers: each has a page's stream open, and moves through the page's route."""

import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from tests.benchmarks.server.client import GAMES, Client, percentile, verdict
from tests.support.playing import next_move

PERIOD = 2
TARGET_MS, TARGET_MB = 250, 400
RANKS = "3 4 5 6 7 8 9 10 J Q K A 2".split()  # noqa: SIM905


class Listener(threading.Thread):
    """Notes when each version has arrived whole."""

    def __init__(self, browser, path):
        super().__init__(daemon=True)
        self.connection = Client(browser.server).connection
        self.connection.request("GET", path, headers=browser.headers)
        self.stream = self.connection.getresponse()
        self.arrivals = {}
        self.start()

    def run(self):
        unread = b""
        with suppress(Exception):  # A broken stream shows as moves that never arrived.
            while chunk := self.stream.read1(65536):
                *events, unread = (unread + chunk).split(b"\n\n")
                for event in events:
                    if event.startswith(b"id: "):
                        self.arrivals[int(event[4 : event.index(b"\n")])] = time.perf_counter()

    def saw(self, version):
        return min((at for seen, at in self.arrivals.items() if seen >= version), default=None)

    def close(self):
        self.connection.sock.shutdown(socket.SHUT_RDWR)
        self.join()
        self.connection.close()


def rehearse(client, count, rng):
    """A deal and its first moves, so that browsers can play without reading their pages."""
    deck = [suit + rank for suit in "SHDC" for rank in RANKS]
    rng.shuffle(deck)
    staging, moves = {"deals": [[deck[seat::4] for seat in range(4)]], "leader": 0}, []
    view = client.new_game(**staging)
    for _ in range(count):
        move = next_move(view)
        moves.append(move | {"seat": view["seat"], "cards": " ".join(move.get("cards", []))})
        view = client.move(view)
    return staging, moves


class Table:
    def __init__(self, browsers, staging, moves):
        self.moves = moves
        self.browsers = [Client(browser.server, browser.headers) for browser in browsers]
        view = self.browsers[0].new_game([{"name": "Host"}, {}, {}, {}], **staging)
        for friend in self.browsers[1:]:
            view = friend.api(f"{GAMES}{view['id']}/join/", {"name": "Friend"})
        self.path, self.version = f"/games/{view['id']}/", view["version"]
        self.listeners = [Listener(browser, self.path + "events/") for browser in self.browsers]
        self.due = {}

    def play(self, start):
        for turn, move in enumerate(self.moves):
            # The clock starts when the move is due, so a server that falls behind pays for it.
            due = self.due[self.version + turn + 1] = start + turn * PERIOD
            time.sleep(max(0, due - time.perf_counter()))
            fields = move | {"version": self.version + turn, "logged": turn}
            self.browsers[move["seat"]].form(self.path + "move/", fields)

    def waits(self):
        """For each move, milliseconds until the last of the four had it; None if one never did."""
        for version, due in self.due.items():
            arrivals = [listener.saw(version) for listener in self.listeners]
            yield None if None in arrivals else 1000 * (max(arrivals) - due)

    def close(self):
        for listener in self.listeners:
            listener.close()
        for browser in self.browsers:
            browser.connection.close()


@dataclass
class Outcome:
    waits: list
    errors: int
    megabytes: float
    load: float

    @property
    def p95(self):
        return percentile(self.waits, 0.95)


def run(server, count, seconds):
    rng, meter = Random(0), Client.program(server)
    scripts = [rehearse(meter, seconds // PERIOD, rng) for _ in range(count)]
    browsers = [Client.browser(server) for _ in range(4)]
    tables = [Table(browsers, *script) for script in scripts]
    cpu, start = meter.server_cpu(), time.perf_counter() + 0.5
    with ThreadPoolExecutor(count) as threads:
        plays = [threads.submit(t.play, start + rng.uniform(0, PERIOD)) for t in tables]
    load = (meter.server_cpu() - cpu) / (time.perf_counter() - start)
    time.sleep(1)
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
    for table in tables:
        table.close()
    waits = [wait for table in tables for wait in table.waits()]
    errors = sum(play.exception() is not None for play in plays) + waits.count(None)
    return Outcome([wait for wait in waits if wait], errors, int(kilobytes) / 1024, load)


def fifty(server):
    outcome = run(server, 50, seconds=60)
    yield f"50 tables of four browsers, a move every {PERIOD} s each, {len(outcome.waits)} moves:"
    yield f"  95% reach all four within {verdict(outcome.p95, TARGET_MS, ' ms', 0)}"
    yield f"  median {percentile(outcome.waits, 0.5):.0f} ms; {outcome.load:.0%} of one core"
    yield f"  errors: {verdict(outcome.errors, 0, '', 0)}"
    yield f"  memory: {verdict(outcome.megabytes, TARGET_MB, ' MB', 0)}"


def saturation(server):
    """More tables, until moves are late."""
    for count in (20, 50, 60, 70, 80, 100, 130, 160, 200):
        outcome = run(server, count, seconds=10)
        yield (
            f"{count} tables: 95% within {outcome.p95:.0f} ms, {outcome.errors} errors, "
            f"{outcome.load:.0%} of one core, {outcome.megabytes:.0f} MB"
        )
        if outcome.errors or outcome.p95 > TARGET_MS:
            yield f"saturated by {count} tables"
            return
