import html
import re

import pytest

from daifugo import engine
from daifugo.models import RuleSet
from daifugo.services.rule_sets import save_rule_set
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

RULES = engine.rules_for("party", {"house_rules": engine.CATALOGUE["four_stop"].rules})


@pytest.fixture
def host():
    visitor = Visitor()
    visitor.post("/play/")
    return visitor


@pytest.fixture
def saved(host):
    return save_rule_set(owner=host.guest, name="<i>Friday", rules=RULES)


def test_anyone_with_the_link_reads_the_rules_and_plays_by_them(client, saved):
    page = client.get(saved.get_absolute_url()).text
    assert "Two 4s may go on a single 8, and clear the pile." in page
    assert [text for text in ("<i>Friday", "Rename or change", "/delete/") if text in page] == []
    link = html.unescape(re.search(r'href="(/games/new/\?.*?)"', page)[1])
    rules = client.get(link).context["rules"]
    assert (rules.draft, rules.saved_name) == (RULES, "<i>Friday")
    made = Visitor().post(
        "/friends/", {"preset": saved.pk, "name": "Ben", "players": 2}, follow=True
    )
    assert made.context["game"].rules_name == "<i>Friday"


def test_only_the_owner_renames_and_changes_it_and_the_link_stays(host, saved):
    address = f"{saved.get_absolute_url()}change/"
    assert host.get(address).context["rules"].draft == RULES
    assert Visitor().post(address, {"name": "Mine"}).status_code == 403
    for _time in range(2):
        done = host.post(address, {"name": "Saturday", "coup": "on"})
        assert done["Location"] == saved.get_absolute_url()
    saved.refresh_from_db()
    assert (saved.name, saved.parsed_rules.changes_from(RULES)) == ("Saturday", {"coup": True})


def test_a_page_asks_before_it_saves_over_a_change_that_it_has_not_shown(host, saved):
    address = f"{saved.get_absolute_url()}change/"
    opened = dict(re.findall(r'name="(opened)" value="(\w+)"', host.get(address).text))
    for _time in range(2):
        assert host.post(address, opened | {"name": "One tab"}).status_code == 302
    other = opened | {"name": "Another", "coup": "on"}
    asked = host.post(address, other)
    assert (asked.status_code, RuleSet.objects.get().name) == (400, "One tab")
    assert asked.context["rules"].draft.coup
    assert opened["opened"] in host.get(address, other).text  # A draft that is reloaded.
    agreed = {"replace": re.search(r'name="replace" value="(\w+)"', asked.text)[1]}
    assert host.post(address, other | agreed).status_code == 302
    assert RuleSet.objects.get().parsed_rules.coup
    assert host.post(address, other | agreed | {"name": "A third"}).status_code == 400


def test_a_name_in_use_is_refused_and_the_changes_stay_in_the_form(host, saved):
    save_rule_set(owner=host.guest, name="Sunday", rules=engine.Rules())
    page = host.post(f"{saved.get_absolute_url()}change/", {"name": "Sunday", "coup": "on"})
    assert (page.status_code, list(page.context["form"].errors)) == (400, ["name"])
    assert page.context["rules"].draft.coup
    assert RuleSet.objects.get(pk=saved.pk).parsed_rules == RULES


def test_a_copy_is_made_once_and_replaces_nothing(host, saved):
    friend, address = Visitor(), f"{saved.get_absolute_url()}copy/"
    assert friend.post(address)["Location"] == friend.post(address)["Location"]
    RuleSet.objects.filter(owner=friend.guest).update(rules={})
    for visitor in (friend, host, host):
        visitor.post(address)
    for visitor in (friend, host):
        names = RuleSet.objects.filter(owner=visitor.guest).values_list("name", flat=True)
        assert sorted(names) == ["<i>Friday", "<i>Friday (2)"]


def test_a_copy_of_the_longest_name_still_fits(host):
    long = save_rule_set(owner=host.guest, name="長" * 30, rules=RULES)
    page = host.post(f"{long.get_absolute_url()}copy/", follow=True)
    assert page.context["rule_set"].name == "長" * 23 + " (2)"


def test_deleting_twice_is_harmless(host, saved):
    for _time in range(2):
        assert host.post(f"{saved.get_absolute_url()}delete/").status_code == 302
    assert host.get(saved.get_absolute_url()).status_code == 404


def test_admin_shows_house_rules_as_sentences(admin_client, saved):
    page = admin_client.get(f"/admin/daifugo/ruleset/{saved.pk}/change/").text
    assert "Four 4s may go on two 8s, and clear the pile." in page


def test_the_form_says_that_older_sets_are_left_out_and_pages_to_them():
    owner, older = Visitor(), "/rule-sets/older/?page="
    for number in range(25):
        save_rule_set(owner=owner.guest, name=f"Set {number}", rules=engine.Rules())
    pages = [owner.get(url).text for url in ("/games/new/", f"{older}2", f"{older}3")]
    assert "12 of 25 shown" in pages[0]
    assert (f"{older}2" in pages[0], f"{older}3" in pages[1]) == (True, True)
    assert older not in pages[2]
    offered = [int(number) for page in pages for number in re.findall(r"<bdi>Set (\d+)<", page)]
    assert offered == list(range(25))[::-1]
    assert "Set " not in Visitor().get(f"{older}2").text
