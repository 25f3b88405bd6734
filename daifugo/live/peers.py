"""Which games have streams in other processes, as far as this one has heard through the relay.

It only saves work. If it is wrong, an update or a bot's turn comes a second or two late.
"""

import math
import time
from collections.abc import Iterable
from uuid import UUID

# Each process names its games this often, and is believed for long enough to miss once.
RENEWAL_SECONDS = 3
LEASE_SECONDS = 8


class Peers:
    def __init__(self) -> None:
        # By each game's id in hex, as it arrives: most are never asked about.
        self._until: dict[str, float] = {}
        self._informed_at = math.inf
        self._sweep_at = 0.0

    def listening(self) -> None:
        self._informed_at = time.monotonic() + LEASE_SECONDS

    def deaf(self) -> None:
        self._informed_at = math.inf

    def note(self, games: Iterable[str]) -> None:
        self._until.update(dict.fromkeys(games, time.monotonic() + LEASE_SECONDS))

    def sweep(self) -> None:
        if (now := time.monotonic()) >= self._sweep_at:
            self._until = {game: until for game, until in self._until.items() if until > now}
            self._sweep_at = now + LEASE_SECONDS

    def watch_any(self) -> bool:
        return bool(self._until)

    def watch(self, game_id: UUID) -> bool:
        return self._until.get(game_id.hex, 0) > time.monotonic()

    def may_watch(self, game_id: UUID) -> bool:
        """Also true until there has been time to hear from every process."""
        return time.monotonic() < self._informed_at or self.watch(game_id)


peers = Peers()
