"""What compose.yaml starts, run without containers: its command and settings, its Caddyfile, and
PostgreSQL by its socket. Everything listens on loopback, with a certificate of Caddy's own."""

import re
import time

import httpx
import pytest
import yaml
from playwright.sync_api import expect

from config.core.input.limits import GUESS_RATE
from tests.support.caddy import Caddy
from tests.support.needs import ROOT
from tests.support.postgres import Postgres
from tests.support.server import Server, free_port
from tests.support.table import MY_TURN, button, play, stage

pytestmark = pytest.mark.slow


def services(domain):
    text = re.sub(r"\$\{DOMAIN.*?\}", domain, (ROOT / "compose.yaml").read_text())
    return yaml.safe_load(text)["services"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, domain = tmp_path_factory.mktemp("compose"), f"localhost:{free_port()}"
    dojo = services(domain)["dojo"]
    _daifugo, _serve, *flags = (word.replace("0.0.0.0", "127.0.0.1") for word in dojo["command"])
    with Postgres() as cluster:
        cluster.new_database("dojo")
        env = dojo["environment"] | {"DAIFUGO_RATE_LIMITS": "on", "PGPORT": str(cluster.port)}
        env["DATABASE_URL"] = env["DATABASE_URL"].replace(
            "/var/run/postgresql", str(cluster.folder)
        )
        with Server(folder, *flags, **env) as running, Caddy(folder, running.addresses, domain):
            running.public = f"https://{domain}"
            yield running


def test_friends_play_over_https_and_through_a_restart(server, new_page, expected_errors):
    aki, ben = (new_page(base_url=server.public, ignore_https_errors=True) for _ in range(2))
    deal = [["S4", "S10", "SA"], ["H5", "HJ", "HK"]]
    stage(aki, seats=[{"name": "Aki"}, {}], deals=[deal], leader=0)
    link = aki.get_by_label("Link", exact=True).input_value()
    assert link.startswith(server.public)
    ben.goto(link)
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Take a seat").click()
    play(aki, "S4")
    play(ben, "H5")
    expect(aki.locator(MY_TURN)).to_be_visible()
    assert {cookie["secure"] for cookie in ben.context.cookies()} == {True}

    # Caddy's answers to a write that the stop cut off, and to whatever outwaits its 15 seconds.
    expected_errors += ["status of 502", "status of 503"]
    server.stop()
    server.start()
    back = time.monotonic()
    play(aki, "S10")
    expect(ben.locator(MY_TURN)).to_be_visible()
    assert time.monotonic() - back < 10
    play(ben, "HJ")
    play(aki, "SA")
    expect(ben.locator("#result")).to_contain_text("Aki wins")


def test_limits_go_by_the_visitors_own_address(server):
    def guesses(address, times):
        transport = httpx.HTTPTransport(local_address=address, verify=False)
        with httpx.Client(base_url=server.public, transport=transport, trust_env=False) as client:
            for number in range(times):
                claim = {"X-Forwarded-For": f"192.0.2.{number}"}
                yield client.get("/api/v1/daifugo/tables/?code=000000", headers=claim).status_code

    # They fall on both workers at random.
    assert [*guesses("127.0.0.2", GUESS_RATE[0] + 5)] == [404] * GUESS_RATE[0] + [429] * 5
    assert [*guesses("127.0.0.3", 1)] == [404]
