from cards import bits
from cards.models import Card
from cards.templatetags.cards import card_face, spoken, written


def test_the_table_holds_the_54_cards_by_index(db):
    assert list(Card.objects.values_list("id", "code")) == [
        (index, card.code) for index, card in enumerate(bits.CARDS)
    ]


def test_the_routes_need_no_token(anonymous):
    deck = anonymous.get("/api/v1/cards/").json()
    assert len(deck) == 54
    assert deck[0] == {"code": "S3", "suit": "S", "rank": "3", "text": "3♠", "name": "3 of spades"}
    assert anonymous.get("/api/v1/cards/random/").json() in deck[:52]


def test_comparing(anonymous):
    reply = anonymous.get("/api/v1/cards/compare/", {"a": "3♠", "b": "h3"})
    assert reply.json() == {"same_suit": False, "same_rank": True, "same_card": False}
    refused = anonymous.get("/api/v1/cards/compare/", {"a": "3♠", "b": "Z9"})
    assert (refused.status_code, refused.json()["code"]) == (400, "unreadable_card")


def test_a_face_has_a_spoken_name():
    assert 'aria-label="queen of hearts"' in card_face("HQ")
    assert spoken("S10 JK=S6") == "10 of spades, joker as 6 of spades"
    assert written("S10 JK=S6 JK") == "10♠ JK=6♠ JK"
