"""`target_points` beside the number of rounds."""

import pytest
from django.urls import reverse

from daifugo import bots, engine
from daifugo.models import Game
from daifugo.selectors.games import get_game
from daifugo.selectors.upcoming import Upcoming
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

GAME = {"name": "Aki", "players": 3, "round_count": 5, "bot_delay_ms": 800, "target_points": 30}
CHANGES = {f"{twin}bots_{level}": 0 for twin in ("", "initial-") for level in bots.BOT_LABELS}


@pytest.fixture
def visitor():
    return Visitor()


def latest():
    game = Game.objects.latest("created_at")
    return game.parsed_rules.target_points, game.round_count


def change_url():
    return reverse("daifugo:change_table", args=[Game.objects.get().pk])


def test_each_page_has_one_field_for_it(visitor):
    visitor.post("/games/new/", GAME)
    for url in ("/games/new/", reverse("daifugo:with_friends"), change_url(), "/judge/"):
        assert visitor.get(url).text.count('name="target_points"') == 1


def test_friends_play_until_it_is_reached(visitor):
    visitor.post(reverse("daifugo:with_friends"), GAME)
    assert latest() == (30, None)


def test_rules_that_come_with_one_are_offered_with_no_last_round(visitor):
    form = visitor.get("/games/new/?preset=federation_match&target_points=30").context["form"]
    assert form["round_count"].value() == "open"


def test_with_no_script_it_outlasts_a_change_of_preset(visitor):
    visitor.post("/games/new/", GAME | {"preset": "party", "options_from": "basic"})
    assert Game.objects.get().parsed_rules == engine.rules_for("party", {"target_points": 30})


def test_a_chosen_length_holds_and_play_now_plays_to_the_target(visitor):
    visitor.post("/games/new/", GAME)
    assert latest() == (30, 5)
    assert "Target: 30" in visitor.get("/").text
    visitor.post("/play/")
    assert latest() == (30, None)


def test_a_new_target_must_be_ahead_of_everybody(visitor):
    visitor.post("/games/new/", GAME)
    game = Game.objects.get()
    game.seats.update(points_before=40)
    refused = visitor.post(change_url(), CHANGES | {"target_points": 40})
    assert (refused.status_code, refused.text.count("highest total is already 40")) == (400, 1)
    for target in (30, 41):
        assert visitor.post(change_url(), CHANGES | {"target_points": target}).status_code == 302
        assert Upcoming(get_game(game.pk)).rules.target_points == target
