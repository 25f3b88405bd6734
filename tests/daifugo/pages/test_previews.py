"""Links as a chat app fetches them: with no cookie."""

import html
import re

import pytest
from django.contrib.auth.models import User
from django.contrib.staticfiles import finders
from django.test import Client
from django.urls import reverse
from django.utils import translation

from config.core.accounts import device_links
from config.core.web.previews import for_sending
from daifugo import engine
from daifugo.clubs.services.clubs import create_club
from daifugo.models import Game
from daifugo.services.evenings.host_actions import change_evening
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.moves import make_move
from daifugo.services.rule_sets import save_rule_set
from tests.support.clients import Visitor
from tests.support.evenings import open_table, play_round, short_deals, wait

pytestmark = pytest.mark.django_db


def tags_in(page):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', page))


def unfold(path):
    tags = tags_in(Client().get(path).text)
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


def test_a_link_unfolds_in_its_senders_language_and_opens_in_the_readers(guest):
    ended = table(guest, "Aki", "Ben", deals=[[["S4"], ["S5"]]], leader=1)
    make_move(game_id=ended.pk, guest=guest, move=engine.Move.read("play", ["S5"], []))
    paths = [
        table(guest, "Aki", None).get_absolute_url(),
        ended.get_absolute_url(),
        f"{ended.get_absolute_url()}replay/1/",
        reverse("daifugo:sheet", args=[ended.pk]),
        reverse("learning:puzzle", args=[1]),
        create_club(guest=guest, name="Friday", nickname="Aki").invite_url,
        save_rule_set(owner=guest, name="Ours", rules=engine.Rules()).get_absolute_url(),
    ]
    for path in paths:
        with translation.override("ja"):
            link = for_sending(path)
        page = Client().get(link, headers={"Accept-Language": "zh-CN"}).text
        in_japanese = Client().get(path, headers={"Accept-Language": "ja"}).text
        assert tags_in(page) == tags_in(in_japanese) != tags_in(Client().get(path).text)
        assert html.unescape(tags_in(page)["url"]) == f"http://testserver{link}"
        assert '<html lang="zh-hans">' in page


def test_an_evenings_link_keeps_its_language_on_the_way_to_a_later_game():
    with short_deals():
        first, guests = open_table()
        change_evening(game_id=first.pk, guest=guests["Aki"], rules=engine.Rules(coup=True))
        later = wait(play_round(first))
    sent_on = Client().get(f"{first.get_absolute_url()}?lang=ja")
    assert sent_on.url == f"{later.get_absolute_url()}?lang=ja"


def test_an_unknown_language_in_a_link_is_ignored():
    assert unfold("/?lang=../xx") == unfold("/")


def test_a_device_link_is_neither_spent_nor_described(guest):
    secret = device_links.issue_link(guest=guest)
    assert unfold(f"/me/device/{secret}/") == unfold("/")
    phone = Visitor()
    phone.post(for_sending(f"/me/device/{secret}/"))
    assert phone.guest == guest


@pytest.mark.parametrize(
    ("link", "sent"),
    [
        ("https://a.test/b/", "https://a.test/b/?lang=en&openExternalBrowser=1"),
        ("https://a.test/?c=%2C#d", "https://a.test/?c=%2C&lang=en&openExternalBrowser=1#d"),
        ("/?lang=ja&openExternalBrowser=1", "/?lang=en&openExternalBrowser=1"),
    ],
)
def test_a_sent_link_names_its_language_and_asks_line_for_the_real_browser(link, sent):
    assert for_sending(link) == sent
