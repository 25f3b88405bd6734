"""Heavy jobs that need the database, run in a worker of the pool that sets Django up for them."""

from collections.abc import Callable
from typing import Any, TypeVar

import django
from django.apps import apps
from django.db import connection
from django.utils.module_loading import import_string

from config.core.hosting.pool import Lane

T = TypeVar("T")


def run(lane: Lane, job: Callable[..., T], *args: Any, seconds: float) -> T:
    """`job(*args)`, for a module's function and plain values."""
    if connection.in_atomic_block:  # Another process could not see what this one has written.
        return job(*args)
    # By name, since a worker cannot import the job's module until Django is set up.
    name = f"{job.__module__}.{job.__name__}"
    result: T = lane.run(_in_worker, _database(), name, *args, seconds=seconds)
    return result


def _database() -> dict[str, Any]:
    """The one in use here. A worker does one job at a time, so it needs no pool of connections."""
    options = connection.settings_dict["OPTIONS"].copy()
    options.pop("pool", None)
    return connection.settings_dict | {"OPTIONS": options}


def _in_worker(database: dict[str, Any], name: str, *args: Any) -> Any:
    if not apps.ready:
        django.setup()
    connection.settings_dict.update(database)
    try:
        return import_string(name)(*args)
    finally:
        connection.close()
