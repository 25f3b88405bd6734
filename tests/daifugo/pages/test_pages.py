import re
from unittest.mock import Mock

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils.html import escape

from config.core.accounts.access import Access
from daifugo.live.channels import channels
from daifugo.models import Evening, Game, Status
from daifugo.pages.lobby.your_games import chart
from daifugo.pages.table import panels, views
from daifugo.pages.table.fragments import fragment_of
from daifugo.pages.table.prompts import script_data
from daifugo.pages.table.scene import Scene
from daifugo.selectors.games import get_game
from tests.support.clients import Visitor
from tests.support.played import DEALS, FIRST_ROUND, after, new_game

pytestmark = pytest.mark.django_db

JSON = {"Accept": "application/json"}


@pytest.fixture
def visitor():
    return Visitor()


def test_an_invite_takes_no_seat_until_a_name_is_typed(visitor, settings):
    settings.PUBLIC_URL = "http://table.example:8000"
    room = visitor.post("/friends/", {"name": "Aki", "players": 2, "preset": "basic"}).url
    assert (
        f'value="http://table.example:8000{room}?lang=en&amp;openExternalBrowser=1"'
        in visitor.get(room).text
    )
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


def test_a_mover_whose_stream_is_open_is_not_sent_the_table_twice(visitor, monkeypatch):
    game = after(new_game(visitor.guest, deals=DEALS[:1], leader=0), FIRST_ROUND[0])
    stream = Mock(kind=views.STREAM_KIND, access=Access.of(visitor.device))
    monkeypatch.setitem(channels, game.pk, Mock(subscriptions={stream}))
    move = {"action": "pass", "seat": 1, "version": game.version, "logged": 1}
    assert visitor.post(f"/games/{game.pk}/move/", move).status_code == 204
    stream.kind = ("json", None)
    move |= {"action": "play", "cards": "S4", "seat": 0, "logged": 2}
    assert 'data-number="3"' in visitor.post(f"/games/{game.pk}/move/", move).text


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
        assert "From Ben:" in fragment_of(Scene(game, guest))


def offered(guest, hand, cards, **rules):
    game = new_game(guest, rules=rules, deals=[[hand.split(), ["D2"]]], leader=0)
    plays = script_data(Scene(game, guest).view)["plays"]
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
    Evening.objects.update(staged=False)
    with django_assert_max_num_queries(10):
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


def test_the_log_pages_back_to_the_first_move(client, guest, monkeypatch):
    monkeypatch.setattr(panels, "LOG_LINES", 2)
    game = after(new_game(guest, deals=DEALS[:1], leader=0), *FIRST_ROUND)

    def numbers(before):
        page = client.get(f"/games/{game.pk}/panels/log/", {"before": before})
        return re.findall(r'data-number="(\d+)"', page.text)

    assert [numbers(before) for before in ("", 2, 1, 10**30)] == [["2", "3"], ["1"], [], ["2", "3"]]
    assert client.get(f"/games/{game.pk}/panels/log/?before=x").status_code == 400
