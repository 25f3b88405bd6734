import pytest
from pytest_django.asserts import assertContains, assertNotContains

from katas.bowling.engine.marks import write_game
from katas.bowling.models import Bowler, Line
from tests.katas.bowling.games import NINE_EMPTY
from tests.support.clients import Visitor


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.fixture
def url(visitor):
    url = visitor.post("/bowling/", {"bowler": ["<i>Aki</i>", "", "Ben"]}).url
    visitor.post(f"{url}marks/", typed(visitor, url, "X 72"))
    return url


def typed(visitor, url, *lines):
    """The form for whole lines as it stands now, with the first of them retyped."""
    fields = visitor.get(f"{url}marks/").context["form"].line_fields
    sent = {key: each.initial for each in fields for key in (each.name, each.html_initial_name)}
    return sent | {field.name: line for field, line in zip(fields, lines, strict=False)}


def tap_frame(visitor, url, frame, *presses):
    page = visitor.get(url, {"line": 0, "frame": frame})
    for press in presses:
        sent = {"line": 0, "frame": frame, "draft": page.context["aim"].draft} | press
        page = visitor.post(url, sent, follow=True)
    return page


def marks():
    return [write_game(line.game.frames) for line in Line.objects.all()]


def test_refused_names_are_kept(visitor):
    page = visitor.post("/bowling/", {"bowler": ["Aki", "Aki"]})
    assertContains(page, "Aki is named twice.", status_code=400)
    assertContains(page, 'value="Aki"', count=2, status_code=400)


def test_oversized_names_are_not_sent_back(visitor):
    page = visitor.post("/bowling/", {"bowler": ["a" + "\u0301" * 1900] * 8})
    assert (page.status_code, len(page.content) < 10_000) == (400, True)


def test_a_double_tap_enters_one_ball(visitor, url):
    tap = {"version": 1, "line": 1, "pins": 3}
    visitor.post(url, tap)
    assertContains(visitor.post(url, tap), "had already changed", status_code=409)
    assert marks() == ["X 72", "3"]


def test_a_double_tap_starts_one_scorecard(visitor):
    assertContains(visitor.get("/bowling/"), 'name="once"')
    sent = {"bowler": ["Aki"], "once": "1"}
    assert visitor.post("/bowling/", sent).url == visitor.post("/bowling/", sent).url


def test_every_typed_line_is_saved_and_undone_together(visitor, url):
    page = visitor.post(f"{url}marks/", typed(visitor, url, "9-", "10 45"), follow=True)
    assertContains(page, "Ben: “10” was read as all ten pins.")
    assert marks() == ["9-", "X 45"]
    visitor.post(url, {"action": "undo"})
    assert marks() == ["X 72", ""]


def test_one_bad_line_saves_none_and_keeps_all(visitor, url):
    page = visitor.post(f"{url}marks/", typed(visitor, url, "9-", "78"))
    for text in ("8 pins cannot fall with only 3 standing", 'value="9-"', 'value="78"'):
        assertContains(page, text, count=1, status_code=400)
    assert marks() == ["X 72", ""]


@pytest.mark.parametrize("empty", ["", " ", "[]"])
def test_an_emptied_line_is_wiped_only_after_asking(visitor, url, empty):
    sent = typed(visitor, url, empty)
    assertContains(visitor.post(f"{url}marks/", sent), "Save it anyway", status_code=400)
    assert marks() == ["X 72", ""]
    visitor.post(f"{url}marks/", sent | {"anyway": "on"})
    assert marks() == ["", ""]


def test_balls_entered_while_typing_are_not_lost(visitor, url):
    first, both = typed(visitor, url, "9-"), typed(visitor, url, "9-", "X")
    visitor.post(url, {"line": 1, "pins": 3})
    assertContains(visitor.post(f"{url}marks/", both), "this line became: 3", status_code=400)
    visitor.post(f"{url}marks/", first)
    assert marks() == ["9-", "3"]


def test_a_line_typed_for_someone_since_removed_is_shown(visitor, url):
    sent = typed(visitor, url, "X 72", "9- 81")
    visitor.post(f"{url}lineup/{Line.objects.last().bowler_id}/", {"action": "remove"})
    assertContains(visitor.post(f"{url}marks/", sent), "in the game: 9- 81", status_code=400)


@pytest.mark.parametrize(
    ("before", "frame", "presses", "after"),
    [
        ("72 X", 1, [10], "X X"),
        ("7/ X", 1, [8, 2], "8/ X"),
        ("7/ X", 1, [6, 4], "6/ X"),
        ("X 72", 1, [6, 3], "63 72"),
        ("X 7", 2, [8], "X 8"),
        pytest.param(NINE_EMPTY + "72", 10, [10, 7, 3], NINE_EMPTY + "X7/", marks=pytest.mark.slow),
        pytest.param(NINE_EMPTY + "XXX", 10, [7, 2], NINE_EMPTY + "72", marks=pytest.mark.slow),
    ],
)
def test_a_tapped_frame_is_entered_again_and_undone(visitor, url, before, frame, presses, after):
    visitor.post(f"{url}marks/", typed(visitor, url, before))
    visitor.post(url, {"line": 1, "pins": 5})
    presses = [{"pins": pins} for pins in presses]
    assertContains(tap_frame(visitor, url, frame, *presses[:-1]), f"Correct frame {frame}")
    assert marks() == [before, "5"]
    assertContains(tap_frame(visitor, url, frame, *presses), "Last: a correction")
    assert marks() == [after, "5"]
    assertContains(visitor.post(url, {"action": "undo"}, follow=True), "Last: Ben 5")
    assert marks() == [before, "5"]


def test_a_correction_keeps_a_split_and_a_foul(visitor, url):
    tap_frame(visitor, url, 1, {"pins": 8, "split": "on"}, {"foul": "on"})
    assert marks() == ["(8)F 72", ""]


def test_half_a_correction_from_an_outdated_page_is_refused(visitor, url):
    page = tap_frame(visitor, url, 1, {"pins": 8, "version": 0})
    assertContains(page, "had already changed", status_code=409)


def test_removing_twice_removes_one(visitor, url):
    visitor.post(f"{url}lineup/", {"name": "Cho"})
    remove = f"{url}lineup/{Line.objects.first().bowler_id}/"
    assert [visitor.post(remove, {"action": "remove"}).url for _ in range(2)] == [url, url]
    assert [str(line) for line in Line.objects.all()] == ["Ben", "Cho"]


def test_a_refused_latecomer_is_kept_with_the_cause(visitor, url):
    page = visitor.post(f"{url}lineup/", {"name": "ben"})
    assertContains(page, "Ben is already on this scorecard.", status_code=400)
    assertContains(page, 'value="ben"', status_code=400)


def test_only_a_finished_line_wins(visitor, url):
    visitor.post(url, {"action": "skip", "line": 0})
    assertContains(visitor.post(url, {"action": "skip", "line": 1}, follow=True), "Everyone is")
    page = visitor.post(f"{url}marks/", typed(visitor, url, "X 72", "1-" * 10), follow=True)
    assertContains(page, "Ben wins with 10")


def test_bowling_out_of_turn(visitor, url):
    assert visitor.get(url).context["aim"].line.position == 1
    assert visitor.get(f"{url}?line=0").context["aim"].line.position == 0


@pytest.mark.parametrize(
    "query", ["line=9&frame=1", "line=x", "line=1&frame=5", "frame=0", "line=1&frame=1&draft=?"]
)
def test_a_selection_that_does_not_exist_is_dropped(visitor, url, query):
    assertContains(visitor.get(f"{url}?{query}"), "Frame 1, ball 1")


@pytest.mark.parametrize("sent", [{}, {"line": 0}, {"line": 0, "pins": "x"}, {"action": "skip"}])
def test_a_press_that_names_no_ball_is_refused_and_says_why(visitor, url, sent):
    assertContains(visitor.post(url, sent), 'class="notice error fine"', status_code=400)
    assert marks() == ["X 72", ""]


def test_a_friend_watches_without_a_keypad(url):
    friend = Visitor()
    page = friend.get(url)
    assertContains(page, "&lt;i&gt;Aki")
    assertNotContains(page, "<i>Aki")
    assertNotContains(page, 'name="pins"')
    line = f"lineup/{Line.objects.first().bowler_id}/"
    for route in ("", "next/", "delete/", "marks/", "lineup/", line):
        assert friend.post(url + route, {"line": 1, "pins": 1}).status_code == 403


def test_renaming_a_bowler(visitor, url):
    page = Bowler.objects.get(name="Ben").get_absolute_url()
    assert Visitor().post(page, {"name": "Cho"}).status_code == 403
    assertContains(visitor.post(page, {"name": "<i>Aki</i>"}), "already have", status_code=400)
    visitor.post(page, {"name": "Cho"})
    assertContains(visitor.get("/bowling/bowlers/"), "Cho")


def test_a_merge_that_would_be_refused_is_not_offered(visitor):
    visitor.post("/bowling/", {"bowler": ["Chirs", "Chris"]})
    page = visitor.post(Bowler.objects.get(name="Chirs").get_absolute_url(), {"name": "chris"})
    assertContains(page, "Chirs and Chris are on the same scorecard", status_code=400)
    assert 'name="merge"' not in page.text


def test_a_name_in_use_offers_a_merge_into_that_name_alone(visitor, url):
    for name in ("Cho", "Bne"):
        visitor.post("/bowling/", {"bowler": [name]})
    page = Bowler.objects.get(name="Bne").get_absolute_url()
    assertContains(visitor.post(page, {"name": "ben"}), "Merge Bne into Ben", status_code=400)
    assert visitor.post(page, {"name": "Cho", "merge": "Ben"}).status_code == 400
    merged = visitor.post(page, {"name": "Ben", "merge": "Ben"})
    assert merged.url == Bowler.objects.get(name="Ben").get_absolute_url()
    assert Line.objects.filter(bowler__name="Ben").count() == 2
