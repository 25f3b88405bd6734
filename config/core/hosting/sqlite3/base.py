"""Django's SQLite backend, with a queue for writers, and a check on long-lived connections.

SQLite has no queue: a writer that finds the lock taken sleeps, longer each time, and tries again.
In a crowd, newcomers pass it for many seconds while the lock often lies idle. So within a process,
transactions wait their turn here.
"""

import sqlite3
import threading
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_turn = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def set_autocommit(self, autocommit: bool, *args: Any, **options: Any) -> None:
        """`atomic` turns it off to begin a transaction, and on again once that has ended."""
        if autocommit:
            self._end_turn()
        else:
            self._await_turn()
        try:
            super().set_autocommit(autocommit, *args, **options)
        except BaseException:
            self._end_turn()
            raise

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        opened = super().get_new_connection(conn_params)
        self._opened = self._inode()
        return opened

    def is_usable(self) -> bool:
        """An open connection would go on writing to a file that has been deleted."""
        return self._inode() == self._opened

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._end_turn()

    def _inode(self) -> int | None:
        try:
            return Path(self.settings_dict["NAME"]).stat().st_ino
        except OSError:
            return None

    def _await_turn(self) -> None:
        self.ensure_connection()  # Connecting turns autocommit on, which would end the turn.
        if not (self._has_turn or _turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"])):
            cause = sqlite3.OperationalError("database is locked")  # As SQLite itself says it.
            cause.sqlite_errorname = "SQLITE_BUSY"
            raise OperationalError(*cause.args) from cause
        self._has_turn = True

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _turn.release()
