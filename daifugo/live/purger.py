"""Purges what is deleted or expired. Each process finishes its own requests' deletions."""

import time

from config.core import housekeeping
from config.core.hosting import purging
from daifugo.live.loop import Loop

# How often it looks for a deletion that was cut off, here or in another process, and at the
# time of the next housekeeping.
SWEEP_SECONDS = 60
# Then it looks for more urgent work.
TURN_CPU_SECONDS = 0.05


class Purger(Loop):
    def __init__(self) -> None:
        super().__init__("purger", self.tick)
        self._sweep_at = 0.0

    def start(self) -> None:
        purging.wake_purger = self.wake
        super().start()

    def tick(self) -> float:
        if purging.backlog:
            steps = purging.backlog[0]
            if purging.work(steps, TURN_CPU_SECONDS):
                purging.backlog.remove(steps)
            return 0
        if (rest := self._sweep_at - time.monotonic()) > 0:
            return rest
        self._sweep_at = time.monotonic() + SWEEP_SECONDS
        purging.backlog.append(purging.steps_from(purging.leftovers))
        purging.backlog.append(housekeeping.when_due())
        return 0


purger = Purger()
