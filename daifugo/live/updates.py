from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from daifugo.models import Game

Made = TypeVar("Made")


class Update:
    """One version of a game, with whatever its streams have made of it, so that they share it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        # A stream cannot ask the database, so the next game, the bench and claims are read here.
        self.next_game_id = game.next_game_id
        # To everyone else the game looks the same.
        self.insiders = {
            game.evening.host_id,
            game.evening.absent_host_id,
            *game.removed,
            *(claim.claimant_id for claim in game.evening.all_claims),
            *(claim.holder_id for claim in game.evening.all_claims),
            *(each.guest_id for each in game.everyone),
        }
        self._made: dict[Hashable, Any] = {}

    def once(self, key: Hashable, make: Callable[[], Made]) -> Made:
        if key not in self._made:
            self._made[key] = make()
        made: Made = self._made[key]
        return made
