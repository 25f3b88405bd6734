"""Turns, passing, going out and places."""

import pytest

from config.core.errors import Conflict
from daifugo.engine import IllegalMove, standings, title_for
from tests.support.rounds import Position

THREE_SEATS = "S3 S6 SK | H4 H7 HA | D5 D9 D2"


def test_play_goes_round_in_rising_seat_order():
    table = Position(THREE_SEATS, leader=1)
    assert [table.then(move).turn for move in ("H4", "D5", "S6")] == [2, 0, 1]
    assert (table.pile, table.state.pile_seat, table.state.leader) == ("S6", 0, 1)


def test_when_all_others_pass_the_pile_clears_and_its_player_leads():
    table = Position(THREE_SEATS).then("S3", "H4", "pass", "pass")
    assert (table.pile, table.turn, table.state.leader, table.effects) == ("", 1, 1, ["clear"])


def test_only_cards_in_hand_can_be_played():
    refusal = Position(THREE_SEATS).refusal("H4")
    assert isinstance(refusal, IllegalMove)
    assert (refusal.code, str(refusal)) == ("not_in_hand", "You do not hold 4♥.")


def test_a_choice_that_nobody_asked_for_is_a_conflict():
    refusal = Position(THREE_SEATS).refusal("discard S3")
    assert isinstance(refusal, Conflict)
    assert refusal.code == "wrong_phase"


@pytest.mark.parametrize(
    ("pass_lock", "turn", "state"), [(False, 1, "playing"), (True, 2, "locked_out")]
)
def test_pass_lock_keeps_a_passer_out_until_the_pile_clears(pass_lock, turn, state):
    table = Position(THREE_SEATS, pass_lock=pass_lock).then("S3", "pass", "D5", "S6")
    assert (table.turn, table.view().states[1]) == (turn, state)


def test_clearing_ends_lock_outs():
    table = Position(THREE_SEATS, pass_lock=True).then("S3", "pass", "pass", "S6")
    assert table.turn == 1


def test_beat_own_play_puts_the_player_at_the_end_of_the_line():
    table = Position(THREE_SEATS, beat_own_play=True).then("S3", "pass", "pass")
    assert (table.pile, table.turn) == ("S3", 0)
    assert table.then("S6", "pass", "pass", "pass").pile == ""
    assert table.turn == 0


def test_the_leader_must_play():
    table = Position(THREE_SEATS)
    assert not table.view().can_pass
    assert table.refusal("pass").code == "must_lead"


def test_under_lead_pass_the_next_player_may_lead():
    table = Position(THREE_SEATS, lead_pass=True, pass_lock=True).then("pass", "H4", "D5")
    assert (table.state.leader, table.turn) == (1, 1)
    assert table.view().states[0] == "locked_out"


def test_if_all_pass_the_lead_lock_outs_end_and_the_same_leader_starts_again():
    table = Position(THREE_SEATS, leader=1, lead_pass=True, pass_lock=True).then(*["pass"] * 3)
    assert (table.turn, table.view().states) == (1, ["playing"] * 3)


def test_twenty_passes_end_the_round_by_fewest_cards_then_lowest_seat():
    table = Position(
        "S4 S5 | H4 H5 | D4 | C4 | C2", lead_pass=True, leader=4, forbidden_finish=["strongest"]
    )
    table.then("C2", *["pass"] * 7, "C4", *["pass"] * 19)
    assert not table.state.over
    assert table.then("pass").effects == ["deadlock", "round_over"]
    assert table.places == [
        (3, "went_out"),
        (2, "deadlock"),
        (0, "deadlock"),
        (1, "deadlock"),
        (4, "foul_two"),
    ]


def test_places_are_finishers_the_one_left_the_fallen_then_fouls_earliest_last():
    table = Position(
        "S2 | JK | D4 | C5 C6 | H9 | H3 H4",
        previous=[3, 0, 1, 2, 4, 5],
        forbidden_finish=["joker", "strongest"],
        miyako_ochi=True,
    ).then("S2", "JK", *["pass"] * 4, "D4", "H9")
    assert table.places == [
        (2, "went_out"),
        (4, "went_out"),
        (5, "left_with_cards"),
        (3, "miyako_ochi"),
        (1, "foul_joker"),
        (0, "foul_two"),
    ]


@pytest.mark.parametrize(
    ("forbidden", "last", "reason"),
    [
        ("joker", "JK", "foul_joker"),
        ("joker", "S9 JK", "foul_joker"),
        ("strongest", "S2 H2", "foul_two"),
        ("strongest", "SK SA JK", "went_out"),
        ("strongest", "S3", "went_out"),
        ("weakest", "S3 S4 S5", "foul_three"),
        ("eight_cut", "S8", "foul_eight_cut"),
        ("eight_cut", "S7 S8 S9", "went_out"),
        ("spade_three", "S3", "foul_spade_three"),
        ("spade_three", "S3 H3", "went_out"),
    ],
)
def test_forbidden_finishes(forbidden, last, reason):
    def finish(*banned):
        table = Position(f"{last} | C4 C6", stairs=True, eight_cut=True, forbidden_finish=banned)
        return dict(table.then(last).places)[0]

    assert finish(forbidden) == reason
    assert finish() == "went_out"


def test_a_revolution_swaps_the_forbidden_ranks_but_jack_back_does_not():
    options = {"revolution": True, "jack_back": True, "forbidden_finish": ["strongest"]}
    revolted = Position("S5 H5 D5 C5 S3 | C9", **options).then("S5 H5 D5 C5", "pass", "S3")
    assert dict(revolted.places)[0] == "foul_three"
    assert dict(Position("SJ S9 | S3", **options).then("SJ", "S3").places)[1] == "went_out"


def test_a_foul_is_judged_before_its_own_revolution_which_still_fires():
    table = Position("S2 H2 D2 C2 | S5 | S6", revolution=True, forbidden_finish=["strongest"])
    assert table.then("S2 H2 D2 C2").effects == ["revolution", "foul"]
    assert table.state.pile.revolution


@pytest.mark.parametrize(("on", "state"), [(True, "fallen"), (False, "playing")])
def test_miyako_ochi_drops_the_champion_at_the_first_legal_finish(on, state):
    table = Position("S4 | H5 H6 | D5 | C5", previous=[1, 0, 2, 3], miyako_ochi=on).then("S4")
    assert table.view().states[1] == state
    assert (table.hand(1), table.turn) == (("", 2) if on else ("H5 H6", 1))


def test_a_champion_who_finishes_first_does_not_fall():
    table = Position("S4 | H5 | D3", previous=[0, 1, 2], miyako_ochi=True).then("S4", "H5")
    assert table.state.ranking == (0, 1, 2)


def test_gekokujo_reverses_last_rounds_places_whatever_fouls_came_before():
    def play(**options):
        table = Position(
            "S2 | H4 | D5 | C6", previous=[2, 3, 0, 1], forbidden_finish=["strongest"], **options
        )
        return table.then("S2", "pass", "pass", "pass", "H4")

    assert play(gekokujo=True, miyako_ochi=True).places == [(s, "gekokujo") for s in (1, 0, 3, 2)]
    assert not play().state.over


def test_gekokujo_needs_the_first_legal_finish():
    table = Position("S4 | H5 | D6 | C7", previous=[2, 3, 0, 1], gekokujo=True).then("S4", "H5")
    assert not table.state.over


@pytest.mark.parametrize(
    "titles",
    [
        "daifugo daihinmin",
        "daifugo heimin daihinmin",
        "daifugo fugo hinmin daihinmin",
        "daifugo fugo heimin heimin hinmin daihinmin",
    ],
)
def test_titles(titles):
    titles = titles.split()
    assert [title_for(place, len(titles)) for place in range(len(titles))] == titles


@pytest.mark.parametrize(
    ("points", "expected"), [(None, [3, 2, 1]), ([5, 1], [5, 1, 0]), ([4, 3, 2, 1], [4, 3, 2])]
)
def test_points_go_by_place(points, expected):
    table = Position("S4 | H5 | D6", points=points).then("S4", "H5")
    assert [result.points for result in table.state.results] == expected


def test_equal_points_share_a_place():
    assert standings([4, 7, 7, 1]) == [(1, 1, 7), (1, 2, 7), (3, 0, 4), (4, 3, 1)]
