import pytest

from config.core.input import limits
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

GAMES = "/api/v1/daifugo/games/"
ELSEWHERE = {"Origin": "https://app.example.org"}


def test_another_origin_may_send_a_token_but_no_cookie(client):
    asked = client.options(GAMES, headers=ELSEWHERE | {"Access-Control-Request-Method": "POST"})
    assert asked["Access-Control-Allow-Origin"] == "*"
    assert "authorization" in asked["Access-Control-Allow-Headers"]
    assert "csrf" not in asked["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in asked


def test_it_can_read_refusals_too(owner, anonymous):
    replies = [
        owner.get(GAMES, headers=ELSEWHERE),
        anonymous.get(GAMES, headers=ELSEWHERE),
        owner.get("/api/v1/nowhere/", headers=ELSEWHERE),
        owner.post(GAMES, {"seats": "x" * limits.BODY_BYTES}, headers=ELSEWHERE),
    ]
    assert [reply.status_code for reply in replies] == [200, 401, 404, 413]
    assert {reply["Access-Control-Allow-Origin"] for reply in replies} == {"*"}


@pytest.mark.parametrize("path", ["/", "/me/", "/me/data.json", "/admin/login/"])
def test_pages_stay_closed_to_it(client, path):
    assert "Access-Control-Allow-Origin" not in client.get(path, headers=ELSEWHERE)


def test_a_cookie_that_comes_from_there_changes_nothing():
    visitor, body = Visitor(), {"seats": [{"name": "Aki"}, {}]}
    assert visitor.post(GAMES, body, content_type="application/json").status_code == 201
    reply = visitor.post(GAMES, body, content_type="application/json", headers=ELSEWHERE)
    assert reply.json()["code"] == "csrf_failed"
