"""Installing, being offline, an update, and notifications, in Chromium with the worker running."""

import json
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, launch_with_profile, until
from tests.support.needs import ROOT
from tests.support.processes import eventually
from tests.support.server import Server
from tests.support.table import button, stage

pytestmark = pytest.mark.slow

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
KEPT = """async () => {
  const names = await caches.keys();
  const all = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map(({ url }) => new URL(url).pathname);
}"""
LOADED = "performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)"
TWO_PEOPLE = [{"name": "Aki"}, {"name": "Ben"}]


def await_worker(page):
    until(page, "navigator.serviceWorker.controller?.state === 'activated'")


def hashes(paths):
    return {path.split("/")[2] for path in paths if path.endswith((".js", ".css"))}


def test_chromium_finds_the_site_installable(playwright, server, tmp_path):
    with launch_with_profile(playwright, tmp_path) as profile:  # Nothing installs in incognito.
        page = profile.new_page()
        page.goto(f"{server.url}/me/")
        tools = profile.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        page.goto(f"{server.url}/offline/")  # It has no manifest, so the check can fail.
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"]


def test_offline_then_an_update(new_page, tmp_path):
    source = tmp_path / "source"
    half_written = shutil.ignore_patterns("*.pyc.*")  # By another worker, and soon gone.
    for name in ("cards", "config", "daifugo", "katas", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=half_written)
    command = [sys.executable, shutil.copy(ROOT / "manage.py", source)]
    server = Server(tmp_path / "data", command=command)
    page = new_page(base_url=server.url, service_workers="allow", locale="ja")
    with server:
        page.goto("/")
        await_worker(page)
        stage(page, seats=TWO_PEOPLE)
        table, [old] = page.url, hashes(page.evaluate(LOADED))
        left_open = page.context.new_page()
        left_open.goto(table)
        kept = page.evaluate(KEPT)
        assert f"/static/{old}/daifugo/live.js" in kept
        assert [path for path in kept if not path.startswith(f"/static/{old}/")] == ["/offline/"]

    page.reload()
    expect(page.locator("html[lang=ja] #retry")).to_be_visible()
    expect(page.locator(".felt")).to_have_css("color", "rgb(251, 248, 238)")
    assert (page.url, page.locator(".hand").count()) == (table, 0)

    with (source / "config/core/static/core/requests.js").open("a") as imported_by_an_import:
        imported_by_an_import.write('document.documentElement.dataset.release = "new";\n')
    with server:
        for tab in (page, left_open):
            expect(tab.locator("html[data-release=new] #live")).to_be_visible()
        [new] = hashes(page.evaluate(LOADED))
        assert new != old
        until(page, "async () => Boolean((await navigator.serviceWorker.ready).waiting)")
        successor = page.context.service_workers[-1]
        assert old in str(successor.evaluate("caches.keys()"))
        page.close()
        left_open.close()
        eventually(lambda: successor.evaluate("caches.keys()") == [f"/static/{new}/ ja"])


def test_installing_on_ios_keeps_the_guests_games(new_page):
    safari, installed = (new_page(user_agent=IPHONE) for _ in range(2))
    game = stage(safari, seats=TWO_PEOPLE)
    start = safari.request.get("/manifest.webmanifest").json()["start_url"]
    installed.goto(start)
    assert_accessible(installed)
    button(installed, "Carry on").click()
    expect(installed.locator(f"a[href*='{game}']").first).to_be_visible()
    installed.goto(start)
    expect(installed).to_have_url("/")


# A real subscription would be made with Google. This one is the mock's, and lasts across pages.
PUSH_MANAGER = """
const subscription = %s;
const made = {
  endpoint: subscription.endpoint,
  toJSON: () => subscription,
  options: {},
  unsubscribe: async () => localStorage.removeItem("key"),
};
PushManager.prototype.getSubscription = async () => (localStorage.getItem("key") ? made : null);
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.setItem("key", applicationServerKey);
  return made;
};
"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.length && shown.map(({ title, body, data }) => ({ title, body, path: data }));
}"""
IGNORE_TAGS = """() => {
  const show = registration.showNotification.bind(registration);
  registration.showNotification = (title, { tag, renotify, ...rest }) => show(title, rest);
}"""
CHANGE_SUBSCRIPTION = """(subscription) => {
  registration.pushManager.subscribe = async () => ({ toJSON: () => subscription });
  return new Promise((waitUntil) =>
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil })),
  );
}"""


def test_a_turn_is_pushed_to_a_phone_that_asked(playwright, push_service, tmp_path):
    device = push_service.new_browser()
    server = Server(tmp_path / "data", DAIFUGO_PUSH_SERVICES=push_service.url)
    options = {"base_url": server.url, "viewport": PHONE, "permissions": ["notifications"]}
    with server, launch_with_profile(playwright, tmp_path / "profile", **options) as profile:
        profile.add_init_script(PUSH_MANAGER % json.dumps(device.subscription))
        page, friend = profile.new_page(), server.client()
        game = stage(page, seats=[{"name": "Aki"}, {}], leader=0)
        page.goto("/me/")
        with page.expect_response("**/push/on/"):
            page.get_by_label("Notify me").check()
        page.evaluate("localStorage.removeItem('key')")  # iOS ends it, and tells nobody.
        page.reload()
        expect(page.get_by_label("Notify me")).to_be_checked()
        assert_accessible(page)
        [worker], successor = profile.service_workers, push_service.new_browser()
        worker.evaluate(CHANGE_SUBSCRIPTION, successor.subscription)
        friend.post(f"daifugo/games/{game}/join/", json={"name": "Ben"}).raise_for_status()
        push = device.await_push()
        assert push.message == {"title": "Your turn", "body": "Ben", "path": f"/games/{game}/"}
        assert successor.await_push().message == push.message
        assert push.signed_with == page.evaluate("localStorage.getItem('key')")

        tools, workers = profile.new_cdp_session(page), []
        tools.on("ServiceWorker.workerRegistrationUpdated", workers.append)
        tools.send("ServiceWorker.enable")
        while not (found := [each for event in workers for each in event["registrations"]]):
            page.wait_for_timeout(50)
        delivery = {"origin": server.url, "registrationId": found[0]["registrationId"]}
        worker.evaluate(IGNORE_TAGS)  # As Safari does.
        for message in (push.message, push.message | {"body": "Ben again"}):
            tools.send("ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(message)})
            eventually(lambda sent=message: page.evaluate(SHOWN) == [sent])
        page.goto(push.message["path"])
        until(page, f"async () => !(await ({SHOWN})())")

        page.goto("/me/")
        expect(page.get_by_label("Notify me")).to_be_checked()
        with page.expect_response("**/push/off/"):
            page.get_by_label("Notify me").uncheck()
        assert page.evaluate("localStorage.getItem('push-key')") is None
