"""Races and crashes, against real servers."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime

import httpx
import pytest

from daifugo.models import Game
from tests.support.playing import (
    BOTS,
    events,
    history,
    make_move,
    new_game,
    next_move,
    path_of,
    play_out,
)
from tests.support.postgres import Postgres
from tests.support.processes import eventually
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pair(tmp_path_factory, migrated_database):
    """Two servers on one database."""
    folder, url = tmp_path_factory.mktemp("pair"), migrated_database()
    with Server(folder, DATABASE_URL=url) as one, Server(folder, DATABASE_URL=url) as other:
        yield one, other
    assert "ERROR" not in one.log.read_text() + other.log.read_text()


def through(server, client):
    """The same guest, at another server."""
    return httpx.Client(
        base_url=f"{server.url}/api/v1/", headers=client.headers, timeout=30, trust_env=False
    )


def race(clients, path, body):
    """The statuses, when every client sends this at the same moment."""
    ready = threading.Barrier(len(clients))

    def send(client):
        ready.wait()
        return client.post(path, json=body).status_code

    with ThreadPoolExecutor(len(clients)) as threads:
        return sorted(threads.map(send, clients))


def test_of_eight_copies_of_a_move_one_is_made(pair):
    owner = pair[0].client()
    clients = [through(server, owner) for server in pair * 4]
    view = new_game(owner, rounds=2)
    while view["round"] == 1:  # The move that ends a round writes the most.
        assert race(clients, path_of(view, "moves/"), next_move(view)) == [201] + [409] * 7
        before, view = view, owner.get(path_of(view)).json()
        assert view["version"] == before["version"] + 1


def test_of_eight_guests_one_gets_the_last_seat(pair):
    host, guests = pair[0].client(), [server.client() for server in pair * 4]
    for _ in range(5):
        view = new_game(host, [{"name": "Aki"}, {}])
        assert race(guests, path_of(view, "join/"), {"name": "Ben"}) == [200] + [409] * 7
        assert sum(guest.get(path_of(view)).json()["seat"] == 1 for guest in guests) == 1


def test_of_eight_copies_of_a_bowling_ball_one_is_entered(pair):
    owner = pair[0].client()
    clients = [through(server, owner) for server in pair * 4]
    card = owner.post("bowling/scorecards/", json={"bowlers": ["Aki"]}).json()
    path = f"bowling/scorecards/{card['id']}/"
    for _ in range(12):
        ball = {"pins": 10, "version": card["version"]}
        assert race(clients, path + "balls/", ball) == [201] + [409] * 7
        card = owner.get(path).json()
    assert card["lines"][0]["game"]["total"] == 300


def test_a_move_through_one_server_reaches_a_stream_on_the_other(pair):
    client = pair[0].client()
    view = new_game(client)
    with events(through(pair[1], client), view) as stream:
        assert next(stream) == view
        for _ in range(5):
            view = make_move(client, view)
            assert next(stream) == view


def test_each_bot_turn_is_taken_once(pair):
    client = pair[0].client()
    for first in [new_game(client, BOTS) for _ in range(4)]:
        with events(through(pair[1], client), first) as stream:
            *_, last = stream
        assert last["status"] == "finished"
        numbers = [entry["number"] for entry in history(client, last)]
        assert numbers == list(range(1, last["version"] - first["version"] + 1))
    pair[0].run("verify_games")


def test_a_timeout_is_taken_once(pair):
    client = pair[0].client()
    view = new_game(client, turn_seconds=10)
    with events(client, view) as one, events(through(pair[1], client), view) as other:
        seen = [[next(stream)["version"] for _ in range(2)] for stream in (one, other)]
    assert seen == [[view["version"], view["version"] + 1]] * 2
    [entry] = history(client, view)
    assert (entry["automatic"], entry["seat"]) == (True, view["turn"])


def test_a_clock_that_ran_out_while_the_server_was_down_starts_again(serve, migrated_database):
    server = serve(DATABASE_URL=migrated_database()).start()
    client = server.client()
    view = new_game(client, turn_seconds=10)
    server.stop()
    eventually(lambda: datetime.now(UTC) > datetime.fromisoformat(view["deadline"]))
    server.start()
    eventually(lambda: client.get(path_of(view)).json()["deadline"] > view["deadline"])
    assert history(client, view) == []


@pytest.mark.posix
def test_when_a_server_is_killed_the_other_carries_its_games_on(serve, migrated_database):
    url = migrated_database()
    doomed, survivor = serve(DATABASE_URL=url).start(), serve(DATABASE_URL=url).start()
    client = doomed.client()
    view = new_game(client, BOTS, bot_delay_ms=30, rounds=1)
    with events(through(survivor, client), view) as stream:
        next(stream), next(stream)
        doomed.stop(signal.SIGKILL)
        *_, last = stream
    assert last["status"] == "finished"
    survivor.run("verify_games")


@pytest.mark.posix
def test_kill_9_in_mid_play_loses_no_acknowledged_move(serve, migrated_database):
    server = serve(DATABASE_URL=migrated_database()).start()
    client = server.client()
    tables = [[new_game(client, rounds=100)] for _ in range(4)]

    def play(acknowledged):
        with suppress(httpx.TransportError):
            while True:
                acknowledged.append(make_move(client, acknowledged[-1]))

    with ThreadPoolExecutor(len(tables)) as threads:
        players = [threads.submit(play, table) for table in tables]
        try:
            eventually(lambda: min(map(len, tables)) > 20)
        finally:
            server.stop(signal.SIGKILL)
    assert [player.result() for player in players] == [None] * 4
    server.start()
    for _first, *acknowledged in tables:
        saved = history(client, acknowledged[0])
        for view in acknowledged:
            entry = view["recent"][-1]
            kept = saved[entry["number"] - 1]
            assert (kept["seat"], kept["action"]) == (entry["seat"], entry["action"])
        view = client.get(path_of(acknowledged[0])).json()
        assert view["version"] - acknowledged[-1]["version"] in (0, 1)
        make_move(client, view)
    server.run("verify_games")


def assert_unavailable(server, client, view):
    with ThreadPoolExecutor() as threads:
        move = threads.submit(client.post, path_of(view, "moves/"), json=next_move(view))
        page, health = threads.map(
            client.get, [current_game_of(server, view), f"{server.url}/health/"]
        )
    assert (move.result().status_code, page.status_code, health.status_code) == (503, 503, 503)
    assert move.result().json()["code"] == "database_unavailable"
    assert "The database is out of reach." in page.text
    assert page.headers["Content-Type"].startswith("text/html")


def current_game_of(server, view):
    return server.url + Game(id=view["id"]).get_absolute_url()


@pytest.fixture
def own_cluster():
    with Postgres() as cluster:
        yield cluster


def test_a_database_that_goes_away_gives_503_and_play_resumes(own_cluster, serve):
    server = serve(DATABASE_URL=own_cluster.new_database()).start()
    client = server.client()
    view = make_move(client, new_game(client))
    bots = new_game(client, BOTS, bot_delay_ms=50)
    with events(client, view) as stream, events(client, bots) as bots_stream:
        assert next(stream) == view
        own_cluster.stop()
        try:
            assert_unavailable(server, client, view)
        finally:
            own_cluster.start()
        *_, last = bots_stream
        assert last["status"] == "finished"
        view = make_move(client, view)
        assert next(stream) == view
    assert play_out(client, view)["status"] == "finished"
    assert "Traceback" not in server.log.read_text()
