"""Options that only refine another one, and so do nothing while that one is off."""

from collections.abc import Callable
from typing import NamedTuple

from config.core.text import Phrase, phrase
from daifugo import engine
from daifugo.engine import Do, Rules
from daifugo.engine.rules.leads import leading_card
from daifugo.wording.cautions import Caution, Fix


class _Need(NamedTuple):
    met: Callable[[Rules], object]
    why: Phrase
    fix: Fix


_JOKER = _Need(lambda rules: rules.jokers, phrase("the deck has no joker."), {"jokers": 1})
_STAIRS = _Need(lambda rules: rules.stairs, phrase("stairs are not a play."), {"stairs": True})
_STAIRS_OR_EMPEROR = _STAIRS._replace(met=lambda rules: rules.stairs or rules.emperor)
_LEAD_BY_A_THREE = _Need(
    lambda rules: leading_card(rules, previous=()) or leading_card(rules, previous=(0, 1)),
    phrase("nobody leads by holding a three."),
    {"first_lead": "diamond_three"},
)
_EXCHANGE = _Need(
    lambda rules: rules.exchange != "none", phrase("there is no exchange."), {"exchange": "two_one"}
)
_SUIT_LOCK = _Need(
    lambda rules: rules.locks_suits, phrase("nothing here locks suits."), {"suit_lock": True}
)
_JACK_BACK = _Need(
    lambda rules: Do.BACK in rules.compiled.powers,
    phrase("nothing here starts jack-back."),
    {"jack_back": True},
)
_REVERSAL = _Need(
    lambda rules: rules.compiled.powers & {Do.REVOLUTION, Do.BACK},
    phrase("nothing here reverses the order."),
    {"revolution": True},
)
_EQUAL_SETS = _Need(
    lambda rules: rules.equal_rank != "no" or rules.compiled.can_beat & rules.compiled.house,
    phrase("a set may not go on one of the same rank."),
    {"equal_rank": "yes"},
)
_RANK_FOUL = _Need(
    lambda rules: {"strongest", "weakest"} & {*rules.forbidden_finish},
    phrase("neither the strongest nor the weakest rank is a forbidden finish."),
    {},
)

_NEEDS = {
    "lead_holds_card": [_LEAD_BY_A_THREE],
    "blind_exchange": [_EXCHANGE],
    "stairs_overlap": [_STAIRS_OR_EMPEROR],
    "stairs_effects": [_STAIRS_OR_EMPEROR],
    "stairs_revolution": [_STAIRS],
    "joker_beyond_ends": [_STAIRS, _JOKER],
    "spade_three": [_JOKER],
    "rich_give": [_EXCHANGE],
    "max_set": [_JOKER],
    "stairs_jokers": [_STAIRS, _JOKER],
    "stairs_without_twos": [_STAIRS_OR_EMPEROR],
    "joker_reverses": [_JOKER, _REVERSAL],
    "four_clears": [_EQUAL_SETS],
    "joker_starts_lock": [_SUIT_LOCK, _JOKER],
    "foul_follows_back": [_JACK_BACK, _RANK_FOUL],
}


def option_caution(option: engine.Option, rules: Rules) -> Caution | None:
    """Why an option that is on can never take effect, if that is so."""
    if getattr(rules, option.key) == option.default:
        return None
    unmet = (need for need in _NEEDS.get(option.key, ()) if not need.met(rules))
    return next((Caution.never_fires(need.why, need.fix) for need in unmet), None)
