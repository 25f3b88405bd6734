"""A replayed round as the pictures that the page steps through."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from cards.bits import CARDS
from cards.templatetags.cards import card_face
from daifugo import engine
from daifugo.engine.hands import weakest_first
from daifugo.models import Game, Move
from daifugo.pages.summary import Player, players_of
from daifugo.pages.table.board import Conditions
from daifugo.selectors.replay import Replay
from daifugo.selectors.visibility import Entry
from daifugo.wording.narration import Line, meanings, narrate

_BACK = '<span><span class="card back"></span></span>'


class ShownCard(NamedTuple):
    code: str
    change: str  # "gone" or "new" if this move took or brought it


class OpenHand(NamedTuple):
    player: Player
    state: engine.SeatState
    cards: list[ShownCard]
    moved: bool
    face_down: int | None = None  # how many cards, in a hand that is hidden

    @property
    def faces(self) -> SafeString:
        """Drawn here because a round has thousands, which a template loop is slow at."""
        tags = {"": "span", "gone": "del", "new": "ins"}
        faces = (f"<{tags[how]}>{card_face(code)}</{tags[how]}>" for code, how in self.cards)
        return mark_safe("".join(faces) + _BACK * (self.face_down or 0))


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
    def still_in(self) -> list[int]:
        """The seats that could play on from here."""
        counts = () if self.now.places else self.now.counts
        return [seat for seat, count in enumerate(counts) if count]

    @property
    def conditions(self) -> Conditions:
        return Conditions.of(self.now)


def frames_of(game: Game, replay: Replay, seen_by: int | None = None) -> Iterator[Frame]:
    """With all hands face up, or as the seat `seen_by` saw the round."""
    names, players, play = game.names, players_of(game), None
    rules = game.parsed_rules
    # Worded once, since each may fire on every play.
    sentences = [str(each) for each in meanings(range(len(rules.house_rules)), rules)]

    def frame(line: Line | None, before: engine.Round, after: engine.Round, *said: str) -> Frame:
        now, mover = engine.view_of(after, None), line.seat if line else None
        seats = zip(players, now.states, before.hands, after.hands, strict=True)
        hands = [
            OpenHand(seat, state, _cards(had, has, now.pile.reverse), seat.number == mover)
            if seen_by in (None, seat.number)
            else OpenHand(seat, state, [], seat.number == mover, face_down=has.bit_count())
            for seat, state, had, has in seats
        ]
        return Frame(line, play, now, [hands[seat] for seat in now.order], said)

    yield frame(None, replay.dealt, replay.dealt)
    for step in replay.steps:
        line = narrate(entry_seen_by(step.row, seen_by), names)
        play = line if step.event.play else play
        yield frame(line, step.before, step.after, *(sentences[at] for at in step.event.fired))


def entry_seen_by(move: Move, seat: int | None) -> Entry:
    """With no seat, all of it."""
    return move.entry if seat is None else move.entry | move.event.seen_by(seat).to_json()


def _cards(had: int, has: int, reverse: bool) -> list[ShownCard]:
    """Cards that have just left stay in the picture, to show what they were chosen from."""
    changes = {(1, 1): "", (1, 0): "gone", (0, 1): "new"}
    return [
        ShownCard(CARDS[index].code, changes[had >> index & 1, has >> index & 1])
        for index in weakest_first(had | has, reverse)
    ]
