"""A stream lasts only as long as whatever let it in."""

import re

import pytest

from tests.support.playing import events, make_move, new_game, path_of, play_out
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["1", "2"])
def server(request, tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("streams")
    with Server(folder, "--workers", request.param, DATABASE_URL=migrated_database()) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def with_token(server):
    """A browser, a program with a token of the same guest's, and the address that revokes it."""
    browser, program = server.browser(follow_redirects=True), server.client()
    page = browser.post(f"{server.url}/me/", data={"token": ""}).text
    token = re.search(r'id="new-token" readonly value="(\w+)"', page)[1]
    program.headers["Authorization"] = f"Bearer {token}"
    return browser, program, server.url + re.search(r"/me/tokens/\w+/revoke/", page)[0]


@pytest.mark.parametrize("then_move", [True, False])
def test_a_stream_sends_nothing_once_its_token_is_revoked(server, then_move):
    browser, program, revoke = with_token(server)
    view = new_game(browser)
    with events(program, view) as stream:
        assert next(stream)["hand"]
        browser.post(revoke)
        if then_move:
            make_move(browser, view)
        assert list(stream) == []


def test_a_stream_ends_with_its_guest(server):
    browser, program, _ = with_token(server)
    view = new_game(server.client())
    with events(program, view) as by_token, events(browser, view) as by_cookie:
        assert next(by_token) == next(by_cookie)
        browser.post(f"{server.url}/me/delete/")
        assert list(by_token) == list(by_cookie) == []


def test_a_reconnect_to_a_finished_game_is_told_to_stop(server):
    client = server.client()
    view = play_out(client, new_game(client))
    address = path_of(view, "events/")
    last_id = re.search(r"^id: (\d+)", client.get(address).text, re.M)[1]
    assert client.get(address, headers={"Last-Event-ID": last_id}).status_code == 204


def test_head_on_a_stream_ends_and_frees_the_connection(server):
    client = server.client()
    view = new_game(client)
    assert client.head(path_of(view, "events/")).status_code == 200
    assert client.get(path_of(view), timeout=10).status_code == 200
