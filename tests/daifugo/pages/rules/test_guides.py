import re

import pytest

from daifugo import engine
from daifugo.wording.examples import IN_WORDS

OF_GIFTS = ("exchange", "rich_give")
WITH_A_PILE = [o for o in engine.OPTIONS.values() if len(o.example) > 1 and o.key not in OF_GIFTS]
ALSO_ASKED = {
    "equal_rank": {"equal_rank": "yes"},
    "four_clears": {"equal_rank": "yes"},
    "joker_reverses": {"revolution_now": "on"},
}


@pytest.mark.parametrize(
    ("preset", "values"),
    [
        ("basic", ["One joker", "The weakest rank", "number of players down to 1", "8-cut"]),
        ("federation", ["Two jokers", "3♠ alone", "6 / 4 / 2 / 0", "Even deal"]),
        ("president", ["No jokers", "<dd>None</dd>", "2 / 1", "Last round’s winner"]),
    ],
)
def test_the_rule_book_gives_each_presets_values(client, preset, values):
    entry = re.search(f'id="preset-{preset}".*?</li>', client.get("/rules/").text, re.DOTALL)[0]
    assert [value for value in values if value not in entry] == []


def test_how_to_play_explains_tricks_and_dimmed_cards(client):
    page = client.get("/how-to-play/").text
    assert "are called a trick" in page
    assert "dimmed. Tap one to see why." in page


@pytest.mark.parametrize("option", WITH_A_PILE, ids=lambda option: option.key)
def test_the_judge_agrees_with_each_example_in_the_rule_book(client, db, option):
    pile, cards = option.example[-2:]
    switch = {option.key: "on"} if option.kind is engine.Kind.SWITCH else {}
    asked = {"pile": pile, "cards": cards} | switch | ALSO_ASKED.get(option.key, {})
    assert client.get("/judge/", asked).context["verdict"].legal


@pytest.mark.parametrize(
    ("key", "value", "cards"),
    [
        ("max_set", 4, "S7 H7 D7 C7 JK"),
        ("stairs_jokers", "inside", "H4 H5 JK"),
        ("stairs_without_twos", True, "SK SA S2"),
    ],
)
def test_what_an_example_in_words_forbids_is_forbidden_by_that_option(client, key, value, cards):
    assert str(IN_WORDS[key]) in client.get("/rules/").text
    assert engine.judge(engine.rules_for("basic"), cards).legal
    assert engine.judge(engine.rules_for("basic", {key: value}), cards).code == "not_a_play"
