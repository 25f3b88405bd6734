"""A throwaway PostgreSQL cluster on loopback.

`python -m tests.support.postgres COMMAND…` runs a command with `DATABASE_URL` pointing at one.
"""

import itertools
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from functools import cached_property
from pathlib import Path

import psycopg

from tests.support.needs import program
from tests.support.server import Server, free_port

# Debian keeps the server's programs off the PATH.
DEBIAN = [str(path) for path in sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))[::-1]]


class Postgres:
    def __init__(self, *, durable=False, also_at=None):
        self.programs = Path(program(*DEBIAN, "pg_ctl")).resolve().parent
        self.port = free_port()
        self.password = secrets.token_hex(8)
        self.durable, self.also_at = durable, also_at
        self._names = itertools.count(1)
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def url(self, name="postgres"):
        return f"postgresql://dojo:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self, name=None, *, template="template1"):
        name = name or f"dojo{next(self._names)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def migrated_database(self):
        return self.new_database(template=self._migrated)

    @cached_property
    def _migrated(self):
        with tempfile.TemporaryDirectory() as folder:
            Server(folder, DATABASE_URL=self.new_database("migrated")).run("migrate")
        return "migrated"

    @property
    def pid(self):
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "--log=log", "--timeout=120")

    def stop(self):
        """As abruptly as a crash."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, name, *arguments):
        subprocess.run(
            [self.programs / name, "--pgdata=data", *arguments],
            cwd=self.folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="daifugo-postgres-"))
        (self.folder / "password").write_text(self.password)
        if self._user:
            shutil.chown(self.folder, self._user)
        login = ("--username=dojo", "--pwfile=password", "--auth-host=scram-sha-256")
        self._run(
            "initdb", *login, "--auth-local=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )
        addresses = ", ".join(filter(None, ["127.0.0.1", self.also_at]))
        if self.also_at:
            with (self.folder / "data" / "pg_hba.conf").open("a") as access:
                access.write("host all dojo samenet scram-sha-256\n")
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '{addresses}'\nmax_connections = 250\n"
                f"unix_socket_directories = '{self.folder}'\nfsync = {self.durable}\n"
            )
        self.start()
        return self

    def __exit__(self, *error):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)


if __name__ == "__main__":
    with Postgres() as cluster:
        environment = os.environ | {"DATABASE_URL": cluster.new_database()}
        sys.exit(subprocess.run(sys.argv[1:], env=environment).returncode)
