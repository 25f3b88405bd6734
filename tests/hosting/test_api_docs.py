"""Every body that the docs page offers works, and none of its fields can be made costly."""

import json

import pytest
from drf_spectacular.generators import SchemaGenerator

from config.core.accounts.guests import create_guest
from config.core.accounts.hashing import digest
from config.core.models import RecoveryCode
from daifugo.selectors.games import get_game
from tests.support.clients import Visitor, api_client
from tests.support.played import played_on
from tests.support.timing import at_once

API = "/api/v1/"
GAME = f"{API}daifugo/games/{{id}}/"
MARKS = "a" + "\u0301" * 12_000 + "\u0316" * 12_000
OVERSIZED = [MARKS, "?" * 1_000_000, ["?"] * 50_000, [MARKS], dict.fromkeys(range(50_000))]

SCHEMA = SchemaGenerator().get_schema(public=True)
BODIES = {
    (method, path): next(iter(operation["requestBody"]["content"].values()))
    for path, operations in SCHEMA["paths"].items()
    for method, operation in operations.items()
    if "requestBody" in operation
}
# The examples that make the game for a route, where the first does not suit it.
IN_A_ROOM = ("join/", "start/", "bot/")


def examples(method, path):
    return [each["value"] for each in BODIES[method, path].get("examples", {}).values()]


def furnish_club(client, collection, record, path):
    """With a member and a round, and with what the route is about."""
    prefix = f"{collection}{{id}}/"
    about = ("championships/{number}/", "draws/{number}/", "screen/")
    needed = [each.removesuffix("{number}/") for each in about if path.startswith(prefix + each)]
    for route in ("members/", "rounds/", *needed):
        client.post(prefix.format(id=record) + route, examples("post", prefix + route)[0])


def address_for(client, path):
    """The path, with the id of a record that the docs page's own examples have made."""
    collection, has_id, _ = path.partition("{id}")
    if not has_id:
        return path
    if collection.endswith("bowlers/"):
        client.post(f"{API}bowling/scorecards/", examples("post", f"{API}bowling/scorecards/")[0])
        return path.format(id=client.get(collection).json()["results"][0]["id"])
    which = -1 if path.startswith(GAME) and path.endswith(IN_A_ROOM) else 0
    record = client.post(collection, examples("post", collection)[which]).json()["id"]
    if path.endswith("claims/"):  # The seat must be someone else's.
        record = api_client(create_guest()).post(collection, examples("post", collection)[0])
        record = record.json()["id"]
    if path.endswith("branches/"):
        played_on(get_game(record))
    if path.endswith("more/"):
        client.post(f"{collection}{record}/stop/")
    if collection.endswith("scorecards/"):
        client.post(f"{collection}{record}/balls/", {"pins": 2})
    if collection.endswith("clubs/"):
        furnish_club(client, collection, record, path)
    if "{game_id}" in path:
        table = {"club": record, "seats": [{"name": "Aki"}, {}]}
        path = path.replace("{game_id}", client.post(f"{API}daifugo/games/", table).json()["id"])
    return path.format(id=record, number=1, seat=1 if path.endswith("bot/") else 0)


@pytest.mark.parametrize(("method", "path"), BODIES)
@pytest.mark.slow
def test_each_body_has_examples_that_work(owner, guest, method, path):
    RecoveryCode.objects.create(guest=guest, digest=digest("7K2M9QXD4HTBW0RAC5NE"))
    assert examples(method, path)
    for body in examples(method, path):
        as_file = {"content_type": "application/octet-stream"} if isinstance(body, str) else {}
        reply = getattr(owner, method)(address_for(owner, path), body, **as_file)
        assert reply.status_code < 300, reply.text


def fields_of(method, path):
    name = BODIES[method, path]["schema"]["$ref"].rpartition("/")[2]
    return SCHEMA["components"]["schemas"][name]["properties"]


def assert_cheap(send, what):
    with at_once(what):
        reply = send()
    assert reply.status_code < 500, what  # Poker reports a bad line with a 200.
    assert len(reply.content) < 10_000, what


@pytest.mark.slow
@pytest.mark.parametrize(("method", "path"), [k for k in BODIES if "$ref" in BODIES[k]["schema"]])
def test_an_oversized_field_or_list_is_answered_quickly_and_briefly(owner, method, path):
    address, example = address_for(owner, path), examples(method, path)[0]
    send = getattr(owner, method)
    send(address, {"warm": "up"})
    for field in [*fields_of(method, path), "unknown"]:
        for value in OVERSIZED:
            body = json.dumps(example | {field: value}, ensure_ascii=False)
            what = field, body[-20:]
            assert_cheap(lambda b=body: send(address, b, content_type="application/json"), what)


@pytest.mark.parametrize(
    ("path", "field"),
    [("/friends/", "name"), ("/games/new/", "rule_set_name"), ("/poker/", "title")],
)
def test_an_oversized_form_field_is_answered_quickly_and_briefly(db, path, field):
    visitor = Visitor()
    visitor.get("/nowhere/")
    assert_cheap(lambda: visitor.post(path, {field: MARKS}), field)


@pytest.mark.parametrize("name", ["\u3164", "\u2800", "\u0301", "\u200b\u200d"])
def test_a_name_must_show_something(owner, name):
    reply = owner.post(f"{API}daifugo/games/", {"seats": [{"name": name}, {}]})
    assert reply.json()["code"] == "name_missing"


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("GET", "daifugo/games/?cursor=cD1mb28=", {}, 404),
        ("OPTIONS", "docs/", {}, 200),
        ("POST", "docs/", {}, 405),
        ("POST", "potter/quote/", {"content_type": "application/json; charset=zlib"}, 400),
        ("GET", "schema/", {"HTTP_ACCEPT": "text/nonsense"}, 406),
    ],
)
def test_an_odd_request_is_answered_in_json(owner, method, path, headers, status):
    reply = owner.generic(method, API + path, "{}", **headers)
    assert (reply.status_code, reply["Content-Type"]) == (status, "application/json")


def test_the_docs_open_even_with_a_bad_token(anonymous):
    assert anonymous.get(f"{API}docs/", HTTP_AUTHORIZATION="Bearer bad").status_code == 200


def test_a_reply_that_holds_a_hand_is_never_stored(db):
    client = api_client(create_guest())
    assert client.get(address_for(client, GAME))["Cache-Control"] == "no-store"
