"""Mistakes that other implementations of Daifugo have shipped."""

import json

import pytest

from config.core.errors import Conflict
from daifugo.engine import from_snapshot, judge, rules_for, to_snapshot, view_of
from tests.support.rounds import Position


def test_after_going_out_on_a_plain_play_everyone_answers_then_the_next_seat_leads():
    table = Position("SK | H4 H5 | D4 D5 | C4 C5", "basic").then("SK")
    for seat in (1, 2, 3):
        assert (table.pile, table.turn) == ("SK", seat)
        table.then("pass")
    assert (table.pile, table.turn) == ("", 1)


def test_after_going_out_on_an_eight_the_next_seat_leads():
    table = Position("S8 | H4 | D4", "basic").then("S8")
    assert (table.effects, table.pile, table.turn) == (["eight_cut", "went_out", "clear"], "", 1)


@pytest.mark.parametrize("card", ["S7", "S10", "SQ"])
def test_a_last_card_asks_no_choice(card):
    table = Position(f"{card} | H4 | D4", "party").then(card)
    assert (table.state.phase, table.turn) == ("play", 1)


def test_a_hand_emptied_by_a_bomb_is_out_and_gets_no_turn():
    table = Position("SQ S5 | HK | D4 D6", "party").then("SQ", "bomb K")
    assert (table.view().states[1], table.turn) == ("out", 2)


def test_one_card_led_locks_no_suit():
    table = Position("S4 S5 | H6 H9", "party").then("S4")
    assert table.then("H6").state.pile.suit_lock == 0


def test_a_first_finish_that_fouls_is_last_and_the_champion_does_not_fall():
    table = Position("S2 | H4 | D3", "party", previous=[1, 0, 2], exchange="none").then("S2")
    assert table.view().states == ["fouled", "playing", "playing"]
    last = table.then("pass", "pass", "H4").state.results[-1]
    assert (last.seat, str(last.reason.label)) == (0, "foul: went out on a 2")


def test_the_spade_three_led_after_a_jokers_trick_is_an_ordinary_lead():
    table = Position("JK S3 S9 | H4 H6", "party").then("JK", "pass", "S3")
    assert (table.effects, table.pile, table.turn) == ([], "S3", 1)


def test_playing_one_of_two_jokers_leaves_one():
    table = Position("JK JK S4 | H4", "party").then("JK")
    assert table.hand(0) == "S4 JK"
    assert table.then("pass", "JK").hand(0) == "S4"


def test_a_joker_with_no_reading_makes_the_strongest_stairs():
    rules = rules_for("basic")
    assert judge(rules, "S4 S5 JK").reading.words == ["S4", "S5", "JK=S6"]
    assert judge(rules, "S4 S5 JK", revolution=True).reading.words == ["JK=S3", "S4", "S5"]


def test_four_of_a_rank_and_a_joker_are_a_set_of_five():
    assert judge(rules_for("basic"), "S9 H9 D9 C9 JK").reading.size == 5


def test_four_jacks_fire_both_toggles():
    table = Position("SJ HJ DJ CJ S4 | H4", "party").then("SJ HJ DJ CJ").state.pile
    assert (table.revolution, table.jack_back, table.reverse) == (True, True, False)


@pytest.mark.parametrize("move", ["S4", "pass"])
def test_a_play_or_pass_during_the_exchange_or_after_the_end_is_refused(move):
    exchanging = Position("S4 S5 | H4 H5 H6", "basic", previous=[0, 1]).refusal(move)
    ended = Position("S5 | S4", "basic").then("S5").refusal(move)
    assert (type(exchanging), exchanging.code) == (Conflict, "wrong_phase")
    assert (type(ended), ended.code) == (Conflict, "round_over")


def test_an_open_choice_survives_a_reload():
    state = Position("S10 S4 S5 | H4", "party").then("S10").state
    stored = json.dumps(to_snapshot(state))
    view = view_of(from_snapshot(state.rules, json.loads(stored)), 0).to_json()
    assert (view["turn"], view["phase"], view["pick"]) == (0, "discard", {"min": 0, "max": 1})
