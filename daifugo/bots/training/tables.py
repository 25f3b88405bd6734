"""The rule sets and table sizes that the policy trains on."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, Self

import numpy as np

from daifugo.bots.base import Array
from daifugo.bots.kernel.encoding import encode_round, encode_rules
from daifugo.engine import CATALOGUE, OPTIONS, PRESETS, Kind, Round, Rules, deal, start_round
from daifugo.engine.rules.catalogue import Entry

_USUAL = (3, 4, 4, 4, 4, 5, 5, 6)
# Each kind of table, and how often it comes. A kind is a preset (None for random options), the
# numbers of players, and the numbers of catalogue entries.
_MIX = {
    ("uecda", (5,), (0,)): 60,
    ("basic", (2, *_USUAL), (0,)): 8,
    ("party", _USUAL, (0,)): 8,
    ("federation_match", (4,), (0,)): 6,
    ("tycoon", (4,), (0,)): 1,
    ("president", _USUAL, (0,)): 1,
    ("president_party", _USUAL, (0,)): 2,
    ("president_french", _USUAL, (0,)): 2,
    ("basic", _USUAL, (1, 2, 3, 5, 8)): 11,
    ("party", _USUAL, (2, 3, 5, 8)): 15,
    (None, (2, *_USUAL, 7, 8), (0, 2, 4)): 12,
}
_WITH_TITLES = 0.85  # the share of rounds that follow another


def random_rules(rng: Random) -> Rules:
    options: dict[str, object] = {}
    for key, option in OPTIONS.items():
        if option.kind is Kind.SEVERAL:
            options[key] = [choice for choice in option.choices if rng.random() < 0.5]
        elif option.kind in (Kind.SWITCH, Kind.CHOICE):
            options[key] = rng.choice(list(option.choices) or [False, True])
    return Rules.from_json(options)


def with_entries(rules: Rules, entries: Sequence[Entry]) -> Rules:
    """These entries added, with the options that they are made for."""
    for entry in entries:
        rules = replace(rules, house_rules=rules.house_rules + entry.rules, **entry.unmet(rules))
    return rules


def random_table(rng: Random) -> Round:
    """The start of a round to learn from."""
    [(preset, sizes, counts)] = rng.choices(list(_MIX), list(_MIX.values()))
    entries = rng.sample(list(CATALOGUE.values()), rng.choice(counts))
    rules = with_entries(PRESETS[preset].rules if preset else random_rules(rng), entries)
    players = rng.choice(sizes)
    previous = rng.sample(range(players), players) if rng.random() < _WITH_TITLES else []
    return start_round(rules, deal(rules, players, rng), previous)[0]


class Tables(NamedTuple):
    """Starts of rounds, to be dealt afresh, and which of the `rule_sets` each is played by."""

    rule_sets: Array
    starts: Array
    played_by: Array

    @classmethod
    def of(cls, rounds: Sequence[Round]) -> Self:
        numbers = {rules: at for at, rules in enumerate({each.rules: 0 for each in rounds})}
        return cls(
            np.array([encode_rules(rules) for rules in numbers]),
            np.array([encode_round(each) for each in rounds]),
            np.array([numbers[each.rules] for each in rounds]),
        )
