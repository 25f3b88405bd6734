from random import Random
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.db.models import F

from config.core.errors import Forbidden, Refusal
from daifugo import engine
from daifugo.clubs import limits
from daifugo.clubs.models import Club, Night, Round, Season
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.standings import rivalries, sheet
from daifugo.clubs.services import checkpoints, clubs, rounds
from daifugo.clubs.tally import Tally
from tests.support.clubs import Circle


def test_the_clubs_rules_give_the_points_and_later_rules_leave_them(db):
    circle = Circle(rules=engine.rules_for("basic", {"points": [6, 4, -2]}))
    circle.enter("Dan Aki Ben Chie")
    clubs.change_club(**circle.by(), rules=engine.rules_for("basic"))
    rounds.correct_round(**circle.by(), number=1, order=circle.numbers("Aki Dan Ben Chie"))
    assert circle.points() == {"Aki": 6, "Dan": 4, "Chie": 0, "Ben": -2}


@pytest.mark.parametrize(("order", "why"), [("Aki", "from 2 to 8"), ("Aki aki", "two places")])
def test_a_bad_order_is_refused(circle, order, why):
    with pytest.raises(Refusal, match=why):
        circle.enter(order)


def test_a_key_makes_a_retry_safe(circle):
    assert circle.enter("Aki Ben", key="a") == circle.enter("Aki Ben", key="a")
    assert circle.enter("Aki Ben", by="Ben", key="a").number == 2


def test_amendments_are_for_all_to_see_and_safe_to_repeat(circle):
    circle.enter("Aki Ben")
    circle.enter("Aki Ben")
    for _twice in range(2):
        rounds.correct_round(**circle.by(), number=1, order=circle.numbers("Chie Ben Aki"))
        rounds.void_round(**circle.by(), number=2)
    assert circle.points() == {"Chie": 3, "Ben": 2, "Aki": 1}
    assert circle.notices() == ["Aki voided round 2.", "Aki corrected round 1."]
    assert circle.club.notes.last().was == [1, 2]
    rounds.void_round(**circle.by(), number=2, void=False)
    assert circle.points() == {"Chie": 3, "Ben": 3, "Aki": 3}


def test_a_member_may_take_back_only_what_they_have_just_entered(circle):
    for name in ("Ben", "Ben", "Chie"):
        circle.enter("Aki Ben", by=name)
    Round.objects.filter(number=1).update(played_at=F("played_at") - limits.UNDO)
    assert rounds.void_round(**circle.by("Ben"), number=2).void
    for asked in ({"number": 1}, {"number": 3}, {"number": 2, "void": False}):
        with pytest.raises(Forbidden):
            rounds.void_round(**circle.by("Ben"), **asked)


def test_a_season_starts_afresh_and_all_time_goes_on(circle):
    circle.enter("Aki Ben")
    for _twice in range(2):
        clubs.start_season(**circle.by(), name="Spring")
    circle.enter("Ben Aki")
    assert [str(season) for season in circle.club.seasons.all()] == ["Spring", "Season 1"]
    assert circle.records()["Ben"] == circle.records("1")["Aki"]
    assert circle.points("all") == {"Aki": 3, "Ben": 3}


def test_a_long_gap_starts_a_new_night(circle):
    circle.enter("Aki Ben")
    Night.objects.update(active_at=F("active_at") - limits.NIGHT_GAP)
    assert tonight(circle.club) is None
    circle.enter("Chie Aki")
    circle.enter("Dan Aki")
    rows = sheet(circle.club, tonight(circle.club))
    shown = [(row.rank, str(row.member), row.record.rounds) for row in rows]
    assert shown == [(1, "Chie", 1), (1, "Dan", 1), (1, "Aki", 2)]


def test_head_to_head_counts_shared_rounds_only(circle):
    for order in ("Aki Ben Chie", "Ben Aki", "Aki Chie Ben", "Dan Chie", "Ben Aki"):
        circle.enter(order)
    rounds.void_round(**circle.by(), number=5)
    clubs.start_season(**circle.by())
    circle.enter("Chie Aki")
    club = circle.club

    def against(scope):
        return [(str(rival), *counts) for rival, *counts in rivalries(club.roll[1], scope)]

    assert against(club) == [("Ben", 2, 1), ("Chie", 2, 1)]
    assert against(club.season) == [("Chie", 0, 1)]


def test_checkpoints_never_change_the_standings(circle, monkeypatch):
    monkeypatch.setattr(checkpoints, "STRIDE", 2)
    monkeypatch.setattr(checkpoints, "FEW_ROUNDS", 8)
    rng = Random(0)

    def everything():
        seasons = map(str, range(1, circle.club.season.number + 1))
        return [circle.records(season) for season in ("all", *seasons)]

    for step in range(1, 25):
        rounds.enter_round(**circle.by(), order=rng.sample(range(1, 5), 3))
        old = {"number": rng.randint(1, step), **circle.by()}
        if step % 3 == 0:
            rounds.void_round(**old, void=step % 9 > 0)
        if step % 4 == 0:
            rounds.correct_round(**old, order=rng.sample(range(1, 5), 4))
        if step % 10 == 0:
            clubs.start_season(**circle.by())
        cached = everything()
    assert circle.club.checkpoint["through"] > 15
    monkeypatch.undo()
    for model in (Club, Season):
        model.objects.update(checkpoint=None)
    assert everything() == cached


def test_a_checkpoint_that_cannot_be_saved_does_not_fail_its_reader(circle, monkeypatch, caplog):
    monkeypatch.setattr(checkpoints, "STRIDE", 1)
    monkeypatch.setattr(Season, "save", Mock(side_effect=OperationalError("disk is full")))
    for _round in range(2):
        circle.enter("Aki Ben")
    assert circle.points() == {"Aki": 4, "Ben": 2}
    assert "disk is full" in caplog.text


def test_neither_a_round_nor_an_amendment_rates_anything(
    circle, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(checkpoints, "STRIDE", 1)
    monkeypatch.setattr(Tally, "add", rated := Mock())
    with django_capture_on_commit_callbacks(execute=True):
        for _round in range(3):
            circle.enter("Aki Ben")
        rounds.void_round(**circle.by(), number=1)
    rated.assert_not_called()


def test_a_checkpoint_that_an_amendment_overtook_is_dropped(circle, monkeypatch):
    monkeypatch.setattr(checkpoints, "STRIDE", 1)
    for _round in range(3):
        circle.enter("Aki Ben")
    tally_of = checkpoints.tally_of

    def overtaken(*arguments):
        tally = tally_of(*arguments)
        rounds.void_round(**circle.by(), number=1)
        return tally

    monkeypatch.setattr(checkpoints, "tally_of", overtaken)
    checkpoints.renew(circle.id, None)
    assert circle.points("all") == {"Aki": 4, "Ben": 2}
