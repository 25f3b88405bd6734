"""What a bot is."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from numpy.typing import NDArray

from daifugo.engine import Event, Move, SeatView

Array = NDArray[Any]
History = Sequence[Event]


class Budget(NamedTuple):
    """How long to think. With `playouts`, a search ignores the clock and so repeats exactly.

    With `least_playouts`, it goes by the clock, but makes so many however busy the machine is.
    """

    think_ms: int = 200
    playouts: int | None = None
    least_playouts: int = 0


# The view of the seat that is to act, this round's events as that seat may see them, and a budget.
Bot = Callable[[SeatView, History, Random, Budget], Move]
