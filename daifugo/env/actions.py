"""Every move of a rule set as a number, for learners that need a fixed list.

A play is one action. A pick is an action for each card or rank, then `PASS` unless it is full.
"""

from typing import NamedTuple

from cards.bits import CARDS, FIRST_JOKER, NATURALS, RANKS, indexes
from daifugo import engine
from daifugo.engine import Move, Rules, SeatView
from daifugo.engine.hands import JOKER_BITS, joined, without
from daifugo.engine.plays import all_plays

PASS = 0
FIRST_CARD = 1
FIRST_RANK = FIRST_CARD + FIRST_JOKER + 1
FIRST_PLAY = FIRST_RANK + len(RANKS)
_ONE_OF_EACH = NATURALS | JOKER_BITS[1]


class Picked(NamedTuple):
    """A pick so far, as bit sets of cards and of rank positions."""

    cards: int = 0
    ranks: int = 0

    @property
    def size(self) -> int:
        return self.cards.bit_count() + self.ranks.bit_count()

    def plus(self, action: int) -> "Picked":
        if action >= FIRST_RANK:
            return self._replace(ranks=self.ranks | 1 << action - FIRST_RANK)
        return self._replace(cards=joined(self.cards, 1 << action - FIRST_CARD))


NOTHING = Picked()


class Actions:
    def __init__(self, rules: Rules) -> None:
        self._plays = sorted(set(all_plays(rules, NATURALS | JOKER_BITS[rules.jokers])))
        self._numbers = {play: number for number, play in enumerate(self._plays, FIRST_PLAY)}
        self.names = [
            "pass",
            *(f"pick {card.code}" for card in CARDS[: FIRST_JOKER + 1]),
            *(f"name {rank.code}" for rank in RANKS),
            *(" ".join(["play", *play.words]) for play in self._plays),
        ]

    def legal(self, view: SeatView, picked: Picked) -> list[int]:
        """For the view of the seat that is to act."""
        pick = view.pick
        if pick is None:
            return [PASS] * view.can_pass + [self._numbers[play] for play in view.plays]
        if pick.names_ranks:
            more = [FIRST_RANK + at for at in range(len(RANKS)) if not picked.ranks >> at & 1]
        else:
            offer = without(pick.offer(view.hand), picked.cards) & _ONE_OF_EACH
            more = [FIRST_CARD + index for index in indexes(offer)]
        return [PASS] * (picked.size >= pick.least) + more

    def take(self, view: SeatView, picked: Picked, action: int) -> Move | Picked:
        """The move that a legal action makes, or the pick so far if there is more to pick."""
        pick = view.pick
        if pick is None:
            return Move.of(self._plays[action - FIRST_PLAY]) if action else engine.PASS
        if action != PASS:
            picked = picked.plus(action)
            if picked.size < pick.most:
                return picked
        ranks = tuple(RANKS[at] for at in indexes(picked.ranks))
        return Move(pick.action, picked.cards, ranks=ranks)
