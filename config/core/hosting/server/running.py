"""uvicorn, on sockets that are opened first so that a port in use is the first thing said."""

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from uvicorn.config import STARTUP_FAILURE

from config.core.errors import Refusal
from config.core.hosting.server.supervisor import Supervisor
from config.core.input import limits
from config.core.text import phrase

GRACE_SECONDS = 3
# Longer than Caddy's two minutes: a request sent just as the server hangs up would be lost.
KEEP_ALIVE_SECONDS = 130
WORKER_START_SECONDS = 60


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # A host name that cannot be encoded is a TypeError.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            why = phrase("Port %(port)d is in use: choose another with --port.", port=port)
        else:
            cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
            why = phrase(
                "Cannot listen on %(host)s, port %(port)d: %(cause)s.",
                host=host,
                port=port,
                cause=cause,
            )
        raise Refusal("cannot_listen", why) from error
    # Connections inherit this. Without it, asyncio's own loop holds back small writes.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listeners: list[socket.socket], workers: int, on_ready: Callable[[], None]) -> None:
    """The workers share one listener, or have one each."""
    allow_enough_files()
    config = uvicorn.Config(
        "config.asgi:application",
        workers=workers // len(listeners),
        lifespan="on",
        http="h11",  # httptools drops the body after `Upgrade: h2c`, and allows any size of header.
        ws="none",
        log_config=None,
        access_log=False,  # Addresses can hold secrets, such as a link for another device.
        proxy_headers=False,  # NUM_PROXIES decides which to believe.
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=WORKER_START_SECONDS,
    )

    class OneProcess(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready()

    if workers == 1:
        OneProcess(config).run(listeners)
        return
    supervisor = Supervisor(config, listeners, on_ready)
    supervisor.run()
    if supervisor.has_failed():
        sys.exit(STARTUP_FAILURE)


def allow_enough_files() -> None:
    """Each stream is an open file, and the usual allowance is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.STREAMS if most < 0 else min(2 * limits.STREAMS, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
