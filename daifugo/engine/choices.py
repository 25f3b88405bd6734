"""The phases of a round, and what each asks of a seat that must pick cards or ranks."""

from typing import Any, NamedTuple

from cards.bits import to_codes
from cards.card import Rank
from config.core.text import Phrase, phrase
from daifugo.engine.enums import Code
from daifugo.engine.hands import of_ranks, without
from daifugo.engine.moves import Action, Move
from daifugo.engine.rules.catalogue import house_rule_label
from daifugo.engine.rules.effects import Effect
from daifugo.engine.rules.house_rules import Do
from daifugo.engine.rules.impacts import Impact
from daifugo.engine.rules.rule_set import Rules


class Phase(Code):
    PLAY = "play", phrase("Play")
    EXCHANGE = "exchange", phrase("Exchange")
    GIVE = "give", phrase("Give")
    DISCARD = "discard", phrase("Discard")
    BOMB = "bomb", phrase("Bomb")
    TAKE = "take", phrase("Take")
    OVER = "over", phrase("The round is over")


class Cause(NamedTuple):
    """Why a choice is asked: by cards of a `rank`, one pick each, or by a house rule."""

    effect: Effect
    told: Phrase
    rank: Rank | None = None
    house_rule: str | None = None

    @property
    def label(self) -> Phrase | str:
        return house_rule_label(self.house_rule) if self.house_rule else self.effect.label


_CAUSES = {
    Phase.EXCHANGE: Cause(Effect.EXCHANGE, phrase("The exchange comes first")),
    Phase.GIVE: Cause(Effect.SEVEN_PASS, phrase("A 7 was played"), Rank.SEVEN),
    Phase.DISCARD: Cause(Effect.TEN_DISCARD, phrase("A 10 was played"), Rank.TEN),
    Phase.BOMB: Cause(Effect.QUEEN_BOMBER, phrase("A queen was played"), Rank.QUEEN),
}
_PHASES = {
    Do.TAKE: Phase.TAKE,
    Do.GIVE: Phase.GIVE,
    Do.GIVE_BACK: Phase.GIVE,
    Do.DISCARD: Phase.DISCARD,
    Do.BOMB: Phase.BOMB,
}
_ACTIONS = {
    Phase.EXCHANGE: Action.GIVE,
    Phase.GIVE: Action.GIVE,
    Phase.DISCARD: Action.DISCARD,
    Phase.BOMB: Action.BOMB,
    Phase.TAKE: Action.TAKE,
}


class Choice(NamedTuple):
    """A pick that a seat owes: `least` to `most` cards or ranks. Every seat may see it."""

    phase: Phase
    seat: int
    most: int
    to: int | None = None
    cards: int = 0  # for a take, the cards on offer
    exact: bool = False  # `must_choose` is on, so the seat must pick all of `most`
    backward: bool = False  # a gift against the direction
    house_rules: tuple[str, ...] = ()  # the names of the house rules that ask for it

    @property
    def action(self) -> Action:
        """The action of the move that answers this choice."""
        return _ACTIONS[self.phase]

    @property
    def cause(self) -> Cause:
        if not self.house_rules:
            return _CAUSES[self.phase]
        name = self.house_rules[0]
        effect = Effect.GIVE_BACK if self.backward else Effect[self.phase.name]
        return Cause(effect, phrase("“%(rule)s” applies", rule=house_rule_label(name)), None, name)

    @property
    def least(self) -> int:
        return self.most if self.exact or self.phase is Phase.EXCHANGE else 0

    @property
    def names_ranks(self) -> bool:
        return self.phase is Phase.BOMB

    def offer(self, hand: int) -> int:
        """The cards to pick from. The chooser's hand is secret, so the choice does not hold it."""
        return self.cards if self.phase in (Phase.TAKE, Phase.BOMB) else hand

    def leaves(self, hand: int, move: Move) -> int:
        """The chooser's hand after this answer."""
        if self.phase is Phase.TAKE:
            return hand | move.cards
        return without(hand, move.cards) & ~of_ranks(move.ranks)

    def to_json(self) -> dict[str, Any]:
        extras: dict[Phase, dict[str, Any]] = {
            Phase.TAKE: {"from": to_codes(self.cards)},
            Phase.GIVE: {"to": self.to},
        }
        return {"min": self.least, "max": self.most} | extras.get(self.phase, {})


def choices_of(rules: Rules, impact: Impact, seat: int, offer: int) -> tuple[Choice, ...]:
    """What a play asks of its player, in order. `offer` is the cards that could be taken."""
    return tuple(
        Choice(
            _PHASES[do],
            seat,
            impact.counts[do],
            cards=offer if do is Do.TAKE else 0,
            exact=rules.must_choose and do not in (Do.TAKE, Do.BOMB),
            backward=do is Do.GIVE_BACK,
            house_rules=impact.asking(do),
        )
        for do in impact.choices
        if offer or do is not Do.TAKE
    )
