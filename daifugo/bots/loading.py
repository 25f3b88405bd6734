"""Getting the kernel compiled: once, by one process, while a server goes on answering."""

import multiprocessing
import os
import signal
import threading
from functools import cache
from importlib.util import find_spec
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import numpy as np

from config.core.errors import Refusal
from config.core.text import phrase
from daifugo.bots.decision import Decision
from daifugo.bots.kernel.compiler import cache_folder, compiling
from daifugo.bots.kernel.features.scene import read
from daifugo.bots.kernel.inference import add_likelihoods
from daifugo.bots.kernel.playouts import make_firsts, play_out
from daifugo.bots.kernel.policy import evaluate
from daifugo.bots.kernel.referee import make
from daifugo.engine import Move, Rules, apply, legal_plays, staged_deal, start_round, view_of

ENTRIES = (make, read, evaluate, add_likelihoods, make_firsts, play_out)
# Loading from the cache takes about a second. A job's deadline allows this for a busy machine.
LOAD_SECONDS = 20
NO_NUMBA = phrase("Master and reviews are not available on this site, since it cannot run Numba.")


@cache
def load_kernel() -> None:
    """Run the kernel as machine code in this process. It waits for the compiler if it must."""
    start, _ = start_round(Rules(), staged_deal(Rules(), ["S3 S4", "S5"]), leader=0)
    after, event = apply(start, Move.of(legal_plays(start)[0]))
    try:
        with compiling(ENTRIES):
            # A decision with a move to replay calls every entry.
            trial = Decision(view_of(after, 1), [event])
            trial.places([trial.ranked(1)[0][0]], 1, np.random.default_rng())
    except ImportError as error:
        raise Refusal("no_numba", NO_NUMBA) from error


def _compile_quietly() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends this process as it stops.
    if hasattr(os, "nice"):
        os.nice(5)
    load_kernel()


class Compiler:
    """A server's process for compiling, so that its pools' workers have only to load."""

    def __init__(self) -> None:
        self._installed = find_spec("numba") is not None
        self._process: BaseProcess | None = None
        self._lock = threading.Lock()

    @property
    def works(self) -> bool:
        """False if Numba is missing, or has failed."""
        with self._lock:
            return self._installed and not (self._process and self._process.exitcode)

    def warm_up(self) -> None:
        """Start compiling, unless that has been done before."""
        if self._installed and not cache_folder(ENTRIES).exists():
            self.is_done()

    def is_done(self, wait_seconds: float = 0) -> bool:
        """The first call starts it even so: a cache may be unfinished, or for another processor."""
        with self._lock:
            if self._process is None:
                cache_folder(ENTRIES)  # A temporary folder must be this process's.
                context = multiprocessing.get_context("spawn")
                self._process = context.Process(target=_compile_quietly, daemon=True)
                self._process.start()
            process = self._process
        ended = wait([process.sentinel], wait_seconds)
        with self._lock:
            if ended:
                process.join()
            return process.exitcode == 0


compiler = Compiler()
