"""The dojo exercise's objects, as a thin face on the engine. See docs/katas.md."""

from __future__ import annotations

from collections.abc import Sequence

from cards.bits import to_codes
from config.core.errors import Conflict
from config.core.text import phrase
from daifugo import engine
from daifugo.engine import Action, IllegalMove, Move, Round
from daifugo.engine.judging.readings import Words

__all__ = ["DaiFuGoGame", "IllegalMove", "Player"]


class DaiFuGoGame:
    """A round under a preset, with any of its options changed: `DaiFuGoGame(eight_cut=False)`."""

    def __init__(self, preset: str = engine.DEFAULT_PRESET, **options: object) -> None:
        self.rules = engine.rules_for(preset, options)
        self.players: list[Player] = []
        # The exercise has the first player lead, so `first_lead` holds only when it is asked for.
        self._leader = None if "first_lead" in options else 0
        self._round: Round | None = None

    def add_player(self, player: Player) -> None:
        if self._round is not None:
            raise Conflict("already_dealt", phrase("The cards are dealt: no one can join now."))
        if player.game is not None:
            raise Conflict("already_seated", phrase("This player is in a game already."))
        player.game = self
        self.players.append(player)

    def deal(self, hands: Sequence[Words] | None = None) -> None:
        """Start afresh, with these hands or else with a shuffled deck."""
        self._round = self._dealt(hands)

    @property
    def round(self) -> Round:
        """The engine's own state. The first look deals, if nobody has."""
        if self._round is None:
            self._round = self._dealt(None)
        return self._round

    @property
    def oya(self) -> Player:
        """Who led the cards on the table, or is about to lead."""
        return self.players[self.round.leader]

    @property
    def ba(self) -> list[str]:
        """The play to beat."""
        pile = self._round.pile.top if self._round else None
        return to_codes(pile.cards) if pile else []

    @property
    def current_player(self) -> Player | None:
        """Who is to act; None once the round is over."""
        return None if self.round.over else self.players[self.round.turn]

    @property
    def ranking(self) -> list[Player]:
        """First place to last; empty until the round is over."""
        return [self.players[seat] for seat in self.round.ranking]

    def move(self, player: Player, move: Move) -> None:
        if self.current_player not in (player, None):
            raise IllegalMove("not_your_turn", phrase("It is not your turn."))
        self._round, _event = engine.apply(self.round, move)

    def _dealt(self, hands: Sequence[Words] | None) -> Round:
        if not hands:
            dealt = engine.deal(self.rules, len(self.players))
        elif len(hands) == len(self.players):
            dealt = engine.staged_deal(self.rules, hands)
        else:
            raise Conflict("bad_hands", phrase("Give one hand for each player."))
        return engine.start_round(self.rules, dealt, leader=self._leader)[0]


class Player:
    def __init__(self, name: str = "") -> None:
        self.name = name
        self.game: DaiFuGoGame | None = None

    def __repr__(self) -> str:
        return f"Player({self.name!r})"

    @property
    def tefuda(self) -> list[str]:
        """The cards in hand, from 3 up to 2 and then jokers."""
        if self.game is None:
            return []
        return to_codes(self.game.round.hands[self.game.players.index(self)])

    def play(self, cards: Words) -> None:
        self._move(Move.read(Action.PLAY, cards))

    def pass_turn(self) -> None:
        self._move(engine.PASS)

    def give(self, cards: Words = ()) -> None:
        """After a 7, under `seven_pass`."""
        self._move(Move.read(Action.GIVE, cards))

    def discard(self, cards: Words = ()) -> None:
        """After a 10, under `ten_discard`."""
        self._move(Move.read(Action.DISCARD, cards))

    def bomb(self, ranks: Words = ()) -> None:
        """After a queen, under `queen_bomber`."""
        self._move(Move.read(Action.BOMB, ranks=ranks))

    def take(self, cards: Words = ()) -> None:
        """From the play beneath, under a house rule with `take`."""
        self._move(Move.read(Action.TAKE, cards))

    def _move(self, move: Move) -> None:
        if self.game is None:
            raise Conflict("not_seated", phrase("This player is in no game: add them to one."))
        self.game.move(self, move)
