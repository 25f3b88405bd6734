import re

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils.html import escape

from daifugo import engine
from daifugo.models import Game, RuleSet, Status
from daifugo.pages.scene import Scene
from daifugo.pages.your_games import chart
from daifugo.selectors import get_game
from tests.support.clients import Visitor
from tests.support.played import DEALS, FIRST_ROUND, after, new_game

pytestmark = pytest.mark.django_db

FORM = {"preset": "basic", "players": 3, "round_count": 5, "bot_delay_ms": 800}
JSON = {"Accept": "application/json"}


@pytest.fixture
def visitor():
    return Visitor()


def test_one_button_starts_three_rounds_against_three_normal_bots(visitor):
    assert "Round 1 of 3" in visitor.post("/play/", follow=True).text
    assert [seat.bot for seat in Game.objects.get().players] == ["", "normal", "normal", "normal"]


def test_the_form_seats_bots_friends_and_people_on_this_device(visitor):
    seats = {"players": 4, "seat_1": "hard", "seat_2": "friend", "seat_3": "device"}
    visitor.post("/games/new/", FORM | seats | {"name": "Aki", "name_3": "Ben", "turn_seconds": 30})
    game = Game.objects.get()
    assert [(seat.name, seat.bot) for seat in game.players] == [
        ("Aki", ""),
        ("Tanuki", "hard"),
        ("", ""),
        ("Ben", ""),
    ]
    assert (game.seats_of(visitor.guest), game.round_count, game.turn_seconds) == ([0, 3], 5, 30)


@pytest.mark.parametrize("preset", engine.PRESETS)
def test_a_preset_needs_no_script(visitor, preset):
    visitor.post("/games/new/", FORM | {"preset": preset})
    assert Game.objects.get().rule_set == engine.rules_for(preset)


def test_options_make_house_rules(visitor):
    options = {"jokers": 2, "coup": "on", "forbidden_finish": ["joker"], "points": "５, 2"}
    visitor.post("/games/new/", FORM | options | {"options_from": "basic"})
    expected = engine.Rules(jokers=2, coup=True, forbidden_finish=("joker",), points=(5, 2))
    assert (Game.objects.get().rule_set, Game.objects.get().preset) == (expected, "")


@pytest.mark.parametrize("points", ["lots", "9999"])
def test_a_bad_option_is_refused_and_what_was_typed_is_kept(visitor, points):
    page = visitor.post(
        "/games/new/", FORM | {"options_from": "basic", "points": points, "name": "Aki"}
    )
    assert page.status_code == 400
    assert list(page.context["rules"].errors) == ["points"]
    assert 'value="Aki"' in page.text
    assert f'value="{points}"' in page.text


@pytest.mark.parametrize("address", ["/games/new/", "/rules/"])
def test_every_option_is_offered_and_explained(visitor, address):
    page = visitor.get(address).text
    for option in engine.OPTIONS.values():
        assert option.japanese in page
        assert escape(option.explanation) in page


def test_saved_rules_are_reused_by_their_owner_alone(visitor):
    house = {"options_from": "basic", "coup": "on", "save": "", "rule_set_name": "Ours"}
    assert "Saved “Ours”." in visitor.post("/games/new/", FORM | house).text
    saved = RuleSet.objects.get()
    assert Visitor().post("/games/new/", FORM | {"preset": saved.pk}).status_code == 400
    assert Visitor().post(f"/rule-sets/{saved.pk}/delete/").status_code == 403
    visitor.post("/games/new/", FORM | {"preset": saved.pk})
    assert Game.objects.get().rule_set == engine.Rules(coup=True)


def test_an_invite_takes_no_seat_until_a_name_is_typed(visitor, settings):
    settings.PUBLIC_URL = "http://table.example:8000"
    room = visitor.post("/friends/", {"name": "Aki", "players": 2, "preset": "basic"}).url
    assert f'value="http://table.example:8000{room}"' in visitor.get(room).text
    friend, latecomer = Visitor(), Visitor()
    assert "Take a seat" in friend.get(room).text
    assert friend.post(room, {"name": "\u200b"}).status_code == 400
    assert Game.objects.get().status == Status.WAITING
    friend.post(room, {"name": "Ben"})
    assert Game.objects.get().names == ["Aki", "Ben"]
    assert "Every seat is taken" in latecomer.post(room, {"name": "Chie"}, follow=True).text


@pytest.mark.parametrize(("host", "warned"), [("127.0.0.1", True), ("table.example", False)])
def test_an_invite_that_no_phone_could_open_says_so(visitor, settings, host, warned):
    settings.PUBLIC_URL = f"http://{host}:8000"
    room = visitor.post("/friends/", {"name": "Aki", "players": 2, "preset": "basic"}, follow=True)
    assert ("only on this computer" in room.text) is warned


def test_a_move_from_the_page_needs_its_seat_version_and_csrf_token(visitor):
    game = new_game(visitor.guest, deals=DEALS[:1], leader=0)
    url = f"/games/{game.pk}/move/"
    move = {"action": "play", "cards": "S4", "seat": 0, "version": game.version}
    assert Client.post(visitor, url, move).status_code == 403
    assert Visitor().post(url, move).status_code == 403
    assert visitor.post(url, {"action": "play", "cards": "S4"}).status_code == 400
    assert visitor.post(url, move).status_code == 200
    assert visitor.post(url, move, headers=JSON).json()["code"] == "stale_version"
    assert game.moves.count() == 1


def test_the_reply_to_a_move_leaves_out_the_lines_that_the_log_has(visitor):
    game = after(new_game(visitor.guest, deals=DEALS[:1], leader=0), FIRST_ROUND[0])
    move = {"action": "pass", "seat": 1, "version": game.version, "logged": 1}
    reply = visitor.post(f"/games/{game.pk}/move/", move)
    assert re.findall(r'data-number="(\d+)"', reply.text) == ["2"]
    assert re.findall(r'data-number="(\d+)"', visitor.get(game.get_absolute_url()).text) == [
        "1",
        "2",
    ]


def test_names_are_text_everywhere(visitor):
    names = ("<script>x</script>", '"><img src=x>')
    game = new_game(visitor.guest, names, deals=DEALS[:2], leader=0, round_count=2)
    table = after(game, *FIRST_ROUND).get_absolute_url()
    panels = [f"{table}panels/{name}/" for name in ("log", "menu", "result", "scores")]
    for address in ("/", "/games/", table, f"{table}events/", *panels):
        page = visitor.get(address)
        assert escape(names[0]) in page.text, address
        assert not any(name in page.text for name in names), address
        assert "unsafe" not in page["Content-Security-Policy"]


def test_a_fragment_needs_no_database(guest, django_assert_num_queries):
    game = after(new_game(guest, deals=DEALS[:2], leader=0, round_count=2), *FIRST_ROUND)
    assert len(game.players) == 2
    with django_assert_num_queries(0):
        assert "From Ben:" in Scene(game, guest).fragment()


def offered(guest, hand, cards, **rules):
    game = new_game(guest, rules=rules, deals=[[hand.split(), ["D2"]]], leader=0)
    plays = Scene(game, guest).data["plays"]
    return [
        r["label"] for play in plays if play["cards"] == cards.split() for r in play["readings"]
    ]


def test_a_joker_reading_is_a_choice_only_when_it_matters(guest):
    assert offered(guest, "S4 S5 JK H9", "S4 S5 JK") == ["JK=6♠", "JK=3♠"]
    assert offered(guest, "S4 JK H9", "S4 JK") == ["JK=4♥"]
    assert offered(guest, "S4 JK H9", "S4 JK", suit_lock=True) == ["JK=4♥", "JK=4♦", "JK=4♣"]


def test_your_games_shows_whose_turn_it_is_and_how_you_placed(
    visitor, django_assert_max_num_queries
):
    for leader, moves in ((0, FIRST_ROUND), (1, ("play H5", "pass", "play H6")), (0, ())):
        game = new_game(visitor.guest, deals=DEALS[:1], leader=leader)
        game.seats.filter(number=1).update(guest=None, bot="easy")
        after(get_game(game.pk), *moves)
    assert chart(visitor.guest) == []  # Staged games prove nothing.
    Game.objects.update(staged=False)
    with django_assert_max_num_queries(7):
        page = visitor.get("/games/")
    assert [(row.your_turn, row.place) for row in page.context["rows"]] == [
        (True, None),
        (False, 2),
        (False, 1),
    ]
    won, lost = chart(visitor.guest)
    assert (won.place, lost.place, won.x < lost.x, won.y < lost.y) == (1, 2, True, True)


def test_deleting_your_data_removes_everything_you_own(visitor):
    visitor.post("/play/")
    saved = {
        "poker/showdowns": {"hands": [{"cards": "S2 S3"}]},
        "bowling/scorecards": {"bowlers": ["Aki"]},
        "potter/orders": {"books": [1, 2]},
        "life/patterns": {"name": "Dot", "pattern": "o!"},
        "daifugo/rule-sets": {"name": "Ours"},
    }
    for route, body in saved.items():
        reply = visitor.post(f"/api/v1/{route}/", body, content_type="application/json")
        assert reply.status_code == 201, reply.json()
    assert "has been deleted" in visitor.post("/me/delete/", follow=True).text
    assert not User.objects.exists()
    assert not Game.objects.exists()
