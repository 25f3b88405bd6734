"""The real server on loopback, on SQLite and on PostgreSQL, beside a floor from the same run.

`python -m tests.benchmarks.bench_server [--database NAME] [PART…]` runs only some of it.
The part `soak` takes an hour, so it runs only when it is named.
"""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from config.core.hosting.server.running import allow_enough_files
from tests.benchmarks.server import archive, live, moves, soak, tables, weight
from tests.support.postgres import Postgres
from tests.support.server import Server

PARTS = {
    "moves": moves.cost,
    "live": live.cost,
    "throughput": moves.throughput,
    "weight": weight.table_page,
    "archive": archive.growth,
}
# These get a server to themselves, with a second worker on PostgreSQL.
CROWDS = {
    "tables": tables.target,
    "saturation": tables.saturation,
    "overflow": tables.overflow,
    "soak": soak.hour,
}
USUAL = [*PARTS, "tables", "saturation", "overflow"]
GUARDED = {"DAIFUGO_RATE_LIMITS": "on", "NUM_PROXIES": "1"}
DATABASES = ("sqlite", "postgresql")


def measure(database, parts):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres(durable=True)) if database != "sqlite" else None

        def new_server(name, workers=1):
            server = Server(
                folder / name,
                f"--workers={workers}",
                DATABASE_URL=cluster.new_database() if cluster else "",
                DJANGO_SETTINGS_MODULE="tests.benchmarks.server.settings",
                **(GUARDED if name == "overflow" else {}),
            )
            server.cluster, server.workers = cluster, workers
            return server

        if alone := [name for name in parts if name in PARTS]:
            with new_server("main") as server:
                print(f"\n{database}, --workers 1", flush=True)
                for name in alone:
                    report(PARTS[name](new_server if name == "archive" else server))
        for name in (name for name in parts if name in CROWDS):
            with new_server(name, workers=2 if cluster else 1) as server:
                print(f"\n{database}, --workers {server.workers}", flush=True)
                report(CROWDS[name](server))


def report(lines):
    for line in lines:
        print(f"  {line}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS | CROWDS))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - {*PARTS, *CROWDS}:
        parser.error(f"no such part: {', '.join(unknown)}")
    allow_enough_files()
    for database in [arguments.database] if arguments.database else DATABASES:
        measure(database, arguments.parts or USUAL)


if __name__ == "__main__":
    main()
