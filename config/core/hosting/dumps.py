"""How each kind of database is saved to a file, and replaced from one."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import connection

from config.core.errors import Refusal
from config.core.hosting.database import cause_of
from config.core.text import phrase


class SQLite:
    def __init__(self) -> None:
        self.live = Path(connection.settings_dict["NAME"])
        self.file = self.live.name

    def save(self, copy: Path) -> None:
        if not self.live.exists():
            why = phrase("There is no database at %(file)s.", file=self.live)
            raise Refusal("no_database", why)
        with connection.cursor() as cursor:
            # A plain copy would miss what is still in the write-ahead log.
            cursor.execute("VACUUM INTO %s", [str(copy)])

    def replace(self, copy: Path, aside: Path) -> None:
        """The old file is only moved, since it may be too damaged to read."""
        for suffix in ("", "-wal", "-shm"):
            if (old := Path(f"{self.live}{suffix}")).exists():
                shutil.move(old, aside)
        shutil.copyfile(copy, self.live)
        if _log_of(copy).exists():
            shutil.copyfile(_log_of(copy), _log_of(self.live))

    def check(self, copy: Path) -> None:
        how = "mode=ro" if _log_of(copy).exists() else "immutable=1"
        try:
            with closing(sqlite3.connect(f"{copy.resolve().as_uri()}?{how}", uri=True)) as db:
                db.execute("SELECT * FROM django_migrations")
                [verdict] = db.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.Error as error:
            verdict = cause_of(error)
        if verdict != "ok":
            raise damaged(" ".join(verdict.split()))


def _log_of(file: Path) -> Path:
    """A file that was moved aside, and not backed up, has its last commits in here."""
    return Path(f"{file}-wal")


class PostgreSQL:
    file = "daifugo.dump"

    def save(self, copy: Path) -> None:
        self._connected("pg_dump", "--format=custom", f"--file={copy}")

    def check(self, copy: Path) -> None:
        _run("pg_restore", f"--file={os.devnull}", str(copy))

    def replace(self, copy: Path, aside: Path) -> None:
        """In one transaction. All tables go, since the backup may be from before some were made."""
        with TemporaryDirectory() as scratch:
            script = Path(scratch) / "restore.sql"
            _run("pg_restore", "--no-owner", "--no-acl", f"--file={script}", str(copy))
            self.save(aside / self.file)
            tables = map(connection.ops.quote_name, connection.introspection.table_names())
            drops = [f"--command=DROP TABLE {table} CASCADE" for table in tables]
            strictly = ("--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1")
            self._connected("psql", *strictly, *drops, f"--file={script}")

    def _connected(self, program: str, *options: str) -> None:
        client = connection.client
        (_psql, *arguments), env = client.settings_to_cmd_args_env(
            connection.settings_dict, ["--no-password", *options]
        )
        _run(program, *arguments, **env or {})


DATABASES: dict[str, type[SQLite | PostgreSQL]] = {"sqlite": SQLite, "postgresql": PostgreSQL}


def damaged(cause: str) -> Refusal:
    return Refusal("bad_backup", phrase("The backup is damaged: %(cause)s.", cause=cause))


def _run(program: str, *arguments: str, **env: str) -> None:
    if not shutil.which(program):
        why = phrase("This needs %(program)s, from PostgreSQL’s client programs.", program=program)
        raise Refusal("no_program", why)
    done = subprocess.run(
        [program, *arguments],
        env=os.environ | {"PGOPTIONS": "--client-min-messages=error"} | env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise Refusal("program_failed", done.stderr.partition("\n")[0])
