"""What explains a score that the places alone do not."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from config.core.text import Phrase, phrase, plural
from daifugo.engine import Rules
from daifugo.engine.results import points_for
from daifugo.wording.narration import Place


def bonus_paid(order: Sequence[Place], rules: Rules) -> Phrase | None:
    first = order[0]
    bonus = first.points - points_for(rules, 0, len(order))
    if not bonus:
        return None
    return plural(
        "%(name)s earned the last-round bonus of %(count)d point",
        "%(name)s earned the last-round bonus of %(count)d points",
        bonus,
        name=first.name,
    )


def tie_broken(ranking: Iterable[tuple[int, int]]) -> Phrase | None:
    """`ranking` is each player's place and total, best first."""
    neighbours = pairwise(ranking)
    if any(one != other and total == same for (one, total), (other, same) in neighbours):
        return phrase("Equal totals are ranked by first places, then second places, and so on.")
    return None
