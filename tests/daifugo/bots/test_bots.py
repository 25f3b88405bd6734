"""What every bot must do, and what marks each level."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings

from daifugo.bots import BOTS, SLOW_BOTS, Budget
from daifugo.engine import deal, rules_for, start_round, view_of
from daifugo.engine.hands import bits_of, weakest_first
from daifugo.workshop.arena import play_round
from tests.support.rounds import Position, as_move, new_rounds, random_play

BRIEFLY = Budget(playouts=6)
THINKERS = ["normal", "hard", "master"]


def choice(name, table):
    return BOTS[name](table.view(), table.history(), Random(0), Budget(playouts=60))


@pytest.mark.parametrize("rounds", [4, pytest.param(30, marks=pytest.mark.slow)])
def test_the_bots_finish_a_round_under_any_rules_without_a_refused_move(rounds):
    @settings(max_examples=rounds)
    @given(new_rounds())
    def run(new_round):
        start, events, rng = new_round
        bots = [BOTS[name] for name in ("hard", "master", "easy", "normal") * 2]
        end = play_round(start, events, bots[: len(start.hands)], rng, BRIEFLY)
        assert sorted(end.ranking) == list(range(len(start.hands)))

    run()


@pytest.mark.parametrize("name", BOTS)
def test_moving_the_hidden_cards_around_does_not_change_the_move(name):
    rng, rules = Random(3), rules_for("party")
    start, events = start_round(rules, deal(rules, 4, rng), previous=[2, 0, 3, 1])
    moved = 0
    for state, event, _ in random_play(start, rng):
        seat, history = state.turn, [each.seen_by(state.turn) for each in events]
        events.append(event)
        if len(events) % 3 == 0:
            other = with_hidden_cards_redealt(state, rng)
            moved += other.hands != state.hands
            first, second = (
                BOTS[name](view_of(each, seat), history, Random(7), BRIEFLY)
                for each in (state, other)
            )
            assert first == second
    assert moved >= 10


def with_hidden_cards_redealt(state, rng):
    hidden = weakest_first(view_of(state, state.turn).unseen)
    rng.shuffle(hidden)
    hands = [
        hand if seat == state.turn else bits_of(hidden.pop() for _ in range(hand.bit_count()))
        for seat, hand in enumerate(state.hands)
    ]
    return state._replace(hands=tuple(hands))


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_and_its_inputs_can_cross_to_another_process(name):
    table = Position("S4 S7 SK | H5 H9 HA | D6 D10", "party").then("S4")
    bot, view, history = pickle.loads(pickle.dumps((BOTS[name], table.view(), table.history())))
    assert bot(view, history, Random(0), Budget(playouts=60)) == choice(name, table)


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        ("S4 H4 D4 S9 JK | C5", [], "S4 H4 D4"),
        ("S4 H4 S5 S6 | C5", [], "S4 S5 S6"),
        ("C5 C6 | S4 H9 D9 S2 JK", ["C5"], "H9"),
        ("C2 C6 | S4 JK", ["C2"], "JK"),
        ("C5 D5 C6 | S6 SK HK JK", ["C5 D5"], "SK HK"),
        ("CK C6 | S4 S5", ["CK"], "pass"),
        ("C5 D5 H5 S5 S3 HK | C3", ["C5 D5 H5 S5", "pass"], "HK"),
    ],
)
def test_easy_always_plays_its_weakest_rank_and_saves_its_jokers(hands, moves, expected):
    assert choice("easy", Position(hands, "basic").then(*moves)) == as_move(expected)


@pytest.mark.parametrize("name", THINKERS)
class TestThinkers:
    def test_plays_its_two_before_its_last_card_to_avoid_a_foul(self, name):
        assert choice(name, Position("S5 S2 | H4 H6 H9 | D4 D6 D9", "basic")) == as_move("S2")

    def test_passes_rather_than_go_out_on_a_foul(self, name):
        table = Position("S5 S6 | H2 | D4 D6", "basic").then("S5")
        assert choice(name, table) == as_move("pass")

    def test_runs_out_by_plays_that_nobody_can_answer(self, name):
        table = Position("S8 JK S4 | H5 H9 | D6 DK", "basic")
        for _ in range(3):
            table.then(str(choice(name, table)))
            while table.hand(0) and table.turn:
                table.then("pass")
        assert table.state.out == ((0, "went_out"),)

    def test_keeps_its_stairs_together(self, name):
        table = Position("C3 C9 CJ CK | H4 H5 H6 S9 DQ | D3 D7 D9 DK", "basic").then("C3")
        assert choice(name, table) in (as_move("S9"), as_move("DQ"))

    def test_gives_back_its_spare_cards(self, name):
        table = Position("C4 D6 SQ HQ DA CA | S2 H2 C9 C10", "basic", previous=[0, 1])
        assert choice(name, table) == as_move("give C4 D6")


def test_normal_passes_to_save_its_strength():
    table = Position("CK C4 C6 C9 D10 | S4 H6 D7 C10 JK | D3 D5 D9 DK H9", "basic").then("CK")
    assert choice("normal", table) == as_move("pass")


@pytest.mark.parametrize("name", sorted(SLOW_BOTS))
def test_a_slow_bot_moves_at_once_when_it_has_no_time(name):
    table = Position("S4 S7 SK | H5 H9 HA | D6 D10", "basic")
    assert BOTS[name](table.view(), [], Random(0), Budget(think_ms=0)).action == "play"
