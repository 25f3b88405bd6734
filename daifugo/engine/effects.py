"""What plays do. A new power is a member of `Effect` and a row of `_TRIGGERS`."""

from collections.abc import Callable
from functools import lru_cache

from cards.bits import NATURALS
from cards.card import Rank
from config.core.text import phrase
from daifugo.engine.codes import Code
from daifugo.engine.plays import JOKERS_ALONE, SET, STAIRS, Play
from daifugo.engine.rules import Rules
from daifugo.engine.table import Table, is_sandstorm, is_spade_three_return, lead_over


class Effect(Code):
    # What a play does by itself.
    REVOLUTION = "revolution", phrase("Revolution")
    COUNTER_REVOLUTION = "counter_revolution", phrase("Counter-revolution")
    JACK_BACK = "jack_back", phrase("Jack-back")
    JACK_BACK_ENDS = "jack_back_ends", phrase("Jack-back ends")
    NINE_REVERSE = "nine_reverse", phrase("9-reverse")
    FIVE_SKIP = "five_skip", phrase("5-skip")
    SEVEN_PASS = "seven_pass", phrase("7-pass")
    TEN_DISCARD = "ten_discard", phrase("10-discard")
    QUEEN_BOMBER = "queen_bomber", phrase("Queen bomber")
    EIGHT_CUT = "eight_cut", phrase("8-cut")
    SPADE_THREE = "spade_three", phrase("Spade 3")
    SANDSTORM = "sandstorm", phrase("Sandstorm")
    AMBULANCE = "ambulance", phrase("Ambulance")
    ROKUROKUBI = "rokurokubi", phrase("Rokurokubi")
    SUIT_LOCK = "suit_lock", phrase("Suit lock")
    NUMBER_LOCK = "number_lock", phrase("Number lock")
    # What else a move can bring about.
    TRIBUTE = "tribute", phrase("Tribute")
    EXCHANGE = "exchange", phrase("Exchange")
    CLEAR = "clear", phrase("The pile clears")
    WENT_OUT = "went_out", phrase("Went out")
    FOUL = "foul", phrase("Foul")
    MIYAKO_OCHI = "miyako_ochi", phrase("Fall from the capital")
    GEKOKUJO = "gekokujo", phrase("Overthrow")
    DEADLOCK = "deadlock", phrase("Twenty passes in a row")
    ROUND_OVER = "round_over", phrase("The round is over")


Effects = tuple[Effect, ...]


def _holds(rules: Rules, play: Play, rank: Rank) -> bool:
    return play.count_of(rank) > 0 and (play.shape is SET or rules.stairs_effects)


def _exactly(play: Play, count: int, rank: Rank) -> bool:
    return play.size == play.count_of(rank) == count


def _revolts(rules: Rules, play: Play) -> bool:
    if play.shape is STAIRS:
        return 0 < rules.stairs_revolution <= play.size
    return (rules.revolution and play.size >= 4) or (rules.coup and _exactly(play, 3, Rank.NINE))


_TRIGGERS: dict[Effect, Callable[[Rules, Play], bool]] = {
    Effect.REVOLUTION: _revolts,
    Effect.JACK_BACK: lambda r, play: r.jack_back and _holds(r, play, Rank.JACK),
    Effect.NINE_REVERSE: lambda r, play: r.nine_reverse and _holds(r, play, Rank.NINE),
    Effect.FIVE_SKIP: lambda r, play: r.five_skip and _holds(r, play, Rank.FIVE),
    Effect.SEVEN_PASS: lambda r, play: r.seven_pass and _holds(r, play, Rank.SEVEN),
    Effect.TEN_DISCARD: lambda r, play: r.ten_discard and _holds(r, play, Rank.TEN),
    Effect.QUEEN_BOMBER: lambda r, play: r.queen_bomber and _holds(r, play, Rank.QUEEN),
    Effect.EIGHT_CUT: lambda r, play: r.eight_cut and _holds(r, play, Rank.EIGHT),
    Effect.SANDSTORM: is_sandstorm,
    Effect.AMBULANCE: lambda r, play: r.ambulance and _exactly(play, 2, Rank.NINE),
    Effect.ROKUROKUBI: lambda r, play: r.rokurokubi and _exactly(play, 2, Rank.SIX),
}
SHEDDING = frozenset({Effect.SEVEN_PASS, Effect.TEN_DISCARD, Effect.QUEEN_BOMBER})
CLEARING = frozenset(
    {Effect.EIGHT_CUT, Effect.SPADE_THREE, Effect.SANDSTORM, Effect.AMBULANCE, Effect.ROKUROKUBI}
)


@lru_cache(maxsize=1 << 14)
def powers(rules: Rules, play: Play) -> Effects:
    """What a play does on any table."""
    return tuple(effect for effect, fires in _TRIGGERS.items() if fires(rules, play))


def put_on(rules: Rules, table: Table, play: Play) -> tuple[Table, Effects]:
    """The table with a legal play on top, and what the play does. Nothing is cleared yet."""
    pile, revolution, jack_back, suit_lock, number_lock = table
    effects = powers(rules, play)
    if pile is not None and CLEARING.isdisjoint(effects):
        if pile.shape is JOKERS_ALONE and is_spade_three_return(rules, pile, play):
            effects += (Effect.SPADE_THREE,)
        elif not suit_lock and rules.suit_lock and _locks_suits(rules, pile, play):
            suit_lock = play.suits
            effects += (Effect.SUIT_LOCK,)
        if not number_lock and rules.number_lock and _locks_numbers(table, pile, play):
            number_lock = True
            effects += (Effect.NUMBER_LOCK,)
    if effects:
        if Effect.REVOLUTION in effects:
            revolution, effects = _toggle(revolution, effects, Effect.REVOLUTION)
        if rules.jack_back and Effect.JACK_BACK in effects:
            jack_back, effects = _toggle(jack_back, effects, Effect.JACK_BACK)
    return Table(play, revolution, jack_back, suit_lock, number_lock), effects


def _locks_suits(rules: Rules, pile: Play, play: Play) -> bool:
    jokers = pile.cards | play.cards > NATURALS
    return play.suits == pile.suits and (rules.joker_starts_lock or not jokers)


def _locks_numbers(table: Table, pile: Play, play: Play) -> bool:
    return pile.shape is play.shape is SET and lead_over(pile, play, table.reverse) == 1


_UNDONE = {Effect.REVOLUTION: Effect.COUNTER_REVOLUTION, Effect.JACK_BACK: Effect.JACK_BACK_ENDS}


def _toggle(was_on: bool, effects: Effects, toggled: Effect) -> tuple[bool, Effects]:
    if was_on:
        effects = tuple(_UNDONE[toggled] if effect is toggled else effect for effect in effects)
    return not was_on, effects
