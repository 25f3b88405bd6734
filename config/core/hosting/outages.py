"""Why the database or the disk failed, in words that say what to do about it."""

import errno
import sqlite3
from collections.abc import Iterator

from django.db import DatabaseError, InterfaceError, OperationalError

from config.core.errors import Unavailable, busy
from config.core.text import Phrase, phrase


def _unavailable(message: Phrase) -> Unavailable:
    return Unavailable("database_unavailable", message)


BUSY = busy()
DISK_FULL = Unavailable(
    "disk_full",
    phrase("The server’s disk is full, so nothing can be saved. What was saved before is safe."),
)
READ_ONLY = Unavailable(
    "database_read_only",
    phrase("The database is read-only, so nothing can be saved. What was saved before is safe."),
)
DISK_FAULT = _unavailable(phrase("The server’s disk could not be read or written."))
DAMAGED = _unavailable(phrase("The database is damaged. The server’s owner can restore a backup."))
UNREACHABLE = _unavailable(
    phrase("The database is out of reach. Whatever was saved is safe: try again in a moment.")
)
UNEXPLAINED = _unavailable(phrase("The database could not do that. The server’s log says why."))

# How a code begins: SQLite's result code, or PostgreSQL's SQLSTATE. The first that matches counts.
_CAUSES = {
    "SQLITE_BUSY": BUSY,
    "SQLITE_LOCKED": BUSY,
    "40001": BUSY,  # serialization_failure
    "40P01": BUSY,  # deadlock_detected
    "53200": BUSY,  # out_of_memory
    "55P03": BUSY,  # lock_not_available
    "57014": BUSY,  # query_canceled, as by statement_timeout
    "SQLITE_FULL": DISK_FULL,
    "SQLITE_IOERR_SHMSIZE": DISK_FULL,  # The log's index could not grow.
    "53100": DISK_FULL,
    "SQLITE_READONLY": READ_ONLY,
    "25006": READ_ONLY,
    "SQLITE_IOERR": DISK_FAULT,
    "58030": DISK_FAULT,
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_NOTADB": DAMAGED,
    "XX001": DAMAGED,
    "XX002": DAMAGED,
    "SQLITE_CANTOPEN": UNREACHABLE,
    "08": UNREACHABLE,  # connection_exception
    "57P": UNREACHABLE,  # It is stopping or starting.
}
# Of the errors that Django raises, those that are never a fault of our own queries.
OUTAGES = (OperationalError, InterfaceError)


def outage_of(error: BaseException | None) -> Unavailable | None:
    """What to tell people, or None if this error is no outage."""
    if isinstance(error, OSError):
        return DISK_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else None
    if not isinstance(error, DatabaseError | InterfaceError | sqlite3.Error):
        return None
    codes = list(_codes(error))
    for code in codes:
        for start, outage in _CAUSES.items():
            if code.startswith(start):
                return outage
    if isinstance(error, OUTAGES) or type(error) is DatabaseError:
        return UNEXPLAINED if codes else UNREACHABLE  # With no code, no server has answered.
    return None


def is_outage(error: BaseException) -> bool:
    return outage_of(error) is not None


def _codes(error: BaseException | None) -> Iterator[str]:
    """Also those of the errors that led to it: after a full disk, the rollback fails too."""
    while error:
        if code := getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None):
            yield code
        error = error.__cause__ or error.__context__
