"""Two hosts on one database behind Caddy, one of which fails during play.

Each host has a network namespace. So has the benchmark, which leaves the machine's own network
alone. It needs Linux, root and `ip`.
"""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg

from tests.benchmarks.server.client import verdict
from tests.support.caddy import Caddy
from tests.support.needs import ROOT
from tests.support.playing import events, history, new_game, next_move, path_of
from tests.support.postgres import Postgres
from tests.support.processes import eventually
from tests.support.server import Server

TABLES = 12
SEATS = [{"name": "Aki"}, *[{"bot": "normal"}] * 3]
# As a table's page has them.
SILENCE_SECONDS, PATIENCE_SECONDS, RECONNECT_SECONDS, RETRY_SECONDS = 25, 15, 1, 3
NETWORK = "192.0.2"
HUB = f"{NETWORK}.1"
_NUMBERS = itertools.count(2)


def run(words):
    subprocess.run(words.split(), check=True)


class Host(Server):
    """A server in a namespace of its own, with a cable to the hub."""

    def __init__(self, folder, database):
        number = next(_NUMBERS)
        self.ip, self._cable = f"{NETWORK}.{number}", f"cable{number}"
        super().__init__(folder, "--host", self.ip, DATABASE_URL=database)
        self.address = f"{self.ip}:{self.port}"
        self.url = f"http://{self.address}"

    @contextmanager
    def running(self):
        # It keeps the namespace for as long as its input is open.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; cat"], **pipes) as keeper:
            keeper.stdout.readline()
            inside = f"nsenter --net --target {keeper.pid}"
            run(f"ip link add name {self._cable} type veth peer name eth0 netns {keeper.pid}")
            run(f"ip link set {self._cable} master hub up")
            run(f"{inside} ip address add {self.ip}/24 dev eth0")
            run(f"{inside} ip link set eth0 up")
            self.command = [*inside.split(), *self.command]
            with self:
                yield self

    def kill(self):
        """Its kernel lives on, and closes its connections."""
        server = psutil.Process(self.process.pid)
        for process in [server, *server.children(recursive=True)]:
            process.kill()

    def unplug(self):
        """As in a power cut: nobody is told."""
        run(f"ip link set {self._cable} down")
        self.kill()


# Only a stream's long silence tells a page that its host has vanished.
FAILURES = [("is killed", Host.kill, 10), ("falls silent", Host.unplug, SILENCE_SECONDS + 10)]


class Table(threading.Thread):
    """A person against three bots, who waits and tries again as a page does."""

    def __init__(self, url, token):
        super().__init__(daemon=True)
        options = {"timeout": SILENCE_SECONDS, "trust_env": False}
        self.client = httpx.Client(base_url=f"{url}/api/v1/", headers=token, **options)
        self.view = new_game(self.client, SEATS, rounds=100, bot_delay_ms=300)
        self.acknowledged, self.streams, self.playing = [], 0, True

    def run(self):
        while self.playing:
            self.streams += 1
            with suppress(httpx.TransportError), events(self.client, self.view) as views:
                for view in itertools.takewhile(lambda _view: self.playing, views):
                    self.view = view
                    if view["turn"] == 0:
                        self._move()
            time.sleep(RECONNECT_SECONDS)

    def _move(self):
        path, move = path_of(self.view, "moves/"), next_move(self.view)
        while self.playing:
            with suppress(httpx.TransportError):
                reply = self.client.post(path, json=move, timeout=PATIENCE_SECONDS)
                if reply.status_code == 201:
                    self.acknowledged.append(reply.json()["recent"][-1])
                if reply.status_code in (201, 409):
                    return
            time.sleep(RETRY_SECONDS)

    def lost(self):
        saved = history(self.client, self.view)
        return sum(entry not in saved for entry in self.acknowledged)


def trial(folder, cluster, fail, target_seconds):
    database = cluster.migrated_database()
    with ExitStack() as stack:
        hosts = [Host(folder, database.replace("127.0.0.1", HUB)) for _ in range(2)]
        doomed, survivor = (stack.enter_context(host.running()) for host in hosts)
        caddy = stack.enter_context(Caddy(folder, [host.address for host in hosts]))
        tables = [Table(caddy.url, survivor.client().headers) for _ in range(TABLES)]
        for table in tables:
            table.start()
        eventually(lambda: all(len(table.acknowledged) > 2 for table in tables))

        fail(doomed)
        moved, dropped = _recovery(tables, survivor, lambda: _is_connected(database, doomed))
        yield f"{sum(table.streams > 1 for table in tables)} of {len(tables)} tables were there"
        yield f"all have moved again within {verdict(moved, target_seconds, ' s', 1)}"
        yield f"PostgreSQL has dropped its connections and locks within {dropped:.1f} s"
        marks = [len(table.acknowledged) for table in tables]
        eventually(lambda: all(len(t.acknowledged) > n for t, n in zip(tables, marks, strict=True)))
        for table in tables:
            table.playing = False
        for table in tables:
            table.join()
        made, lost = sum(len(table.acknowledged) for table in tables), sum(map(Table.lost, tables))
        yield f"of {made} acknowledged moves, lost: {verdict(lost, 0, '', 0)}"
        survivor.run("verify_games")


def _recovery(tables, survivor, is_connected):
    """Seconds until every stream has shown a move made since now, and until the host is dropped."""
    failed_at, reader = time.monotonic(), survivor.client()
    waiting = {table: reader.get(path_of(table.view)).json()["version"] for table in tables}
    moved_after = dropped_after = 0

    def is_over():
        nonlocal moved_after, dropped_after
        stalled = any(table.view["version"] <= version for table, version in waiting.items())
        connected, seconds = is_connected(), time.monotonic() - failed_at
        moved_after = seconds if stalled else moved_after
        dropped_after = seconds if connected else dropped_after
        time.sleep(0.1)
        return not (stalled or connected)

    eventually(is_over, seconds=120)
    return moved_after, dropped_after


def _is_connected(database, host):
    with psycopg.connect(database) as connection:
        sql = "SELECT 1 FROM pg_stat_activity WHERE client_addr = %s"
        return bool(connection.execute(sql, [host.ip]).fetchone())


def measure():
    assert list(psutil.net_if_addrs()) in ([], ["lo"]), "This is not a namespace of its own."
    run("ip link set lo up")
    run("ip link add name hub type bridge")
    run(f"ip address add {HUB}/24 dev hub")
    run("ip link set hub up")
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True, also_at=HUB) as cluster:
        for title, fail, target_seconds in FAILURES:
            print(f"\nOne of two hosts {title}", flush=True)
            for line in trial(Path(folder), cluster, fail, target_seconds):
                print(f"  {line}", flush=True)


def main():
    if sys.argv[1:] == ["--inside"]:
        measure()
    elif sys.platform != "linux" or os.geteuid() or not shutil.which("ip"):
        print("\nThe failure of a host is not measured: it needs Linux, root and `ip`.")
    else:
        again = [sys.executable, "-m", __spec__.name, "--inside"]
        sys.exit(subprocess.run(["unshare", "--net", *again], cwd=ROOT).returncode)


if __name__ == "__main__":
    main()
