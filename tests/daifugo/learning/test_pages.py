import html
import json
import re
from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from config.core.accounts.guests import delete_guest
from daifugo.engine import Move
from daifugo.learning.course import COURSE
from daifugo.learning.models import Attempt
from daifugo.learning.puzzles import Puzzle
from daifugo.learning.selectors import attempt_at, frame_of
from daifugo.learning.solver import Solver, moves
from daifugo.models import Game
from tests.support.clients import Visitor

SCRIPT = {"X-Requested-With": "fetch"}
TODAY = Puzzle(8)
PUZZLE, SINGLES = "/puzzle/8/", "/learn/singles/"


@pytest.fixture
def visitor(db, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 12, 28, 6, tzinfo=UTC))
    return Visitor()


def shown(visitor, url):
    return html.unescape(visitor.get(url).text)


def send(visitor, url, move, version=None):
    if version is None:
        version = re.search(r'data-version="(\d+)"', visitor.get(f"{url}fragment/").text)[1]
    fields = {"action": move.action.value, "cards": " ".join(move.words), "seat": 0}
    return visitor.post(f"{url}move/", fields | {"version": version}, headers=SCRIPT)


def play_out(visitor, puzzle, *, well):
    while puzzle.verdict(frame := frame_of(puzzle, attempt_at(puzzle, visitor.guest))) is None:
        winning = Solver().winning_moves(frame.state)
        losing = [move for move in moves(frame.state) if move not in winning]
        reply = send(visitor, f"/puzzle/{puzzle.number}/", (winning if well else losing)[0])
        assert reply.status_code == 200
    return html.unescape(reply.text)


def test_the_whole_course_can_be_played_and_makes_no_game(visitor):
    for lesson in COURSE:
        url = f"/learn/{lesson.slug}/"
        assert f"Start: {lesson.title}" in shown(visitor, "/learn/")
        for step in lesson.steps:
            assert str(step.say) in shown(visitor, url)
            assert send(visitor, url, Move.parse(step.move)).status_code == 200
        assert str(lesson.moral) in shown(visitor, url)
    assert "You have finished every lesson" in shown(visitor, "/learn/")
    assert not Game.objects.exists()


@pytest.mark.parametrize("url", [SINGLES, PUZZLE])
def test_looking_stores_nothing(visitor, url):
    for route in ("", "fragment/", "panels/log/", "panels/menu/", "check/?action=pass"):
        assert visitor.get(url + route).status_code == 200
    assert visitor.post(f"{url}again/").status_code == 302
    assert not User.objects.exists()


def test_a_move_is_answered_with_a_fragment_for_each_move_and_counts_once(visitor):
    reply = send(visitor, SINGLES, Move.parse("play D9"), version=0)
    assert re.findall(r'data-version="(\d+)"', reply.text) == ["1", "2", "3"]
    assert send(visitor, SINGLES, Move.parse("play S2"), version=0).status_code == 409
    assert Attempt.objects.get().moves == ["play D9", "play DA", "pass"]


@pytest.mark.parametrize(
    ("move", "code", "why"),
    [
        ("play S2", "wrong_move", "save it"),
        ("pass", "wrong_move", "A pass sheds no card"),
        ("play H4", "too_weak", "Too weak"),
        ("play SA", "not_in_hand", "do not hold"),
    ],
)
def test_a_wrong_move_is_explained_and_changes_nothing(visitor, move, code, why):
    refusal = send(visitor, SINGLES, Move.parse(move)).json()
    assert refusal["code"] == code
    assert why in refusal["detail"]
    assert not Attempt.objects.exists()


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("/learn/nothing/", 404),
        ("/puzzle/0/", 404),
        (f"/puzzle/{10**30}/", 404),
        (f"{SINGLES}move/", 405),
        (f"{SINGLES}check/?action=dance", 400),
        (f"{SINGLES}check/?logged=x", 400),
        (f"{SINGLES}hint/?logged=9", 409),
    ],
)
def test_bad_requests(visitor, url, status):
    assert visitor.get(url).status_code == status


def test_a_try_that_no_longer_fits_starts_again(visitor):
    Attempt.objects.create(
        guest=visitor.guest, drill="lesson-singles", moves=["play CK"], version=1
    )
    assert send(visitor, SINGLES, Move.parse("play D9")).status_code == 200
    assert Attempt.objects.get().moves[0] == "play D9"


def test_a_puzzle_shows_every_hand_and_a_lesson_only_yours(visitor):
    def face_up(url):
        seats = re.search(r'data-region="seats".*?</ul>', visitor.get(url).text, re.S)[0]
        return seats.count('class="card"')

    assert face_up("/puzzle/") == sum(h.bit_count() for h in TODAY.position.start().state.hands[1:])
    assert face_up(SINGLES) == 0


def test_tomorrows_puzzle_is_shut(visitor):
    for route in ("", "fragment/", "hint/", "check/?action=pass", "panels/log/"):
        assert visitor.get(f"/puzzle/9/{route}").status_code == 404
    assert send(visitor, "/puzzle/9/", Move.parse("pass"), version=0).status_code == 404
    assert re.findall(r"/puzzle/(\d+)/", shown(visitor, "/puzzle/archive/")) == list("81234567")


@pytest.mark.parametrize(
    ("hour", "offset", "number"),
    [
        (16, "540", 9),
        (16, "0", 8),
        (6, "-480", 7),
        *((6, bad, 8) for bad in ("", "x", "1439", "9" * 30, "9" * 5000)),
    ],
    ids=lambda value: str(value)[:8],
)
def test_todays_puzzle_follows_the_visitors_date(visitor, monkeypatch, hour, offset, number):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 12, 28, hour, tzinfo=UTC))
    visitor.cookies["utc_offset"] = offset
    assert f"Daifugo puzzle {number}" in shown(visitor, "/puzzle/")
    assert visitor.get("/puzzle/9/").status_code == (200 if hour >= 10 else 404)


def test_the_home_page_shows_the_streak_and_what_would_keep_it(visitor):
    play_out(visitor, Puzzle(7), well=True)
    assert "Streak: 1" in shown(visitor, "/")
    play_out(visitor, TODAY, well=True)
    assert all(text in shown(visitor, "/") for text in ("Streak: 2", "✓ Solved"))
    Attempt.objects.filter(drill="puzzle-7").update(drill="puzzle-6")
    assert "Solve puzzle 7 to keep your streak" in shown(visitor, "/")


def test_hints_wait_for_the_third_try_and_an_unused_try_is_not_counted(visitor):
    for _ in range(2):
        assert visitor.get(f"{PUZZLE}hint/").status_code == 403
        assert "Try again" in play_out(visitor, TODAY, well=False)
        assert send(visitor, PUZZLE, Move.parse("pass")).status_code == 409
        visitor.post(f"{PUZZLE}again/")
        visitor.post(f"{PUZZLE}again/")
    hint = json.loads(visitor.get(f"{PUZZLE}hint/").text)
    assert [Move.read(hint["action"], hint["cards"])] == Solver().winning_moves(
        TODAY.position.start().state
    )
    assert "Solved in 3 tries." in play_out(visitor, TODAY, well=True)


def test_what_is_shared_is_the_first_success_and_names_no_card(visitor):
    play_out(visitor, Puzzle(7), well=True)
    play_out(visitor, TODAY, well=False)
    for _ in range(2):
        visitor.post(f"{PUZZLE}again/")
        text = re.search(r'data-text="(.*?)"', play_out(visitor, TODAY, well=True), re.S)[1]
        assert text == "Daifugo puzzle 8 · Gentle\n🟥🟩 Solved in 2 tries.\n🔥 Streak: 2"


def test_attempts_are_a_guests_own_and_go_with_them(visitor):
    play_out(visitor, TODAY, well=True)
    assert "Solved in" not in shown(Visitor(), PUZZLE)
    delete_guest(guest=visitor.guest)
    assert not Attempt.objects.exists()
