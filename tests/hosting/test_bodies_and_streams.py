"""The guards that only a real connection meets."""

import json
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from config.core.input import limits
from tests.support.playing import events, make_move, new_game, path_of, play_out
from tests.support.processes import eventually
from tests.support.server import Server

pytestmark = [pytest.mark.slow, pytest.mark.every_python]

SCORE = "/api/v1/bowling/score/"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guarded")
    with Server(folder, DAIFUGO_RATE_LIMITS="on", NUM_PROXIES="1") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def connect(server):
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=30))


@pytest.mark.parametrize("path", [SCORE, "/life/"])
def test_a_body_announced_as_too_large_is_refused_before_it_is_sent(server, path):
    with connect(server) as connection:
        connection.putrequest("POST", path)
        connection.putheader("Content-Length", str(limits.BODY_BYTES + 1))
        connection.endheaders()
        reply = connection.getresponse()
        assert reply.status == 413
        assert b"at most 2 MB" in reply.read()


def test_a_chunked_body_is_refused_as_it_passes_the_limit(server):
    with connect(server) as connection:
        connection.putrequest("POST", SCORE)
        connection.putheader("Transfer-Encoding", "chunked")
        size = limits.BODY_BYTES + 1
        connection.endheaders(b"%x\r\n%s\r\n" % (size, b" " * size))  # It has no last chunk.
        reply = connection.getresponse()
        assert (reply.status, json.load(reply)["code"]) == (413, "too_large")


def test_a_chunked_body_up_to_the_limit_is_read(server):
    body = b'{"marks": "X 7/ 9-"}'.ljust(limits.BODY_BYTES)
    reply = server.client().post(
        "bowling/score/",
        content=iter([body[:5], body[5:]]),
        headers={"Content-Type": "application/json"},
    )
    assert reply.json()["total"] == 48


def test_a_client_that_sends_it_all_still_gets_its_refusal_and_can_go_on(server):
    client = server.client()
    assert client.post("bowling/score/", content=b" " * 3 * limits.BODY_BYTES).status_code == 413
    assert client.post("bowling/score/", json={"marks": "9-"}).json()["total"] == 9


def test_a_client_may_hang_up_in_mid_body(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nx")
    assert server.client().get("cards/").status_code == 200


def test_one_address_may_hold_only_so_many_streams(server):
    path = "/api/v1/" + path_of(new_game(server.client()), "events/")

    def open_stream(stack, address="192.0.2.1"):
        connection = stack.enter_context(connect(server))
        connection.request("GET", path, headers={"X-Forwarded-For": address})
        reply = stack.enter_context(connection.getresponse())
        reply.read1()
        return reply.status

    with ExitStack() as stack:
        statuses = [open_stream(stack) for _ in range(limits.STREAMS_PER_ADDRESS + 1)]
        assert statuses == [200] * limits.STREAMS_PER_ADDRESS + [429]
        assert open_stream(stack, "192.0.2.2") == 200
    with ExitStack() as stack:
        eventually(lambda: open_stream(stack) == 200)


def test_a_program_may_drive_every_seat_flat_out(server):
    client = server.client()
    assert play_out(client, new_game(client, rounds=3))["status"] == "finished"


def test_spectators_share_one_event_and_a_player_gets_their_own(server):
    player, strangers = server.client(), [server.client(), server.client()]
    view = new_game(player)
    with ExitStack() as stack:
        streams = [stack.enter_context(events(each, view)) for each in (player, *strangers)]
        assert [next(stream)["version"] for stream in streams] == [view["version"]] * 3
        moved = make_move(player, view)
        own, first, second = (next(stream) for stream in streams)
    assert own == moved
    assert first == second
    assert (first["version"], first["hand"]) == (moved["version"], [])
