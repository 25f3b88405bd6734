import re
from copy import deepcopy
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone
from knox.models import AuthToken

from config.core.accounts import cookies, devices
from config.core.models import DeviceLink
from tests.support.accounts import GAMES, bearer
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db


def test_looking_around_stores_nothing():
    visitor = Visitor()
    visitor.get("/games/")
    visitor.get("/me/")
    assert not User.objects.exists()


def test_the_first_write_makes_one_guest_with_no_password():
    visitor = Visitor()
    visitor.post("/play/")
    visitor.post("/play/")
    assert not User.objects.get().has_usable_password()


def test_an_hours_first_page_renews_the_cookie_for_a_year(monkeypatch):
    visitor = Visitor()
    visitor.post("/play/")
    assert cookies.GUEST not in visitor.get("/").cookies
    monkeypatch.setattr(devices, "SEEN_WITHIN", timedelta(seconds=-1))
    cookie = visitor.get("/").cookies[cookies.GUEST]
    assert (cookie["max-age"], cookie["httponly"]) == (365 * 24 * 3600, True)


@pytest.mark.parametrize("path", ["/", "/manifest.webmanifest", "/games/", "/me/", "/start/"])
def test_a_read_that_arrives_without_its_cookies_replaces_no_guest(path):
    visitor = Visitor()
    visitor.post("/play/")
    visitor.cookies.update(Client().get(path).cookies)
    assert len(visitor.get(GAMES).json()["results"]) == 1


def test_first_writes_that_race_make_one_guest():
    visitor = Visitor()
    before = deepcopy(visitor.cookies)
    visitor.post("/play/")
    visitor.cookies = before
    visitor.post("/play/")
    assert User.objects.count() == 1
    assert len(visitor.get(GAMES).json()["results"]) == 2


@pytest.mark.parametrize("reply_lost", [False, True])
def test_a_first_write_over_rest_leaves_the_guests_own_cookie(reply_lost):
    visitor = Visitor()
    before = deepcopy(visitor.cookies)
    visitor.post(GAMES, {"seats": [{"name": "Aki"}, {}]}, content_type="application/json")
    if reply_lost:
        visitor.cookies = before
        visitor.get("/games/")
    visitor.cookies.update(Client().get("/").cookies)
    assert len(visitor.get(GAMES).json()["results"]) == 1


def test_a_page_that_was_slow_to_load_does_not_undo_a_move_to_another_guest(link):
    tablet, slow_tab = Visitor(), Client()
    tablet.post("/play/")
    tablet.post("/play/")
    slow_tab.cookies = deepcopy(tablet.cookies)
    tablet.post(link)
    tablet.cookies.update(slow_tab.get("/games/").cookies)
    assert len(tablet.get(GAMES).json()["results"]) == 1


def test_a_forged_cookie_is_a_stranger():
    victim, forger = Visitor(), Visitor()
    victim.post("/play/")
    forger.cookies[cookies.GUEST] = victim.guest.username
    assert forger.get(GAMES).status_code == 401


def test_a_refused_cross_site_post_does_not_replace_the_cookie():
    response = Client(enforce_csrf_checks=True).post("/play/")
    assert response.status_code == 403
    assert cookies.GUEST not in response.cookies


def test_logging_in_and_out_of_admin_keeps_the_guest(admin_user):
    visitor = Visitor()
    visitor.post("/play/")
    login = visitor.post("/admin/login/", {"username": "admin", "password": "password"})
    assert login.status_code == 302
    assert len(visitor.get(GAMES).json()["results"]) == 1
    visitor.post("/admin/logout/")
    assert len(visitor.get(GAMES).json()["results"]) == 1


def test_the_cookie_writes_over_rest_only_with_the_csrf_token():
    visitor = Visitor()
    body = {"seats": [{"name": "Aki"}, {}]}
    assert visitor.post(GAMES, body, content_type="application/json").status_code == 201
    forged = Client.post(visitor, GAMES, body, content_type="application/json")
    assert (forged.status_code, forged.json()["code"]) == (403, "csrf_failed")


def test_a_program_becomes_a_guest(anonymous):
    reply = anonymous.post("/api/v1/guests/")
    assert reply.status_code == 201
    assert bearer(reply.json()["token"]).get(GAMES).status_code == 200


@pytest.mark.parametrize("token", ["nonsense", "\xff\xfe", "a\x00b", "a b"])
def test_a_bad_token_is_401(token):
    assert bearer(token).get(GAMES).status_code == 401


def test_a_page_issues_and_revokes_the_guests_tokens():
    visitor = Visitor()
    visitor.post("/play/")
    token = visitor.post("/me/", {"token": ""}, follow=True).context["new_token"]
    assert len(bearer(token).get(GAMES).json()["results"]) == 1
    page = visitor.get("/me/").text
    assert token not in page
    revoke = re.search(r"/me/tokens/\w+/revoke/", page)[0]
    assert "that token still works" in Visitor().post(revoke).text
    assert bearer(token).get(GAMES).status_code == 200
    visitor.post(revoke)
    assert bearer(token).get(GAMES).status_code == 401


@pytest.fixture
def link():
    phone = Visitor()
    phone.post("/play/")
    return phone.post("/me/", {"device": ""}, follow=True).context["device_link"]


def test_a_device_link_carries_the_guest_once(link):
    tablet, latecomer = Visitor(), Visitor()
    assert tablet.get(link).status_code == 200  # A preview does not spend it.
    assert tablet.get(GAMES).status_code == 401
    tablet.post(link)
    assert len(tablet.get(GAMES).json()["results"]) == 1
    assert latecomer.post(link).status_code == 404


def test_a_device_link_expires(link):
    DeviceLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert Visitor().post(link).status_code == 404


def test_a_device_link_says_that_the_present_guest_comes_back(link):
    tablet = Visitor()
    assert "back when you sign out" not in tablet.get(link).text
    tablet.post("/play/")
    assert "back when you sign out" in tablet.get(link).text


def test_a_double_tap_on_a_device_link_moves_the_device(link):
    tablet = Visitor()
    before = deepcopy(tablet.cookies)
    assert tablet.post(link).status_code == 302
    assert tablet.post(link).status_code == 302  # with the cookie that the first tap set
    tablet.cookies = before  # or with the old one, if that reply was dropped
    assert tablet.post(link).status_code == 302
    assert len(tablet.get(GAMES).json()["results"]) == 1
    assert Visitor().post(link).status_code == 404


def test_a_token_is_made_once_however_often_its_form_is_sent():
    visitor = Visitor()
    for _ in range(2):
        assert visitor.post("/me/", {"token": "", "once": "a"}).status_code == 302
    assert AuthToken.objects.count() == 1


def test_an_expired_token_is_401(owner):
    AuthToken.objects.update(expiry=timezone.now() - timedelta(seconds=1))
    assert owner.get(GAMES).status_code == 401


def test_an_old_tab_deletes_nobody_whom_the_browser_has_since_become(link):
    tablet = Visitor()
    tablet.post("/play/")
    form = {"guest": tablet.guest.username}
    tablet.post(link)
    assert tablet.post("/me/delete/", form).status_code == 409
    assert User.objects.count() == 2


def test_deleting_ones_data_twice_is_no_error():
    visitor = Visitor()
    visitor.post("/play/")
    form = {"guest": visitor.guest.username}
    assert [visitor.post("/me/delete/", form).status_code for _ in range(2)] == [302, 302]
    assert not User.objects.exists()


def test_another_installations_secret_stays_in_the_cookie():
    visitor, foreign = Visitor(), "f" * 32
    visitor.cookies[cookies.GUEST] = foreign
    visitor.post("/play/")
    assert len(visitor.get(GAMES).json()["results"]) == 1
    visitor.post("/me/delete/")
    assert visitor.cookies[cookies.GUEST].value == foreign
