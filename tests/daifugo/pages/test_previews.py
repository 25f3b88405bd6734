"""Links as a chat app fetches them: with no cookie."""

import html
import re

import pytest
from django.contrib.auth.models import User
from django.contrib.staticfiles import finders
from django.test import Client

from config.core.accounts import device_links
from config.core.web.previews import for_sending
from daifugo import engine
from daifugo.models import Game
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.moves import make_move
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db


def unfold(path):
    page = Client().get(path).text
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page))
    picture = tags["image"].removeprefix("http://testserver/static/")
    assert finders.find(picture)
    return html.unescape(tags["title"]), html.unescape(tags["description"]), picture


def table(host, *names, **options):
    seats = [SeatPlan(name=name) for name in names]
    return create_game(host=host, seats=seats, rules=engine.PRESETS["basic"].rules, **options)


def test_an_invitation_names_its_host_and_takes_no_seat(guest):
    game = table(guest, '"><b>Aki', None)
    title, line, picture = unfold(for_sending(game.get_absolute_url()))
    assert title == '"><b>Aki invites you to play Daifugo'
    assert line == "Basic · Tap to take a seat. No sign-up."
    assert picture == "core/pictures/invite.jpg"
    assert (Game.objects.get().version, User.objects.count()) == (game.version, 1)


def test_a_game_shows_its_players_and_then_its_result(guest):
    game = table(guest, "Aki", "Ben", deals=[[["S4"], ["S5"]]], leader=1)
    url = game.get_absolute_url()
    assert unfold(url)[:2] == ("Daifugo is being played", "Aki, Ben · Basic")
    game = make_move(game_id=game.pk, guest=guest, move=engine.Move.read("play", ["S5"], []))
    scores = f"Ben: {game.points[1]} · Aki: {game.points[0]}"
    assert unfold(url) == ("Ben won at Daifugo", scores, "core/pictures/result.jpg")
    title, line, _ = unfold(f"{url}replay/1/")
    assert title == "Replay of round 1"
    assert re.fullmatch(r".+: Ben · .+: Aki", line)


def test_a_device_link_is_neither_spent_nor_described(guest):
    secret = device_links.issue_link(guest=guest)
    assert unfold(f"/me/device/{secret}/") == unfold("/")
    phone = Visitor()
    phone.post(for_sending(f"/me/device/{secret}/"))
    assert phone.guest == guest


@pytest.mark.parametrize(
    ("link", "sent"),
    [
        ("https://a.test/b/", "https://a.test/b/?openExternalBrowser=1"),
        ("https://a.test/?c=%2C#d", "https://a.test/?c=%2C&openExternalBrowser=1#d"),
        ("https://a.test/?openExternalBrowser=1", "https://a.test/?openExternalBrowser=1"),
    ],
)
def test_a_sent_link_asks_line_for_the_real_browser(link, sent):
    assert for_sending(link) == sent
