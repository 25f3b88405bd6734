import re

import pytest

from daifugo.clubs.models import Application, Booking, Member
from daifugo.models import Evening
from tests.support.clients import Visitor
from tests.support.clubs import Circle

pytestmark = pytest.mark.django_db


def links(page):
    return re.findall(r'<a [^>]*href="([^"]*)"', page.text)


def test_only_a_newcomer_is_told_what_the_game_is():
    visitor = Visitor()
    assert "The game in ten seconds" in visitor.get("/").text
    table = visitor.post("/play/").url
    page = visitor.get("/")
    assert ("The game in ten seconds" in page.text, table in links(page)) == (False, True)


def test_games_left_with_bots_do_not_hide_a_new_table():
    visitor = Visitor()
    for _ in range(5):
        visitor.post("/play/")
    table = visitor.post("/friends/", {"name": "Aki", "players": 3}).url
    assert table in links(visitor.get("/"))


def test_members_see_their_clubs_tables_and_only_owners_its_approvals():
    owner, member, circle = Visitor(), Visitor(), Circle(["Aki", "Ben", "Chie"])
    for name, visitor in (("Aki", owner), ("Ben", member)):
        Member.objects.filter(nickname=name).update(guest=visitor.guest)
    owner.post("/friends/", {"name": "Aki", "players": 3})
    Booking.objects.create(club=circle.club, evening=Evening.objects.get())
    chie = Member.objects.get(nickname="Chie")
    Application.objects.create(club=circle.club, guest=Visitor().guest, member=chie)
    pages = [visitor.get("/").text for visitor in (owner, member, Visitor())]
    assert ["1 table open" in page for page in pages] == [True, True, False]
    assert ["1 to approve" in page for page in pages] == [True, False, False]


def test_what_programmers_want_is_one_link_away(client):
    assert "/code/" in links(client.get("/"))
    wanted = ["workshop", "exercises", "api/v1/docs", "poker", "bowling", "potter", "life", "cards"]
    assert {f"/{path}/" for path in wanted} <= set(links(client.get("/code/")))
    assert "/workshop/example_bot.py" in links(client.get("/workshop/"))
