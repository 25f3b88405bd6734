"""The part of a round that one replay page holds."""

from dataclasses import dataclass, replace

from daifugo.models import Game
from daifugo.pages.replay.frames import Frame, frames_of
from daifugo.selectors.replay import Replay

# Most rounds fit. One that players drag out can have thousands of frames, at 7 KB each.
FRAMES_A_PAGE = 150


@dataclass(frozen=True)
class FramePage:
    """A position is a move's number in its round (0 is the deal); links use that in the game."""

    frames: dict[int, Frame]  # by position
    last: int  # the position at the round's end
    earlier: int  # how many moves the game had before the round

    @classmethod
    def around(cls, position: int, game: Game, replay: Replay, seen_by: int | None) -> "FramePage":
        steps, start = replay.steps, position - position % FRAMES_A_PAGE
        # A frame shows the latest play, so begin from the one before this page.
        begin = max((at for at in range(start) if steps[at].event.play), default=0)
        stretch = replace(replay, steps=steps[begin : start + FRAMES_A_PAGE - 1])
        drawn = frames_of(game, stretch, seen_by)
        frames = {at: frame for at, frame in enumerate(drawn, begin) if at >= start}
        return cls(frames, last=len(steps), earlier=steps[0].row.number - 1)

    @property
    def move_before(self) -> int | None:
        return self.earlier + min(self.frames) - 1 if min(self.frames) else None

    @property
    def move_after(self) -> int | None:
        return self.earlier + max(self.frames) + 1 if max(self.frames) < self.last else None
