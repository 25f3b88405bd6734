import re

import pytest

from daifugo import engine
from daifugo.services.rule_sets import save_rule_set
from tests.support.clients import Visitor
from tests.support.played import new_game

pytestmark = pytest.mark.django_db

LIVE = {"HX-Request": "true"}
FOURS, SIXES = "S4 H4 D4 C4", "S6 H6 D6 C6"
PARTIAL = "partial_lock=on&pile=H9 D9&suits_locked=on"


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
        ("cards=JK&pile=S2&preset=president", ["Not legal", "These rules have no jokers."]),
        ("cards=S5 S6 S7&pile=S4 S5 S6", ["Not legal", "5♠ 6♠ cannot be in both"]),
        ("cards=S8&pile=S8", ["Not legal", "8♠ cannot be in both"]),
        ("cards=S4&pile=H5&jack_back_now=on", ["Legal", "Jack-back is not in these rules"]),
        ("cards=S6&pile=HJ&preset=party", ["Legal", "The pile started jack-back"]),
        ("cards=S6&pile=HJ&preset=party&jack_back_now=on", ["Legal"]),
        ("cards=S6&pile=HJ&preset=party&revolution_now=on", ["Not legal"]),
        ("cards=S6&pile=HJ&preset=party&jack_back_undone=on", ["Not legal", "it is not in force"]),
        ("cards=H3 H4 H5&pile=S9 S10 JK&preset=party", ["Legal", "joker as jack of spades"]),
        (f"cards={FOURS}&pile={SIXES}", ["Legal", "Counter-revolution", "pile made a revolution"]),
        (f"cards={FOURS}&pile={SIXES}&revolution_undone=on", ["Not legal", "none is in force"]),
        ("cards=S4&pile=H5&revolution_now=on&revolution_undone=on", ["Legal"]),
        (f"{PARTIAL}&cards=HK CK&locked=H", ["Legal"]),
        (f"{PARTIAL}&cards=HK CK&locked=D", ["Not legal", "♦"]),
        (f"{PARTIAL}&cards=HK CK&locked=H&locked=D", ["Not legal"]),
        (f"{PARTIAL}&cards=HK CK", ["depends on which suits are locked"]),
        (f"{PARTIAL}&cards=SK CK", ["Not legal"]),
        (f"{PARTIAL}&cards=HK DK", ["Legal"]),
        ("cards=SK&pile=H5&locked=H", ["Legal"]),
        (f"cards={FOURS}&house_rules=omen&sealed=on", ["Legal", "No special effect."]),
        (f"cards={FOURS}&pile={SIXES}&house_rules=omen&sealed=on", ["Not legal"]),
        ("cards=S4 H4 D4&pile=S6 H6 D6&house_rules=omen", ["Legal", "stopped all later"]),
        ("cards=S9&pile=H6&house_rules=six_restore&jack_back_now=on", ["ended this: Jack-back"]),
        ("cards=S9&pile=H5&countering=on", ["only a counter", "Counter is not in these rules"]),
        ("cards=S9&countering=on", ["Legal", "nothing to counter"]),
        ("cards=S9&opening=D3", ["Not legal", "must hold 3♦", "would not ask for that card"]),
        ("cards=S4&pile=D8&settled=on", ["Not legal"]),
        ("cards=S4 H4&pile=D8&suits_locked=on", ["Legal", "The pile cleared (8-cut)"]),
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
        ({"cards": "S4", "suits_locked": "on", "locked": "X"}, "Locked suits:</b> Select a valid"),
        ({"cards": "S4", "preset": "poker"}, "Those rules were deleted."),
        ({"cards": "S4", "points": "many"}, "Points:</b> Type whole numbers"),
    ],
)
def test_a_mistake_is_named_and_what_was_typed_is_kept(client, query, why):
    page = client.get("/judge/", query)
    assert (page.status_code, page.context["form"]["cards"].value()) == (400, query["cards"])
    assert why in page.text


def test_the_link_to_a_preset_is_short(client):
    verdict = client.get("/judge/?preset=party&side=cards&pile=&cards=S4", headers=LIVE)
    assert verdict["HX-Replace-Url"] == "/judge/?cards=S4&preset=party"


def test_the_link_keeps_its_preset_and_names_only_the_changes(client):
    changes = {"five_skip": False, "jokers": 0, "forbidden_finish": [], "points": [3, -1]}
    rules = engine.rules_for("party", changes)
    whole_form = {
        key: "on" if value is True else value for key, value in rules.to_json().items() if value
    } | {"preset": "party", "options_from": "script", "points": "3 -1"}
    link = client.get("/judge/", whole_form, headers=LIVE)["HX-Replace-Url"]
    assert link == "/judge/?preset=party&jokers=0&five_skip=false&forbidden_finish=&points=3+-1"
    shown = client.get(link).context["rules"]
    assert (shown.starter.key, shown.changed, shown.cleaned_data["rules"]) == ("party", True, rules)


@pytest.mark.parametrize("changes", [{}, {"five_skip": False, "coup": True}])
def test_the_link_from_a_table_carries_its_rules(client, guest, changes):
    rules = engine.rules_for("party", changes)
    table = client.get(new_game(guest, rules=rules.to_json()).get_absolute_url()).text
    link = re.search(r'href="(/games/[^"]*/judge/)"', table)[1]
    shown = client.get(link, follow=True).context["rules"]
    assert (shown.starter.key, shown.cleaned_data["rules"]) == ("party", rules)


def test_the_link_carries_saved_rules_to_someone_who_lacks_them(client):
    owner = Visitor()
    rules = engine.rules_for("party", {"coup": True, "jokers": 0, "points": [3, 0, -1]})
    kept = save_rule_set(owner=owner.guest, name="Club", rules=rules)
    link = owner.get("/judge/", {"preset": kept.pk, "cards": "S9 H9 D9"}).context["link"]
    page = client.get(link)
    assert page.context["rules"].cleaned_data["rules"] == rules
    assert engine.Effect.REVOLUTION in page.context["verdict"].effects


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("S4 H4", ["Legal", "4-stop", "Two 4s may go on a single 8", "unless it is countered"]),
        ("S9", ["Not legal", "Two 4s may go on a single 8"]),
    ],
)
def test_a_house_rule_is_named_and_explained(client, cards, said):
    query = {"pile": "D8", "cards": cards, "house_rules": "four_stop"}
    verdict = client.get("/judge/", query, headers=LIVE)
    assert [text for text in said if text not in verdict.text] == []
    assert verdict["HX-Replace-Url"].endswith("&preset=basic&house_rules=four_stop")


def test_of_two_rules_with_one_name_only_the_one_that_fired_is_given(client):
    query = {"pile": "D8", "cards": "S4 H4", "house_rules": "four_stop"}
    assert "Four 4s" not in client.get("/judge/", query, headers=LIVE).text
