"""An hour of games that end and begin, with new guests, bots, and streams that reconnect."""

import asyncio
import time
from random import Random

import uvloop

from tests.benchmarks.server.client import GAMES, percentile
from tests.benchmarks.server.parties import Party
from tests.benchmarks.server.tables import PERIOD, Meter
from tests.support.playing import BOTS

TABLES = 30
MINUTES, MINUTES_A_LINE = 60, 5
RECONNECTS = 0.1  # a move


async def keep_playing(server, rng, waits):
    await asyncio.sleep(rng.uniform(0, 60))
    while True:
        party = await asyncio.to_thread(Party, server)
        await asyncio.to_thread(party.browsers[0].api, GAMES, {"seats": BOTS})
        await party.sit_down(rng)
        for _ in party.moves:
            waits.append(await party.move(time.perf_counter() + PERIOD))
            if rng.random() < RECONNECTS:
                await party.connect(rng.choice(party.browsers))
        party.leave()


def hour(server):
    meter, rng, waits = Meter(server), Random(0), []
    loop = uvloop.new_event_loop()
    tables = [loop.create_task(keep_playing(server, rng, waits)) for _ in range(TABLES)]
    for minute in range(MINUTES_A_LINE, MINUTES + 1, MINUTES_A_LINE):
        waits.clear()
        failed, _ = loop.run_until_complete(asyncio.wait(tables, timeout=60 * MINUTES_A_LINE))
        for table in failed:
            table.result()
        yield (
            f"{minute} minutes: {meter.megabytes():.1f} MB; {len(waits)} moves of people, "
            f"95% within {percentile(waits, 0.95):.0f} ms"
        )
    for table in tables:
        table.cancel()
    loop.run_until_complete(asyncio.wait(tables))
