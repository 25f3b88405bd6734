"""Long deletions, in steps so short that other people's moves slip in between.

What is deleted is first hidden, by a mark in its own row. So the steps may be cut off anywhere,
and `leftovers` begins them again.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, cast

from django.db import models, transaction
from django.db.models import ForeignObjectRel, Model, QuerySet
from django.dispatch import Signal

from config.core.hosting.sharing import Pace

# Each item is yielded after one short transaction, and outside it.
Steps = Iterator[None]

# The most rows in one step: from a table that no foreign key points at, and from any other.
LEAVES, BRANCHES = 200, 20
REQUEST_CPU_SECONDS = 0.6

# Each receiver gives the `Steps` that purge whatever its app has hidden.
leftovers = Signal()

backlog: deque[Steps] = deque()
# Set in a process whose purger works through the backlog. Elsewhere, callers do it all.
wake_purger: Callable[[], None] | None = None


def steps_from(signal: Signal, sender: object = None, **named: Any) -> Steps:
    for _receiver, steps in signal.send(sender, **named):
        yield from cast(Steps, steps)


def now(steps: Steps) -> None:
    """For what people should see at once: the request begins, and the purger does the rest next."""
    _start(steps, REQUEST_CPU_SECONDS, backlog.appendleft)


def later(steps: Steps) -> None:
    """For what is already hidden."""
    _start(steps, 0, backlog.append)


def _start(steps: Steps, cpu_seconds: float, queue: Callable[[Steps], None]) -> None:
    def begin(wake: Callable[[], None]) -> None:
        if not (cpu_seconds and work(steps, cpu_seconds)):
            queue(steps)
            wake()

    if wake := wake_purger:
        # The row is hidden by then, so a failure must not fail the request.
        transaction.on_commit(lambda: begin(wake), robust=True)
    else:
        deque(steps, maxlen=0)


def work(steps: Steps, cpu_seconds: float) -> bool:
    """Take steps, with rests between, for up to `cpu_seconds`. True if none is left."""
    pace, until, began = Pace(), time.thread_time() + cpu_seconds, time.monotonic()
    for _step in steps:
        pace.rest(since=began)
        if time.thread_time() >= until:
            return False
        began = time.monotonic()
    return True


def purge(rows: QuerySet[Any]) -> Steps:
    """`rows.delete()` in steps, dependent rows first. It takes no locks, so hide the rows first."""
    relations = relations_to(rows.model)
    while batch := _some(rows, BRANCHES if relations else LEAVES):
        for relation in relations:
            yield from _release(relation, batch)
        with transaction.atomic():
            rows.model._base_manager.filter(pk__in=batch).only("pk").delete()
        yield


def relations_to(model: type[Model]) -> list[ForeignObjectRel]:
    fields = model._meta.get_fields(include_hidden=True)
    return [each for each in fields if isinstance(each, ForeignObjectRel) and not each.many_to_many]


def pointing_at(relation: ForeignObjectRel, keys: list[Any]) -> QuerySet[Any]:
    rows: QuerySet[Any] = relation.field.model._base_manager.all()
    return rows.filter(**{f"{relation.field.name}__in": keys})


def _release(relation: ForeignObjectRel, keys: list[Any]) -> Steps:
    rows = pointing_at(relation, keys)
    if relation.on_delete is not models.SET_NULL:
        yield from purge(rows)
        return
    for batch in iter(partial(_some, rows, BRANCHES), []):
        with transaction.atomic():
            rows.filter(pk__in=batch).update(**{relation.field.name: None})
        yield


def _some(rows: QuerySet[Any], most: int) -> list[Any]:
    return list(rows.order_by().values_list("pk", flat=True)[:most])
