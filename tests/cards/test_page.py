import pytest
from pytest_django.asserts import assertContains

from cards import bits
from cards.card import JOKER, Card, Rank, Suit

pytestmark = pytest.mark.django_db


def test_the_home_page_leads_to_the_whole_deck(client):
    assertContains(client.get("/code/"), 'href="/cards/"')
    assertContains(client.get("/cards/"), '<a href="?a=', count=54)


@pytest.mark.parametrize(
    ("a", "b", "answers"),
    [
        ("3♠", "ハートの3", [False, True, False]),
        ("Ace of Spades", "s4", [True, False, False]),
        ("🂡", "S1", [True, True, True]),
        ("JK", "大王", [False, False, True]),
        ("S3", " ", []),
    ],
)
def test_two_cards_are_compared(client, a, b, answers):
    likeness = client.get("/cards/", {"a": a, "b": b}).context["likeness"]
    assert [answer for _question, answer in likeness] == answers


@pytest.mark.parametrize(
    ("card", "value", "number"),
    [
        (Card(Suit.SPADES, Rank.THREE), "Card(Suit.SPADES, Rank.THREE)", 0),
        (Card(Suit.CLUBS, Rank.TWO), "Card(Suit.CLUBS, Rank.TWO)", 51),
        (JOKER, "JOKER", 52),
    ],
)
def test_both_forms_stand_side_by_side(client, card, value, number):
    page = client.get("/cards/", {"a": card.code})
    assert f"<code>{value}</code>" in page.text.replace("<wbr>", "")
    assertContains(page, f"<code>{number}</code>")
    shown = "".join(page.context["shown"][0].nibbles)
    assert (len(shown), int(shown, 2)) == (54, bits.to_bits([card]))


@pytest.mark.parametrize(
    ("a", "b", "numbers"),
    [("大王", "小王", [52, 53]), ("S3", "小王", [0, 52]), ("S3", "S3", [0, 0])],
)
def test_only_a_second_joker_is_53(client, a, b, numbers):
    page = client.get("/cards/", {"a": a, "b": b})
    assert [each.number for each in page.context["shown"]] == numbers
    assert ("a second beside it is 53" in page.text) == (52 in numbers)


def test_a_draw_is_random_and_keeps_the_second_card(client):
    addresses = {client.get("/cards/draw/", {"a": "?", "b": "H3"}).url for _ in range(10)}
    assert len(addresses) > 1
    _drawn, second = client.get(addresses.pop()).context["shown"]
    assert second.card.code == "H3"


def test_an_unreadable_card_is_named_and_kept(client):
    page = client.get("/cards/", {"a": "S3", "b": "<b>"})
    assertContains(page, "“&lt;b&gt;” is not a card", status_code=400)
    assertContains(page, 'value="&lt;b&gt;"', status_code=400)
