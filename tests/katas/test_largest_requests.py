"""The most that a guest can store or send costs little, and is answered in under 5 MB."""

from random import Random
from uuid import uuid4

import pytest
from django.db import connection

from katas.bowling.models import Bowler, Line, Scorecard
from katas.poker.judge import deal
from tests.support.clients import Visitor
from tests.support.timing import at_once

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def assert_bounded(send, *args):
    with at_once(args[0], seconds=2):  # A busy machine takes twice as long over the same work.
        reply = send(*args)
    assert len(reply.content) < 5_000_000
    return reply


def test_a_thousand_full_scorecards(guest, owner):
    series = uuid4()
    bowlers = Bowler.objects.bulk_create(Bowler(owner=guest, name=name) for name in "ABCDEFGH")
    cards = Scorecard.objects.bulk_create(
        Scorecard(owner=guest, series=series if number <= 30 else uuid4(), number=number)
        for number in range(1, 1001)
    )
    Line.objects.bulk_create(
        Line(scorecard=card, bowler=bowler, position=position)
        for card in cards
        for position, bowler in enumerate(bowlers)
    )
    with connection.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO bowling_roll (line_id, frame, position, pins, foul, split, entered)"
            " SELECT id, %s, %s, id %% 5, false, false, 1 FROM bowling_line",
            [(frame, position) for frame in range(1, 11) for position in (1, 2)],
        )
    api, card = "/api/v1/bowling/", f"scorecards/{cards[0].pk}"
    owner.get(f"{api}{card}/")
    for path in ("scorecards", f"{card}/series", f"{card}/csv", f"bowlers/{bowlers[0].pk}"):
        assert assert_bounded(owner.get, f"{api}{path}/").status_code == 200
    listed = assert_bounded(owner.get, f"{api}bowlers/").json()["results"]
    assert [bowler["games"] for bowler in listed] == [1000] * 8


def line(hands, size):
    return " | ".join(entry.cards for entry in deal(size, hands, Random(1))) + "\n"


POKER_FILES = {
    "the most lines": (line(2, 5) * 2000, True),
    "the most hands": (line(10, 5) * 400, True),
    "too many hands": (line(10, 2) * 2000, False),
    "long names": ("あ" * 900 + "," + "い" * 900 + "\n" + "AS KS,AH KH\n" * 2000, False),
    "a comment to escape": ("AS KS\n#" + '"' * 900_000, False),
}


@pytest.mark.parametrize("kind", POKER_FILES)
def test_poker_files(anonymous, kind):
    text, is_judged = POKER_FILES[kind]
    visitor = Visitor()
    visitor.post("/poker/lines/", {"text": "AS KS"})
    reply = assert_bounded(anonymous.post, "/api/v1/poker/lines/", {"text": text})
    assert any(each["judgement"] for each in reply.json().get("lines", [])) == is_judged
    page = assert_bounded(visitor.post, "/poker/lines/", {"text": text})
    assert (page.status_code == 200) == is_judged
