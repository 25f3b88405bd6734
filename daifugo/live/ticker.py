"""Takes the turns that are due. Every server process runs one, and they share the work.

Hosts take turns: however many tables one has, another's waits for a single move of them.
A game's turns are left to the process that has its streams, which then need not read them back.
"""

import logging
from bisect import insort
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Count, Min, Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from config.core.hosting import pool
from config.core.hosting.outages import is_outage
from daifugo.live.channels import channels
from daifugo.live.loop import Loop
from daifugo.live.peers import peers
from daifugo.live.workers import GuestId, Workers
from daifugo.models import Game
from daifugo.services import due_turns
from daifugo.services.signals import game_changed

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
# How long before it is due a turn is claimed and decided.
HEAD_START = timedelta(seconds=1)
# A turn that is due later than this is found in time by the next poll.
HORIZON = HEAD_START + timedelta(seconds=POLL_SECONDS)
# How long after it is due a turn is still left to the process that has the game's streams.
PATIENCE = timedelta(seconds=1)
# After this long without a tick's work done, the server counts as having been down.
OUTAGE = timedelta(seconds=3)
# Turns and requests share a core. So after a turn, a host with this many more overdue rests for as
# long as it took; one with twice as many, for twice as long; and so on, up to a limit.
BACKLOG = 20
MOST_RESTS = 5
# A turn that takes longer was kept waiting, which is not its host's doing.
STALL = timedelta(milliseconds=50)


class Ticker(Loop):
    def __init__(self) -> None:
        super().__init__("ticker", self.tick)
        self.thinkers: Workers[due_turns.Decision] = Workers("thinker", pool.turns.size, self.wake)
        self._decided: list[due_turns.Decision] = []  # The next to land is first.
        self._backlogs: dict[GuestId, int] = {}
        self._resting: dict[GuestId, datetime] = {}
        self._worked_at: datetime | None = None

    def start(self) -> None:
        due_turns.ticking.set()
        super().start()

    def stop(self) -> None:
        super().stop()
        self.thinkers.stop()

    def tick(self) -> float:
        """Begin one turn for each host that has one, and say how long until there is more to do."""
        self._land_due()
        soon = [timezone.now() + timedelta(seconds=POLL_SECONDS)]
        games = _ours()
        for host, begins in self._queue(games):
            if begins > timezone.now():
                soon.append(begins)
            elif not self.stopped:
                self._begin(games, host)
                self._land_due()
                soon.append(self._resting.get(host, begins))
        soon += [decision.turn.lands_at for decision in self._decided[:1]]
        self._allow_for_outage()
        self._worked_at = timezone.now()
        return max(0, (min(soon) - self._worked_at).total_seconds())

    def _queue(self, games: QuerySet[Game]) -> list[tuple[GuestId, datetime]]:
        """Each host that is not thinking, and when its next turn may begin; small hosts first."""
        now = timezone.now()
        hosts = games.values_list("evening__host").annotate(
            first=Min("due_at"), overdue=Count("due_at", filter=Q(due_at__lte=now))
        )
        rows = sorted(hosts, key=lambda row: (row[2], row[1]))
        self._backlogs = {host: max(0, overdue - 1) for host, _first, overdue in rows}
        self._resting = {host: until for host, until in self._resting.items() if until > now}
        return [
            (host, max(first - HEAD_START, self._resting.get(host, now)))
            for host, first, _overdue in rows
            if host not in self.thinkers.jobs
        ]

    def _begin(self, games: QuerySet[Game], host: GuestId) -> None:
        with self._charged_to(host):
            now = timezone.now()
            due = games.filter(evening__host=host, due_at__lte=now + HEAD_START)
            game = due.order_by("due_at").first()
            if not (game and (turn := due_turns.claim(game=game, now=now))):
                return
            with _contained(game):
                if due_turns.put_off(turn=turn):
                    return
                if due_turns.is_slow(game):
                    queued = max(0, len(self.thinkers.jobs) + 1 - pool.turns.size)
                    waiting = self._backlogs[host] + queued
                    self.thinkers.start(host, partial(due_turns.decide, turn=turn, waiting=waiting))
                else:
                    self._hold(due_turns.decide(turn=turn))

    def _hold(self, decision: due_turns.Decision) -> None:
        insort(self._decided, decision, key=lambda each: each.turn.lands_at)

    def _land_due(self) -> None:
        self._allow_for_outage()
        for decision in self.thinkers.finished():
            self._hold(decision)
        while self._decided and self._decided[0].turn.lands_at <= timezone.now():
            decision = self._decided.pop(0)
            with (
                self._charged_to(decision.turn.game.evening.host_id),
                _contained(decision.turn.game),
            ):
                due_turns.land(decision=decision)
            self._allow_for_outage()
            self._worked_at = timezone.now()

    def _allow_for_outage(self) -> None:
        """By the wall clock, which runs on while a laptop sleeps."""
        if self._worked_at is None or timezone.now() - self._worked_at > OUTAGE:
            due_turns.restart_clocks(now=timezone.now())
            self._worked_at = timezone.now()

    @contextmanager
    def _charged_to(self, host: GuestId) -> Iterator[None]:
        began = timezone.now()
        yield
        now = timezone.now()
        rest = min(now - began, STALL) * min(self._backlogs.get(host, 0) / BACKLOG, MOST_RESTS)
        self._resting[host] = max(now, self._resting.get(host, now)) + rest


def _ours() -> QuerySet[Game]:
    """The games with a turn to begin before the next poll, less those left to others."""
    now = timezone.now()
    scheduled = Game.objects.filter(due_at__lte=now + HORIZON)
    if not peers.watch_any():
        return scheduled
    on_time = scheduled.filter(due_at__gt=now - PATIENCE).values_list("pk", flat=True)
    theirs = list(filter(_is_theirs, on_time))
    return scheduled.exclude(pk__in=theirs) if theirs else scheduled


def _is_distant(game: Game) -> bool:
    return game.due_at is not None and game.due_at > timezone.now() + HORIZON


def _is_theirs(game_id: UUID) -> bool:
    return game_id not in channels and peers.watch(game_id)


@contextmanager
def _contained(game: Game) -> Iterator[None]:
    """One game's fault holds up no other, and its claim keeps it from being tried again at once."""
    try:
        yield
    except Exception as error:
        if is_outage(error):
            raise  # No other game would fare better.
        logger.exception("A turn failed in game %s", game)
        connection.close()


ticker = Ticker()


@receiver(game_changed)
def _wake(game_id: UUID, due: bool, game: Game | None = None, **signal: Any) -> None:
    if due and not _is_theirs(game_id) and not (game and _is_distant(game)):
        ticker.wake()
