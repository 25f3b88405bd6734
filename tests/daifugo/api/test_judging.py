"""None of these routes needs a token or a database."""

import pytest

from daifugo import engine

API = "/api/v1/daifugo/"


def test_a_legal_play_comes_with_its_reading_effects_and_foul(anonymous):
    reply = anonymous.post(f"{API}judge/", {"cards": "S6 S7 JK", "pile": ["H3", "H4", "H5"]})
    assert reply.json() == {
        "legal": True,
        "code": None,
        "detail": None,
        "reading": ["S6", "S7", "JK=S8"],
        "effects": ["eight_cut"],
        "foul": True,
    }


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ({}, None),
        ({"revolution": True}, "too_weak"),
        ({"revolution": True, "jack_back": True}, None),
        ({"locks": {"suits": ["H"]}}, "suit_locked"),
        ({"locks": {"suits": [], "number": True}}, "number_locked"),
        ({"locks": None}, None),
        ({"pile": ["H5", "D5"]}, "wrong_count"),
    ],
)
def test_the_table_decides_whether_a_king_beats_a_five(anonymous, table, code):
    reply = anonymous.post(f"{API}judge/", {"cards": ["SK"], "pile": ["H5"]} | table)
    assert (reply.status_code, reply.json()["legal"], reply.json()["code"]) == (200, not code, code)


def test_rules_change_the_preset(anonymous):
    ask = {"preset": "president", "cards": "S3", "pile": "JK"}
    assert not anonymous.post(f"{API}judge/", ask).json()["legal"]
    changed = anonymous.post(f"{API}judge/", ask | {"rules": {"spade_three": True}})
    assert changed.json()["effects"] == ["spade_three"]


@pytest.mark.parametrize(
    ("body", "code", "field"),
    [
        ({"cards": "S1"}, "unreadable_card", "cards"),
        ({"cards": "S4", "pile": "S5 H9"}, "not_a_play", "pile"),
        ({"cards": "S4", "locks": {"suits": ["X"]}}, "unreadable_suit", "locks"),
        ({"cards": "S4", "locks": {"suit": ["S"]}}, "unknown_field", "locks"),
        ({"cards": "S4", "preset": "poker"}, "unknown_preset", "preset"),
        ({"cards": "S4", "rules": {"jokers": 3}}, "bad_option", "jokers"),
        ({}, "invalid", "cards"),
    ],
)
def test_an_unreadable_question_is_refused_by_field(anonymous, body, code, field):
    reply = anonymous.post(f"{API}judge/", body)
    assert (reply.status_code, reply.json()["code"], *reply.json()["fields"]) == (400, code, field)


@pytest.mark.parametrize(
    ("query", "stronger"),
    [
        ("a=S2&b=HA", "a"),
        ("a=S2&b=HA&revolution=true", "b"),
        ("a=S2&b=HA&revolution=", "a"),
        ("a=S3&b=JK&revolution=1", "b"),
        ("a=S9,H9&b=D9 C9", "equal"),
        ("a=S9,H9&b=D9", None),
    ],
)
def test_compare(anonymous, query, stronger):
    assert anonymous.get(f"{API}compare/?{query}").json() == {"stronger": stronger}


def test_compare_names_the_side_that_it_cannot_read(anonymous):
    reply = anonymous.get(f"{API}compare/?a=S3&b=nonsense")
    assert (reply.status_code, *reply.json()["fields"]) == (400, "b")


def test_presets_give_every_option_by_preset_name(anonymous):
    presets = anonymous.get(f"{API}presets/").json()
    assert list(presets) == ["basic", "party", "federation", "tycoon", "president", "uecda"]
    assert all(list(options) == list(engine.OPTIONS) for options in presets.values())
    assert presets["tycoon"]["points"] == [30, 20, 10, 0]
