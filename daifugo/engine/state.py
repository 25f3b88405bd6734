"""A round at one moment."""

from typing import Any, NamedTuple

from daifugo.engine.choices import Choice, Phase
from daifugo.engine.pile import Pile
from daifugo.engine.results import Exit, Result, results_of
from daifugo.engine.rules.effects import Effects
from daifugo.engine.rules.option_kinds import MAX_PLAYERS
from daifugo.engine.rules.rule_set import Rules

_PLAY = Phase.PLAY
_RISING = [tuple(range(players)) for players in range(MAX_PLAYERS + 1)]


def turn_order(rules: Rules, previous: tuple[int, ...], players: int) -> tuple[int, ...]:
    """The seats as play goes round them, until its direction is reversed."""
    return previous if previous and rules.reseat else _RISING[players]


class Gift(NamedTuple):
    giver: int
    to: int
    cards: int


class Round(NamedTuple):
    """The whole truth, secrets included. Show people a `SeatView` instead."""

    rules: Rules
    hands: tuple[int, ...]
    previous: tuple[int, ...] = ()  # last round's seats, best first
    leader: int = 0
    line: tuple[int, ...] = ()  # who may still answer the pile, or lead, in order
    pile: Pile = Pile()
    pile_seat: int | None = None
    direction: int = 1
    passed: int = 0  # a bit set of seats; under `pass_lock` they are locked out
    skipped: tuple[int, ...] = ()
    passes: int = 0  # how many in a row
    choices: tuple[Choice, ...] = ()  # the first is open
    pending: Effects = ()  # the top play's effects, which wait while its choices are made
    out: tuple[Exit, ...] = ()  # in the order they left
    places: tuple[Exit, ...] = ()  # best first, once the round is over
    gone: int = 0  # the cards that left face up
    gifts: tuple[Gift, ...] = ()
    skips: int = 0  # how many players the top play will skip, once its choices are made
    countering: bool = False  # the top play will clear the pile, unless it is countered
    out_if_unbeaten: bool = False  # the top play puts its player out, if it stands
    sealed: bool = False  # nothing can change revolution any more
    taken: int = 0  # the cards that have been taken back from a pile
    opening: int = 0  # the card that the round's first play must hold

    @property
    def over(self) -> bool:
        return bool(self.places)

    @property
    def order(self) -> tuple[int, ...]:
        return turn_order(self.rules, self.previous, len(self.hands))

    @property
    def phase(self) -> Phase:
        if self.places:
            return Phase.OVER
        return self.choices[0].phase if self.choices else _PLAY

    @property
    def turn(self) -> int:
        """The seat that is to act. Ask only until the round is over."""
        return self.choices[0].seat if self.choices else self.line[0]

    @property
    def can_pass(self) -> bool:
        may_decline = self.pile.top is not None or (self.rules.lead_pass and not self.opening)
        return self.phase is _PLAY and may_decline

    @property
    def results(self) -> tuple[Result, ...]:
        """First place to last, or nothing until the round is over. See also `scored`."""
        return results_of(self.rules, self.places)

    def scored(self, number: int, *, is_last: bool) -> tuple[Result, ...]:
        """The results of this round `number` of an evening, from 1, with any bonus for first."""
        every = self.rules.reset_every
        return results_of(self.rules, self.places, bonus=number % every == 0 if every else is_last)

    def rescored(self, number: int, stored: Any, *, is_last: bool) -> tuple[Result, ...]:
        """As `scored`, for a round whose results may be `stored`, as JSON.

        A game can be stopped or cut short later, so only they tell if its last round had the bonus.
        """
        results = self.scored(number, is_last=is_last)
        if stored in (None, [each.to_json() for each in results]):
            return results
        return self.scored(number, is_last=False)

    @property
    def ranking(self) -> tuple[int, ...]:
        """The seats from first place to last: the next round's `previous`."""
        return tuple(seat for seat, _ in self.places)
