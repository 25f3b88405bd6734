import asyncio
import gc
import multiprocessing
import signal
import threading
from collections.abc import Callable
from functools import partial
from types import FrameType

from uvicorn.server import HANDLED_SIGNALS

from config.core.hosting.server import Application, Receive, Scope, Send

# Python's own threshold had the collector take a twentieth of a busy server's time.
YOUNG_OBJECTS = 10_000


class Lifespan:
    """Calls `start` when the server starts, and `stop` as soon as it is told to end.

    uvicorn announces the end only once every response is complete, which a stream never is unless
    `stop` ends it. So this listens for the signals too.
    """

    def __init__(
        self, application: Application, start: Callable[[], None], stop: Callable[[], None]
    ) -> None:
        self.application, self.start, self.stop = application, start, stop

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            await self.application(scope, receive, send)
            return
        await receive()
        self.start()
        gc.freeze()  # What is loaded by now stays, and each full collection would stall on it.
        gc.set_threshold(YOUNG_OBJECTS)
        if threading.current_thread() is threading.main_thread():
            loop = asyncio.get_running_loop()
            for number in HANDLED_SIGNALS:
                _also_on(number, partial(loop.call_soon_threadsafe, self.stop))
        threading.Thread(target=_end_with_parent, name="orphan-guard", daemon=True).start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        self.stop()
        await send({"type": "lifespan.shutdown.complete"})


def _also_on(number: int, action: Callable[[], object]) -> None:
    handler = signal.getsignal(number)
    if not callable(handler):
        return

    def both(number: int, frame: FrameType | None) -> None:
        action()
        handler(number, frame)

    signal.signal(number, both)


def _end_with_parent() -> None:
    """A worker whose parent was killed would otherwise keep the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
