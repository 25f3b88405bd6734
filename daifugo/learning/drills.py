"""What lessons, puzzles and exercises share: a staged position, and opponents who answer."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from daifugo import engine

YOU = 0
RULES = engine.PRESETS["basic"].rules


class Frame(NamedTuple):
    """A round at one moment, and all that led to it."""

    state: engine.Round
    events: tuple[engine.Event, ...] = ()

    def after(self, *moves: engine.Move) -> "Frame":
        state, events = engine.replay(self.state, moves)
        return Frame(state, (*self.events, *events))


class Position(NamedTuple):
    """Hands such as `S3 H10 JK`, yours first, and the `opening` moves that lead to your turn."""

    hands: Sequence[str]
    leader: int = YOU
    opening: Sequence[str] = ()
    revolution: bool = False
    previous: Sequence[int] = ()  # last round's seats, best first, for an exchange

    def start(self) -> Frame:
        deal = engine.staged_deal(RULES, self.hands)
        state, tributes = engine.start_round(RULES, deal, self.previous, self.leader)
        state = state._replace(pile=engine.Pile(revolution=self.revolution))
        return Frame(state, tuple(tributes)).after(*map(engine.Move.parse, self.opening))


class Start(Protocol):
    def start(self) -> Frame: ...


class Drill(Protocol):
    @property
    def key(self) -> str:
        """What a guest's attempt is stored under."""

    @property
    def position(self) -> Start: ...

    def verdict(self, frame: Frame) -> bool | None:
        """Whether it is won or lost; None until it is either."""

    def answer(self, frame: Frame, move: engine.Move) -> list[engine.Move]:
        """The opponents' moves, up to your next turn or the end. A lesson refuses a wrong move."""

    def hint(self, frame: Frame, tries: int) -> engine.Move:
        """A right move. Raises a `Refusal` if no hint is allowed, or none is left."""
