"""Starts and stops what a server process does besides answering requests."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from config.core.hosting import metrics
from config.core.hosting.outages import OUTAGES
from daifugo.bots.loading import compiler
from daifugo.live import relay, watcher
from daifugo.live.attendance import attendance
from daifugo.live.notice_reader import notice_reader
from daifugo.live.purger import purger
from daifugo.live.push import push_sender
from daifugo.live.reviewer import reviewer
from daifugo.live.ticker import ticker
from daifugo.models import Game


def start() -> None:
    metrics.overdue_turns.set_function(_overdue_turns)
    metrics.serve()
    compiler.warm_up()
    ticker.start()
    reviewer.start()
    push_sender.start()
    purger.start()
    notice_reader.start()
    attendance.start()
    if connection.vendor == "postgresql":
        relay.start()


def stop() -> None:
    """Streams end, so that their clients reconnect to whichever server comes next."""
    ticker.stop()
    reviewer.stop()
    push_sender.stop()
    purger.stop()
    notice_reader.stop()
    attendance.stop()
    relay.listener.stop()
    watcher.stop()


def _overdue_turns() -> float:
    """Asked of the database, so that it also tells of a ticker that has stalled."""
    try:
        return Game.objects.filter(due_at__lt=timezone.now() - timedelta(seconds=1)).count()
    except OUTAGES:
        return float("nan")
    finally:
        connection.close()  # Each scrape has a thread of its own.
