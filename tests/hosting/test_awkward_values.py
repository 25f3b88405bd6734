"""Requests that are right but for one value, which Schemathesis seldom finds."""

import json
from functools import partial

import httpx
import pytest
from django.db import transaction

from tests.hosting.samples import SHORT_DEAL, make_samples

pytestmark = pytest.mark.slow

API = "/api/v1/"
AWKWARD = [None, True, -1, 2**31, 10**30, 1.5, "", "a\0b", "\ud800", "²", "x" * 5000, [], [[]], {}]
GLIDER = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!"
HANDS = [{"name": "Aki", "cards": "2H 3D 5S 9C KD"}, {"cards": ["2C", "3H", "4S", "8C", "AH"]}]
BALL = {"line": 0, "pins": 3, "foul": False, "split": False, "version": 1}
REQUESTS = {
    "daifugo/games/": {
        "preset": "basic",
        "rules": {"suit_lock": True, "jokers": 1},
        "seats": [{"name": "Aki"}, {"bot": "easy"}, {}],
        "deals": [SHORT_DEAL],
        **{"rounds": 2, "turn_seconds": 30, "bot_delay_ms": 0, "leader": 0},
    },
    "daifugo/judge/": {
        **{"cards": ["S5", "JK"], "pile": ["S4", "H4"], "revolution": False},
        "rules": {"suit_lock": True},
        "locks": {"suits": ["S", "H"], "number": False},
    },
    "daifugo/rule-sets/": {"name": "Mine", "rules": {"suit_lock": True}},
    "{waiting game}join/": {"name": "Ben", "another": True},
    "{new game}moves/": {"action": "play", "cards": ["S3"], "seat": 0, "version": 1},
    "poker/judge/": {"hands": HANDS, "ace_low": True},
    "poker/showdowns/": {"title": "Friday", "hands": HANDS},
    "bowling/score/": {"rolls": [10, 7, 3]},
    "bowling/scorecards/": {"bowlers": ["Aki", "Ben"]},
    "{scorecard}balls/": BALL,
    "{scorecard}correct-ball/": BALL | {"frame": 3, "position": 1},
    "{scorecard}correct-frame/": {"line": 0, "frame": 1, "marks": "9/"},
    "potter/orders/": {"counts": [2, 1, 0, 0, 0], "key": "first"},
    "life/evolve/": {"pattern": GLIDER, "generations": 4},
    "life/patterns/": {"name": "Glider", "pattern": GLIDER},
}


def spoilt(value):
    """Every copy of this JSON with one part replaced. Of a list, only the first item varies."""
    yield from AWKWARD
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {key: other} for other in spoilt(inner))
    elif isinstance(value, list) and value:
        yield from ([other, *value[1:]] for other in spoilt(value[0]))
    elif isinstance(value, str):
        yield from (value[:3] + odd + value[3:] for odd in ("\0", "\ud800"))


def over_httpx(client):
    """Django's test client, behind the interface of the one that talks to real servers."""

    def answer(request):
        reply = client.generic(
            request.method, request.url.path, request.content, "application/json"
        )
        return httpx.Response(reply.status_code, content=reply.content)

    return httpx.Client(base_url=f"http://testserver{API}", transport=httpx.MockTransport(answer))


def status(client, path, body):
    with transaction.atomic():
        reply = client.post(API + path, json.dumps(body), content_type="application/json")
        transaction.set_rollback(True)
    return reply.status_code


def test_no_awkward_value_is_a_server_error(owner):
    paths = make_samples(over_httpx(owner))
    staging = {"seats": [{"name": "Aki"}, {"name": "Ben"}, {"name": "Chie"}], "leader": 0}
    view = owner.post(API + "daifugo/games/", staging | {"deals": [SHORT_DEAL]}).json()
    paths["new game"] = f"daifugo/games/{view['id']}/"
    record = owner.get(API + paths["finished game"] + "record/").json()
    owner.raise_request_exception = False
    faults = []
    for route, body in (REQUESTS | {"daifugo/records/": record}).items():
        send = partial(status, owner, route.format_map(paths))
        if send(body) >= 300:
            faults.append((route, "is refused unspoilt"))
        faults += [(route, f"{each!a:.300}") for each in spoilt(body) if send(each) >= 500]
    assert faults == []
