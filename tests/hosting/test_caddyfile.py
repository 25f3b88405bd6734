"""What the Caddyfile does, in front of stand-ins for the workers."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import UUID

import httpx
import pytest

from tests.support.caddy import CADDYFILE, Caddy
from tests.support.processes import eventually
from tests.support.server import free_port

pytestmark = pytest.mark.slow

BRISK = CADDYFILE.replace("health_interval 2s", "health_interval 100ms")
GAMES = [UUID(int=number * 3**70) for number in range(1, 31)]


class Worker(BaseHTTPRequestHandler):
    """Answers with its port and what it was sent. At /crash/ it hangs up instead."""

    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/crash/":
            self.server.crashes += 1
            return
        self.send_response(200)
        self.send_header("Port", self.server.server_port)
        self.end_headers()
        self.wfile.write(sent)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *arguments):
        pass


@contextmanager
def worker(port):
    with ThreadingHTTPServer(("127.0.0.1", port), Worker) as server:
        server.crashes = 0
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def proxy(folder, *ports, caddyfile=BRISK):
    with (
        Caddy(folder, [f"127.0.0.1:{port}" for port in ports], caddyfile=caddyfile) as caddy,
        httpx.Client(base_url=caddy.url, timeout=30, trust_env=False) as client,
    ):
        yield client, caddy.log


def ports_for(client, game):
    replies = [
        client.get(f"/games/{game}/"),
        client.post(f"/games/{game}/move/", content="pass"),
        client.get(f"/games/{game}/events/"),
        client.post(f"/api/v1/daifugo/games/{game}/moves/"),
    ]
    assert replies[1].text == "pass"
    return {int(reply.headers["Port"]) for reply in replies}


def test_a_game_has_one_worker_and_goes_to_another_when_that_stops(tmp_path):
    one = free_port(2)
    with worker(one), ExitStack() as doomed:
        doomed.enter_context(worker(one + 1))
        with proxy(tmp_path, one, one + 1) as (client, _log):
            homes = [ports_for(client, game) for game in GAMES]
            assert set(map(frozenset, homes)) == {frozenset([one]), frozenset([one + 1])}
            assert len({client.get("/games/new/").headers["Port"] for _ in range(30)}) == 2
            doomed.close()
            assert ports_for(client, GAMES[homes.index({one + 1})]) == {one}


def test_a_write_waits_for_a_restart_and_is_never_sent_twice(tmp_path):
    port = free_port()
    with proxy(tmp_path, port) as (client, log), ThreadPoolExecutor() as threads:
        eventually(lambda: "refused" in log.read_text())
        waiting = threads.submit(client.post, "/play/", content="now")
        eventually(lambda: log.read_text().count("refused") > 5)
        with worker(port) as back:
            assert waiting.result().text == "now"
            assert (client.post("/crash/").status_code, back.crashes) == (502, 1)


def test_a_link_that_fails_in_an_outage_is_not_logged(tmp_path):
    with proxy(tmp_path, free_port(), caddyfile=BRISK.replace("15s", "0s")) as (client, log):
        assert client.get("/me/hunter2/").status_code in (502, 503)
        eventually(lambda: "http.log.error" in log.read_text())
    assert "hunter2" not in log.read_text()
