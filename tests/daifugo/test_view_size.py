"""No view passes 5 MB, and none loses a play for it."""

import json

import pytest

from cards.bits import JOKERS, NATURALS, to_codes
from config.core.errors import Refusal
from daifugo import engine
from daifugo.engine.view_size import fit_a_view
from daifugo.models import Game
from daifugo.selectors.games import get_game
from daifugo.services.evenings.host_actions import change_evening
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import Visitor
from tests.support.played import after, new_game

pytestmark = pytest.mark.django_db

LIMIT = 5_000_000
GAMES = "/api/v1/daifugo/games/"
SHAPES = {"stairs": True, "joker_beyond_ends": True, "emperor": True, "jokers": 2}
ALL_BUT_ONE = to_codes((NATURALS | JOKERS) & ~1)
LOPSIDED = [[ALL_BUT_ONE, to_codes(1)]]


def wordy(*powers, letter="革"):
    """As many house rules as can be, with the longest names, that every play sets off."""
    then = [{"do": power} for power in powers or ["reverse"]]
    names = [f"{letter * 28}{number:02}" for number in range(engine.MAX_HOUSE_RULES)]
    return SHAPES | {"house_rules": [{"name": name, "when": {}, "then": then} for name in names]}


def ask_for(owner, rules, **more):
    seats = [{"name": "Aki"}, {"name": "Ben"}]
    body = {"preset": "basic", "rules": rules, "seats": seats, "leader": 0} | more
    return owner.post(GAMES, body, format="json")


def test_a_staged_hand_whose_view_would_be_too_large_is_refused(owner):
    later = [[["S3"], ["S4"]], *LOPSIDED]
    reply = ask_for(owner, wordy(), deals=later, rounds=2)
    assert (reply.status_code, reply.json()["code"]) == (400, "view_too_large")
    assert "53 cards" in reply.json()["detail"]
    assert not Game.objects.exists()


def test_so_are_such_rules_for_a_room_that_has_the_hand(guest):
    seats, rules = [SeatPlan(name="Aki"), SeatPlan()], engine.rules_for("basic", SHAPES)
    game = create_game(host=guest, seats=seats, rules=rules, deals=LOPSIDED)
    with pytest.raises(Refusal, match="too many plays"):
        change_evening(game_id=game.pk, guest=guest, rules=engine.rules_for("basic", wordy()))
    assert get_game(game.pk).parsed_rules == rules


def test_an_ordinary_deal_is_still_played_under_them(owner):
    deals = [[ALL_BUT_ONE[::2], ALL_BUT_ONE[1::2]]]
    reply = ask_for(owner, wordy(), deals=deals)
    assert len(reply.json()["legal_plays"][0]["readings"][0]["house_rules"]) == 24
    assert ask_for(owner, wordy()).status_code == 201


@pytest.mark.parametrize("preset", engine.PRESETS)
def test_any_hand_fits_under_any_preset(preset):
    rules = engine.rules_for(preset, SHAPES)
    assert fit_a_view(rules, engine.plays.all_plays(rules, NATURALS | JOKERS))


@pytest.mark.parametrize("rules", [wordy(), wordy("give", "skip", "seal", letter='"'), SHAPES])
def test_the_estimate_is_never_below_the_truth(rules, monkeypatch):
    rules, hand = engine.rules_for("party", rules), JOKERS | (1 << 26) - 1
    view = engine.view_of(engine.Round(rules, hands=(hand, 1 << 40), line=(0,)), 0)
    listed = [group.to_json() for group in view.legal_plays]
    size = len(json.dumps(listed, ensure_ascii=False, separators=(",", ":")).encode())
    monkeypatch.setattr(engine.view_size, "PLAYS_BYTES", size)
    assert not fit_a_view(rules, view.plays)


def test_a_hand_that_gifts_have_grown_keeps_every_play_and_rule():
    visitor = Visitor(headers={"Accept-Language": "ja"})
    visitor.post("/friends/", {"name": "Aki", "players": 2, "preset": "basic"})
    rules = wordy("give", "seal", letter="𠮷")
    mine, theirs = ALL_BUT_ONE[:26], ALL_BUT_ONE[26:]
    game = new_game(visitor.guest, rules=rules, deals=[[mine, theirs]], leader=0)
    game = after(game, f"play {mine[0]}", f"give {' '.join(mine[1:25])}")
    game = after(game, f"play {theirs[0]}", "give", "pass")
    assert game.turn == 1

    reply = visitor.get(f"{GAMES}{game.pk}/")
    readings = [each for play in reply.json()["legal_plays"] for each in play["readings"]]
    assert len(readings) == len(engine.legal_plays(game.state)) > 5000
    assert readings[0]["fired"] == readings[-1]["fired"] == list(range(24))
    assert len(reply.content) < LIMIT
    assert len(visitor.get(game.get_absolute_url()).content) < LIMIT
