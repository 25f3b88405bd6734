"""The real server on loopback, on SQLite and on PostgreSQL, beside a floor from the same run.

`python -m tests.benchmarks.bench_server [--database NAME] [PART…]` runs only some of it.
The part `soak` takes an hour, so it runs only when it is named. `workers` needs Caddy, and
runs only on PostgreSQL.
"""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from config.core.hosting.server.running import allow_enough_files
from tests.benchmarks.server import archive, live, moves, soak, tables, weight, workers
from tests.support.postgres import Postgres
from tests.support.server import Server

PARTS = {
    "moves": moves.cost,
    "live": live.cost,
    "throughput": moves.throughput,
    "weight": weight.table_page,
    "archive": archive.growth,
}
# These get a server to themselves, with a second worker and no proxy on PostgreSQL.
CROWDS = {
    "tables": tables.target,
    "saturation": tables.saturation,
    "overflow": tables.overflow,
    "soak": soak.hour,
}
USUAL = [*PARTS, "tables", "saturation", "overflow", "workers"]
GUARDED = {"DAIFUGO_RATE_LIMITS": "on", "NUM_PROXIES": "1"}
DATABASES = ("sqlite", "postgresql")


def measure(database, parts, table_count):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(Postgres(durable=True)) if database != "sqlite" else None

        def new_server(name, count=1, *flags, **env):
            server = Server(
                folder / name,
                f"--workers={count}",
                *flags,
                DATABASE_URL=cluster.migrated_database() if cluster else "",
                DJANGO_SETTINGS_MODULE="tests.benchmarks.server.settings",
                **(GUARDED if name == "overflow" else {}),
                **env,
            )
            server.cluster, server.workers = cluster, count
            return server

        if alone := [name for name in parts if name in PARTS]:
            with new_server("main") as server:
                print(f"\n{database}, --workers 1", flush=True)
                for name in alone:
                    report(PARTS[name](new_server if name == "archive" else server))
        for name in (name for name in parts if name in CROWDS):
            with new_server(name, 2 if cluster else 1) as server:
                print(f"\n{database}, --workers {server.workers}", flush=True)
                report(CROWDS[name](server))
        if cluster and "workers" in parts:
            print(f"\n{database}, through Caddy", flush=True)
            report(workers.compare(new_server, table_count))


def report(lines):
    for line in lines:
        print(f"  {line}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES)
    parser.add_argument("--tables", type=int, help="shortens `workers` to its costs at so many")
    known = [*PARTS, *CROWDS, "workers"]
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(known))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(known):
        parser.error(f"no such part: {', '.join(unknown)}")
    allow_enough_files()
    for database in [arguments.database] if arguments.database else DATABASES:
        measure(database, arguments.parts or USUAL, arguments.tables)


if __name__ == "__main__":
    main()
