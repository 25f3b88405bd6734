"""How large a view can be. Nearly all of it is `legal_plays`, whose readings name their rules."""

import json
from collections.abc import Collection, Iterable
from functools import reduce
from operator import or_

from config.core.errors import Refusal
from config.core.text import phrase
from daifugo.engine.hands import joined
from daifugo.engine.plays import Play, all_plays
from daifugo.engine.rules.rule_set import Rules, kept_with_rules

# No reply may pass 5 MB. The legal plays get this much, and the rest needs far less than 0.3 MB.
PLAYS_BYTES = 4_700_000
# Upper bounds in bytes of JSON: a reading's fixed part, each card (listed twice), and each effect.
_READING, _CARD, _EFFECT = 160, 12, 22


def fit_a_view(rules: Rules, plays: Iterable[Play]) -> bool:
    """Whether these plays, with the names of their house rules, fit whatever the pile is."""
    return sum(_bytes_of(rules, play) for play in plays) <= PLAYS_BYTES


def check_hands(rules: Rules, hands: Collection[int]) -> None:
    """Refuse staged hands that would not fit. Each play is weighed once, for all of them."""
    every = all_plays(rules, reduce(or_, hands, 0))
    weighed = [(play.cards, _bytes_of(rules, play)) for play in every]
    if sum(size for _cards, size in weighed) <= PLAYS_BYTES:
        return
    for hand in {joined(0, hand) for hand in hands}:
        if sum(size for cards, size in weighed if cards & hand == cards) > PLAYS_BYTES:
            why = phrase(
                "Under these house rules, a hand of %(count)d cards has too many plays to list. "
                "Stage fewer cards in it, or use fewer house rules or shorter names.",
                count=hand.bit_count(),
            )
            raise Refusal("view_too_large", why)


def _bytes_of(rules: Rules, play: Play) -> int:
    return _READING + _CARD * play.size + _bytes_named(rules, rules.compiled.matched_by(play))


@kept_with_rules
def _bytes_named(rules: Rules, triggers: int) -> int:
    compiled = rules.compiled
    names = {rule.name for rule in compiled.rules_in(triggers & compiled.house)}
    powers = {power.do for rule in compiled.rules_in(triggers) for power in rule.then}
    return len(json.dumps([*names], ensure_ascii=False).encode()) + _EFFECT * len(powers)
