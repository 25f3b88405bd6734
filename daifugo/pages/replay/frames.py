"""A replayed round as the pictures that the page steps through."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from cards.bits import CARDS
from cards.templatetags.cards import card_face
from daifugo import engine
from daifugo.engine.hands import weakest_first
from daifugo.models import Game
from daifugo.pages.summary import Player, players_of
from daifugo.pages.table.board import Conditions
from daifugo.selectors.replay import Replay
from daifugo.wording.narration import Line, meanings, narrate


class ShownCard(NamedTuple):
    code: str
    change: str  # "gone" or "new" if this move took or brought it


class OpenHand(NamedTuple):
    player: Player
    state: engine.SeatState
    cards: list[ShownCard]
    moved: bool

    @property
    def faces(self) -> SafeString:
        """Drawn here because a round has thousands, which a template loop is slow at."""
        tags = {"": "span", "gone": "del", "new": "ins"}
        faces = (f"<{tags[how]}>{card_face(code)}</{tags[how]}>" for code, how in self.cards)
        return mark_safe("".join(faces))


@dataclass(frozen=True)
class Frame:
    """The table after a move, or as dealt if `line` is None. `play` is the latest play so far."""

    line: Line | None
    play: Line | None
    now: engine.SeatView
    hands: list[OpenHand]
    meanings: tuple[str, ...]  # of the house rules that the move fired

    @property
    def number(self) -> int:
        return self.line.number if self.line else 0

    @property
    def conditions(self) -> Conditions:
        return Conditions.of(self.now)


def frames_of(game: Game, replay: Replay) -> Iterator[Frame]:
    names, players, play = game.names, players_of(game), None
    rules = game.parsed_rules
    # Worded once, since each may fire on every play.
    sentences = [str(each) for each in meanings(range(len(rules.house_rules)), rules)]
    yield _frame(players, None, None, replay.dealt, replay.dealt, ())
    for step in replay.steps:
        line = narrate(step.row.entry, names)
        play = line if step.event.play else play
        said = tuple(sentences[at] for at in step.event.fired)
        yield _frame(players, line, play, step.before, step.after, said)


def _frame(
    players: list[Player],
    line: Line | None,
    play: Line | None,
    before: engine.Round,
    after: engine.Round,
    said: tuple[str, ...],
) -> Frame:
    now, mover = engine.view_of(after, None), line.seat if line else None
    seats = zip(players, now.states, before.hands, after.hands, strict=True)
    hands = [
        OpenHand(seat, state, _cards(had, has, now.pile.reverse), moved=seat.number == mover)
        for seat, state, had, has in seats
    ]
    return Frame(line, play, now, [hands[seat] for seat in now.order], said)


def _cards(had: int, has: int, reverse: bool) -> list[ShownCard]:
    """Cards that have just left stay in the picture, to show what they were chosen from."""
    changes = {(1, 1): "", (1, 0): "gone", (0, 1): "new"}
    return [
        ShownCard(CARDS[index].code, changes[had >> index & 1, has >> index & 1])
        for index in weakest_first(had | has, reverse)
    ]
