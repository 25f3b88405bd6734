from collections.abc import Mapping
from typing import Any, NamedTuple, Self


class Plan(NamedTuple):
    """What has been asked for an evening's next round. People and bots are participants' ids."""

    queue: tuple[int, ...] = ()  # to be dealt in, first come first
    out: tuple[int, ...] = ()  # sitting out, or about to
    order: tuple[int, ...] = ()  # of the seats
    levels: tuple[tuple[int, str], ...] = ()  # of the bots that are new, or whose level changes
    settings: Mapping[str, Any] = {}  # the new `turn_seconds`, `rules`, `preset` and `title`

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        queue, out, order = (tuple(data.get(key, ())) for key in ("queue", "out", "order"))
        levels = tuple((bot, level) for bot, level in data.get("levels", ()))
        return cls(queue, out, order, levels, data.get("settings", {}))

    def to_json(self) -> dict[str, Any]:
        """Without what is empty, so that no plan at all is `{}`."""
        data = {
            "queue": list(self.queue),
            "out": list(self.out),
            "order": list(self.order),
            "levels": [list(pair) for pair in self.levels],
            "settings": dict(self.settings),
        }
        return {key: value for key, value in data.items() if value}

    def without(self, *participants: int) -> Self:
        """With no word of whether these come or go."""
        return self._replace(
            queue=tuple(each for each in self.queue if each not in participants),
            out=tuple(each for each in self.out if each not in participants),
        )
