"""Reaching the database and bringing it up to date, safely beside other processes that do so."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection, transaction

from config.core.errors import Refusal
from config.core.ignoring import keep_from_git
from config.core.text import phrase

_MIGRATION_LOCK = int.from_bytes(b"daifugo")


def cause_of(error: BaseException) -> str:
    """The first line only: PostgreSQL's further lines can quote a row."""
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".")


def unusable(error: Exception) -> Refusal:
    why = phrase("Cannot use the database: %(cause)s.", cause=cause_of(error))
    return Refusal("no_database", why)


def migrate() -> None:
    # The pool would only report a timeout, so ask once without it to learn the cause.
    connect_directly().close()
    # One transaction for all: Django commits some migrations before it records them, and one that
    # was applied but not recorded would fail at every later start. SQLite lets its foreign keys be
    # switched off only outside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                # Servers on other hosts may be starting too.
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
                # A table that one migration fills cannot be altered while its checks wait.
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        call_command("migrate", interactive=False, fake_initial=True, verbosity=0)


def connect_directly() -> Any:
    """A connection of the driver's own, which neither Django nor the pool knows of."""
    database: Any = connection
    with connection.wrap_database_errors:
        return database.Database.connect(**database.get_connection_params())


def data_folder_lock() -> AbstractContextManager[None]:
    return _locked("lock", locks.LOCK_EX)


@contextmanager
def serving() -> Iterator[None]:
    """Held by every server on this data folder. It waits for a restore to end."""
    with _locked("serving", locks.LOCK_SH):
        if not os.environ.get("SECRET_KEY"):  # A restore may have replaced the key meanwhile.
            with suppress(OSError):
                kept = settings.SECRET_KEY_FILE.read_text("utf-8").strip()
                settings.SECRET_KEY = kept or settings.SECRET_KEY
        yield


def not_serving() -> AbstractContextManager[None]:
    return _locked("serving", locks.LOCK_EX | locks.LOCK_NB)


def swap_mark() -> Path:
    """The file that holds the backup's key while a restore swaps the database, and only then."""
    return Path(f"{settings.SECRET_KEY_FILE}.restoring")


def require_whole() -> None:
    """Refuse if a restore was cut off, since the database and the key may then not match."""
    if swap_mark().exists():
        why = phrase("A restore was cut off at its last step. Run it again.")
        raise Refusal("restore_cut_off", why)


def _hide_secrets() -> None:
    """Have git ignore the key and the SQLite file, in case their folder is inside a clone."""
    with suppress(OSError):  # A server on a full disk can still show its pages.
        keep_from_git(settings.DATA_DIR, f"{settings.SECRET_KEY_FILE.name}*")
        if connection.vendor == "sqlite":
            file = Path(connection.settings_dict["NAME"]).resolve()
            keep_from_git(file.parent, f"{file.name}*")


@contextmanager
def _locked(name: str, how: int) -> Iterator[None]:
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = (settings.DATA_DIR / name).open("a")
    except OSError as error:
        why = phrase(
            "Cannot use the data folder %(folder)s: %(cause)s. Set DAIFUGO_DATA_DIR.",
            folder=settings.DATA_DIR,
            cause=error.strerror,
        )
        raise Refusal("no_data_folder", why) from error
    _hide_secrets()
    with file:
        if not locks.lock(file, how) and how & locks.LOCK_NB:
            raise Refusal("serving", phrase("The server is running: stop it first."))
        try:
            yield
        finally:
            locks.unlock(file)
