"""What a move costs over REST, and how many a second one process makes."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from tests.benchmarks.server.client import Client, percentile

BLOCKS = 18
BLOCK = {"floor": 20, "move": 50}
LATE = 200
SECONDS = 2


class Player:
    """Holds every seat of a long game."""

    def __init__(self, server):
        self.client = Client.program(server)
        self.restart()

    def restart(self):
        self.view = self.client.new_game(rounds=100)

    def move(self):
        self.view = self.client.move(self.view)
        return self.client.seconds

    def floor(self):
        self.client.floor()
        return self.client.seconds


def cost(server):
    """Short blocks alternate, so that a busy moment costs both sides alike."""
    player, fresh = Player(server), Player(server)
    for _ in range(20):  # Warm up.
        fresh.floor(), fresh.move()
    waits = {"floor": [], "move": []}
    for _ in range(BLOCKS):
        for name, size in BLOCK.items():
            waits[name] += [getattr(player, name)() for _ in range(size)]
    for name, seconds in waits.items():
        yield f"{name}: median {1000 * median(seconds):.2f} ms"
    yield f"move / floor: {median(waits['move']) / median(waits['floor']):.2f}×"

    # Whole rounds on both sides, since a move costs more while the hands are full.
    early, late = [], []
    fresh.restart()
    first = player.view["recent"][-1]["number"]
    for _ in range(LATE):
        if fresh.view["round"] > 1:
            fresh.restart()
        early.append(fresh.move())
        late.append(player.move())
    last = player.view["recent"][-1]["number"]
    yield f"moves {first:,} to {last:,} / first round: {median(late) / median(early):.2f}×"


def throughput(server):
    for name, clients in [("floor", 1), ("floor", 16), ("move", 1), ("move", 16), ("move", 64)]:
        steps = [getattr(Player(server), name) for _ in range(clients)]
        began = time.perf_counter()
        with ThreadPoolExecutor(clients) as threads:
            runs = list(threads.map(_flat_out, steps))
        waits = [1000 * seconds for run in runs for seconds in run]
        rate = len(waits) / (time.perf_counter() - began)
        yield (
            f"{name}, {clients} at once, flat out: {rate:.0f} a second, "
            f"95% within {percentile(waits, 0.95):.0f} ms, slowest {max(waits):.0f} ms"
        )


def _flat_out(step):
    waits, end = [], time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        waits.append(step())
    return waits
