"""Subscribing and sending. Nothing here contacts anything but the mock."""

import os
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.accounts.pruning import idle_guests
from config.core.models import PushSubscription
from config.core.push import endpoints, keys, subscriptions
from config.core.push.sending import Notice, send
from config.core.text import phrase
from tests.support.clients import Visitor, device_of
from tests.support.needs import ROOT

pytestmark = pytest.mark.django_db

NOTICE = Notice(title=phrase("Your turn"), body="蓮", path="/a/", lifetime=timedelta(minutes=1))


@pytest.fixture
def browser(push_service):
    return push_service.new_browser()


def subscribed(browser, language="en"):
    reply = Visitor(headers={"Accept-Language": language}).post("/push/on/", browser.fields)
    assert reply.json() == {"subscribed": True}
    return PushSubscription.objects.get()


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a-b_c:APA91b",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAA==",
        "https://web.push.apple.com/QGuQ",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bYA%3d",
    ],
)
def test_the_browsers_services_are_allowed(endpoint):
    assert endpoints.is_allowed(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.test/a",
        "https://fcm.googleapis.com./a",
        "https://fcmxgoogleapis.com/a",
        "https://fcm.googleapis.com@other.test/a",
        "https://fcm.googleapis.com\\@other.test/a",
        "https://other.test\\.push.apple.com/a",
        "https://other.test/.push.apple.com/a",
        "https://other.test#.push.apple.com/a",
        "https://other.test?.push.apple.com/a",
        "https://other.test/https://fcm.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://ｗeb.push.apple.com/a",
        "https://web.push.apple.com/a\n",
        "https://web.push.apple.com/a b",
        " https://web.push.apple.com/a",
    ],
)
def test_no_other_address_is(endpoint):
    assert not endpoints.is_allowed(endpoint)


def test_a_push_is_signed_encrypted_and_in_the_browsers_language(browser, push_service, settings):
    settings.PUBLIC_HOST = "dojo.example.org"
    send(NOTICE, subscribed(browser, "ja"))
    push = browser.await_push()
    assert push.message == {"title": "あなたの番", "body": "蓮", "path": "/a/"}
    assert push.signed_with == keys.public_key()
    assert (push.claims["aud"], push.claims["sub"]) == (
        push_service.url,
        "mailto:webmaster@dojo.example.org",
    )
    assert (push.headers["TTL"], push.headers["Urgency"]) == ("60", "high")


@pytest.mark.parametrize(
    "host", ["", "localhost", "dojo", "dojo.local", "a.localhost", "192.168.1.5", "[::1]"]
)
def test_a_site_with_no_public_name_gives_a_contact_that_apple_takes(browser, settings, host):
    settings.PUBLIC_HOST = host
    send(NOTICE, subscribed(browser))
    assert browser.await_push().claims["sub"] == "mailto:webmaster@example.com"


@pytest.mark.parametrize("seconds", [0.5, 0, -3])
def test_a_push_at_its_deadline_has_a_lifetime_that_microsoft_takes(browser, seconds):
    send(replace(NOTICE, lifetime=timedelta(seconds=seconds)), subscribed(browser))
    assert browser.await_push().headers["TTL"] == "1"


def test_each_installation_has_a_key_of_its_own(settings):
    before = keys.public_key()
    settings.SECRET_KEY = "another"
    assert before != keys.public_key() == keys.public_key()


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (429, True), (500, True)])
def test_only_a_subscription_that_is_gone_is_dropped(browser, caplog, status, kept):
    browser.status = status
    send(NOTICE, subscribed(browser))
    assert PushSubscription.objects.exists() is kept
    assert (f"status {status}" in caplog.text) is kept


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_is_not_followed(browser, push_service, caplog, status):
    elsewhere = push_service.new_browser()
    browser.status, browser.headers = status, {"Location": elsewhere.fields["endpoint"]}
    send(NOTICE, subscribed(browser))
    assert (browser.inbox.qsize(), elsewhere.inbox.qsize()) == (1, 0)
    assert "TooManyRedirects" in caplog.text
    assert "/push/" not in caplog.text


def test_a_service_taken_off_the_list_gets_nothing_more(browser, settings):
    subscription = subscribed(browser)
    settings.PUSH_SERVICES = []
    send(NOTICE, subscription)
    assert browser.inbox.empty()
    assert "push-switch" not in Visitor().get("/me/").text


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"endpoint": "https://other.test/a"}, "unknown_push_service"),
        ({"endpoint": "\0"}, "unknown_push_service"),
        ({"p256dh": "B" + "A" * 86}, "bad_push_keys"),
        ({"p256dh": "é"}, "bad_push_keys"),
        ({"auth": "A" * 22 + "\0"}, "bad_push_keys"),
        ({"auth": ""}, "bad_push_keys"),
    ],
)
def test_a_bad_subscription_is_refused(browser, change, code):
    visitor, fields = Visitor(headers={"X-Requested-With": "fetch"}), browser.fields | change
    reply = visitor.post("/push/on/", fields)
    assert (reply.status_code, reply.json()["code"]) == (400, code)
    assert visitor.post("/push/off/", fields).status_code == 200


def test_a_subscription_follows_its_browsers_guest(browser):
    first, second = Visitor(), Visitor()
    for visitor in (first, first, second):
        visitor.post("/push/on/", browser.fields)
    assert PushSubscription.objects.get().guest == second.guest
    assert list(idle_guests(timezone.now())) == [first.guest]
    second.post("/me/delete/")
    assert second.post("/push/on/", browser.fields | {"renews": 1}).json() == {"subscribed": False}
    assert not PushSubscription.objects.exists()


def test_turning_it_off_twice(browser):
    subscribed(browser)
    for _ in range(2):
        assert Visitor().post("/push/off/", browser.fields).json() == {"subscribed": False}
    assert not PushSubscription.objects.exists()


def test_a_guest_keeps_only_the_newest_browsers(guest, push_service):
    browsers = [push_service.new_browser() for _ in range(subscriptions.BROWSERS_PER_GUEST + 1)]
    for each in browsers:
        subscriptions.subscribe(device=device_of(guest), language="en", **each.fields)
    kept = set(guest.push_subscriptions.values_list("endpoint", flat=True))
    assert kept == {each.fields["endpoint"] for each in browsers[1:]}


@pytest.mark.slow
def test_the_server_starts_without_the_push_libraries():
    heavy = "{'webpush', 'pydantic', 'cryptography'}"
    code = f"import sys, config.asgi, config.urls; assert not {heavy} & set(sys.modules)"
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings", "DATABASE_URL": ""}
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, check=True)
