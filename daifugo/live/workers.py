from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from django.db import close_old_connections

T = TypeVar("T")
# A guest's id. What belongs to nobody shares None.
GuestId = int | None


class Workers(Generic[T]):
    """Threads that do one loop's slow jobs. A guest has one job at a time, so guests take turns."""

    def __init__(self, name: str, size: int, on_done: Callable[[], None]) -> None:
        self.jobs: dict[GuestId, Future[T]] = {}
        self._threads = ThreadPoolExecutor(size, thread_name_prefix=name)
        self._on_done = on_done

    def start(self, guest: GuestId, job: Callable[[], T]) -> None:
        self.jobs[guest] = self._threads.submit(_run, job)
        self.jobs[guest].add_done_callback(lambda _job: self._on_done())

    def finished(self) -> Iterator[T]:
        """The results that are in. A job's error is raised here, for the loop to report."""
        for guest, job in list(self.jobs.items()):
            if job.done() and not job.cancelled():
                del self.jobs[guest]
                yield job.result()

    def stop(self) -> None:
        """Drop the jobs that have not begun."""
        for job in list(self.jobs.values()):
            job.cancel()


def _run(job: Callable[[], T]) -> T:
    try:
        return job()
    finally:
        close_old_connections()
