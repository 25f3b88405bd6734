"""Only a finished game has a final score, wherever it is shown."""

import csv

import pytest
from django.utils.html import strip_tags

from katas.bowling.models import Bowler, Scorecard
from tests.katas.bowling.rest import Card
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def mixed(owner):
    card = Card(owner, "Gutter", "Away", "Left", "Done")
    for line, marks in enumerate(["--" * 10, "", "72 9-", "9-" * 10]):
        card.post("marks", line=line, marks=marks)
    for line in (1, 2):
        card.post("skip-bowler", line=line)
    card.post("next")
    return card


def test_the_series(mixed, owner):
    rows = owner.get(f"{mixed.url}series/").json()["bowlers"]
    assert [row["scores"] for row in rows] == [[0, None], [None, None], [None, None], [90, None]]
    assert [row["total"] for row in rows] == [0, 0, 0, 90]


def test_the_csv(mixed, owner):
    rows = list(csv.reader(owner.get(f"{mixed.url}csv/").text.splitlines()))
    assert [row[-1] for row in rows[1:]] == ["0", "", "", "90", "", "", "", ""]
    assert rows[3][4:6] == ["9", "18"]


def test_the_page(mixed):
    page = Visitor().get(Scorecard.objects.get(number=1).get_absolute_url())
    text = " ".join(strip_tags(page.text).split())
    assert "Gutter 0 – 0 Away – – – Left (18) – – Done 90 – 90 A score in brackets" in text


def test_every_known_name_is_suggested():
    visitor = Visitor()
    visitor.post("/bowling/", {"bowler": "First"})
    owner = Bowler.objects.get().owner
    Bowler.objects.bulk_create(Bowler(owner=owner, name=f"B{number}") for number in range(60))
    assert visitor.get("/bowling/").text.count("<option") == 61


def test_deleting_a_game_says_that_the_others_stay_and_opens_the_nearest():
    visitor = Visitor()
    games = [visitor.post("/bowling/", {"bowler": "Aki"}).url]
    for _ in range(3):
        games.append(visitor.post(f"{games[-1]}next/").url)
    assert "Delete game 3 for good? The rest of the series stays." in visitor.get(games[2]).text
    landed = [visitor.post(f"{games[index]}delete/").url for index in (2, 0, 3)]
    assert landed == [games[1]] * 3
    assert 'data-confirm="Delete this for good?"' in visitor.get(games[1]).text
    assert visitor.post(f"{games[1]}delete/").url == "/bowling/"
