"""Lines as people type them, and as the site prints them."""

import json
from io import StringIO

import pytest
from django.conf import settings
from django.core.management import call_command
from django.utils import translation
from hypothesis import given

from config.core.errors import Refusal
from katas.bowling.engine.marks import read_frame, read_game, read_line, write_game
from katas.bowling.engine.spelling import MAX_MARKS
from katas.bowling.export import marks_cell
from katas.bowling.serializers import BowlingScoreSerializer
from tests.katas.bowling.games import GAMES, NINE_EMPTY
from tests.support.needs import outside_data
from tests.support.timing import at_once

SCORE = "/api/v1/bowling/score/"
LANGUAGES = [code for code, _name in settings.LANGUAGES]
PERFECT = "X " * 9 + "XXX"


def as_read(text):
    return write_game(read_game(text).frames)


def test_the_typed_inputs(anonymous):
    lines = outside_data("typed-inputs.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case.get("path") == "bowling/score/"]
    assert cases
    for case in cases:
        assert anonymous.post(SCORE, case["body"]).json()["total"] == case["expect"]["total"], case


@pytest.mark.parametrize(
    ("text", "marks", "said"),
    [
        ("10 7 3 F 6", "X 7/ F6", "all ten pins"),
        ("10 7/ 9-", "X 7/ 9-", "all ten pins"),
        ("10 45", "X 45", "all ten pins"),
        ("10 10", "X X", "all ten pins"),
        ("１０、(8) 2、9 -", "X (8)/ 9-", "all ten pins"),
        ("90 10 45", "9- 1- 45", "1 and a miss"),
        ("10 X 05", "1- X -5", "1 and a miss"),
        ("90 " + "10 " * 11, "9- " + "X " * 8 + "XXX", "all ten pins"),
        ("10 7 3 9 0", "X 7/ 9-", None),
        ("10 " * 11 + "X", PERFECT, None),
        ("F 10", "F/", None),
        ("90 45", "9- 45", None),
    ],
)
def test_10_is_a_strike_unless_frames_are_two_digits_and_a_doubt_is_said(text, marks, said):
    game, warnings = read_line(text)
    assert write_game(game.frames) == marks
    assert [said in str(warning) for warning in warnings] == ([True] if said else [])


@pytest.mark.parametrize(
    ("text", "marks", "said"),
    [
        ("7-2 8-1 9-0", "72 81 9-", None),
        ("X 9-0 X", "X 9- X", None),
        ("(8)–1 | 7–/ | 0–10 | F–9", "(8)1 7/ -/ F9", None),
        ("10-0 | 7-2 | 8-1", "X 72 81", None),
        ("X " * 9 + "X-7-2", "X " * 9 + "X72", None),
        ("X 7-2", "X 72", "hyphen was read as a separator"),
        ("10-7-3-9-0", "X 7/ 9-", "hyphen was read as a separator"),
        ("72-81-90", "72 -8 1- 9-", "hyphen was read as a miss"),
        ("X-8", "X -8", "hyphen was read as a miss"),
        ("X 7-4", "X 7- 4", "hyphen was read as a miss"),
        ("9-9-9", "9- 9- 9", "hyphen was read as a miss"),
        ("5-5-5-", "5- 5- 5-", None),
        ("9-" * 10, " ".join(["9-"] * 10), None),
        ("X" + "-5" * 9, "X" + " -5" * 9, None),
        ("7/3 9/0", "7/ 9-", "slash was read as a separator"),
        ("X 7/2", "X 7/ 2", "slash was read as a spare"),
        ("5/" * 10 + "5", "5/ " * 9 + "5/5", None),
        ("90 " * 9 + "7/2", "9- " * 9 + "7/2", None),
        *(
            (text, "X 7/ 9-", "as padding")
            for text in ("X- 7/ 9-", "X_ 7/ 9-", "X - 7 / 9 -", "10- 7/ 9-", "10-0 7-3 9-0")
        ),
        ("10,0," * 9 + "10,0,5", "X " * 9 + "X-5", "as padding"),
        ("10,0,10,0,10,0,5,3", "X -/ -/ -5 3", "as a ball"),
        ("10,0," + "3,4," * 8 + "6,2", "X -3 " + "43 " * 7 + "4/2", "as a ball"),
        ("10 0 5", "X -5", None),
        ("X 05 3", "X -5 3", None),
        ("[10], [0, 5], [3]", "X -5 3", None),
        ("10 " * 9 + "101010", PERFECT, None),
        ("Ann: X 7/ 9- = 48", "X 7/ 9-", None),
        ("X 7/ 9- = 50", "X 7/ 9-", "score 48, not 50"),
    ],
)
def test_other_styles_are_read_and_a_doubt_is_said(text, marks, said):
    game, warnings = read_line(text)
    assert write_game(game.frames) == marks
    assert [said in str(warning) for warning in warnings] == ([True] if said else [])


@given(GAMES)
def test_a_game_run_together_is_read_as_it_is_or_the_reply_says_otherwise(game):
    text = write_game(game.frames).replace(" ", "")
    reading = read_line(text)
    assert reading.game == game or (reading.warnings and not game.complete)


def test_the_reply_says_which_reading_it_took(anonymous):
    replies = [anonymous.post(SCORE, {"marks": marks}).json() for marks in ("10 45", "X 45")]
    assert [reply["warnings"] for reply in replies] == [
        ["“10” was read as all ten pins. For 1 and a miss, write 1-."],
        [],
    ]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{strike} 7/ 9-" for strike in ["❌", "✖️", "✗", "✘", "╳", "х", "Χ", "Ⅹ", "🔟"]),
        *(f"X 7{spare} 9-" for spare in "\\＼∕⁄╱◢"),
        *(f"X 7/ 9{miss}" for miss in "‑‒ｰ─➖_oO"),
        "X 7️⃣/ 9️⃣-",
        "strike, 7 spare, 9 gutter",
        "ストライク・7スペア・9ガター",
        "[10, 7, 3, 9, 0]",
        "(10,7,3,9,0)",
        "{10; 7; 3; 9; 0}",
        "【１０，７，３，９，０】",
        "[[10], [7, 3], [9, 0]]",
        "[(10,), (7, 3), (9, 0)]",
        "[[10, 0], [7, 3], [9, 0]]",
        "[[10, null], [7, 3], [9, 0]]",
        "10,0 | 7,3 | 9,0",
        '["X", "7/", "9-"]',
        "[['X', ''], ['7', '/'], ['9', '-']]",
        "“X 7/ 9-”",
        "[X][7/][9-]",
        "X- | 7/ | 9-",
        "▶◀ 7◢ 9-",
        "▶️◀️ 7/ 9-",
        "10.0,7.0,3.0,9.0,0.0",
        "rolls = [10, 7, 3, 9, 0]",
        "Olga: X 7/ 9-",
        "Game 2: X 7/ 9-",
        "太郎：X 7/ 9-＝４８",
    ],
)
def test_lookalikes_names_and_lists(text):
    assert as_read(text) == "X 7/ 9-"


@pytest.mark.parametrize("split", ["S8", "s8", "Ｓ８", "8s", "❽", "➇", "⑻"])
def test_splits(split):
    assert as_read(f"[X, {split}1, {split} 2]") == "X (8)1 (8)/"


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("[10, 0]", "X -"),
        ("[7, 3], [10, 0]", "7/ X"),
        ("[10, 0]" * 12, PERFECT),
        ("[0, 0]" * 9 + "[10, 0]", NINE_EMPTY + "X-"),
        ("[0, 0]" * 9 + "[10], [10, 0]", NINE_EMPTY + "XX-"),
    ],
)
def test_a_zero_beside_a_strike_is_a_ball_only_where_one_is_thrown(text, marks):
    assert as_read(text) == marks


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7 10", "Frame 1, ball 2: 10 pins cannot fall"),
        ("- " * 18 + "9 10", "Frame 10, ball 2: 10 pins cannot fall"),
        ("X S9/", "Frame 2, ball 1: a split is a first ball"),
        ("7-2 8-3 9-0", "Frame 2, ball 2: 3 pins cannot fall with only 2"),
        ("X- 7/ 9- 56", "Frame 4, ball 2: 6 pins cannot fall"),
        ("X- 7/ X 9-", "Frame 4, ball 1: put a 0 or - after every strike"),
        ("X 7:2", "Frame 2, ball 2: “:” is not a mark"),
        ("X total: 45", "Frame 2, ball 1: “T” is not a mark"),
        ("X 9.0", "Frame 2, ball 2: “.” is not a mark"),
        ("X S", "Frame 2, ball 1: “S” is not a mark"),
        ("[[7, null], [2, 3]]", "Frame 1, ball 2: “N” is not a mark"),
    ],
)
def test_what_cannot_be_meant_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_game(text)


def test_one_frame_is_read_like_a_line():
    assert read_frame("[10, S8, /]", 10) == read_frame("X(8)/", 10)


@given(GAMES)
def test_whatever_is_printed_of_a_game_reads_back(game):
    reply = BowlingScoreSerializer(game).data
    sheet = StringIO()
    call_command("bowling", f" {reply['marks']}", stdout=sheet)
    marks, rolls = ([frame[key] for frame in reply["frames"]] for key in ("marks", "rolls"))
    printed = [reply["marks"], json.dumps(marks), sheet.getvalue().split("\n")[1], marks_cell(game)]
    assert [read_line(text) for text in printed] == [(game, [])] * len(printed)
    assert read_game(json.dumps(rolls)).scores == game.scores


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_names_on_the_keys_read_back(language):
    with translation.override(language):
        names = [
            translation.pgettext("bowling", key) for key in ("Strike", "Foul", "Spare", "Miss")
        ]
    assert as_read(" ".join(names)) == "X F/ -"


@pytest.mark.parametrize("size", [MAX_MARKS // 2 - 1, 200_000])
def test_a_run_of_combining_marks_is_refused_cheaply(anonymous, size):
    text = "a" + "\u0301" * size + "\u0316" * size
    anonymous.post(SCORE, {"marks": "X"})
    with at_once():
        reply = anonymous.post(SCORE, {"marks": text})
        with pytest.raises(Refusal):
            read_game(text)
    assert (reply.status_code, len(reply.content) < 1000) == (400, True)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("X_45", "X 45"),
        ("x_|45", "X 45"),
        ("Ｘ＿４５", "X 45"),
        ("X_X_7/9_", "X X 7/ 9-"),
        ("X__5", "X -5"),
        ("X_" * 9 + "XXX", PERFECT),
        ("X_" * 12, PERFECT),
        ("X_" * 9 + "X_5", "X " * 9 + "X-5"),
        ("_X_X45", "X X 45"),
        ("_X 9_ _X", "X 9- X"),
        ("X _5", "X -5"),
        ("X7/9_X_88/_6XXX81", "X 7/ 9- X -8 8/ -6 X X X81"),
    ],
)
def test_an_underscore_may_fill_a_strikes_box(text, marks):
    assert write_game(read_game(text).frames) == marks


def test_a_filled_box_that_could_be_a_miss_is_said():
    assert "a strike alone" in str(read_line("X_45").warnings[0])
    assert read_frame("X_", 1) == read_frame("X", 1)
