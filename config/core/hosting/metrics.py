"""What Prometheus may read of this process. It has a port of its own, which is never the site's."""

import logging
from contextlib import suppress

from django.conf import settings
from prometheus_client import Counter, Gauge, Histogram, start_http_server

from config.core.hosting import pool

logger = logging.getLogger(__name__)

moves = Counter("daifugo_moves", "Moves saved, those of bots and clocks too")
move_seconds = Histogram(
    "daifugo_move_seconds",
    "From a move's arrival until it is saved",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5),
)
open_streams = Gauge("daifugo_open_streams", "Event streams that are open")
overdue_turns = Gauge("daifugo_overdue_turns", "Turns of bots and clocks over a second late")
failed_pushes = Counter("daifugo_failed_pushes", "Pushes that were refused or could not be sent")
refused_tables = Counter("daifugo_refused_tables", "New tables refused for want of capacity")
pool_queue = Gauge("daifugo_pool_queue", "Heavy jobs that wait for a worker", ["lane"])


def serve() -> None:
    """Each process takes the first of the ports that is free."""
    for name, lane in pool.LANES.items():
        pool_queue.labels(name).set_function(lane.queued)
    for port in settings.METRICS_PORTS:
        with suppress(OSError):
            start_http_server(port, addr="127.0.0.1")
            return
    if settings.METRICS_PORTS:
        logger.error("No port in DAIFUGO_METRICS_PORTS is free: each worker needs one")
