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
    ask = {"preset": "basic", "cards": "S3", "pile": "JK"}
    assert not anonymous.post(f"{API}judge/", ask).json()["legal"]
    changed = anonymous.post(f"{API}judge/", ask | {"rules": {"spade_three": True}})
    assert changed.json()["effects"] == ["spade_three"]


@pytest.mark.parametrize(
    ("preset", "cards", "pile", "code", "detail"),
    [
        ("president", "JK", "S2", "too_many_jokers", "These rules have no jokers."),
        ("basic", "JK JK", "S4 H4", "too_many_jokers", "These rules have only 1 joker."),
        ("basic", "S6 JK", "S4 JK", "too_many_jokers", "These rules have only 1 joker."),
        ("party", "JK JK", "S4 JK", "too_many_jokers", "These rules have only 2 jokers."),
        ("basic", "S5 S6 S7", "S4 S5 S6", "duplicate_card", "5♠ 6♠ cannot be in both"),
    ],
)
def test_what_the_deck_cannot_hold_is_not_legal(anonymous, preset, cards, pile, code, detail):
    reply = anonymous.post(f"{API}judge/", {"preset": preset, "cards": cards, "pile": pile}).json()
    assert (reply["legal"], reply["code"], reply["reading"]) == (False, code, None)
    assert reply["detail"].startswith(detail)


@pytest.mark.parametrize(
    ("question", "code", "remarks"),
    [
        ({"jack_back": True}, "too_weak", ["no_jack_back"]),
        ({"revolution": True, "preset": "president"}, "too_weak", ["no_revolution"]),
        ({"revolution": True, "preset": "president", "rules": {"coup": True}}, "too_weak", []),
        (
            {"locks": {"suits": ["S"], "number": True}},
            "number_locked",
            ["no_suit_lock", "no_number_lock"],
        ),
        ({"preset": "party", "jack_back": True, "pile": []}, None, ["no_pile"]),
        ({"pile": "SK"}, "too_weak", ["duplicate_card"]),
    ],
)
def test_a_position_that_the_rules_cannot_reach_is_remarked_on(anonymous, question, code, remarks):
    reply = anonymous.post(f"{API}judge/", {"cards": "SK", "pile": "H5"} | question).json()
    assert (reply["code"], [each["code"] for each in reply.get("remarks", [])]) == (code, remarks)


def test_the_state_is_what_is_sent_whatever_the_pile_did(anonymous):
    ask = {"preset": "party", "cards": "S6", "pile": "HJ"}
    assert anonymous.post(f"{API}judge/", ask).json()["code"] == "too_weak"
    assert anonymous.post(f"{API}judge/", ask | {"jack_back": True}).json()["legal"]


@pytest.mark.parametrize(
    ("body", "code", "field"),
    [
        ({"cards": "X9"}, "unreadable_card", "cards"),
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
        ("a=S2&b=JK&revolution=1&joker_reverses=1", "a"),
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
    assert list(presets) == [
        *("basic", "party", "federation", "tycoon", "president", "uecda"),
        *("federation_match", "president_party", "president_french"),
    ]
    assert all(list(options) == list(engine.OPTIONS) for options in presets.values())
    assert presets["tycoon"]["points"] == [30, 20, 10, 0]
