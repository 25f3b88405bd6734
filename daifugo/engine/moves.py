"""What a player asks to do, and its short text form: `play S4 S5 JK=S6`, `pass`, `bomb K 6`."""

from __future__ import annotations

from typing import Any, NamedTuple

from cards.bits import NATURALS, to_codes
from cards.card import JOKER, Rank
from cards.notation import read_rank, split_cards
from config.core.text import excerpt, phrase
from daifugo.engine.enums import Code
from daifugo.engine.errors import UnreadableMove
from daifugo.engine.hands import jokers_in
from daifugo.engine.judging.readings import Words, read_words
from daifugo.engine.plays import Play, StandIn


class Action(Code):
    PLAY = "play", phrase("Play")
    PASS = "pass", phrase("Pass")
    GIVE = "give", phrase("Give")
    DISCARD = "discard", phrase("Discard")
    BOMB = "bomb", phrase("Bomb")
    TAKE = "take", phrase("Take")


_PLAY = Action.PLAY


class Move(NamedTuple):
    action: Action
    cards: int = 0
    stand_ins: tuple[StandIn, ...] = ()
    ranks: tuple[Rank, ...] = ()

    @classmethod
    def of(cls, play: Play) -> Move:
        return cls(_PLAY, play.cards, play.stand_ins)

    @classmethod
    def read(cls, action: str, cards: Words = (), ranks: Words = ()) -> Move:
        """A move from the fields of a request."""
        named = tuple(read_rank(word) for word in split_cards(ranks))
        move = cls(_read_action(action), *read_words(cards), named)
        if move.cards and move.action in (Action.PASS, Action.BOMB):
            why = phrase("“%(action)s” takes no cards.", action=move.action.value)
            raise UnreadableMove("unexpected_cards", why, "cards")
        if move.ranks and move.action is not Action.BOMB:
            raise UnreadableMove("unexpected_ranks", phrase("Only a bomb names ranks."), "ranks")
        if move.stand_ins and move.action is not Action.PLAY:
            why = phrase("A joker stands for a card only in a play.")
            raise UnreadableMove("unexpected_reading", why, "cards")
        if len(set(named)) < len(named):
            raise UnreadableMove("duplicate_rank", phrase("Name each rank only once."), "ranks")
        return move

    @classmethod
    def parse(cls, text: str) -> Move:
        """The inverse of `str(move)`."""
        action, *words = split_cards(text) or [""]
        if _read_action(action) is Action.BOMB:
            return cls.read(action, ranks=words)
        return cls.read(action, cards=words)

    @property
    def words(self) -> list[str]:
        bare = [JOKER.code] * (jokers_in(self.cards) - len(self.stand_ins))
        return [*to_codes(self.cards & NATURALS), *(each.code for each in self.stand_ins), *bare]

    def to_json(self) -> dict[str, Any]:
        """The arguments of `read`."""
        ranks = [rank.code for rank in self.ranks]
        return {"action": self.action.value, "cards": self.words, "ranks": ranks}

    def __str__(self) -> str:
        return " ".join([self.action, *self.words, *(rank.code for rank in self.ranks)])

    def __repr__(self) -> str:
        return f"<Move {self}>"


PASS = Move(Action.PASS)


def _read_action(text: str) -> Action:
    try:
        return Action(text.lower())
    except ValueError:
        why = phrase(
            "“%(text)s” is not an action: use play, pass, give, discard, bomb or take.",
            text=excerpt(text),
        )
        raise UnreadableMove("unknown_action", why, "action") from None
