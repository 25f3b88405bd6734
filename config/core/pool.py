"""The bounded pool of spawned processes that does all heavy work.

The standard library's pools cannot end one job at its deadline, hence this one. Jobs are pure,
picklable functions: workers never load Django. Bot turns have workers of their own, and the rest
run at a lower priority, so no amount of other work delays a game.
"""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from config.core import limits
from config.core.errors import TooLarge, Unavailable, busy
from config.core.text import phrase

T = TypeVar("T")

_SIZE = max(2, min(4, os.cpu_count() or 1))
_START_SECONDS = 30
# Whoever waits for a worker holds a request thread, and games need the others.
_CALLERS = limits.REQUEST_THREADS - 6


def _work(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    try:
        while True:
            job, args = pipe.recv()
            pipe.send(None)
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

    def call(self, job: Callable[..., Any], args: tuple[Any, ...], seconds: float) -> Any:
        self.pipe.send((job, args))
        # The deadline starts once the worker has imported the job, which it acknowledges.
        self._receive(_START_SECONDS)
        return self._receive(seconds)

    def _receive(self, seconds: float) -> Any:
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


class Lane:
    def __init__(self, size: int, niceness: int) -> None:
        self.size = size
        self._niceness = niceness
        self._places = threading.BoundedSemaphore(size)
        self._callers = threading.BoundedSemaphore(_CALLERS)
        self._idle: list[_Worker] = []

    def run(self, job: Callable[..., T], *args: Any, seconds: float) -> T:
        """`job(*args)` in a worker, within `seconds` with any wait for one included."""
        asked = time.monotonic()
        with _holding(self._callers, 0), _holding(self._places, seconds / 2):
            result, error = self._call(job, args, seconds - (time.monotonic() - asked))
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def _call(self, job: Callable[..., Any], args: tuple[Any, ...], seconds: float) -> Any:
        worker = self._worker()
        try:
            reply = worker.call(job, args, seconds)
        except TimeoutError:
            worker.kill()
            raise TooLarge("too_slow", phrase("This takes too long to work out.")) from None
        except (EOFError, OSError):
            worker.kill()
            raise Unavailable("worker_lost", phrase("The work was cut short: try again.")) from None
        self._idle.append(worker)
        return reply

    def _worker(self) -> _Worker:
        try:
            return self._idle.pop()
        except IndexError:
            return _Worker(self._niceness)


turns = Lane(_SIZE, niceness=0)
background = Lane(_SIZE, niceness=10)
