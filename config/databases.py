"""The database settings: SQLite in the data folder, or what `DATABASE_URL` names."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

from config.core.input import limits

# Opening the file costs as much as two queries, so each thread keeps its connection.
SQLITE = {"ENGINE": "config.core.hosting.sqlite3", "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
SQLITE_OPTIONS = {
    # FULL has each commit on the disk before it is acknowledged; some builds default to less.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    # A deferred transaction that turns into a write fails at once instead of waiting.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
}
POSTGRES_OPTIONS = {
    "pool": {
        "min_size": 2,
        # One for every thread that can ask: requests, six loops, and their nine workers.
        "max_size": limits.REQUEST_THREADS + 15,
        "timeout": 3,
        # The pool's retries back off for this long, which would delay its return after an outage.
        "reconnect_timeout": 2,
    },
    # Without these, a database host that vanishes is not noticed for a quarter of an hour or more.
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
    # And without these, PostgreSQL would keep the locks of a server that vanishes for two hours.
    "options": "-c tcp_keepalives_idle=4 -c tcp_keepalives_interval=1 -c tcp_user_timeout=8000",
}


def database(url: str, data_dir: Path) -> dict[str, Any]:
    scheme = url.partition("://")[0]
    if scheme in ("postgres", "postgresql"):
        if not (find_spec("psycopg") and find_spec("psycopg_pool")):
            raise ImproperlyConfigured("PostgreSQL needs: pip install 'psycopg[binary,pool]'")
        return _read(url, POSTGRES_OPTIONS)
    if scheme == "sqlite" or not url:
        default = {"NAME": data_dir / "daifugo.sqlite3", "OPTIONS": SQLITE_OPTIONS}
        config = _read(url, SQLITE_OPTIONS) if url else default
        return config | SQLITE | {"TEST": {"NAME": data_dir / "test.sqlite3"}}
    raise ImproperlyConfigured("DATABASE_URL must start with postgresql:// or sqlite://.")


def _read(url: str, options: dict[str, Any]) -> dict[str, Any]:
    # The parser's own message is not shown, since it may quote the password.
    unreadable = ImproperlyConfigured(
        "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME or sqlite:///FILE."
    )
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        raise unreadable from None
    if config.get("NAME") in (None, "", ":memory:"):
        raise unreadable
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}
