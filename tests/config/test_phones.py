"""The manifest, the worker's routes, and the pass that carries a guest into the installed site."""

from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from django.utils import timezone

from config.core.accounts import passes
from config.core.models import InstallPass
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/17.0 Safari/605.1.15"
CHROME = "Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"
HINT = "tap “Sign in”"


def start_url(visitor, agent=SAFARI):
    return visitor.get("/manifest.webmanifest", headers={"User-Agent": agent}).json()["start_url"]


@pytest.fixture
def safari():
    visitor = Visitor()
    visitor.post("/me/", {"token": ""})
    return visitor


def test_the_manifests_icons_exist_at_their_sizes():
    for icon in Client().get("/manifest.webmanifest").json()["icons"]:
        header = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()[:24]
        assert icon["sizes"] == f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:])}"


def test_only_apples_browsers_get_a_pass_and_nothing_may_cache_it(safari):
    assert start_url(safari, CHROME) == "/"
    assert "no-store" in safari.get("/manifest.webmanifest")["Cache-Control"]


@pytest.mark.parametrize("path", ["/offline/", "/worker.js"])
def test_what_the_worker_keeps_is_the_same_for_everyone(safari, path):
    theirs, anyones = safari.get(path), Client().get(path)
    assert theirs.content == anyones.content
    assert not theirs.cookies
    assert not anyones.cookies


def test_a_pass_is_spent_by_its_button_alone_and_only_once(safari):
    start, installed, thief = start_url(safari), Visitor(), Visitor()
    assert "Bring your games along" in Client().get(start).text
    for _ in range(2):
        assert installed.post(start).url == "/"
    assert installed.guest == safari.guest
    assert HINT in thief.post(start, follow=True).text
    assert thief.guest != safari.guest
    second_phone = Visitor()
    second_phone.post(start_url(safari))
    assert second_phone.guest == safari.guest


def test_installing_before_the_first_game_still_makes_one_guest():
    safari, installed = Visitor(), Visitor()
    start = start_url(safari)
    assert safari.get(start).url == "/"  # Where the cookie came along, nothing is asked.
    installed.post(start)
    assert installed.guest == safari.guest


def test_a_manifest_fetched_without_cookies_promises_no_games():
    assert HINT in Visitor().get(start_url(Client()), follow=True).text


def test_a_new_days_pass_leaves_the_last_one_working_until_either_is_used(safari, monkeypatch):
    first = start_url(safari)
    assert start_url(safari) == first
    monkeypatch.setattr(passes, "GIVEN_FOR", timedelta(0))
    second, installed = start_url(safari), Visitor()
    assert second != first
    installed.post(first)
    assert installed.guest == safari.guest
    assert HINT in Visitor().post(second, follow=True).text


@pytest.mark.parametrize("by_itself", [True, False])
def test_a_pass_ends_when_its_device_is_signed_out(by_itself):
    safari, laptop = Visitor(), Visitor()
    start = start_url(safari)
    laptop.post(safari.post("/me/", {"device": ""}, follow=True).context["device_link"])
    (safari if by_itself else laptop).post(f"/me/devices/{safari.device.pk}/sign-out/")
    assert HINT in Visitor().post(start, follow=True).text


def test_an_installed_site_that_signs_out_cannot_use_its_pass_again(safari):
    start, installed = start_url(safari), Visitor()
    installed.post(start)
    installed.post(f"/me/devices/{installed.device.pk}/sign-out/")
    assert HINT in installed.post(start, follow=True).text


def test_a_pass_never_replaces_a_guest(safari):
    other = Visitor()
    own = other.guest
    assert other.post(start_url(safari)).url == "/"
    assert other.guest == own


def test_an_old_or_broken_pass_points_to_the_other_way(safari):
    start = start_url(safari)
    for broken in (start[:-2], "/start/", "/start/?pass=%00%ff:%E3%81%82:"):
        assert HINT in Visitor().post(broken, follow=True).text
    InstallPass.objects.update(expires_at=timezone.now())
    assert HINT in Visitor().post(start, follow=True).text


@pytest.mark.parametrize(("link", "status"), [("hello", 400), ("https://a.test/me/device/x/", 404)])
def test_a_pasted_link_that_is_no_use_says_why(link, status):
    assert Visitor().post("/me/device/", {"link": link}).status_code == status
