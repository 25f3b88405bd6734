from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config.core.errors import Refusal
from katas.bowling.engine.game import Ball, Game, whose_turn
from katas.bowling.engine.marks import read_frame, read_game, write_game
from katas.bowling.engine.sheet import keys
from katas.bowling.engine.stats import stats_of
from tests.katas.bowling.games import EXAMPLE, GAMES, NINE_EMPTY
from tests.katas.exercism import exercism_cases


def test_running_totals():
    assert read_game(EXAMPLE).scores == [30, 57, 76, 85, 95, 104, 124, 143, 152, 180]


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("9/ 5F 5- F/ X -/ 81 X F/ X-/", 152),
        ("-- " * 8 + "X X34", 40),
        (NINE_EMPTY + "XX6", 26),
        (NINE_EMPTY + "5/7", 17),
        (NINE_EMPTY + "5/-", 10),
        ("x|7/|9-|x|-8|8/|-6|x|x|x||81", 167),
        ("X" * 12, 300),
        ("10 " * 12, 300),
        ("5/ " * 10 + "5", 150),
        ("00 " * 9 + "10", 1),
    ],
)
def test_complete_games(text, total):
    game = read_game(text)
    assert (game.total, game.max_possible, game.complete) == (total, total, True)


@pytest.mark.parametrize(
    ("text", "scores", "best"),
    [
        ("", [], 300),
        ("X X", [], 300),
        ("X 7/", [20], 280),
        ("10 7 3 9 0", [20, 39, 48], 258),
        ("7", [], 290),
        (NINE_EMPTY + "X7", [0] * 9, 20),
    ],
)
def test_a_frame_that_waits_for_its_bonus_has_no_score(text, scores, best):
    game = read_game(text)
    assert (game.scores, game.max_possible, game.complete) == (scores, best, False)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffx\tx\u00a0x\u300072\r\n\r\n(8)/,f9,x,7/,90,xx8",
        "Ｘ Ｘ Ｘ ７２ （８）／ Ｆ９ Ｘ ７／ ９－ ＸＸ８",
        "× × × 72 ⑧/ F9 × 7/ 9– ××8",
        "XXX72(8)/F9X7/9GXX8",
    ],
)
def test_marks_as_people_type_them(text):
    assert write_game(read_game(text).frames) == EXAMPLE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5 6", "Frame 1, ball 2: 6 pins cannot fall with only 5 standing"),
        ("0 " * 18 + "10 6 10", "Frame 10, ball 3: 10 pins cannot fall with only 4 standing"),
        (NINE_EMPTY + "34 1", "Frame 10, ball 3: the game is already over"),
        ("X" * 13, "Frame 10, ball 4: the game is already over"),
        ("X /", "Frame 2, ball 1: clearing the pins is X"),
        ("-X", "Frame 1, ball 2: clearing the pins is X"),
        ("(9)/", "Frame 1, ball 1: a split is a first ball"),
        ("1(7)", "Frame 1, ball 2: a split is a first ball"),
        ("X 7?", "Frame 2, ball 2: “.” is not a mark"),
        ("X 1 23", "Frame 2, ball 2: “23” runs past the end of the frame"),
    ],
)
def test_an_impossible_ball_is_refused_with_its_frame_and_cause(text, message):
    with pytest.raises(Refusal, match=message):
        read_game(text)


@given(GAMES)
def test_the_keypad_offers_exactly_the_possible_balls(game):
    possible = []
    for pins in range(11):
        with suppress(Refusal):
            possible.append(game.roll(Ball(pins)).balls[-1].pins)
    offered = [key.pins for key in keys(game.current) if key.possible]
    assert possible == ([] if game.complete else offered)


@pytest.mark.slow
@given(st.text() | st.text("Xx/-F0123456789()[]|, ⑧%S"))
def test_no_text_raises_anything_but_a_refusal(text):
    with suppress(Refusal):
        assert 0 <= read_game(text).total <= 300
    with suppress(Refusal):
        assert len(read_frame(text, 10).balls) <= 3


@pytest.mark.parametrize(
    ("before", "place", "ball", "after"),
    [
        ("72 X", (1, 1), Ball(8), "8/ X"),
        ("7/ X", (1, 2), Ball(foul=True), "7F X"),
        ("72 X", (2, 1), Ball(7, split=True), "72 (7)"),
        (NINE_EMPTY + "72", (10, 2), Ball(3), NINE_EMPTY + "7/"),
    ],
)
def test_correcting_a_ball(before, place, ball, after):
    assert read_game(before).with_ball(*place, ball) == read_game(after)


@pytest.mark.parametrize(
    ("before", "place", "pins", "cause"),
    [
        ("72 X", (1, 1), 9, "Frame 1, ball 2: 2 pins cannot fall"),
        ("72 X", (1, 1), 10, "Frame 1, ball 2: the frame is already over"),
        ("X 11", (1, 1), 7, "Frame 1 needs another ball"),
        (NINE_EMPTY + "7/5", (10, 2), 2, "Frame 10, ball 3: the game is already over"),
        ("X", (1, 2), 0, "Frame 1 has no ball 2"),
        ("X", (2, 1), 0, "Frame 2 has not been bowled"),
    ],
)
def test_a_correction_never_moves_or_breaks_a_later_ball(before, place, pins, cause):
    with pytest.raises(Refusal, match=cause):
        read_game(before).with_ball(*place, Ball(pins))


@pytest.mark.parametrize(
    ("lines", "turn"),
    [
        (["", ""], 0),
        (["7", ""], 0),
        (["X", ""], 1),
        (["X", "72"], 0),
        (["", "X 7"], 1),
        ([NINE_EMPTY + "XX", NINE_EMPTY], 0),
        (["X" * 12, "X"], 1),
        (["X" * 12], None),
    ],
)
def test_bowlers_take_turns_by_frame(lines, turn):
    assert whose_turn([read_game(line) for line in lines]) == turn


def test_stats_are_over_complete_games_and_the_average_rounds_down():
    stats = stats_of(map(read_game, [EXAMPLE, NINE_EMPTY + "5/4", NINE_EMPTY + "X-/", "X X X"]))
    assert (stats.games, stats.average, stats.high_game) == (3, 71, 180)
    assert (stats.strike_rate, stats.spare_rate) == (7 / 34, 4 / 25)
    assert stats_of([]) == (0, None, None, None, None)


def test_exercisms_cases():
    cases = exercism_cases("bowling")
    assert len(cases) == 31
    for case in cases:
        game, expected = Game.of(map(Ball, case["input"]["previousRolls"])), case["expected"]
        if case["property"] == "roll":
            with pytest.raises(Refusal):
                game.roll(Ball(case["input"]["roll"]))
        elif isinstance(expected, dict):
            assert not game.complete, case["description"]
        else:
            assert (game.complete, game.total) == (True, expected), case["description"]
