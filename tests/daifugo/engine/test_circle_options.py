"""The options that real tables publish, where the recorded rounds say little or nothing."""

import pytest

from config.core.errors import Refusal
from daifugo.engine import (
    PRESETS,
    Rules,
    from_snapshot,
    preset_of,
    reaches_target,
    rules_for,
    standings,
    stored_rules,
    to_snapshot,
)
from tests.support.rounds import Position

REVERSED = {"joker_reverses": True, "jack_back": True}


@pytest.mark.parametrize(
    ("options", "cards", "why"),
    [
        ({"max_set": 4}, "S5 H5 D5 C5 JK", "at most four cards"),
        ({"stairs_jokers": "none"}, "S4 JK S6", "may hold no joker"),
        ({"stairs_jokers": "inside"}, "S4 S5 JK", "either end"),
        ({"stairs_without_twos": True}, "SK SA S2", "may hold no 2"),
        ({"stairs_without_twos": True}, "SK SA JK=S2", "may hold no 2"),
    ],
)
def test_a_refusal_names_the_limit_that_it_broke(options, cards, why):
    hands = f"{cards.partition('=')[0]} H3 | H4"
    assert why in str(Position(hands, stairs=True, **options).refusal(cards).message)
    assert Position(hands, stairs=True).then(cards).hand(0) == "H3"


def test_reversed_jokers_follow_nothing():
    table = Position("SJ S3 | JK H4", **REVERSED).then("SJ")
    assert table.refusal("JK").code == "jokers_weakest"


def test_any_set_that_meets_the_suit_lock_beats_reversed_jokers():
    table = Position("JK JK S3 | S2 H2 D2 H4", joker_reverses=True)
    assert table.then("JK JK").refusal("S2 H2").code == "too_weak"
    pile = table.state.pile._replace(revolution=True, suit_lock=0b0101, number_lock=True)
    table.state = table.state._replace(pile=pile)
    assert table.refusal("S2 H2").code == "suit_locked"
    assert table.then("S2 D2").pile == "S2 D2"


def test_spade_three_still_clears_a_reversed_joker():
    table = Position("S5 H5 D5 C5 JK S4 | S3 H4", revolution=True, spade_three=True, **REVERSED)
    assert "spade_three" in table.then("S5 H5 D5 C5", "pass", "JK", "S3").effects


def test_a_demand_to_match_binds_one_player_and_survives_a_reload():
    table = Position("S7 S3 | H7 H3 | D9 JK | C9 C3", equal_rank="match", pass_lock=True)
    table.then("S7", "H7")
    assert from_snapshot(table.state.rules, to_snapshot(table.state)) == table.state
    assert [table.refusal(card).code for card in ("D9", "JK")] == ["must_match"] * 2
    assert table.then("pass", "C9", "pass", "pass").turn == 2


@pytest.mark.parametrize("blind", [False, True])
def test_the_weakest_card_goes_back_at_once(blind):
    options = {"exchange": "one", "rich_give": "weakest", "blind_exchange": blind}
    table = Position("S3 C3 S9 | S2 H5 C4", previous=(0, 1), **options)
    assert [table.hand(0), table.hand(1)] == ["S3 S9 S2", "C3 C4 H5"]
    assert (table.state.phase, [event.forced for event in table.events]) == ("play", [True] * 2)


@pytest.mark.parametrize(("blind", "kept"), [(False, "SA S2"), (True, "H4 S2")])
def test_only_an_open_exchange_can_return_the_tribute_itself(blind, kept):
    options = {"exchange": "one", "rich_give": "weakest", "blind_exchange": blind}
    assert Position("SA S2 | H3 H4", previous=(0, 1), **options).hand(0) == kept


def test_the_three_leads_from_where_the_exchange_left_it():
    options = {"exchange": "one", "rich_give": "weakest", "next_lead": "diamond_three"}
    assert Position("D3 S9 | H5 H6", previous=(0, 1), **options).turn == 1


@pytest.mark.parametrize(
    ("reset_every", "number", "is_last", "first"),
    [(0, 3, True, 7), (0, 3, False, 2), (4, 8, False, 7), (4, 3, True, 2)],
)
def test_the_bonus_is_for_the_end_of_a_set_or_else_of_the_game(reset_every, number, is_last, first):
    end = Position("S3 | H4", last_round_bonus=5, reset_every=reset_every).then("S3").state
    assert [each.points for each in end.scored(number, is_last=is_last)] == [first, 1]


@pytest.mark.parametrize(("total", "ends"), [(9, False), (10, True), (11, True), (12, False)])
def test_only_crossing_the_target_ends_play(total, ends):
    results = Position("S3 | H4").then("S3").state.results
    assert reaches_target(Rules(target_points=10), [total, 1], results) is ends


def test_equal_totals_go_by_firsts_and_then_seconds():
    places = [[2, 2, 3], [1, 3, 3], [1, 2, 4], [1, 2, 4]]
    assert [(each.place, each.seat) for each in standings([7] * 4, places)] == [
        *((1, 2), (1, 3), (3, 1), (4, 0))
    ]


@pytest.mark.parametrize(
    ("option", "value"),
    [("max_set", 5), ("target_points", 10_001), ("last_round_bonus", 101), ("tie_break", "")],
)
def test_a_bad_value_is_refused_by_name(option, value):
    with pytest.raises(Refusal, match=option):
        rules_for("basic", {option: value})


def test_a_corrected_preset_as_it_was_stored_keeps_its_rules_and_its_name():
    tycoon, match = (PRESETS[key].rules.to_json() for key in ("tycoon", "federation_match"))
    del tycoon["max_set"], tycoon["titles"], match["last_round_bonus"], match["house_rules"][1]
    old = [stored_rules(each) for each in (tycoon, match)]
    assert [preset_of(rules) for rules in old] == ["tycoon", "federation_match"]
    assert (old[0].max_set, old[0].titles, old[1].last_round_bonus) == (0, "tycoon", 0)
