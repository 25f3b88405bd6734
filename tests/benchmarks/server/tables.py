"""Many fast tables at once: how soon each move is seen, and what it costs every process."""

import asyncio
import time
from dataclasses import dataclass
from random import Random

import psutil
import uvloop

from tests.benchmarks.server.client import percentile, verdict
from tests.benchmarks.server.parties import Party

PERIOD = 2
TARGET_MS, TARGET_MB = 250, 400
TARGET_TABLES = 130
ARRIVALS, OVERFLOW_SECONDS = 5, 80


class Meter:
    """CPU seconds and memory, each summed over a process and its children."""

    def __init__(self, server, **others):
        pids = {"the server": server.process.pid}
        if server.cluster:
            pids["PostgreSQL"] = server.cluster.pid
        self.roots = {name: psutil.Process(pid) for name, pid in (pids | others).items()}

    def seconds(self):
        used = {
            name: sum(sum(each.cpu_times()[:4]) for each in _family(root))
            for name, root in self.roots.items()
        }
        return used | {"the generator": time.process_time()}

    def megabytes(self):
        return sum(each.memory_info().rss for each in _family(self.roots["the server"])) / 2**20


def _family(root):
    return [root, *root.children(recursive=True)]


@dataclass
class Outcome:
    waits: list
    errors: int
    megabytes: float
    cpu: dict
    seconds: float

    @property
    def p95(self):
        return percentile(self.waits, 0.95)

    def costs(self):
        for name, used in self.cpu.items():
            share, each = used / self.seconds, 1000 * used / len(self.waits)
            yield f"{name}: {share:.0%} of a core, {each:.1f} ms a move"


async def run(server, parties, seconds):
    rng = Random(len(parties))
    for party in parties:
        await party.sit_down(rng, least=seconds // PERIOD)
    outcome = await play(parties, seconds, Meter(server), rng)
    for party in parties:
        party.leave()
    return outcome


async def play(parties, seconds, meter, rng):
    waits = []

    async def keep_moving(party, first):
        for turn in range(seconds // PERIOD):
            waits.append(await party.move(first + turn * PERIOD))

    before, start = meter.seconds(), time.perf_counter()
    plays = [keep_moving(party, start + rng.uniform(0.1, PERIOD + 0.1)) for party in parties]
    errors = sum(map(bool, await asyncio.gather(*plays, return_exceptions=True)))
    cpu = {name: used - before[name] for name, used in meter.seconds().items()}
    return Outcome(waits, errors, meter.megabytes(), cpu, time.perf_counter() - start)


def target(server):
    count = TARGET_TABLES
    outcome = uvloop.run(run(server, [Party(server) for _ in range(count)], seconds=60))
    yield f"{count} tables of four browsers, a move every {PERIOD} s, {len(outcome.waits)} moves:"
    yield f"  95% reach all four within {verdict(outcome.p95, TARGET_MS, ' ms', 0)}"
    yield f"  median {percentile(outcome.waits, 0.5):.0f} ms"
    yield from (f"  {line}" for line in outcome.costs())
    yield f"  errors: {verdict(outcome.errors, 0, '', 0)}"
    yield f"  memory a worker: {verdict(outcome.megabytes / server.workers, TARGET_MB, ' MB', 0)}"


def saturation(server):
    """More tables, until moves are late."""
    parties = []
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        for count in range(100, 451, 50):
            parties += [Party(server) for _ in range(count - len(parties))]
            outcome = runner.run(run(server, parties, seconds=20))
            yield f"{count} tables: 95% within {outcome.p95:.0f} ms, {outcome.errors} errors"
            yield from (f"  {line}" for line in outcome.costs())
            if outcome.errors or outcome.p95 > TARGET_MS:
                return


def overflow(server):
    """New tables keep coming, with the server's limits on. Is it kind to those that it took?"""
    parties = [Party(server) for _ in range(ARRIVALS * OVERFLOW_SECONDS)]
    seated, waits = uvloop.run(_crowd_in(parties))
    yield f"{len(parties)} tables ask to open, {ARRIVALS} a second, and {seated} are let in"
    yield f"  then 95% of moves reach all four within {percentile(waits, 0.95):.0f} ms"


async def _crowd_in(parties):
    rng, waits, start = Random(0), [], time.perf_counter()
    full, end = start + OVERFLOW_SECONDS, start + OVERFLOW_SECONDS + 20

    async def arrive(party, due):
        await asyncio.sleep(due - time.perf_counter())
        try:
            await party.sit_down(rng, least=int(end - due) // PERIOD)
        except RuntimeError as refusal:
            if "answered 503" not in str(refusal):
                raise
            return False
        due = time.perf_counter() + rng.uniform(0, PERIOD)
        while (due := due + PERIOD) < end:
            wait = await party.move(due)
            waits.extend([wait] if due > full else [])
        party.leave()
        return True

    arrivals = (arrive(party, start + at / ARRIVALS) for at, party in enumerate(parties))
    return sum(await asyncio.gather(*arrivals)), waits
