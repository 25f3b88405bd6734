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
    assert "Gutter 0 – 0 Away – – 0 Left (18) – 0 Done 90 – 90 A score in brackets" in text


def test_every_known_name_is_suggested():
    visitor = Visitor()
    visitor.post("/bowling/", {"bowler": "First"})
    owner = Bowler.objects.get().owner
    Bowler.objects.bulk_create(Bowler(owner=owner, name=f"B{number}") for number in range(60))
    assert visitor.get("/bowling/").text.count("<option") == 61
