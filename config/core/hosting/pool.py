"""The bounded pool of spawned processes that does all heavy work.

The standard library's pools cannot end one job at its deadline. Pebble's can, but its workers share
one pipe and its lock, so one that dies in mid-reply stalls the rest. Here each has its own pipe.

Jobs are pure, picklable functions: a worker loads Django only for `errands`. Each kind of work has
a lane of its own, so that none can crowd out another, and most run at a lower priority.
"""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, TypeVar

from config.core.errors import TooLarge, Unavailable, busy
from config.core.hosting.cpus import usable_cpus
from config.core.input import limits
from config.core.text import phrase

T = TypeVar("T")

_SIZE = max(2, min(4, usable_cpus()))
_START_SECONDS = 30
# A request that waits for slow work holds one of the server's threads. Four are always left for
# games, and each lane's limit on callers leaves two more for the other lanes.
_spare_threads = threading.BoundedSemaphore(limits.REQUEST_THREADS - 4)
_CALLERS = limits.REQUEST_THREADS - 6


def padded(seconds: float, job: Callable[..., T], *args: Any) -> T:
    """A job that takes at least so long, for when its speed would give something away."""
    ends = time.monotonic() + seconds
    try:
        return job(*args)
    finally:
        time.sleep(max(0, ends - time.monotonic()))


def _work(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    try:
        while True:
            job, args = pipe.recv()
            pipe.send(None)  # The job's module has been imported, so its deadline starts now.
            try:
                pipe.send((job(*args), None))
            except Exception as error:
                pipe.send((None, error))
    except (EOFError, OSError):
        return  # The server has gone.


class _Worker:
    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_work, args=(far_end, niceness), daemon=True)
        self.process.start()
        far_end.close()

    def accepts(self, job: Callable[..., Any], args: tuple[Any, ...]) -> bool:
        """Whether the worker has imported the job and begun. If not, it is killed."""
        try:
            self.pipe.send((job, args))
            self.receive(_START_SECONDS)
        except (EOFError, OSError):
            self.kill()
            return False
        return True

    def receive(self, seconds: float) -> Any:
        if not self.pipe.poll(seconds):
            raise TimeoutError
        return self.pipe.recv()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


@contextmanager
def _holding(places: threading.BoundedSemaphore, patience: float) -> Iterator[None]:
    if not places.acquire(timeout=patience):
        raise busy()
    try:
        yield
    finally:
        places.release()


def spare_thread() -> AbstractContextManager[None]:
    """For a request to hold while it waits for slow work."""
    return _holding(_spare_threads, 0)


def _lost() -> Unavailable:
    return Unavailable("worker_lost", phrase("The work was cut short: try again."))


class Lane:
    def __init__(self, size: int, niceness: int) -> None:
        self.size = size
        self._niceness = niceness
        self._places = threading.BoundedSemaphore(size)
        self._callers = threading.BoundedSemaphore(_CALLERS)
        self._idle: list[_Worker] = []
        self._jobs: set[int] = set()  # The threads whose jobs are running or waiting.

    def queued(self) -> int:
        return max(0, len(self._jobs) - self.size)

    def run(self, job: Callable[..., T], *args: Any, seconds: float) -> T:
        """`job(*args)` in a worker. The wait for a free worker counts towards `seconds`."""
        asked = time.monotonic()
        self._jobs.add(threading.get_ident())
        try:
            with _holding(self._callers, 0), _holding(self._places, seconds / 2):
                result, error = self._call(job, args, seconds - (time.monotonic() - asked))
        finally:
            self._jobs.remove(threading.get_ident())
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def _call(self, job: Callable[..., Any], args: tuple[Any, ...], seconds: float) -> Any:
        worker = next((each for each in self._workers() if each.accepts(job, args)), None)
        if worker is None:
            raise _lost()
        try:
            reply = worker.receive(seconds)
        except TimeoutError:
            worker.kill()
            raise TooLarge("too_slow", phrase("This takes too long to work out.")) from None
        except (EOFError, OSError):
            worker.kill()
            raise _lost() from None
        self._idle.append(worker)
        return reply

    def _workers(self) -> Iterator[_Worker]:
        """The idle ones, any of which may have died meanwhile, and then a new one."""
        with suppress(IndexError):
            while True:
                yield self._idle.pop()
        yield _Worker(self._niceness)


class _RequestLane(Lane):
    """A lane whose callers are requests, each of which holds a thread while it waits."""

    def run(self, job: Callable[..., T], *args: Any, seconds: float) -> T:
        with spare_thread():
            return super().run(job, *args, seconds=seconds)


turns = Lane(_SIZE, niceness=0)
reviews = Lane(_SIZE, niceness=5)
idle = Lane(1, niceness=19)  # For work that nobody is waiting for.
hints: Lane = _RequestLane(2, niceness=0)
imports = Lane(2, niceness=10)
background: Lane = _RequestLane(_SIZE, niceness=10)
exports: Lane = _RequestLane(2, niceness=10)
tallies = Lane(2, niceness=10)
draws: Lane = _RequestLane(1, niceness=0)  # It holds locks that games wait for.
LANES = {
    "turns": turns,
    "reviews": reviews,
    "idle": idle,
    "hints": hints,
    "imports": imports,
    "exports": exports,
    "tallies": tallies,
    "draws": draws,
    "background": background,
}
