"""One, two and four workers behind Caddy. They take turns, so a slow minute falls on all alike."""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack
from random import Random

import uvloop

from tests.benchmarks.server.client import verdict
from tests.benchmarks.server.parties import Party
from tests.benchmarks.server.tables import PERIOD, TARGET_MS, Meter, play
from tests.support.caddy import Caddy

# The most CPU a move for so many workers, over that of one.
TARGETS = {2: 1.2, 4: 1.3}
TABLES, TURNS, TURN_SECONDS, WARMING_SECONDS = 100, 3, 6, 4
STEP, STEP_SECONDS = 20, 10
SEATED_AT_ONCE = 3
# Enough for most runs, so that few tables need a second game.
MOVES_A_GAME = 65
# No step starts later than this.
MOST_SECONDS = 320


class Site:
    """Workers, the Caddy in front of them, and tables that stay seated between turns."""

    def __init__(self, new_server, workers):
        self.name = f"{workers} workers" if workers > 1 else "1 worker"
        self.parties, self.rng = [], Random(0)
        with ExitStack() as stack:
            # In one data folder, so that the static files are compressed once.
            server = new_server("workers", workers, "--port-each", NUM_PROXIES="1")
            stack.enter_context(server)
            folder = server.data_dir / f"caddy-{workers}"
            self.caddy = stack.enter_context(Caddy(folder, server.addresses))
            stack.callback(lambda: [party.leave() for party in self.parties])
            self.close = stack.pop_all().close
        self.meter = Meter(server, Caddy=self.caddy.process.pid)

    async def play(self, tables, seconds):
        new = range(len(self.parties), tables)
        self.parties += await _a_few_at_once(asyncio.to_thread(Party, self.caddy) for _ in new)
        unseated = [party for party in self.parties if party.moves_left < seconds // PERIOD]
        await _a_few_at_once(party.sit_down(self.rng, least=MOVES_A_GAME) for party in unseated)
        return await play(self.parties, seconds, self.meter, self.rng)


async def _a_few_at_once(jobs):
    room = asyncio.Semaphore(SEATED_AT_ONCE)

    async def run(job):
        async with room:
            return await job

    return await asyncio.gather(*map(run, jobs))


def compare(new_server, tables=None):
    """With a number of tables, it only compares the cost of a move, at that many."""
    deadline = time.monotonic() + MOST_SECONDS
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner, ExitStack() as stack:
        sites = {}
        for workers in (1, *TARGETS):
            sites[workers] = Site(new_server, workers)
            stack.callback(sites[workers].close)
        yield from _costs(runner, sites, tables or TABLES)
        sites[4].close()  # On two cores they could carry no more than two do.
        if not tables:
            yield from _most_tables(runner, [sites[1], sites[2]], deadline)


def _costs(runner, sites, tables):
    for site in sites.values():
        runner.run(site.play(tables, WARMING_SECONDS))
    turns = {workers: [] for workers in sites}
    for workers in [*sites] * TURNS:
        turns[workers].append(runner.run(sites[workers].play(tables, TURN_SECONDS)))
    yield f"CPU a move, at {tables} tables:"
    costs = {workers: _milliseconds_a_move(outcomes) for workers, outcomes in turns.items()}
    for workers, cost in costs.items():
        each = ", ".join(f"{name} {used:.1f} ms" for name, used in cost.items())
        errors = sum(outcome.errors for outcome in turns[workers])
        yield f"  {sites[workers].name}: {each}; {errors} errors"
    for workers, most in TARGETS.items():
        ratio = costs[workers]["the server"] / costs[1]["the server"]
        yield f"  the server with {workers} workers, over 1: {verdict(ratio, most)}"


def _milliseconds_a_move(outcomes):
    used = sum((Counter(outcome.cpu) for outcome in outcomes), Counter())
    moves = sum(len(outcome.waits) for outcome in outcomes)
    return {name: 1000 * seconds / moves for name, seconds in used.items()}


def _most_tables(runner, sites, deadline):
    """More tables at each site, until its moves are late."""
    held, quick = dict.fromkeys(sites, f"under {TABLES + STEP}"), list(sites)
    while quick and time.monotonic() < deadline:
        site = quick.pop(0)
        tables = len(site.parties) + STEP
        outcome = runner.run(site.play(tables, STEP_SECONDS))
        cost = _milliseconds_a_move([outcome])["the server"]
        yield (
            f"{site.name}, {tables} tables: 95% within {outcome.p95:.0f} ms, "
            f"{cost:.1f} ms of the server's CPU a move, {outcome.errors} errors"
        )
        if outcome.errors or outcome.p95 > TARGET_MS:
            site.close()
        else:
            held[site] = tables
            quick.append(site)
    for site in sites:
        more = ", and perhaps more: time ran out" if site in quick else ""
        yield f"Fast tables with {site.name}, 95% within {TARGET_MS} ms: {held[site]}{more}"
