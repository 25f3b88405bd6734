"""The pile and its conditions: which plays may go on it, and what they do to it."""

from typing import Any, NamedTuple

from cards.bits import NATURALS
from cards.card import Suit
from daifugo.engine.hands import OF_RANK
from daifugo.engine.plays import (
    JOKERS_ALONE,
    RANK_SIGNS,
    SET,
    STAIRS,
    Play,
    all_plays,
    jokers_alone,
    sets_in,
    stairs_in,
)
from daifugo.engine.rules.effects import Effect, Effects
from daifugo.engine.rules.house_rules import Do
from daifugo.engine.rules.impacts import Impact, also_clearing
from daifugo.engine.rules.rule_set import Rules

WHOLE_RANK = 4


class Pile(NamedTuple):
    """The top play, the order and the locks.

    `top` is None while the pile is empty. `suit_lock` is a bit set of suits.
    """

    top: Play | None = None
    revolution: bool = False
    jack_back: bool = False
    suit_lock: int = 0
    number_lock: bool = False
    must_match: bool = False  # the seat to act may follow only with the top's rank
    stacked: int = 0  # under `four_clears`, how many cards of the top's rank lie directly beneath

    @property
    def reverse(self) -> bool:
        """Whether 3 is now the strongest rank."""
        return self.revolution != self.jack_back

    @property
    def locked_suits(self) -> list[Suit]:
        return [suit for suit in Suit if self.suit_lock >> suit & 1]

    @property
    def rank_to_match(self) -> str:
        return RANK_SIGNS[self.top.low] if self.top and self.must_match else ""

    @property
    def towards_four(self) -> int:
        """How many cards of one rank are stacked, the top's too. 0 for one set, or once four."""
        count = self.stacked + self.top.size if self.top and self.stacked else 0
        return count if count < WHOLE_RANK else 0

    def to_json(self) -> dict[str, Any]:
        suits = [suit.code for suit in self.locked_suits]
        return {
            "pile": self.top.words if self.top else [],
            "revolution": self.revolution,
            "jack_back": self.jack_back,
            "locks": {"suits": suits, "number": self.number_lock},
            "must_match": self.must_match,
            "stacked": self.stacked,
        }


def lead_over(top: Play, play: Play, reverse: bool) -> int:
    """By how many ranks a play is stronger than another of its shape."""
    return top.low - play.low if reverse else play.low - top.low


def objection(rules: Rules, pile: Pile, play: Play) -> str | None:
    """The code of what keeps a play from following the pile in the ordinary way, or None."""
    top, revolution, jack_back, suit_lock, number_lock, must_match, _ = pile
    if top is None:
        return None
    if (play.shape is STAIRS) != (top.shape is STAIRS):
        return "wrong_shape"
    if play.size != top.size:
        return "wrong_count"
    if must_match and play.low != top.low:
        return "must_match"
    if top.shape is JOKERS_ALONE or play.shape is JOKERS_ALONE:
        return _objection_with_jokers(rules, pile, play)
    lead = lead_over(top, play, revolution != jack_back)
    on_a_set = 1 if rules.equal_rank == "no" else 0
    if lead < (on_a_set if play.shape is SET else 1 if rules.stairs_overlap else play.size):
        return "too_weak"
    if suit_lock & ~play.suits:
        return "suit_locked"
    if number_lock and play.shape is SET and lead != 1:
        return "number_locked"
    return None


def _objection_with_jokers(rules: Rules, pile: Pile, play: Play) -> str | None:
    """Jokers alone are on the pile, or are played, or both."""
    if not (rules.joker_reverses and pile.reverse):
        return "too_weak" if pile.top and pile.top.shape is JOKERS_ALONE else None
    if play.shape is JOKERS_ALONE:
        return "jokers_weakest"
    return "suit_locked" if pile.suit_lock & ~play.suits else None


def may_go_on(rules: Rules, pile: Pile, play: Play, countering: bool = False) -> bool:
    """Whether a play follows the pile, or a rule lets it on. `playable` lists the same plays."""
    if pile.top is None or not (countering or objection(rules, pile, play)):
        return True
    openings = rules.compiled.openings(pile.top, pile.revolution, countering)
    return bool(openings & rules.compiled.matched_by(play))


def can_be_countered(rules: Rules, pile: Pile) -> bool:
    """Whether the others get a say before the top play clears the pile."""
    return bool(pile.top and rules.compiled.openings(pile.top, pile.revolution, True))


# The cards worth trying on a set, by its rank: those of a stronger rank, and the jokers.
_ABOVE = tuple(~sum(OF_RANK[: position + 1]) for position in range(len(OF_RANK)))
_BELOW = tuple(~sum(OF_RANK[position:]) for position in range(len(OF_RANK)))


def playable(
    rules: Rules, pile: Pile, hand: int, countering: bool = False, opening: int = 0
) -> list[Play]:
    """Every reading of every group of cards that a hand may play now.

    While `countering`, those are the counters. A lead must hold the card `opening`, if any.
    """
    top, revolution, jack_back, _, _, _, _ = pile
    if top is None:
        found = all_plays(rules, hand)
        return [play for play in found if play.cards & opening] if opening else found
    if countering:
        found = []
    elif top.shape is JOKERS_ALONE:
        found = sets_in(hand, top.size) if rules.joker_reverses else []
    elif top.shape is SET:
        cards = (_BELOW if revolution != jack_back else _ABOVE)[top.low]
        if rules.equal_rank != "no":
            cards |= OF_RANK[top.low]
        found = sets_in(hand & cards, top.size)
        if hand > NATURALS:
            found += jokers_alone(hand)
    else:
        found = stairs_in(rules, hand)
    if found:
        found = [play for play in found if objection(rules, pile, play) is None]
    compiled = rules.compiled
    if compiled.can_beat and (openings := compiled.openings(top, revolution, countering)):
        let_on = compiled.let_on(openings, hand)
        return list(dict.fromkeys(found + let_on)) if found and let_on else found or let_on
    return found


_ORDER_AND_LOCKS = frozenset({Do.REVOLUTION, Do.BACK, Do.END_BACK, Do.UNLOCK})
_LOCKS = (Effect.SUIT_LOCK, Effect.NUMBER_LOCK)
_ON_EQUAL = {"skip": Effect.EQUAL_SKIP, "match": Effect.EQUAL_MATCH}
_new = tuple.__new__  # twice as fast as Pile(...)


def completes_four(play: Play, stacked: int) -> bool:
    """Whether a play makes up a whole rank with so many of its rank directly beneath it."""
    return play.shape is SET and stacked > 0 and stacked + play.size >= WHOLE_RANK


def put_on(
    rules: Rules, pile: Pile, play: Play, sealed: bool = False, countering: bool = False
) -> tuple[Pile, Effects, Impact]:
    """The pile with the play on top, what is announced, and its powers. Nothing is cleared yet."""
    top, revolution, jack_back, suit_lock, number_lock, _, beneath = pile
    impact = rules.compiled.impact(play, top, revolution)
    must_match, stacked = False, 0
    if rules.four_clears and top and top.low == play.low and top.shape is play.shape is SET:
        stacked = beneath + top.size
        if completes_four(play, stacked):
            impact = also_clearing(impact)
    effects = impact.effects
    if top is None:
        pass
    elif countering or (impact.beats and objection(rules, pile, play)):
        effects = (Effect.COUNTER if countering else Effect.BEATS, *effects)
        suit_lock, number_lock = 0, False
    elif not impact.clears:
        lead = lead_over(top, play, revolution != jack_back)
        if not lead and rules.equal_rank in _ON_EQUAL:
            effects += (_ON_EQUAL[rules.equal_rank],)
            must_match = rules.equal_rank == "match"
        next_rank = lead == 1 and top.shape is play.shape is SET
        tight = next_rank and rules.tight_lock and play.suits == top.suits
        suits = _suits_locked(rules, top, play, tight)
        if suits & ~suit_lock:
            suit_lock |= suits
            effects += (Effect.SUIT_LOCK,)
        if next_rank and not number_lock and (rules.number_lock or (tight and suits)):
            number_lock = True
            effects += (Effect.NUMBER_LOCK,)
    after = _new(Pile, (play, revolution, jack_back, suit_lock, number_lock, must_match, stacked))
    if _ORDER_AND_LOCKS.isdisjoint(impact.counts):
        return after, effects, impact
    return *_with_powers(pile, after, effects, impact, sealed), impact


def _suits_locked(rules: Rules, top: Play, play: Play, tight: bool) -> int:
    if not (rules.partial_lock or (play.suits == top.suits and (rules.suit_lock or tight))):
        return 0
    jokers = top.cards | play.cards > NATURALS
    return play.suits & top.suits if rules.joker_starts_lock or not jokers else 0


def _with_powers(
    before: Pile, after: Pile, effects: Effects, impact: Impact, sealed: bool
) -> tuple[Pile, Effects]:
    """Only what really changed is announced."""
    top, revolution, jack_back, suit_lock, number_lock, *rest = after
    powers = impact.counts
    told: dict[Effect, Effect | None] = {}
    if Do.REVOLUTION in powers and sealed:
        told[Effect.REVOLUTION] = None
    elif Do.REVOLUTION in powers:
        revolution = not revolution
        told[Effect.REVOLUTION] = Effect.REVOLUTION if revolution else Effect.COUNTER_REVOLUTION
    jack_back = jack_back != (Do.BACK in powers) and Do.END_BACK not in powers
    if not jack_back:
        told[Effect.JACK_BACK] = Effect.JACK_BACK_ENDS if before.jack_back else None
        if before.jack_back and Do.BACK not in powers:
            effects += (Effect.JACK_BACK_ENDS,)
    if Do.UNLOCK in powers:
        suit_lock, number_lock = 0, False
        told |= dict.fromkeys(_LOCKS)
        if before.suit_lock or before.number_lock:
            effects += (Effect.UNLOCK,)
    announced = tuple(filter(None, map(told.get, effects, effects)))
    return _new(Pile, (top, revolution, jack_back, suit_lock, number_lock, *rest)), announced
