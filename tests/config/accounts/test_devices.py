"""Devices: listing them, signing them out, a borrowed phone, and cookies from earlier releases."""

import re
from datetime import timedelta
from unittest import mock

import pytest
from django.contrib.auth.models import User
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.core.accounts import agents, cookies, devices, guests, older
from config.core.accounts.access import Access, lapsed
from config.core.hosting.purging import relations_to
from config.core.models import OLDER, Device, PushSubscription
from daifugo.clubs.services.members import add_member
from tests.support.accounts import GAMES, Phone, bearer

pytestmark = pytest.mark.django_db
DEVICES = "/api/v1/guests/devices/"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


@pytest.fixture
def aki():
    return Phone("Aki", headers={"User-Agent": IPHONE})


class Made:
    """One of everything that a device can make."""

    def __init__(self, phone):
        club = phone.post("/clubs/", {"name": "Friday", "nickname": "Aki"}).url
        add_member(club_id=club.split("/")[2], guest=phone.guest, nickname="Chie")
        page = phone.post(club + "members/2/", {"once": "a"}, follow=True)
        self.club_link = re.search(r"/clubs/recover/[\w-]+/", page.text)[0]
        self.code, self.token, self.link = map(phone.make, ("code", "token", "device"))
        self.passkey = phone.add_passkey()

    def working(self):
        replies = [
            Phone().type_code(self.code),
            Phone().use_passkey(self.passkey),
            bearer(self.token).get(GAMES),
            Phone().get(self.link),
            Phone().get(self.club_link),
        ]
        return [reply.status_code < 400 for reply in replies]


def test_a_device_outlives_the_secret_key_and_its_secret_is_not_stored(aki, settings):
    code = aki.make("code")
    settings.SECRET_KEY = "another"
    assert aki.who == "Aki"
    assert aki.cookies[cookies.GUEST].value not in str(list(Device.objects.values()))
    assert Phone().type_code(code).status_code == 302


def test_rest_lists_and_signs_out_only_ones_own(aki, stranger, anonymous):
    program, device = bearer(aki.second().make("token")), aki.device
    listed = program.get(DEVICES).json()["results"]
    assert [each["name"] for each in listed] == ["A browser", "iPhone · Safari"]
    assert set(listed[0]) == {"id", "name", "last_seen"}
    assert anonymous.get(DEVICES).status_code == 401
    assert stranger.get(DEVICES).json() == {"results": []}
    assert stranger.delete(f"{DEVICES}{device.pk}/").status_code == 404
    assert Phone("Ben").sign_out(device).status_code == 404
    assert aki.who == "Aki"
    assert [program.delete(f"{DEVICES}{device.pk}/").status_code for _ in "12"] == [204, 404]
    assert aki.who is None


def test_signing_out_another_device_ends_what_it_made_and_says_so(aki):
    laptop = aki.second()
    own_token, own_passkey = laptop.make("token"), laptop.add_passkey()
    made = Made(aki)
    assert all(made.working())
    page = laptop.sign_out(aki.device).text
    assert not any(made.working())
    for kind in ("recovery code", "passkeys", "API tokens", "links"):
        assert f"The {kind} that it made no longer work" in page
    assert "Make a recovery code" in page
    assert bearer(own_token).get(GAMES).status_code == 200
    assert Phone().use_passkey(own_passkey).status_code == 302


def test_what_a_devices_token_made_ends_with_that_device(aki):
    laptop = aki.second()
    code = bearer(aki.make("token")).post("/api/v1/guests/recovery-code/").json()["code"]
    laptop.sign_out(aki.device)
    assert Phone().type_code(code).status_code == 400


def test_a_device_that_signs_itself_out_leaves_its_ways_back(aki):
    made, twin = Made(aki), aki.copy()
    aki.sign_out()
    assert aki.who is twin.who is None
    assert all(made.working())


def test_keeping_only_this_device_ends_everything_else(aki):
    laptop, gone = aki.second(), aki.second()
    orphan = gone.make("token")
    gone.sign_out()
    made = Made(aki)
    aki.post("/me/devices/sign-out-others/")
    assert (aki.who, laptop.who) == ("Aki", None)
    assert not any(made.working())
    assert bearer(orphan).get(GAMES).status_code == 401


def test_signing_out_ends_that_devices_streams_and_pushes(aki, push_service):
    laptop, browsers = aki.second(), [push_service.new_browser() for _ in range(2)]
    aki.post("/push/on/", browsers[0].fields)
    laptop.post("/push/on/", browsers[1].fields)
    lost, kept = Access.of(aki.device), Access.of(laptop.device)
    laptop.sign_out(aki.device)
    assert lapsed([lost, kept]) == {lost}
    assert PushSubscription.objects.get().endpoint == browsers[1].fields["endpoint"]


def test_a_borrowed_phone_goes_back_to_its_owner(aki):
    ben = Phone("Ben")
    before, bens_games = ben.copy(), ben.get(GAMES).json()
    ben.type_code(aki.make("code"))
    assert (ben.who, before.who) == ("Aki", "Ben")
    assert ben.get(GAMES).json() == aki.get(GAMES).json()
    borrowed, meanwhile = ben.device, ben.copy()
    assert "This browser is back to Ben." in ben.sign_out().text
    assert ben.sign_out(borrowed).status_code == 404  # A second tap leaves Ben alone.
    assert (ben.who, meanwhile.who, aki.who) == ("Ben", "Ben", "Aki")
    assert ben.get(GAMES).json() == bens_games


@pytest.mark.parametrize("leave", ["from afar", "by deleting"])
def test_the_owner_is_back_however_the_borrower_leaves(aki, leave):
    ben = Phone("Ben")
    ben.type_code(aki.make("code"))
    if leave == "from afar":
        aki.sign_out(ben.device)
    else:
        form = {"guest": aki.guest.username}
        assert [ben.post("/me/delete/", form).status_code for _ in range(2)] == [302, 302]
    assert ben.who == "Ben"


def test_the_owner_cannot_use_the_borrowers_link_again(aki):
    ben, link = Phone("Ben"), aki.make("device")
    ben.post(link)
    ben.sign_out()
    assert ben.post(link).status_code == 404
    assert ben.who == "Ben"


def test_an_old_tab_makes_nothing_for_whoever_has_signed_in_since(aki):
    ben, code = Phone("Ben"), aki.make("code")
    form = {"guest": ben.guest.username, "code": ""}
    ben.type_code(code)
    assert ben.post("/me/", form).status_code == 409
    assert Phone().type_code(code).status_code == 302


def test_signing_in_again_adds_no_device(aki):
    ben = Phone("Ben")
    akis, bens = aki.make("code"), ben.make("code")
    for code in (akis, akis, bens):
        ben.type_code(code)
    assert (ben.who, Device.objects.count()) == ("Ben", 3)


def test_a_full_browser_refuses_another_guest_and_spends_no_link(aki, monkeypatch):
    monkeypatch.setattr(cookies, "GUESTS_PER_BROWSER", 1)
    ben, link = Phone("Ben"), aki.make("device")
    assert ben.post(link).status_code == 409
    assert Phone().post(link).status_code == 302


def test_past_the_limit_the_device_seen_longest_ago_goes(aki, monkeypatch):
    monkeypatch.setattr(devices, "DEVICES_PER_GUEST", 2)
    code, others = aki.make("code"), [Phone(), Phone()]
    for other in others:
        other.type_code(code)
    assert [each.who for each in (aki, *others)] == [None, "Aki", "Aki"]


def test_a_signed_out_secret_is_never_used_again(aki):
    thief = aki.copy()
    aki.second().sign_out(aki.device)
    aki.play_as("New")
    assert (aki.who, thief.who) == ("New", None)


def test_a_first_write_that_loses_the_race_makes_no_second_guest():
    first, second = (guests.first_device(digest="same", name="") for _ in range(2))
    assert (first, User.objects.count()) == (second, 1)


def about_guests(send):
    with CaptureQueriesContext(connection) as queries:
        send()
    named = re.compile(r'(FROM|UPDATE) "?(core_device|auth_user)\b')
    return [each["sql"].split()[0] for each in queries if named.search(each["sql"])]


def test_a_move_knows_its_guest_by_one_query_and_few_reads_write(aki):
    body = {"seats": [{"name": "Aki"}, {"name": "Ben"}], "deals": [[["S3", "S5"], ["H4"]]]}
    game = aki.post(GAMES, body | {"leader": 0}, content_type="application/json").json()
    Device.objects.update(last_seen=timezone.now() - timedelta(days=1))
    move = {"action": "play", "cards": "S3", "seat": 0, "version": game["version"]}
    assert about_guests(lambda: aki.post(f"/games/{game['id']}/move/", move)) == ["SELECT"]
    assert aki.get(f"{GAMES}{game['id']}/").json()["version"] > game["version"]
    assert aki.device.last_seen > timezone.now() - timedelta(minutes=1)
    assert about_guests(lambda: aki.get(GAMES)) == ["SELECT"]


def test_a_page_is_shown_even_if_the_visit_cannot_be_noted(aki):
    with mock.patch.object(devices, "note_seen", side_effect=OperationalError("disk is full")):
        assert aki.who == "Aki"


def test_deleting_ones_data_leaves_no_way_in(aki):
    laptop, made = aki.second(), Made(aki)
    aki.get("/manifest.webmanifest")
    aki.post("/me/delete/")
    assert not any(made.working())
    assert laptop.who is None
    for kind in (Device, *(relation.related_model for relation in relations_to(Device))):
        assert not kind._base_manager.exists(), kind


def test_admin_counts_a_guests_ways_in(aki, admin_client):
    aki.make("code")
    page = admin_client.get(f"/admin/auth/user/{aki.guest.pk}/change/").text
    assert "Devices: 1. Passkeys: 0. Recovery codes: 1." in page


def older_browser(guest, name=older.USUAL_NAME):
    Device.objects.get_or_create(guest=guest, digest=OLDER + guest.username)
    (reply := HttpResponse()).set_signed_cookie(name, guest.username)
    phone = Phone()
    phone.cookies.update(reply.cookies)
    return phone


@pytest.mark.parametrize("name", [lambda: older.USUAL_NAME, older.spare_name])
def test_an_older_cookie_becomes_a_device_and_the_rest_can_be_signed_out(guest, name):
    guests.remember_name(guest=guest, name="Aki")
    back, away = older_browser(guest, name()), older_browser(guest, name())
    assert away.get(GAMES).status_code == 200
    for _ in range(2):
        back.get("/games/")
    listed = {each["name"]: each["id"] for each in back.get(DEVICES).json()["results"]}
    assert (set(listed), Device.objects.count()) == ({"A browser", "Older browsers"}, 2)
    back.sign_out(Device(pk=listed["Older browsers"]))
    assert (back.who, away.who) == ("Aki", None)


def test_an_older_cookie_comes_back_after_a_borrower(aki, guest):
    guests.remember_name(guest=guest, name="Ben")
    ben = older_browser(guest)
    ben.type_code(aki.make("code"))
    ben.sign_out()
    assert ben.who == "Ben"


def test_no_cookie_is_an_older_one_without_its_signature(guest):
    phone = older_browser(guest)
    for forged in (OLDER + guest.username, phone.cookies[cookies.GUEST].value[:-1]):
        phone.cookies[cookies.GUEST] = phone.cookies[cookies.VISITOR] = forged
        assert phone.get(GAMES).status_code == 401


@pytest.mark.parametrize(
    ("agent", "name"),
    [
        ("Mozilla/5.0 (Linux; Android 10) Chrome/130 Mobile Safari/537.36", "Android · Chrome"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/130 Safari/537.36 Edg/130", "Windows · Edge"),
        (f"{IPHONE} Line/14.1", "iPhone · LINE"),
        ("<b>curl</b>", ""),
    ],
)
def test_a_browsers_name(agent, name):
    assert agents.name_of(agent) == name


def test_settings_takes_a_name_for_later_games(aki):
    assert aki.post("/me/", {"name": "x" * 200}).status_code == 400
    aki.post("/me/", {"name": " Akiko "})
    assert aki.who == "Akiko"
