import pytest

from daifugo import engine
from daifugo.services.rule_sets import save_rule_set
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

LIVE = {"HX-Request": "true"}


def test_an_empty_page_asks_for_cards(client):
    page = client.get("/judge/")
    assert (page.status_code, page.context["verdict"]) == (200, None)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("cards=6♠ 7♠ jk", ["Legal", "Stairs", "joker as 8 of spades", "8-cut", "on a joker"]),
        ("cards=SK&pile=H5", ["Legal", "No special effect.", "Going out on it is no foul."]),
        ("cards=SK&pile=H5&revolution_now=on", ["Not legal", "play lower than 5"]),
        ("cards=SK&pile=H5&jack_back_now=on&revolution_now=on", ["Legal"]),
        ("cards=SK&pile=H5&suits_locked=on", ["Not legal", "The suits are locked: play ♥."]),
        ("cards=SK&pile=H5&numbers_locked=on", ["Not legal", "the next rank is 6"]),
        ("cards=SK&suits_locked=on", ["Legal"]),
        ("cards=S3&pile=JK", ["Not legal", "3 of spades"]),
        ("cards=S3&pile=JK&preset=party", ["Legal", "Spade 3"]),
        ("cards=S9,H9&options_from=basic&ambulance=on", ["Legal", "Ambulance"]),
    ],
)
def test_the_verdict(client, query, said):
    verdict = client.get(f"/judge/?{query}", headers=LIVE).text
    assert [text for text in said if text not in verdict] == []


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ({"cards": "<b>"}, "The play:</b> “&lt;b&gt;” is not a card"),
        ({"cards": "S4", "pile": "S5 H9"}, "On the pile:</b> 5♠ 9♥ is not a play"),
        ({"cards": "S4", "preset": "poker"}, "poker is not one of the available choices"),
        ({"cards": "S4", "points": "many"}, "Type whole numbers"),
    ],
)
def test_a_mistake_is_named_and_what_was_typed_is_kept(client, query, why):
    page = client.get("/judge/", query)
    assert (page.status_code, page.context["form"]["cards"].value()) == (400, query["cards"])
    assert why in page.text


def test_the_link_to_a_preset_is_short(client):
    verdict = client.get("/judge/?preset=party&side=cards&pile=&cards=S4&coup=on", headers=LIVE)
    assert verdict["HX-Replace-Url"] == "/judge/?cards=S4&preset=party"


def test_the_link_carries_saved_rules_to_someone_who_lacks_them(client):
    owner = Visitor()
    rules = engine.rules_for("party", {"coup": True, "jokers": 0, "points": [3, 0, -1]})
    kept = save_rule_set(owner=owner.guest, name="Club", rules=rules)
    link = owner.get("/judge/", {"preset": kept.pk, "cards": "S9 H9 D9"}).context["link"]
    page = client.get(link)
    assert page.context["rules"].cleaned_data["rules"] == rules
    assert engine.Effect.REVOLUTION in page.context["verdict"].effects
