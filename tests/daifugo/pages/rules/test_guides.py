import re

import pytest

from daifugo import engine

# The exchange's example is two gifts, and no play.
WITH_A_PILE = [o for o in engine.OPTIONS.values() if len(o.example) > 1 and o.key != "exchange"]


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
    assert client.get("/judge/", {"pile": pile, "cards": cards} | switch).context["verdict"].legal
