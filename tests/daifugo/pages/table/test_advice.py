"""What the table's script is told, and may ask, before a move."""

import pytest

from daifugo.engine import rules_for
from daifugo.pages.table.prompts import script_data
from daifugo.pages.table.scene import Scene
from daifugo.services import seats
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import Visitor
from tests.support.played import DEALS, FIRST_ROUND, after, last_preview, new_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    """Ben has led the 9 of spades to Aki."""
    aki, ben = Visitor(), Visitor()
    for visitor in (aki, ben):
        visitor.post("/play/")  # which makes a guest
    game = create_game(
        host=aki.guest,
        seats=[SeatPlan(name="Aki"), SeatPlan()],
        rules=rules_for("basic"),
        deals=[[["H5", "C6", "SK", "DK"], ["S9", "D4"]]],
        leader=1,
        hints=True,
    )
    game = after(seats.join(game_id=game.pk, guest=ben.guest, name="Ben"), "play S9")
    return game, aki, ben


def ask(visitor, game, route="check", **query):
    headers = {"Accept": "application/json"}
    return visitor.get(f"/games/{game.pk}/{route}/", {"action": "play"} | query, headers=headers)


def test_a_check_gives_the_engines_reason_and_makes_no_move(table):
    game, aki, _ = table
    too_weak = {"code": "too_weak", "detail": "Too weak: play higher than 9."}
    assert ask(aki, game, cards="H5").json() == too_weak
    assert ask(aki, game, cards="SK").json() == {"code": None, "detail": None}
    assert game.moves.count() == 1


def test_a_check_does_not_tell_another_hands_card_from_one_never_dealt(table):
    game, aki, _ = table
    assert ask(aki, game, cards="D4").json()["detail"] == "You do not hold 4♦."
    assert ask(aki, game, cards="C4").json()["detail"] == "You do not hold 4♣."


@pytest.mark.parametrize("route", ["check", "hint"])
def test_only_the_seat_to_act_is_answered_and_only_about_the_present(table, route):
    game, aki, ben = table
    refused = {
        "not_your_turn": ask(ben, game, route, cards="H5"),
        "not_your_seat": ask(ben, game, route, cards="H5", seat=0),
        "not_seated": ask(Visitor(), game, route, cards="H5"),
        "stale_version": ask(aki, game, route, cards="H5", logged=0),
    }
    assert [reply.json()["code"] for reply in refused.values()] == list(refused)
    assert ask(aki, game, route, cards="H5", seat=0, logged=1).status_code == 200


def test_a_question_that_cannot_be_read_is_refused(table):
    game, aki, _ = table
    for query in ({"cards": "S99"}, {"action": ""}, {"seat": "x"}):
        assert ask(aki, game, **query).status_code == 400
    assert ask(aki, game, cards="H5 " * 1000).status_code == 413


FIVES_CLEAR = {"name": "Ours", "when": {"rank": "5"}, "then": [{"do": "clear"}]}
JACKS_TURN = {"name": "Ours", "when": {"rank": "J"}, "then": [{"do": "reverse"}]}


def data_for(guest, hand, rules):
    deals = [[hand.split(), ["C4"]]]
    return script_data(Scene(new_game(guest, rules=rules, deals=deals, leader=0), guest).view)


@pytest.mark.parametrize(
    ("hand", "rules", "preview"),
    [
        ("S9 H9 D9 H4", {"coup": True}, "Revolution — Exactly three 9s make a revolution."),
        ("S3 S4 S5 S6 HK", {"stairs_revolution": 4}, "Revolution — Long stairs turn"),
        ("S4 H4 D4 C5 S5 H5 D5", {"house_rules": [FIVES_CLEAR]}, "Ours · Revolution · Clears"),
        ("SJ H4", {"jack_back": True, "house_rules": [JACKS_TURN]}, "Ours · Jack-back · Reverses"),
        ("S8 H8", {}, "8-cut|"),  # Its player will not lead, as the explanation has it.
    ],
)
def test_a_preview_explains_the_rule_that_applies(guest, hand, rules, preview):
    assert f"{last_preview(data_for(guest, hand, rules))}|".startswith(preview)


def test_a_leader_who_may_pass_is_told_so(guest):
    assert data_for(guest, "S4 S5", {"lead_pass": True})["prompt"] == "Your lead: play or pass."


def test_an_imported_game_is_not_said_to_be_over(guest):
    game = after(new_game(guest, deals=DEALS[:1], leader=0), *FIRST_ROUND)
    assert script_data(Scene(game, guest).view)["prompt"] == "The game is over."
    game.imported = True
    assert script_data(Scene(game, guest).view)["prompt"] == "The imported record ends here."
