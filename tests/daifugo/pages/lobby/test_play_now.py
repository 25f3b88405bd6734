import html
import re

import pytest

from daifugo import engine
from daifugo.models import Game, RuleSet
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

PARTY = {
    "preset": "party",
    "players": 3,
    "round_count": 5,
    "bot_delay_ms": 350,
    "seat_1": "easy",
    "seat_2": "hard",
}


@pytest.fixture
def visitor():
    visitor = Visitor()
    visitor.post("/games/new/", PARTY)
    return visitor


def dealt(visitor):
    visitor.post("/play/")
    game = Game.objects.latest("created_at")
    levels = [seat.bot for seat in game.players[1:]]
    return game.title, game.parsed_rules, levels, game.evening.bot_delay_ms


def promised(visitor):
    line = re.search(r'id="usual-game">(.*?)</span>', visitor.get("/").text, re.S)[1]
    return re.findall("<bdi>(.*?)</bdi>", line)


def test_it_repeats_the_last_rules_bots_and_pace_and_says_so(visitor):
    assert promised(visitor) == ["Party", "Bots: Easy ×1, Hard ×1", "Pace: Fast"]
    assert dealt(visitor) == ("", engine.rules_for("party"), ["easy", "hard"], 350)
    assert promised(Visitor()) == ["Basic", "Bots: Normal ×3", "Pace: Steady"]


@pytest.mark.parametrize("company", ["friend", "device"])
def test_a_game_with_other_people_is_not_remembered(visitor, company):
    visitor.post("/games/new/", PARTY | {"preset": "tycoon", "seat_2": company})
    assert Game.objects.count() == 2
    assert promised(visitor)[0] == "Party"


def test_a_saved_set_is_followed_through_changes_and_outlives_its_deletion(visitor):
    visitor.post("/games/new/", PARTY | {"rule_set_name": "<Ours>"})
    assert promised(visitor)[0] == "&lt;Ours&gt;"
    RuleSet.objects.update(name="Friday")
    assert dealt(visitor)[:2] == ("Friday", engine.rules_for("party"))
    RuleSet.objects.update(rules=engine.rules_for("tycoon").to_json())
    assert dealt(visitor)[:2] == ("Friday", engine.rules_for("tycoon"))
    RuleSet.objects.all().delete()
    assert dealt(visitor)[:2] == ("Friday", engine.rules_for("tycoon"))


def test_a_match_keeps_its_length_and_an_unnamed_pace_becomes_the_nearest(visitor):
    seats = [SeatPlan(bot="easy"), SeatPlan(name="Aki")]
    rules = engine.rules_for("federation_match")
    create_game(host=visitor.guest, seats=seats, rules=rules, bot_delay_ms=1300)
    assert dealt(visitor) == ("", rules, ["easy"], 1400)
    assert Game.objects.latest("created_at").round_count == 12


def test_change_opens_the_form_as_it_was(visitor):
    link = re.search(r'href="([^"]*)">Change<', visitor.get("/").text)[1]
    context = visitor.get(html.unescape(link)).context
    shown = [context["form"][name].value() for name in ("players", "seat_2", "bot_delay_ms")]
    assert (context["rules"].starter.key, shown) == ("party", ["3", "hard", "350"])
