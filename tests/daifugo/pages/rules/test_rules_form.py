import html
import json
import re
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from daifugo import engine
from daifugo.engine import Do, HouseRule, Pattern, Power
from daifugo.models import Game, RuleSet
from daifugo.pages.rules.forms.house_rule import HouseRuleForm
from daifugo.pages.rules.forms.rules import SAVED_OFFERED, RulesForm, rules_query
from daifugo.services.rule_sets import save_rule_set
from daifugo.wording.aliases import ALIASES
from daifugo.wording.house_words import house_word
from tests.daifugo.api.test_house_rules import LONGEST
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

GAME = {"players": 3, "round_count": 1, "bot_delay_ms": 800}
OURS = HouseRule("<b>Ours", Pattern("K", "set", 2, 2), then=(Power(Do.CLEAR),))
SIX_CARDS = engine.CATALOGUE["six_cards"].rules
EVERY_ENTRY = [rule for entry in engine.CATALOGUE.values() for rule in entry.rules]


@pytest.fixture
def visitor():
    return Visitor()


def read(sent, **more):
    return RulesForm(QueryDict(urlencode(sent, doseq=True)), None, **more)


def test_entries_and_rules_of_ones_own_reach_the_game_and_its_rules_panel(visitor):
    sent = GAME | {"house_rules": ["four_stop", house_word(OURS)]}
    table = visitor.post("/games/new/", sent, follow=True).text
    expected = (*engine.CATALOGUE["four_stop"].rules, OURS)
    assert Game.objects.get().parsed_rules.house_rules == expected
    assert "Two kings clear the pile." in table
    assert ("&lt;b&gt;Ours" in table, "<b>Ours" in table) == (True, False)


def test_a_link_carries_any_house_rules_in_their_order():
    house = (OURS, EVERY_ENTRY[1], *engine.CATALOGUE["omen"].rules)
    rules = replace(engine.rules_for("party"), house_rules=house, reset_every=3)
    assert rules_query(rules)["house_rules"][2] == "omen"
    assert read(rules_query(rules)).draft == rules
    bare = replace(engine.rules_for("president_party"), house_rules=())
    assert read(rules_query(bare, "president_party")).draft == bare


def test_the_current_rules_come_first_and_a_pages_order_does_not_change_them():
    current = replace(engine.rules_for(), house_rules=(OURS, *engine.CATALOGUE["omen"].rules))
    assert read({}, current=current).draft == current
    assert not read({"house_rules": ["omen", house_word(OURS)]}, current=current).changed


def test_24_of_the_longest_rules_fit_the_form(visitor):
    word = house_word(engine.read_house_rule(LONGEST))
    body = urlencode(GAME | {"house_rules": [word] * 24}, doseq=True)
    visitor.post("/games/new/", body, content_type="application/x-www-form-urlencoded")
    assert len(Game.objects.get().rules["house_rules"]) == 24


def test_too_many_rules_are_refused_and_all_are_kept(visitor):
    page = visitor.post("/games/new/", GAME | {"house_rules": list(engine.CATALOGUE)})
    assert (page.status_code, page.text.count("data-rule=")) == (400, 26)
    assert "at most 24 house rules, and these are 26" in page.text


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("five_stop", "“five_stop” is neither a house rule"),
        ("[" * 1500, "is neither a house rule"),
        ("7", "House rule 2: It must be an object"),
        ('{"name": "X", "when": {"min": 0}}', "House rule 2, “X”, field when.min"),
        ('{"name": "\\ud800", "when": {}, "beats": true}', "field name"),
    ],
)
def test_a_bad_rule_is_named_and_the_good_ones_are_kept(visitor, word, why):
    page = visitor.post("/games/new/", GAME | {"house_rules": ["omen", word]})
    assert (page.status_code, page.text.count("data-rule=")) == (400, 1)
    assert why in page.text


def test_the_preview_words_the_rules_even_beside_a_mistake(visitor):
    sent = {"options_from": "script", "points": "lots", "house_rules": ["joker_return"]}
    chosen = visitor.post("/rules/preview/", sent).text.partition("switched-on")[0]
    assert "A lone joker may go on a lone joker." in chosen
    assert "It can never fire" in chosen
    assert json.loads(html.unescape(re.search('data-fix="(.*?)"', chosen)[1])) == {"jokers": ["1"]}


def test_an_option_that_can_never_fire_is_marked_in_its_row_and_in_the_summary(visitor):
    page = visitor.get("/games/new/?lead_holds_card=on").text
    assert "It can never fire: nobody leads by holding a three." in page
    assert page.count('class="idle"') == 1


def test_a_rule_is_found_by_its_name_in_each_language_and_by_its_aliases():
    terms = {row.option.key: row.terms for group in read({}).rows.groups() for row in group.rows}
    assert {"Jack-back", "Jバック", "J倒转", "11バック", "イレブンバック"} < {
        *terms["jack_back"].split("|")
    }
    assert set(ALIASES) < set(terms)


def test_only_the_newest_saved_sets_are_offered_besides_the_chosen_one(guest):
    for number in range(SAVED_OFFERED + 2):
        save_rule_set(owner=guest, name=str(number), rules=engine.Rules())
    oldest = RuleSet.objects.get(name="0")
    form = RulesForm(QueryDict(f"preset={oldest.pk}"), guest)
    assert (form.saved_name, len(form.starters) - len(engine.PRESETS)) == ("0", SAVED_OFFERED + 1)


@pytest.mark.parametrize(
    "rule",
    [
        *EVERY_ENTRY,
        engine.read_house_rule(LONGEST),
        OURS._replace(when=Pattern(None, "stairs", 7, 9), on=Pattern("5", suits=("H", "D"))),
    ],
    ids=lambda rule: rule.name,
)
def test_the_builder_gives_back_the_rule_that_it_was_opened_on(rule):
    form = HouseRuleForm.showing(rule)
    assert form.is_valid()
    assert form.draft == rule


BUILT = {
    **{"when-rank": "4", "when-least": "2", "when-most": "exactly", "when-shape": "set"},
    **{"on-rank": "8", "on-least": "1", "on-most": "exactly", "on-shape": "set"},
    **{"rule-place": "beats", "rule-powers": ["clear"], "rule-name": "Stop"},
}


@pytest.mark.parametrize(
    ("changes", "said", "finished"),
    [
        ({}, "Two 4s may go on a single 8, and clear the pile.", True),
        ({"rule-name": ""}, "Two 4s may go on a single 8, and clear the pile.", False),
        ({"rule-name": "\u3164"}, "Type a name.", False),
        ({"rule-place": "usual", "rule-powers": []}, "Two 4s…", False),
        ({"when-rank": "JK"}, "It can never fire: these rules have no such play.", True),
        ({"when-least": "3", "when-most": "2"}, "The least cannot be more than the most.", False),
        ({"when-least": "lots"}, "not on offer", False),
        ({"rule-powers": ["win"]}, "not on offer", False),
    ],
)
def test_the_builder_says_what_the_choices_mean(visitor, changes, said, finished):
    dialog = visitor.post("/rules/builder/", BUILT | changes).text
    assert said in dialog
    assert ('data-word=""' not in dialog) == finished


@pytest.mark.parametrize(
    ("preset", "released"),
    [
        ("tycoon", {"max_set": 0}),
        ("federation_match", {"last_round_bonus": 0, "house_rules": SIX_CARDS}),
    ],
)
def test_a_preset_stored_before_its_correction_opens_as_it_was(visitor, preset, released):
    rules = replace(engine.rules_for(preset), **released)
    visitor.post("/play/")
    saved = save_rule_set(owner=visitor.guest, name="Ours", rules=rules)
    for sent in ({"preset": saved.pk}, rules_query(rules), rules_query(rules, preset)):
        assert read(sent).draft == rules


def test_a_rule_about_six_cards_is_told_that_sets_stop_at_four():
    form = read({"preset": "tycoon", "house_rules": "six_cards"})
    [advice] = [entry.advice for entry in form.rows.entries() if entry.key == "six_cards"]
    assert (advice.never, json.loads(advice.fix)) == (True, {"max_set": ["0"]})
