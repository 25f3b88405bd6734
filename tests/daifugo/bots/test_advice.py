"""Hints and reviews."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings

from daifugo.bots import Budget, Review, hint, review
from daifugo.bots.advice import Rated, assess, rate, reason_for
from daifugo.bots.reasons import reasons_to_prefer
from daifugo.engine import IllegalMove, check, view_of
from daifugo.services.steps.findings import ASKED
from tests.support.rounds import Position, as_move, new_rounds, random_play


@pytest.mark.parametrize(
    ("hands", "preset", "moves", "suggested", "reason"),
    [
        ("S9 H9 | C4", "basic", [], "S9 H9", "go_out"),
        ("S2 | C4", "basic", [], "S2", "forced_foul"),
        ("S8 S4 | C5 C6", "basic", [], "S8", "sure_finish"),
        ("SK S4 | C5 C6", "basic", ["SK"], "pass", "no_play"),
        ("SK S4 | C2", "basic", ["SK"], "pass", "avoid_foul"),
        ("SK S4 S6 | C5", "uecda", ["SK", "pass"], "pass", "take_the_lead"),
        ("S10 S2 | C5", "party", ["S10"], "discard S2", "pick_to_finish"),
    ],
)
def test_a_hint_is_a_move_and_a_plain_reason(hands, preset, moves, suggested, reason):
    table = Position(hands, preset).then(*moves)
    assert hint(table.view(), table.history()) == (as_move(suggested), reason)


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ([], "S4", "lead_weak"),
        ([], "SA", "fight_for_lead"),
        ([], "S8", "clear"),
        ([], "S7", "use_power"),
        ([], "S6 H6 D6 C6", "revolution"),
        (["S4", "H5", "pass"], "SA", "fight_for_lead"),
        (["S4", "H5", "pass"], "H6", "lock"),
        (["S4", "C9", "pass"], "pass", "save_strength"),
        (["S7"], "give S4", "pick_weakest"),
        (["S7"], "give SA", "pick_spare"),
        (["S7"], "give", "pick_nothing"),
    ],
)
def test_the_reason_fits_the_move(moves, move, reason):
    hands = "S4 S6 H6 D6 C6 S7 S8 SA | H5 C9 CJ CK | D3 D5 D9 DK"
    table = Position(hands, "party", five_skip=False, nine_reverse=False).then(*moves)
    assert reason_for(table.view(), check(table.state, as_move(move)) or as_move(move)) == reason


@settings(max_examples=3)
@given(new_rounds())
def test_under_any_rules_advice_is_legal_and_any_move_can_be_reviewed(new_round):
    start, events, rng = new_round
    for state, event, _ in random_play(start, rng):
        if len(events) % 5 == 0 or state.choices:
            view, history = view_of(state, state.turn), [e.seen_by(state.turn) for e in events]
            check(state, hint(view, history).move)
            verdict = review(view, history, event.move, rng, Budget(playouts=4))
            assert 0 <= verdict.places_lost < len(state.hands)
            if verdict.better:
                assert verdict.better != event.move
                check(state, verdict.better)
        events.append(event)


def test_a_blunder_is_shown_the_better_move_and_the_places_it_lost():
    table = Position("S5 JK | H4 H6 H9 | D4 D6 D9 | C4 C6 C9", "basic")
    verdict = pickle.loads(pickle.dumps(review(table.view(), [], as_move("S5"))))
    assert (verdict.better, verdict.reason) == (as_move("JK"), "sure_finish")
    assert 2 < verdict.places_lost <= 3


def test_the_best_move_an_equal_one_and_a_forced_one_lose_nothing():
    table = Position("S8 H8 S5 | H4 H6 | D4 D6", "basic")
    assert review(table.view(), [], as_move("S8 H8")) == Review()
    assert review(table.view(), [], as_move("H8")) == Review()
    assert review(table.then("S5", "H6").view(), table.history(), as_move("pass")) == Review()


def test_a_move_that_could_not_have_been_made_is_refused():
    with pytest.raises(IllegalMove):
        review(Position("S5 S6 | H4").view(), [], as_move("H4"))


@pytest.mark.parametrize(
    ("lead", "better", "played", "reasons"),
    [
        ("S4", "H5", "HA", ["shed"]),
        ("S4", "H5", "H7", []),
        # Passing keeps the best card too, and so does a weak play.
        ("S4", "H5", "pass", []),
        ("S4", "pass", "H5", []),
        ("S4", "pass", "HA", ["save_strength"]),
        # That it is the only play says nothing against a pass.
        ("SJ", "HA", "pass", ["fight_for_lead"]),
    ],
)
def test_a_move_is_called_better_only_for_what_the_other_does_not_do(lead, better, played, reasons):
    table = Position("S4 S6 S9 SJ | H5 H7 HA | D4 D6 D9", "basic").then(lead)
    moves = (check(table.state, as_move(each)) or as_move(each) for each in (better, played))
    assert list(reasons_to_prefer(table.view(), *moves, next_hint=None)) == reasons


def test_the_candidates_are_best_first_and_hold_the_move_made():
    table = Position("S5 JK | H4 H6 H9 | D4 D6 D9 | C4 C6 C9", "basic")
    best, *rest = assess(table.view(), [], as_move("S5"), Random(0), Budget(playouts=90)).candidates
    assert best == (as_move("JK"), 1, True)
    assert (as_move("S5"), False) in [(each.move, each.within_noise) for each in rest]


@pytest.mark.parametrize(("move", "is_right"), [("S5", False), ("JK", True)])
def test_one_more_move_is_rated_from_the_reviews_best(move, is_right):
    view = Position("S5 JK | H4 H6 H9 | D4 D6 D9 | C4 C6 C9", "basic").view()
    best = Rated(as_move("JK"), 1.25, True)
    rated = rate(view, [], as_move(move), best, Random(0), Budget(playouts=90))
    assert (rated.move, rated.within_noise) == (as_move(move), is_right)
    assert rated.expected_place == 1.25 if is_right else 1.25 < rated.expected_place <= 4


def test_a_review_that_gets_no_time_still_makes_its_least_playouts():
    view, move = Position("S9 S2 | C4 C5", "basic").view(), as_move("S9")
    starved = ASKED.budget._replace(think_ms=0)
    assessed = assess(view, (), move, Random(0), starved)
    assert assessed == assess(view, (), move, Random(0), Budget(playouts=600))
    assert assessed.review.better == as_move("S2")
