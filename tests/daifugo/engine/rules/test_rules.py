"""Options and presets."""

import json
import pickle

import pytest
from hypothesis import given

from cards.notation import read_cards
from config.core.errors import Refusal
from daifugo.engine import OPTION_GROUPS, OPTIONS, PRESETS, Rules, preset_of, rules_for
from tests.support.needs import ROOT
from tests.support.rounds import rule_sets


def test_a_missing_option_is_off():
    on = {key: value for key, value in Rules.from_json({}).to_json().items() if value}
    assert on == {
        "first_lead": "random",
        "next_lead": "loser",
        "exchange": "none",
        "rich_give": "any",
        "equal_rank": "no",
        "stairs_jokers": "any",
        "tie_break": "share",
        "titles": "daifugo",
    }


@given(rule_sets)
def test_rules_survive_json_and_pickle(rules):
    for copy in (
        Rules.from_json(json.loads(json.dumps(rules.to_json()))),
        pickle.loads(pickle.dumps(rules)),
    ):
        assert (copy, hash(copy)) == (rules, hash(rules))


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("nine_cut", True),
        ("eight_cut", "yes"),
        ("eight_cut", 1),
        ("jokers", 3),
        ("jokers", True),
        ("jokers", [1]),
        ("stairs_revolution", 3),
        ("exchange", None),
        ("forbidden_finish", "joker"),
        ("forbidden_finish", ["ace"]),
        ("forbidden_finish", [{}]),
        ("points", []),
        ("points", [1.5]),
        ("points", [10**30]),
        ("points", [1] * 9),
    ],
)
def test_an_unknown_option_or_a_bad_value_is_refused_by_name(option, value):
    with pytest.raises(Refusal, match=option):
        rules_for("basic", {option: value})


def test_an_unknown_preset_is_refused_with_the_known_ones():
    with pytest.raises(Refusal, match="“poker”: choose from basic, party"):
        rules_for("poker")


def test_overrides_change_only_what_they_name():
    changed = rules_for("basic", {"suit_lock": True, "jokers": 0}).to_json()
    assert changed == rules_for().to_json() | {"suit_lock": True, "jokers": 0}


def test_a_preset_is_known_by_its_rules_in_any_order():
    assert (
        preset_of(rules_for("basic", {"forbidden_finish": ["weakest", "joker", "strongest"]}))
        == "basic"
    )
    assert preset_of(rules_for("basic", {"coup": True})) is None


def test_every_option_is_explained_and_in_one_group():
    assert [option for group in OPTION_GROUPS.values() for option in group] == [*OPTIONS.values()]
    for option in OPTIONS.values():
        assert str(option.explanation).endswith(".")
        assert all(read_cards(play) for play in option.example)


def test_the_manual_covers_every_option_and_preset():
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert [key for key in (*OPTIONS, *PRESETS) if f"| `{key}`" not in manual] == []
