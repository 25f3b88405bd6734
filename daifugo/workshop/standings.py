"""A tournament's ranking, and how sure it is."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from daifugo.workshop.arena import margin_of_mean


class Standing(NamedTuple):
    """`margin` is half the 95% interval. It allows any place from best to worst."""

    bot: str
    mean_points: float
    margin: float
    forfeits: int
    dropped: bool
    place: int = 0
    best_place: int = 0
    worst_place: int = 0

    def bound(self, side: int) -> tuple[bool, float]:
        """Where it ranks at its mean (0), or at an end of its interval (-1 or 1)."""
        return not self.dropped, round(self.mean_points + side * self.margin, 9)


def rank(
    table_means: Mapping[str, Sequence[float]],
    forfeits: Mapping[str, int],
    dropped: Collection[str],
) -> list[Standing]:
    """Best first, with the dropped last. Rounds at one table share cards and rivals, so a table
    is one sample."""
    rows = [
        Standing(bot, fmean(means), margin_of_mean(means) or 0.0, forfeits[bot], bot in dropped)
        for bot, means in table_means.items()
    ]
    placed = (
        row._replace(
            place=1 + sum(other.bound(0) > row.bound(0) for other in rows),
            best_place=1 + sum(other.bound(-1) > row.bound(1) for other in rows),
            worst_place=sum(other.bound(1) >= row.bound(-1) for other in rows),
        )
        for row in rows
    )
    return sorted(placed, key=lambda row: (row.place, row.forfeits, row.bot))
