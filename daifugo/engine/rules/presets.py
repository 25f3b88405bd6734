"""The rule sets that come ready-made."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from config.core.errors import Refusal
from config.core.text import Phrase, excerpt, phrase
from daifugo.engine.rules.catalogue import CATALOGUE, JOKER_PAIR_CLEARS, TWOS_END_THE_TRICK
from daifugo.engine.rules.rule_set import Rules


@dataclass(frozen=True, slots=True)
class Preset:
    name: Phrase
    description: Phrase
    rules: Rules
    rounds: int | None = None  # the length that pages offer it with, if it has one


_BASIC = Rules(
    jokers=1,
    exchange="two_one",
    stairs=True,
    stairs_overlap=True,
    stairs_effects=True,
    revolution=True,
    eight_cut=True,
    forbidden_finish=("joker", "strongest", "weakest"),
)
_FEDERATION = Rules(
    jokers=2,
    even_deal=True,
    exchange="two_one",
    pass_lock=True,
    stairs=True,
    stairs_overlap=True,
    joker_beyond_ends=True,
    revolution=True,
    eight_cut=True,
    spade_three=True,
    suit_lock=True,
    miyako_ochi=True,
    forbidden_finish=("joker", "strongest", "eight_cut", "spade_three"),
    points=(6, 4, 2, 0),
)
_PRESIDENT = Rules(next_lead="winner", exchange="one", points=(2, 1), titles="president")

DEFAULT_PRESET = "basic"
PRESETS = {
    "basic": Preset(
        phrase("Basic"), phrase("Stairs, revolution and the 8-cut: the place to start."), _BASIC
    ),
    "party": Preset(
        phrase("Party"),
        phrase("Skips, gifts, bombs and locks: most ranks have a power."),
        replace(
            _BASIC,
            jokers=2,
            pass_lock=True,
            stairs_revolution=4,
            spade_three=True,
            suit_lock=True,
            miyako_ochi=True,
            five_skip=True,
            seven_pass=True,
            nine_reverse=True,
            ten_discard=True,
            jack_back=True,
            queen_bomber=True,
            forbidden_finish=("joker", "strongest", "eight_cut"),
        ),
    ),
    "federation": Preset(
        phrase("Federation-style"),
        phrase("Tournament play for four, with even hands, suit locks and strict finishes."),
        _FEDERATION,
    ),
    "tycoon": Preset(
        phrase("Tycoon-style"),
        phrase("Sets only, two jokers, and a champion who must win again or fall."),
        Rules(
            jokers=2,
            first_lead="diamond_three",
            exchange="two_one",
            revolution=True,
            eight_cut=True,
            spade_three=True,
            miyako_ochi=True,
            max_set=4,
            points=(30, 20, 10, 0),
            titles="tycoon",
        ),
    ),
    "president": Preset(
        phrase("President-style"),
        phrase("The plain Western game: sets only, no jokers and no powers."),
        _PRESIDENT,
    ),
    "uecda": Preset(
        phrase("UECda contest"),
        phrase("The rules of the UEC Computer Daihinmin contest, made for five players."),
        Rules(
            jokers=1,
            first_lead="diamond_three",
            next_lead="diamond_three",
            exchange="two_one",
            pass_lock=True,
            lead_pass=True,
            beat_own_play=True,
            stairs=True,
            stairs_effects=True,
            stairs_revolution=5,
            joker_beyond_ends=True,
            revolution=True,
            eight_cut=True,
            spade_three=True,
            suit_lock=True,
            joker_starts_lock=True,
        ),
    ),
    "federation_match": Preset(
        phrase("Federation-style match"),
        phrase("Tournament play in sets of four rounds, with a blind exchange."),
        replace(
            _FEDERATION,
            blind_exchange=True,
            reset_every=4,
            last_round_bonus=2,
            house_rules=(*CATALOGUE["six_cards"].rules, *JOKER_PAIR_CLEARS.rules),
        ),
        rounds=12,
    ),
    "president_party": Preset(
        phrase("President party"),
        phrase("The Western game with extras: matching skips, and 2s and fours of a kind clear."),
        replace(
            _PRESIDENT,
            first_lead="club_three",
            exchange="two_one",
            equal_rank="skip",
            house_rules=CATALOGUE["twos_clear"].rules + CATALOGUE["four_bombs"].rules,
        ),
    ),
    "president_french": Preset(
        phrase("French President"),
        phrase("Match a rank and the next player must too. A 2 clears, as does completing four."),
        replace(
            _PRESIDENT,
            exchange="two_one",
            next_lead="loser",
            points=None,
            equal_rank="match",
            four_clears=True,
            house_rules=TWOS_END_THE_TRICK.rules,
            forbidden_finish=("strongest",),
        ),
    ),
}

# How 1.1.0 had the presets that were since corrected. Stored rules keep their name.
_AS_RELEASED: dict[str, dict[str, Any]] = {
    "tycoon": {"max_set": 0},
    "federation_match": {"last_round_bonus": 0, "house_rules": CATALOGUE["six_cards"].rules},
}
# Release 1.0.0 had no `titles`, so its games hold their presets with the default ones.
_BY_RULES = {
    replace(preset.rules, titles=titles, **changes): key
    for key, preset in PRESETS.items()
    for titles in (preset.rules.titles, Rules.titles)
    for changes in ({}, _AS_RELEASED.get(key, {}))
}


def rules_for(preset: str = DEFAULT_PRESET, overrides: Mapping[str, Any] | None = None) -> Rules:
    """A preset's rules, with any options changed."""
    if preset not in PRESETS:
        unknown = phrase(
            "There is no preset called “%(name)s”: choose from %(presets)s.",
            name=excerpt(preset),
            presets=", ".join(PRESETS),
        )
        raise Refusal("unknown_preset", unknown, "preset")
    return Rules.from_json({**PRESETS[preset].rules.to_json(), **(overrides or {})})


def preset_of(rules: Rules) -> str | None:
    """The preset that has or had these rules, if any. It need not have its own titles."""
    return _BY_RULES.get(rules)


def nearest_preset(rules: Rules) -> str:
    """The preset that the fewest changes turn into these rules."""
    return min(PRESETS, key=lambda key: len(rules.changes_from(PRESETS[key].rules)))


def stored_rules(options: Mapping[str, Any]) -> Rules:
    """As `Rules.from_json`, but a preset that 1.0.0 stored without `titles` gets its titles."""
    rules = Rules.from_json(options)
    preset = None if "titles" in options else preset_of(rules)
    return replace(rules, titles=PRESETS[preset].rules.titles) if preset else rules
