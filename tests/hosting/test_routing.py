"""Workers with a port each: a game's work goes where its streams are."""

import signal

import httpx
import psutil
import pytest

from tests.support.metrics import scrape
from tests.support.playing import BOTS, events, make_move, new_game
from tests.support.processes import eventually
from tests.support.server import Server, free_port

pytestmark = [pytest.mark.slow, pytest.mark.posix]

MOVES = "daifugo_moves_total"


@pytest.fixture(scope="module")
def server(tmp_path_factory, postgres):
    metrics = free_port(2)
    with Server(
        tmp_path_factory.mktemp("routing"),
        *("--workers=2", "--port-each"),
        DATABASE_URL=postgres.migrated_database(),
        DAIFUGO_METRICS_PORTS=f"{metrics},{metrics + 1}",
    ) as server:
        eventually(server.log.read_text)
        server.metrics_ports = (metrics, metrics + 1)
        yield server


@pytest.fixture
def clients(server):
    """One guest, at each worker."""
    first = server.client()
    url = f"http://{server.addresses[1]}/api/v1/"
    return first, httpx.Client(base_url=url, headers=first.headers, timeout=30, trust_env=False)


def test_each_port_is_announced(server):
    lines = server.log.read_text().splitlines()
    assert lines[1:] == [f"It listens at http://{address}/" for address in server.addresses]


def test_bots_move_to_the_worker_that_has_the_stream(server, clients):
    view = new_game(clients[0], BOTS, bot_delay_ms=20, rounds=1)
    with events(clients[1], view) as stream:
        next(stream), next(stream)
        before = {port: scrape(port) for port in server.metrics_ports}
        *_, last = stream
    made = {
        was["daifugo_open_streams"]: scrape(port)[MOVES] - was[MOVES]
        for port, was in before.items()
    }
    assert last["status"] == "finished"
    assert made[1] > 5 * made[0]  # The other may have claimed a turn before it heard.


def test_either_worker_takes_a_move_and_both_streams_hear(clients):
    view = new_game(clients[0])
    with events(clients[0], view) as one, events(clients[1], view) as other:
        for client in clients * 3:
            assert next(one) == next(other) == view
            view = make_move(client, view)


def test_a_killed_worker_comes_back_on_its_port(server):
    def worker_on(port):
        children = psutil.Process(server.process.pid).children()
        return next(c.pid for c in children if port in (s.laddr.port for s in c.net_connections()))

    first, second = (worker_on(server.port + each) for each in range(2))
    psutil.Process(second).send_signal(signal.SIGKILL)
    reply = httpx.get(f"http://{server.addresses[1]}/health/", timeout=60, trust_env=False)
    assert reply.status_code == 200
    assert worker_on(server.port) == first
    assert worker_on(server.port + 1) not in (first, second)
