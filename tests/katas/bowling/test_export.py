import csv
import io
from datetime import UTC, datetime

import pytest
from hypothesis import given

from katas.bowling.engine.marks import read_game
from katas.bowling.export import marks_cell
from katas.bowling.models import Scorecard
from tests.katas.bowling.games import EXAMPLE, GAMES
from tests.katas.bowling.rest import Card


def rows_of(reply):
    return list(csv.reader(io.StringIO(reply.content.decode("utf-8-sig"))))


def test_csv(owner):
    card = Card(owner, '=1+1,"x"', "あき")
    card.post("marks", line=0, marks="-5 X")
    card.post("marks", line=1, marks=EXAMPLE)
    reply = owner.get(f"{card.url}csv/", HTTP_ACCEPT="text/csv")
    header, first, second = rows_of(reply)
    assert reply.content.startswith(b"\xef\xbb\xbf")
    assert header[1:5] == ["Game", "Bowler", "Marks", "Frame 1"]
    assert first[1:] == ["1", '\'=1+1,"x"', "[-5 X]", "5", *[""] * 9, ""]
    assert (second[2], second[3], second[-1]) == ("あき", EXAMPLE, "180")


@pytest.mark.parametrize(("query", "date"), [("", "2026-03-01"), ("?utc_offset=540", "2026-03-02")])
def test_the_date_is_the_users_own(card, owner, query, date):
    Scorecard.objects.update(created_at=datetime(2026, 3, 1, 16, 34, tzinfo=UTC))
    for url in (card.url, Scorecard.objects.get().get_absolute_url()):
        reply = owner.get(f"{url}csv/{query}")
        assert rows_of(reply)[1][0] == date
        assert date in reply["Content-Disposition"]


def test_an_impossible_offset_is_refused(card, owner):
    assert "utc_offset" in owner.get(f"{card.url}csv/?utc_offset=9999").json()["fields"]


@pytest.mark.parametrize(
    ("marks", "cell"),
    [
        ("", ""),
        ("X 7", "X 7"),
        ("9/ 5", "[9/ 5]"),
        ("(8)", "[(8)]"),
        ("9/ " * 9 + "9/9", "9/ " * 9 + "9/9"),
        ("-5 " * 9 + "-5", f"[{'-5 ' * 9}-5]"),
    ],
)
def test_marks_are_bracketed_only_if_they_could_be_taken_for_something_else(marks, cell):
    assert marks_cell(read_game(marks)) == cell


@pytest.mark.slow
@given(GAMES)
def test_no_marks_start_a_formula_or_with_an_apostrophe(game):
    assert not marks_cell(game).startswith(tuple("=+-@'"))


@pytest.mark.parametrize("language", ["en", "ja", "zh-hans"])
def test_the_export_can_be_typed_in_again(card, owner, language):
    card.post("marks", line=0, marks="-5 (7)/ F")
    row = rows_of(owner.get(f"{card.url}csv/", HTTP_ACCEPT_LANGUAGE=language))[1]
    card.post("marks", line=1, marks=row[3])
    assert card.marks == ["-5 (7)/ F"] * 2
