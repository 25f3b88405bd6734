"""Matches on all cores, with a result that does not depend on how many there are."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

from config.core.errors import Unavailable
from config.core.text import phrase
from daifugo.workshop.bot_process import Forfeit

T = TypeVar("T")
Points = tuple[int, ...]  # one round's points, in the order that the bots were named


class Played(NamedTuple):
    points: list[Points]
    forfeits: list[Forfeit]


def play_all(
    play: Callable[[T, frozenset[str]], Played], matches: Sequence[T], workers: int, *, wary: bool
) -> Generator[Played, None, None]:
    """Each match's outcome, in order. If `wary`, `play` is told which bots have been dropped.

    Match n waits for the first n // 2 matches, and is told only of the bots dropped in those. So
    ever more matches can run at once, and no result depends on which worker was quicker.
    """
    dropped: set[str] = set()
    started = deque[Callable[[], Played]]()
    with _starter(min(workers, len(matches))) as start:
        for number, match in enumerate(matches):
            while wary and number - len(started) < number // 2:
                played = started.popleft()()
                dropped.update(each.bot for each in played.forfeits if each.dropped)
                yield played
            started.append(start(play, match, frozenset(dropped)))
        while started:
            yield started.popleft()()


@contextmanager
def _starter(workers: int) -> Iterator[Callable[..., Callable[[], Any]]]:
    """A way to start a call, which gives a way to wait for its result."""
    if workers == 1:
        yield partial
        return
    # Every core has a process already, so NumPy's own threads would only fight them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    context = multiprocessing.get_context("spawn")
    watched, lifeline = context.Pipe(duplex=False)
    with watched, ProcessPoolExecutor(workers, context, _serve_while, (watched,)) as pool, lifeline:
        try:
            yield lambda *call: pool.submit(*call).result
        except BrokenProcessPool as error:
            raise Unavailable(
                "worker_lost", phrase("The work was cut short: try again.")
            ) from error
        pool.shutdown()


def _serve_while(lifeline: Connection) -> None:
    """A worker ends as soon as the command does, for whatever reason, and its bots with it."""

    def watch() -> None:
        lifeline.poll(None)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
