"""Latecomers, absentees, misspelt names and taking things back, through REST."""

import random

import pytest

from katas.bowling.models import Bowler, Change
from katas.bowling.services import changes
from tests.katas.bowling.games import EXAMPLE
from tests.katas.bowling.rest import API, Card


def test_a_latecomer_is_up_until_they_have_caught_up(card):
    card.bowl(10, 10, 10, 10)
    assert card.post("add-bowler", name="Cho").status_code == 201
    card.bowl(7, 2, 10, 5)
    assert card.marks == ["X X 5", "X X", "72 X"]


@pytest.mark.parametrize(
    ("names", "route", "body", "code"),
    [
        (["Aki"], "add-bowler", {"name": "AKI"}, "bowler_twice"),
        (["Aki"], "add-bowler", {"name": "\u200b"}, "name_missing"),
        (["Aki"], "add-bowler", {"name": "Cho", "version": 5}, "stale_version"),
        (list("ABCDEFGH"), "add-bowler", {"name": "Cho"}, "bowler_count"),
        (["Aki"], "remove-bowler", {"line": 0}, "bowler_count"),
        (["Aki"], "skip-bowler", {"line": 1}, "no_such_line"),
        (["Aki"], "revert", {}, "nothing_to_undo"),
    ],
)
def test_a_refused_change_leaves_nothing_behind(owner, names, route, body, code):
    card = Card(owner, *names)
    before = card.get()
    assert card.post(route, **body).json()["code"] == code
    assert (card.get(), Bowler.objects.count()) == (before, len(names))


def test_a_game_ends_without_a_skipped_bowler_who_can_be_brought_back(card):
    card.bowl(10, 7)
    card.post("skip-bowler", line=1)
    card.bowl(*[10] * 11)
    assert card.get()["complete"]
    assert [line["skipped"] for line in card.post("next").json()["lines"]] == [False, True]
    card.post("skip-bowler", line=1, skipped=False)
    card.bowl(2)
    assert card.marks[1] == "72"


def test_after_a_game_that_everyone_left_the_next_has_someone_up(card):
    for line in (0, 1):
        card.post("skip-bowler", line=line)
    assert (card.get()["turn"], card.post("next").json()["turn"]) == (None, 0)


def test_the_lines_below_a_removed_bowler_move_up(owner):
    card = Card(owner, "Aki", "Ben", "Cho")
    card.bowl(10, 7, 2, 5)
    card.post("remove-bowler", line=0)
    card.bowl(4)
    assert (card.names, card.marks) == (["Ben", "Cho"], ["72", "54"])


def test_a_series_follows_each_bowler_through_changes_of_line(card, owner):
    card.post("marks", line=0, marks="12" * 10)
    card.post("marks", line=1, marks="34" * 10)
    second = f"{API}scorecards/{card.post('next').json()['id']}/"
    owner.post(f"{second}remove-bowler/", {"line": 0})
    owner.post(f"{second}add-bowler/", {"name": "Cho"})
    owner.post(f"{second}marks/", {"line": 0, "marks": "9-" * 10})
    assert owner.get(f"{second}series/").json()["bowlers"] == [
        {"name": "Aki", "scores": [30, None], "total": 30},
        {"name": "Ben", "scores": [70, 90], "total": 160},
        {"name": "Cho", "scores": [None, None], "total": 0},
    ]


def test_reverting_a_correction_leaves_the_other_bowlers_ball(card):
    card.bowl(7, 3, 5)
    for _twice in range(2):
        card.post("correct-frame", line=0, frame=1, marks="63")
    card.post("revert")
    assert card.marks == ["7/", "5"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_reverting_walks_back_through_everything_that_was_done(card, seed):
    chance = random.Random(seed)
    states = [card.get()["lines"]]
    for _step in range(30):
        line, marks = chance.randrange(len(states[-1])), chance.choice(["X", "(7)/", "F4"])
        route, body = chance.choice(
            [
                *[("balls", {"pins": chance.randrange(6)})] * 4,
                ("correct-frame", {"line": line, "frame": 1, "marks": marks}),
                ("marks", {"line": line, "marks": f"{marks} " * chance.randrange(3)}),
                ("undo", {}),
                ("add-bowler", {"name": chance.choice("CDE")}),
                ("skip-bowler", {"line": line, "skipped": chance.random() < 0.5}),
                ("remove-bowler", {"line": line}),
            ]
        )
        if (lines := card.post(route, **body).json().get("lines", states[-1])) != states[-1]:
            states.append(lines)
    for earlier in reversed(states[:-1]):
        assert card.post("revert").json()["lines"] == earlier
    assert card.post("revert").status_code == 409


def test_only_the_latest_changes_are_kept(card, monkeypatch):
    monkeypatch.setattr(changes, "CHANGES_KEPT", 2)
    for marks in "1234":
        card.post("marks", line=0, marks=marks)
    assert [change.before[0]["marks"] for change in Change.objects.all()] == ["3", "2"]


def test_a_removal_cannot_be_reverted_once_the_bowler_is_deleted(card, owner):
    ben = card.bowler(1)
    card.post("remove-bowler", line=1)
    assert owner.delete(ben).status_code == 204
    assert (card.post("revert").json()["code"], card.names) == ("nothing_to_undo", ["Aki"])


def test_undo_passes_over_the_removal_of_a_bowler_who_was_then_merged(owner):
    card = Card(owner, "Chirs", "Chris")
    for pins in (10, 7, 2):
        card.post("balls", pins=pins)
    misspelt = card.bowler(0)
    card.post("remove-bowler", line=0)
    owner.patch(misspelt, {"name": "Chris", "merge": True})
    for marks in ("7", ""):
        assert card.post("revert").status_code == 200
        assert (card.names, card.marks) == (["Chris"], [marks])


@pytest.mark.parametrize(("first", "then"), [("Ann", "ann"), ("Ann", "ＡＮＮ"), ("Éva", "éva")])
def test_case_and_width_do_not_make_another_bowler(owner, first, then):
    assert Card(owner, first).bowler(0) == Card(owner, then).bowler(0)


def test_a_bowler_can_change_the_case_of_their_own_name(card, owner):
    assert owner.patch(card.bowler(0), {"name": "AKI"}).json()["name"] == "AKI"


def test_namesakes_that_were_already_stored_stay_apart_until_merged(owner, guest):
    small, big = (Bowler.objects.create(owner=guest, name=name) for name in ("ann", "Ann"))
    card = Card(owner, "ann")
    assert owner.patch(card.bowler(0), {}).json()["id"] == str(small.pk)
    assert owner.patch(card.bowler(0), {"name": "Ann", "merge": True}).json()["id"] == str(big.pk)


def test_a_misspelt_bowler_is_merged_and_what_they_did_can_still_be_reverted(owner, stranger):
    right, wrong = Card(owner, "Chris"), Card(owner, "Chirs")
    right.post("marks", line=0, marks=EXAMPLE)
    wrong.post("marks", line=0, marks="9-" * 10)
    url, merge = wrong.bowler(0), {"name": "chris", "merge": True}
    assert stranger.patch(url, merge).status_code == 403
    merged = owner.patch(url, merge).json()
    assert (merged["name"], merged["games"], merged["average"]) == ("Chris", 2, 135)
    assert owner.get(url).status_code == 404
    wrong.post("revert")
    assert (wrong.names, wrong.marks) == (["Chris"], [""])


def test_two_bowlers_of_one_game_are_not_merged(card, owner):
    before = card.get()
    reply = owner.patch(card.bowler(0), {"name": "Ben", "merge": True})
    assert (reply.json()["code"], card.get()) == ("same_scorecard", before)
