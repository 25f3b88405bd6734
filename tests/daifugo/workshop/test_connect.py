"""`connect`, against the real server."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from uuid import uuid4

import pytest
from django.core.management import CommandError

from daifugo.workshop.protocol import weakest_move
from tests.daifugo.workshop.bots import FIRST, PATIENT, bot_file, run, spy
from tests.support.needs import ROOT
from tests.support.processes import eventually
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


class Host:
    """A person at the table, in seat 0, who makes the weakest moves."""

    def __init__(self, server, **new):
        self.client = server.client()
        new = {"seats": [{"name": "Aki"}, {}], "bot_delay_ms": 0} | new
        self.game = self.client.post("daifugo/games/", json=new).json()["id"]
        self.link = f"{server.url}/games/{self.game}/?openExternalBrowser=1"

    def view(self):
        return self.client.get(f"daifugo/games/{self.game}/").json()

    def post(self, path, **body):
        return (
            self.client.post(f"daifugo/games/{self.game}/{path}/", json=body)
            .raise_for_status()
            .json()
        )

    def play_until(self, done=lambda view: view["status"] == "finished"):
        def step():
            view = self.view()
            if done(view):
                return view
            if view["turn"] == view["seat"]:
                self.post("moves", **weakest_move(view).to_json())
            return None

        return eventually(step, 180)


@pytest.fixture
def table(server):
    with ExitStack() as stack:

        def new(**options):
            host = Host(server, **options)
            stack.callback(host.client.close)
            return host

        yield new


@contextmanager
def connected(link, bot, tmp_path, *flags):
    line = ["connect", link, bot, "--out", tmp_path, "--wait", 0, *PATIENT, *flags]
    with subprocess.Popen(
        [sys.executable, ROOT / "manage.py", *map(str, line)],
        env=os.environ | {"no_proxy": "*"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as command:
        try:
            yield command
        finally:
            command.kill()


@pytest.mark.slow
@pytest.mark.posix
def test_it_sits_as_a_program_and_plays_through_a_restart_of_the_server(server, table, tmp_path):
    host, (bot, seen) = table(preset="party", rounds=2), spy(tmp_path)
    with connected(host.link, bot, tmp_path) as command:
        view = host.play_until(lambda view: view["version"] > 10 and view["turn"] == 0)
        assert [(seat["name"], seat["program"]) for seat in view["seats"]] == [
            ("Aki", False),
            ("spy", True),
        ]
        host.post("seats/1/away", away=True)
        server.stop(signal.SIGKILL)
        server.start()
        eventually(lambda: not host.view()["seats"][1]["away"])
        host.play_until()
        said = command.communicate(timeout=60)[0]
    assert command.returncode == 0, said
    assert all(text in said for text in ("Connected again.", "Round 2: ", "The game is over"))
    assert "Forfeit" not in said
    last = seen()[-1]
    assert (last["round"], last["history"][-12:]) == (2, last["recent"])
    assert last["history"][0]["effects"] == ["tribute"]


SHORT = {"deals": [[["S4", "S5"], ["H6", "H7"]]], "leader": 1}


@pytest.mark.slow
@pytest.mark.posix
def test_it_forfeits_an_illegal_move_and_follows_the_evening(table, tmp_path):
    host = table(**SHORT)
    bot = bot_file(tmp_path, "shy", "if view['staged']: return {'action': 'pass'}")
    with connected(host.link, bot, tmp_path, "--wait", 600) as command:
        host.play_until()
        host.game = host.post("more", rounds=1)["id"]
        assert host.play_until()["seats"][1]["program"]
        command.kill()
        assert "Forfeit: “pass” is illegal. You lead" in command.communicate()[0]
    assert (tmp_path / "errors" / "shy.forfeit-1.json").exists()


@pytest.mark.slow
@pytest.mark.posix
def test_it_is_dealt_into_an_evening_that_has_begun(table, tmp_path):
    seats = [{"name": "Aki"}, {"bot": "easy"}]
    host = table(**SHORT, seats=seats, rounds=2)
    with connected(host.link, FIRST, tmp_path) as command:
        assert "waiting to be dealt in" in command.stdout.readline()
        host.game = host.play_until()["next_game"]
        assert [seat["name"] for seat in host.play_until()["seats"] if seat["program"]] == ["first"]
        assert command.wait(timeout=60) == 0


@pytest.mark.slow
@pytest.mark.posix
def test_a_bot_that_is_dropped_leaves_its_seat_to_one_of_ours(table, tmp_path):
    host = table()
    with connected(host.link, bot_file(tmp_path, "bad", "os._exit(1)"), tmp_path) as command:
        host.play_until(lambda view: view["seats"][1]["bot"])
        assert "kept forfeiting" in command.communicate(timeout=60)[0]
    assert command.returncode == 2


@pytest.mark.slow
def test_a_link_to_no_table_says_so(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with pytest.raises(CommandError, match="not a table’s invite link"):
        run("connect", server.url, FIRST)
    with pytest.raises(CommandError, match=r"no such game|nothing"):
        run("connect", f"{server.url}/games/{uuid4()}/", FIRST)


def test_bad_input_is_one_line_that_names_the_cause(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        link = f"http://127.0.0.1:{unused.getsockname()[1]}/games/{uuid4()}/"
        for line, cause in (
            ((link, FIRST), "Cannot reach .*refused"),
            ((link, "easy"), "not a bot file or an executable"),
            ((link, FIRST, "--think-ms", 0), "at least 1"),
            (("ABCD", FIRST), "not a table’s invite link"),
        ):
            with pytest.raises(CommandError, match=cause):
                run("connect", *line)
