"""Every button is safe to press twice, and says what became of it."""

import re

import pytest

from daifugo import engine
from daifugo.models import Game
from daifugo.selectors.games import get_game
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    return Visitor()


@pytest.fixture
def room(host):
    plans = [SeatPlan(name="Aki"), *[SeatPlan()] * 3]
    return create_game(host=host.guest, seats=plans, rules=engine.rules_for()).get_absolute_url()


def nonce_on(page):
    return {"once": re.search(r'name="once" value="(\w+)"', page.text)[1]}


def names():
    return [seat.name for seat in Game.objects.get().players]


def test_one_page_makes_one_game_and_the_next_page_another(host):
    form = nonce_on(host.get("/"))
    assert host.post("/play/", form).url == host.post("/play/", form).url
    host.post("/play/", nonce_on(host.get("/")))
    Visitor().post("/play/", form)
    assert Game.objects.count() == 3


@pytest.mark.parametrize("route", ["seats/1/bot/", "start/", "leave/", "delete/"])
def test_a_second_press_is_no_error(host, room, route):
    for _ in range(2):
        page = host.post(room + route, follow=True)
        assert (page.status_code, list(page.context["messages"])) == (200, [])


def test_a_sharer_is_seated_once_and_a_namesake_is_told_why_not(host, room):
    form = {"name": "Ben", "another": ""} | nonce_on(host.get(room))
    assert [host.post(room, form).status_code for _ in range(2)] == [302, 302]
    refused = host.post(room, {"name": "ben", "another": ""} | nonce_on(host.get(room)))
    assert "Someone on this device already has that name" in refused.text
    assert names() == ["Aki", "Ben", "", ""]


def test_a_namesake_on_another_device_is_told_their_name(room):
    page = Visitor().post(room, {"name": "Aki", "namesake": ""}, follow=True)
    assert "Seated on this device: Aki 2." in page.text


def test_someone_whom_the_host_removed_is_told_until_they_sit_again(host, room):
    friend, removed = Visitor(), "The host removed you"
    friend.post(room, {"name": "Ben"})
    host.post(f"{room}seats/1/free/")
    assert removed in friend.get(room).text
    assert removed not in Visitor().get(room).text
    friend.post(room, {"name": "Ben"})
    assert get_game(Game.objects.get().pk).removed == []


def test_the_language_buttons_on_a_refusal_lead_back_to_a_page(room):
    referer = {"Referer": f"http://testserver{room}"}
    refusal = Visitor().post(f"{room}start/", headers=referer)
    assert f'name="next" value="http://testserver{room}"' in refusal.text
