"""What a legal play does to the pile: its top, the order and the locks."""

from cards.bits import NATURALS
from daifugo.engine.pile import Pile, lead_over, objection
from daifugo.engine.plays import SET, Play
from daifugo.engine.rules.effects import Effect, Effects
from daifugo.engine.rules.house_rules import Do
from daifugo.engine.rules.impacts import Impact
from daifugo.engine.rules.options import Rules

_ORDER_AND_LOCKS = frozenset({Do.REVOLUTION, Do.BACK, Do.END_BACK, Do.UNLOCK})
_LOCKS = (Effect.SUIT_LOCK, Effect.NUMBER_LOCK)
_new = tuple.__new__  # twice as fast as Pile(...)


def put_on(
    rules: Rules, pile: Pile, play: Play, sealed: bool = False, countering: bool = False
) -> tuple[Pile, Effects, Impact]:
    """The pile with the play on top, what is announced, and its powers. Nothing is cleared yet."""
    top, revolution, jack_back, suit_lock, number_lock = pile
    impact = rules.compiled.impact(play, top, revolution)
    effects = impact.effects
    if top is None:
        pass
    elif countering or (impact.beats and objection(rules, pile, play)):
        effects = (Effect.COUNTER if countering else Effect.BEATS, *effects)
        suit_lock, number_lock = 0, False
    elif not impact.clears:
        lead = lead_over(top, play, revolution != jack_back)
        if not lead and rules.equal_rank == "skip":
            effects += (Effect.EQUAL_SKIP,)
        next_rank = lead == 1 and top.shape is play.shape is SET
        tight = next_rank and rules.tight_lock and play.suits == top.suits
        suits = _suits_locked(rules, top, play, tight)
        if suits & ~suit_lock:
            suit_lock |= suits
            effects += (Effect.SUIT_LOCK,)
        if next_rank and not number_lock and (rules.number_lock or (tight and suits)):
            number_lock = True
            effects += (Effect.NUMBER_LOCK,)
    after = _new(Pile, (play, revolution, jack_back, suit_lock, number_lock))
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
    top, revolution, jack_back, suit_lock, number_lock = after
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
    return Pile(top, revolution, jack_back, suit_lock, number_lock), announced
