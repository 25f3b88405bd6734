import pytest
from pytest_django.asserts import assertContains, assertNotContains

from katas.bowling.marks import write_game
from katas.bowling.models import Bowler, Line
from tests.support.clients import Visitor


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.fixture
def url(visitor):
    url = visitor.post("/bowling/", {"bowler": ["<i>Aki</i>", "", "Ben"]}).url
    visitor.post(url, {"action": "marks", "line": 0, "marks": "X 72"})
    return url


def marks():
    return [write_game(line.game.frames) for line in Line.objects.all()]


def test_refused_names_are_kept(visitor):
    page = visitor.post("/bowling/", {"bowler": ["Aki", "Aki"]})
    assertContains(page, "Aki is named twice.", status_code=400)
    assertContains(page, 'value="Aki"', count=2, status_code=400)


def test_a_double_tap_enters_one_ball(visitor, url):
    tap = {"version": 1, "line": 1, "pins": 3}
    visitor.post(url, tap)
    assertContains(visitor.post(url, tap), "had already changed", status_code=409)
    assert marks() == ["X 72", "3"]


@pytest.mark.parametrize("frame", ["", 2])
def test_refused_marks_are_kept(visitor, url, frame):
    page = visitor.post(url, {"action": "marks", "line": 0, "frame": frame, "marks": "78"})
    assertContains(page, "8 pins cannot fall with only 3 standing", count=1, status_code=400)
    assertContains(page, 'value="78" aria-invalid', count=1, status_code=400)


def test_correcting_a_strike_asks_for_the_second_ball_before_it_saves(visitor, url):
    place = {"line": 0, "frame": 1}
    page = visitor.post(url, place | {"position": 1, "pins": 8, "split": "on"}, follow=True)
    assertContains(page, "Correct frame 1, ball 2")
    assert marks() == ["X 72", ""]
    visitor.post(url, place | {"draft": page.context["aim"].draft, "pins": 2})
    assert marks() == ["(8)/ 72", ""]


def test_bowling_out_of_turn(visitor, url):
    assert visitor.get(url).context["aim"].line.position == 1
    assert visitor.get(f"{url}?line=0").context["aim"].line.position == 0


@pytest.mark.parametrize("query", ["line=9&frame=1", "line=x", "line=1&frame=5", "frame=0"])
def test_a_selection_that_does_not_exist_is_dropped(visitor, url, query):
    assertContains(visitor.get(f"{url}?{query}"), "Frame 1, ball 1")


@pytest.mark.parametrize(
    "sent", [{}, {"line": 0}, {"line": 0, "pins": "x"}, {"action": "marks", "marks": "X"}]
)
def test_a_press_that_names_no_ball_is_refused_and_says_why(visitor, url, sent):
    assertContains(visitor.post(url, sent), 'class="notice error fine"', status_code=400)
    assert marks() == ["X 72", ""]


def test_a_friend_watches_without_a_keypad(url):
    friend = Visitor()
    page = friend.get(url)
    assertContains(page, "&lt;i&gt;Aki")
    assertNotContains(page, "<i>Aki")
    assertNotContains(page, 'name="pins"')
    for route in ("", "next/", "delete/"):
        assert friend.post(url + route, {"line": 1, "pins": 1}).status_code == 403


def test_renaming_a_bowler(visitor, url):
    page = Bowler.objects.get(name="Ben").get_absolute_url()
    assert Visitor().post(page, {"name": "Cho"}).status_code == 403
    assertContains(visitor.post(page, {"name": "<i>Aki</i>"}), "already have", status_code=400)
    visitor.post(page, {"name": "Cho"})
    assertContains(visitor.get("/bowling/bowlers/"), "Cho")
