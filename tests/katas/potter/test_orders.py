from uuid import uuid4

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from katas.potter import pricing
from katas.potter.models import Order
from tests.support.clients import Visitor

API = "/api/v1/potter/"
ORDERS = f"{API}orders/"


@pytest.mark.parametrize("basket", [{"books": [1, 1, 2]}, {"counts": [2, 1, 0, 0, 0]}])
def test_a_quote_needs_no_token_or_database(anonymous, basket):
    reply = anonymous.post(f"{API}quote/", basket).json()
    assert (reply["total"], reply["saving"]) == ("23.20", "0.80")
    assert [(group["titles"], group["count"]) for group in reply["groups"]] == [
        ([1, 2], 1),
        ([1], 1),
    ]
    assert reply["one_more"] == ["8.00", "7.20", "6.40", "6.40", "6.40"]


@pytest.mark.parametrize(
    "basket",
    [{}, {"books": [1], "counts": [1] * 5}, {"books": [6]}, {"books": [1.5]}, {"counts": [1]}],
)
def test_bad_baskets(anonymous, basket):
    assert anonymous.post(f"{API}quote/", basket).status_code == 400


def test_an_order_sent_twice_is_placed_once(owner, stranger):
    body = {"books": [1, 2], "key": "first"}
    first, again = owner.post(ORDERS, body), owner.post(ORDERS, body)
    assert (first.status_code, again.status_code) == (201, 200)
    assert again.json() == first.json()
    assert owner.post(ORDERS, body | {"books": [3]}).json()["code"] == "key_reused"
    assert stranger.post(ORDERS, body).status_code == 201
    assert owner.get(ORDERS).json()["results"] == [first.json()]


def test_an_order_keeps_its_prices(owner, monkeypatch):
    placed = owner.post(ORDERS, {"counts": [1_000_000] * 5}).json()
    monkeypatch.setitem(pricing.PERCENT_OFF, 5, 50)
    assert owner.get(f"{ORDERS}{placed['id']}/").json()["total"] == "30000000.00"


def test_an_empty_basket_is_no_order(owner):
    assert owner.post(ORDERS, {"books": []}).json()["code"] == "empty_basket"


def test_only_its_owner_cancels_an_order_and_only_once(owner, stranger):
    url = f"{ORDERS}{owner.post(ORDERS, {'books': [1]}).json()['id']}/"
    assert stranger.post(f"{url}cancel/").status_code == 403
    assert stranger.get(url).json()["cancelled_at"] is None
    when = owner.post(f"{url}cancel/").json()["cancelled_at"]
    assert when is not None
    assert owner.post(f"{url}cancel/").json()["cancelled_at"] == when


def test_the_page_orders_a_basket_once_and_a_changed_basket_anew(db):
    visitor, basket = Visitor(), {"visit": uuid4(), "book1": 2, "book2": 1}
    receipt = visitor.post("/potter/", basket).url
    assert visitor.post("/potter/", basket).url == receipt
    assert visitor.post("/potter/", basket | {"book3": 1}).url != receipt
    assert Order.objects.count() == 2
    assertContains(visitor.get(receipt), "23.20")


def test_the_page_keeps_a_bad_count(db):
    page = Visitor().post("/potter/", {"book1": 3, "book2": "1.5"})
    for text in ("Book 2: order 0 to 1,000,000 whole copies.", 'value="3"', 'value="1.5"'):
        assertContains(page, text, status_code=400)


def test_a_friend_reads_a_receipt_but_cannot_cancel(db):
    owner, friend = Visitor(), Visitor()
    receipt = owner.post("/potter/", {"book1": 1}).url
    assertNotContains(friend.get(receipt), "Cancel order")
    assert friend.post(f"{receipt}cancel/").status_code == 403
    assert friend.post(f"{receipt}delete/").status_code == 403
    owner.post(f"{receipt}cancel/")
    assertContains(friend.get(receipt), "Cancelled")


def test_orders_are_listed_ten_to_a_page(db):
    visitor = Visitor()
    oldest, *_rest = (visitor.post("/potter/", {"book1": n}).url for n in range(1, 12))
    assertNotContains(visitor.get("/potter/"), oldest)
    assertContains(visitor.get("/potter/?page=2"), oldest)
