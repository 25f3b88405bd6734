"""Each card power, on and off."""

import pytest

from daifugo.engine import Rules, judge
from tests.support.rounds import Position

POWERS = [
    ("revolution", "S6 H6 D6 C6", "S6 H6 D6", "revolution"),
    ("coup", "S9 H9 JK", "S9 H9 D9 C9", "revolution"),
    ("jack_back", "SJ", "SQ", "jack_back"),
    ("eight_cut", "S8 H8", "S9", "eight_cut"),
    ("sandstorm", "S3 H3 D3", "S3 H3 D3 C3", "sandstorm"),
    ("ambulance", "S9 H9", "S9 H9 D9", "ambulance"),
    ("rokurokubi", "S6 JK", "S6", "rokurokubi"),
    ("five_skip", "S5", "S6", "five_skip"),
    ("seven_pass", "S7", "S6", "seven_pass"),
    ("nine_reverse", "S9 H9", "S6", "nine_reverse"),
    ("ten_discard", "S10", "S6", "ten_discard"),
    ("queen_bomber", "SQ", "S6", "queen_bomber"),
]
FOUR_SEATS = "| H4 HK HA | D4 DK DA | C4 CK CA"


@pytest.mark.parametrize(("option", "fires", "near_miss", "effect"), POWERS)
def test_a_power_works_on_its_own_and_only_when_on(option, fires, near_miss, effect):
    assert judge(Rules(**{option: True}), fires).effects == (effect,)
    assert judge(Rules(**{option: True}), near_miss).effects == ()
    assert judge(Rules(), fires).effects == ()


@pytest.mark.parametrize(
    ("option", "cards"),
    [
        ("eight_cut", "S8"),
        ("sandstorm", "S3 H3 D3"),
        ("ambulance", "S9 H9"),
        ("rokurokubi", "S6 H6"),
    ],
)
def test_a_clearing_play_leaves_its_player_to_lead(option, cards):
    table = Position(f"{cards} SK {FOUR_SEATS}", **{option: True}).then(cards)
    assert (table.effects, table.pile, table.turn) == ([option, "clear"], "", 0)


def test_powers_fire_inside_stairs_only_with_stairs_effects():
    rules = {"stairs": True, "seven_pass": True, "eight_cut": True}
    assert judge(Rules(**rules), "S7 JK S9").effects == ()
    assert judge(Rules(**rules, stairs_effects=True), "S7 JK S9").effects == (
        "seven_pass",
        "eight_cut",
    )


@pytest.mark.parametrize(("length", "revolts"), [(0, []), (4, [4, 5]), (5, [5])])
def test_stairs_revolution(length, revolts):
    rules, run = Rules(stairs=True, stairs_revolution=length), ["S3", "S4", "S5", "S6", "S7"]
    assert [size for size in (3, 4, 5) if judge(rules, run[:size]).effects] == revolts


def test_a_revolution_outlasts_the_pile_until_a_counter_revolution():
    table = Position("S6 H6 D6 C6 S9 H9 D9 C9 SK | S4", revolution=True).then("S6 H6 D6 C6", "pass")
    assert table.state.pile.revolution
    assert table.then("S9 H9 D9 C9").effects == ["counter_revolution"]
    assert not table.state.pile.revolution


def test_jack_back_lasts_until_the_pile_clears():
    table = Position("SJ S5 | H4 HK", jack_back=True).then("SJ")
    assert table.refusal("HK").code == "too_weak"
    assert not table.then("H4", "pass").state.pile.jack_back


def test_a_second_jack_turns_jack_back_off():
    table = Position(
        "SJ SQ SK S3 | H9 H10 HJ H3",
        "party",
        seven_pass=False,
        nine_reverse=False,
        ten_discard=False,
    )
    table.then("SJ SQ SK", "bomb", "H9 H10 HJ")
    assert (table.effects, table.state.pile.jack_back) == (["jack_back_ends"], False)


def test_spade_three_beats_only_a_lone_joker_under_any_order_or_lock():
    rules, locks = Rules(spade_three=True), {"suits": ["H"], "number": True}
    assert judge(rules, "S3", "JK", revolution=True, locks=locks).effects == ("spade_three",)
    assert not judge(rules, "H3", "JK").legal
    assert not judge(rules, "S3 H3", "JK JK").legal
    assert not judge(Rules(), "S3", "JK").legal
    assert Position("JK S9 | S3 S4", spade_three=True).then("JK", "S3").pile == ""


@pytest.mark.parametrize("pile", ["S2", "JK JK", "H9 H10 HJ HQ", "S2 H2 D2"])
def test_a_sandstorm_goes_on_any_pile(pile):
    locks = {"suits": ["C"], "number": True}
    assert judge(Rules(stairs=True, sandstorm=True), "S3 H3 D3", pile, locks=locks).legal
    assert not judge(Rules(stairs=True), "S3 H3 D3", pile).legal


def test_an_ambulance_must_follow_the_pile():
    assert judge(Rules(ambulance=True), "S9 H9", "SK HK").code == "too_weak"


def test_matching_suits_lock_them_until_the_pile_clears():
    table = Position("H4 SK HK S3 | H9 C3", suit_lock=True).then("H4", "H9")
    assert table.effects == ["suit_lock"]
    assert table.refusal("SK").code == "suit_locked"
    assert table.then("HK", "pass").state.pile.suit_lock == 0
    assert judge(Rules(), "H9", "H4").effects == ()


def test_a_suit_lock_needs_exactly_the_same_suits():
    rules = Rules(suit_lock=True, stairs=True)
    assert judge(rules, "S9 D9", "S4 H4").effects == ()
    assert judge(rules, "S7 S8 S9", "S3 S4 S5").effects == ("suit_lock",)


@pytest.mark.parametrize(("cards", "pile"), [("S9 JK=H9", "S4 H4"), ("S9 H9", "S4 JK=H4")])
def test_a_joker_starts_a_lock_only_with_joker_starts_lock(cards, pile):
    assert judge(Rules(suit_lock=True), cards, pile).effects == ()
    assert judge(Rules(suit_lock=True, joker_starts_lock=True), cards, pile).effects == (
        "suit_lock",
    )


def test_one_rank_up_locks_the_numbers():
    table = Position("D4 H6 H7 | S5 S9", number_lock=True).then("D4", "S5")
    assert table.effects == ["number_lock"]
    assert table.refusal("H7").code == "number_locked"
    assert table.then("H6").pile == "H6"
    assert judge(Rules(), "S5", "D4").effects == ()
    assert judge(Rules(number_lock=True), "S6", "D4").effects == ()


def test_both_locks_can_start_at_once():
    rules = Rules(suit_lock=True, number_lock=True)
    assert judge(rules, "S4", "S5", revolution=True).effects == ("suit_lock", "number_lock")


def test_each_five_skips_one_player_who_is_not_locked_out():
    table = Position(f"S5 H5 S2 {FOUR_SEATS} HQ DQ", five_skip=True, pass_lock=True).then("S5 H5")
    assert (table.turn, table.events[-1].skipped) == (3, (1, 2))
    assert table.view().states == ["playing", "skipped", "skipped", "playing"]
    assert table.then("HQ DQ", "pass").turn == 1


@pytest.mark.parametrize(("beat_own_play", "pile"), [(False, ""), (True, "S5 H5")])
def test_spare_fives_do_nothing(beat_own_play, pile):
    table = Position("S5 H5 S2 | H4", five_skip=True, beat_own_play=beat_own_play).then("S5 H5")
    assert (table.pile, table.turn) == (pile, 0)


def test_nines_reverse_the_direction_once_for_the_rest_of_the_round():
    table = Position(f"S9 H9 S3 S5 {FOUR_SEATS}", nine_reverse=True).then("S9 H9")
    assert table.turn == 3
    assert table.then("pass", "pass", "pass", "S3").turn == 3


def test_sevens_give_up_to_one_card_each_to_the_next_player():
    table = Position(f"S7 H7 S3 S5 S6 {FOUR_SEATS}", seven_pass=True).then("S7 H7")
    assert table.view().to_json()["pick"] == {"min": 0, "max": 2, "to": 1}
    assert str(table.refusal("give S3 S5 S6")) == "Choose at most 2 cards."
    assert table.then("give S3").hand(1) == "S3 H4 HK HA"
    assert (table.events[-1].to, table.turn) == (1, 1)


def test_tens_discard_face_up_and_going_out_that_way_is_no_foul():
    table = Position("S10 JK | H4", ten_discard=True, forbidden_finish=["joker"])
    table.then("S10", "discard JK")
    assert table.places[0] == (0, "went_out")
    assert table.events[-1].seen_by(None).words == ["JK"]


def test_queens_bomb_ranks_from_every_hand():
    table = Position(f"SQ S4 S9 {FOUR_SEATS}", queen_bomber=True).then("SQ")
    assert str(table.refusal("bomb 4 K")) == "Name at most 1 rank."
    table.then("bomb 4")
    assert [table.hand(seat) for seat in range(4)] == ["S9", "HK HA", "DK DA", "CK CA"]
    assert table.events[-1].to_json()["bombed"][3] == {"seat": 3, "cards": ["C4"]}


def test_a_play_resolves_toggles_then_give_discard_bomb_then_the_clear():
    run = "S7 S8 S9 S10 SJ SQ"
    table = Position(f"{run} S3 S5 S6 {FOUR_SEATS}", "party").then(run)
    assert (table.state.pile.reverse, table.state.direction) == (False, -1)
    assert [table.then(move).state.phase for move in ("give S3", "discard S5")] == [
        "discard",
        "bomb",
    ]
    assert (table.hand(3), table.pile) == ("S3 C4 CK CA", run)
    assert table.then("bomb").effects == ["clear"]
    assert table.turn == 0


def test_emptied_hands_go_out_player_first_then_by_the_direction_in_force():
    table = Position("S9 S10 SJ SQ S4 | H4 | D4 | C4 CK", "party").then("S9 S10 SJ SQ", "discard")
    assert table.then("bomb 4").state.ranking == (0, 2, 1, 3)
