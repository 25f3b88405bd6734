"""Playing over REST against a real server."""

import json
import time
from contextlib import contextmanager

from tests.support.processes import eventually

PEOPLE = [{"name": name} for name in ("Aki", "Ben", "Chie", "Dan")]
BOTS = [{"bot": "easy"}] * 4


def new_game(client, seats=PEOPLE, **fields):
    reply = client.post("daifugo/games/", json={"seats": seats, "bot_delay_ms": 0} | fields)
    assert reply.status_code == 201, reply.text
    return reply.json()


def path_of(view, route=""):
    return f"daifugo/games/{view['id']}/{route}"


def next_move(view):
    """The first thing that the seat to act may do."""
    if view["phase"] != "play":
        action = "give" if view["phase"] == "exchange" else view["phase"]
        picked = {"ranks": ["3"]} if action == "bomb" else {"cards": view["hand"]}
        move = {"action": action} | {k: v[: view["pick"]["min"]] for k, v in picked.items()}
    elif view["legal_plays"]:
        move = {"action": "play", "cards": view["legal_plays"][0]["cards"]}
    else:
        move = {"action": "pass"}
    return move | {"version": view["version"]}


def make_move(client, view):
    reply = client.post(path_of(view, "moves/"), json=next_move(view))
    assert reply.status_code == 201, reply.text
    return reply.json()


def play_out(client, view):
    """For a client that holds every seat."""
    while view["status"] == "playing":
        view = make_move(client, view)
    return view


def play_with_bots(client, path, until=lambda view: False):
    """From seat 0, to the game's end or to a turn of that seat's at which `until` holds."""

    def settled():
        view = client.get(path).json()
        return (view["turn"] == 0 or view["status"] == "finished") and view

    while (view := eventually(settled))["status"] == "playing" and not until(view):
        make_move(client, view)
    return view


def history(client, view):
    entries, address = [], path_of(view, "moves/")
    while address:
        page = client.get(address).json()
        entries, address = entries + page["results"], page["next"]
    return entries


@contextmanager
def events(client, view):
    """The views that the game's stream sends."""
    with client.stream("GET", path_of(view, "events/")) as stream:
        assert stream.status_code == 200
        yield _views(stream.iter_lines(), time.monotonic() + 120)


def _views(lines, deadline):
    for line in lines:
        assert time.monotonic() < deadline, "the stream has only heartbeats"
        if line.startswith("data: "):
            yield json.loads(line.removeprefix("data: "))
