import pickle

import pytest
from django.utils import translation

from daifugo import engine
from daifugo.engine.text.sentences import sentence

PLAIN = engine.Rules()
CLEAR = {"then": [{"do": "clear"}]}


def said(rule, rules=PLAIN):
    return str(sentence(engine.read_house_rule({"name": "Ours", **rule}), rules))


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Two 4s may go on a single 8, and clear the pile."),
        ("ja", "2枚の4は1枚の8の上に出せて、場が流れます。"),
        ("zh-hans", "两张4可以压单张8，打出后立即清场。"),
    ],
)
def test_a_sentence_is_translated_when_it_is_shown(language, words):
    made = sentence(engine.CATALOGUE["four_stop"].rules[0], engine.rules_for("basic"))
    with translation.override(language):
        assert str(pickle.loads(pickle.dumps(made))) == words


@pytest.mark.parametrize(
    ("when", "alone", "under_basic"),
    [
        ({}, "One or more cards of a rank clear", "Any single, set or stairs clears"),
        ({"min": 4}, "Four or more cards of a rank clear", "Any set or stairs of four or more"),
        ({"max": 1}, "A single card of any rank clears", None),
        ({"rank": "K"}, "One or more kings clear", "A play with any kings clears"),
        ({"rank": "8", "max": 1}, "A single 8 clears", "A play with exactly one 8 clears"),
        ({"rank": "A", "min": 2, "max": 3}, "Two to three aces clear", None),
        ({"rank": "JK"}, "Jokers played alone clear", None),
        ({"rank": "JK", "min": 2, "max": 2, "suits": ["S"]}, "Two jokers alone clear", None),
        ({"shape": "stairs", "rank": "Q"}, "Stairs through the queen clear", None),
        ({"shape": "stairs", "min": 7}, "Stairs of 7 or more cards clear", None),
        (
            {"rank": "5", "shape": "set", "suits": ["D", "H"], "natural": True},
            "One or more 5s (♥♦ only, no joker) clear",
            None,
        ),
    ],
)
def test_a_pattern_names_stairs_only_where_it_reaches_them(when, alone, under_basic):
    assert said({"when": when} | CLEAR).startswith(alone)
    assert said({"when": when} | CLEAR, engine.rules_for("basic")).startswith(under_basic or alone)


def test_counts_orders_and_several_powers():
    powers = [{"do": "skip"}, {"do": "discard", "count": 1}, {"do": "reverse"}]
    rule = {"when": {"rank": "6", "min": 2, "max": 2}, "on": {"rank": "5"}, "then": powers}
    assert said(rule | {"order": "normal"}) == (
        "Outside a revolution, two 6s played on one or more 5s skip 2 players, "
        "let you discard up to 1 card and reverse the direction of play."
    )
    assert "make you discard 1 card" in said(rule, engine.Rules(must_choose=True))


@pytest.mark.parametrize("language", ["en", "ja", "zh-hans"])
def test_each_power_has_words_of_its_own(language):
    with translation.override(language):
        every = {said({"when": {"rank": "9"}, "then": [{"do": do.value}]}) for do in engine.Do}
    assert len(every) == len(engine.Do)
    assert language == "en" or not any(char.islower() for words in every for char in words)
