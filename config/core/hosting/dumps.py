"""How each kind of database is saved to a file, and replaced from one."""

import os
import shutil
import sqlite3
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from django.db import connection

from config.core.errors import Refusal
from config.core.hosting import folders
from config.core.hosting.database import cause_of
from config.core.text import phrase

# The last step of a restore, which needs no more room. If it raises OSError, nothing has changed.
Swap = Callable[[], None]
_READY = "ready-to-commit"


class SQLite:
    def __init__(self) -> None:
        named = Path(connection.settings_dict["NAME"])
        self.live, self.file = named.resolve(), named.name

    def save(self, copy: Path) -> None:
        if not self.live.exists():
            why = phrase("There is no database at %(file)s.", file=self.live)
            raise Refusal("no_database", why)
        with connection.cursor() as cursor:
            # A plain copy would miss what is still in the write-ahead log.
            cursor.execute("VACUUM INTO %s", [str(copy)])

    @contextmanager
    def prepared(self, copy: Path, aside: Path) -> Iterator[Swap]:
        """The old files are kept as they are, since they may be too damaged to read."""
        with folders.scratch(self.live.parent) as beside:
            with closing(_opened(copy)) as source:
                source.execute("VACUUM INTO ?", [str(new := beside / self.file)])
            folders.flush(beside)
            for old in filter(Path.exists, (self.live, _log_of(self.live))):
                folders.keep(old, aside / old.name.replace(self.live.name, self.file, 1))
            yield partial(self._swap, new)

    def _swap(self, new: Path) -> None:
        with ExitStack() as undo:
            # SQLite would apply the old file's log to the new one.
            for log in filter(Path.exists, (_log_of(self.live), Path(f"{self.live}-shm"))):
                undo.callback(log.rename(new.with_name(log.name)).rename, log)
            new.replace(self.live)
            undo.pop_all()

    def check(self, copy: Path) -> None:
        try:
            with closing(_opened(copy)) as db:
                db.execute("SELECT * FROM django_migrations")
                [verdict] = db.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.Error as error:
            verdict = cause_of(error)
        if verdict != "ok":
            raise damaged(" ".join(verdict.split()))


def _opened(copy: Path) -> sqlite3.Connection:
    how = "mode=ro" if _log_of(copy).exists() else "immutable=1"
    return sqlite3.connect(f"{copy.resolve().as_uri()}?{how}", uri=True)


def _log_of(file: Path) -> Path:
    """A file that was set aside, and not backed up, has its last commits in here."""
    return Path(f"{file}-wal")


class PostgreSQL:
    file = "daifugo.dump"

    def save(self, copy: Path) -> None:
        _finish(self._connected("pg_dump", "--format=custom", f"--file={copy}"))

    def check(self, copy: Path) -> None:
        _run("pg_restore", f"--file={os.devnull}", str(copy))

    @contextmanager
    def prepared(self, copy: Path, aside: Path) -> Iterator[Swap]:
        """In a transaction that is left open, so it is undone if this process goes."""
        self.save(aside / self.file)
        with folders.scratch() as scratch:
            script = scratch / "restore.sql"
            _run("pg_restore", "--no-owner", "--no-acl", f"--file={script}", str(copy))
            # All tables go, since the backup may be from before some were made.
            tables = map(connection.ops.quote_name, connection.introspection.table_names())
            drops = [f"--command=DROP TABLE {table} CASCADE" for table in tables]
            work = ["--command=BEGIN", *drops, f"--file={script}", rf"--command=\qecho {_READY}"]
            strictly = ("--no-psqlrc", "--set=ON_ERROR_STOP=1")
            with self._connected("psql", *strictly, *work, "--file=-") as psql:
                if f"{_READY}\n" not in (psql.stdout or ()):
                    raise _failure(psql.communicate()[1])
                yield partial(_finish, psql, "COMMIT;\n")

    def _connected(self, program: str, *options: str) -> subprocess.Popen[str]:
        client = connection.client
        (_psql, *arguments), env = client.settings_to_cmd_args_env(
            connection.settings_dict, ["--no-password", *options]
        )
        return _start(program, *arguments, **env or {})


DATABASES: dict[str, type[SQLite | PostgreSQL]] = {"sqlite": SQLite, "postgresql": PostgreSQL}


def damaged(cause: str) -> Refusal:
    return Refusal("bad_backup", phrase("The backup is damaged: %(cause)s.", cause=cause))


def _run(program: str, *arguments: str) -> None:
    _finish(_start(program, *arguments))


def _start(program: str, *arguments: str, **env: str) -> subprocess.Popen[str]:
    if not shutil.which(program):
        why = phrase("This needs %(program)s, from PostgreSQL’s client programs.", program=program)
        raise Refusal("no_program", why)
    return subprocess.Popen(
        [program, *arguments],
        env=os.environ | {"PGOPTIONS": "--client-min-messages=error"} | env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    )


def _finish(process: subprocess.Popen[str], last_input: str = "") -> None:
    complaint = process.communicate(last_input)[1]
    if process.returncode:
        raise _failure(complaint)


def _failure(complaint: str) -> Refusal:
    return Refusal("program_failed", complaint.partition("\n")[0])
