import pytest

from daifugo import engine
from daifugo.models import RuleSet
from tests.support.records import as_first_released

API = "/api/v1/daifugo/"
OURS = {"name": "Ours", "when": {"rank": "K"}, "then": [{"do": "skip", "count": 2}]}
LONGEST = {
    "name": "長" * 30,
    "when": {"rank": "10", "shape": "stairs", "min": 1, "max": 15, "suits": ["S"], "natural": True},
    "on": {"rank": "10", "shape": "stairs", "min": 1, "max": 15, "suits": ["H"], "natural": True},
    "order": "revolution",
    "beats": True,
    "then": [{"do": do.value} | ({"count": 6} if do.counted else {}) for do in engine.Do],
}
SENDERS = {
    "games/": {"seats": [{"name": "Aki"}, {}]},
    "rule-sets/": {"name": "Friday"},
    "judge/": {"cards": ["SK"]},
}


def test_each_entry_of_the_catalogue_can_be_sent_back(anonymous):
    entries = anonymous.get(f"{API}house-rules/").json()["results"]
    assert (len(entries), entries[0]["name"], len(entries[0]["rules"])) == (24, "4止め", 2)
    for entry in entries:
        body = {"cards": ["S5"], "rules": {"house_rules": entry["rules"]}}
        assert anonymous.post(f"{API}judge/", body).json()["legal"]


@pytest.mark.parametrize("path", SENDERS)
def test_a_bad_house_rule_is_named_with_its_field(owner, path):
    rules = {"house_rules": [OURS, OURS | {"name": "Theirs", "when": {"rank": "14"}}]}
    reply = owner.post(API + path, SENDERS[path] | {"rules": rules})
    assert (reply.status_code, reply.json()["code"]) == (400, "bad_house_rule")
    assert reply.json()["detail"].startswith("House rule 2, “Theirs”, field when.rank: ")


@pytest.mark.parametrize("path", SENDERS)
def test_24_of_the_longest_rules_fit_and_25_are_refused_unread(owner, path):
    def send(rules):
        return owner.post(API + path, SENDERS[path] | {"rules": {"house_rules": rules}})

    reply = send([LONGEST] * 24)
    assert reply.status_code < 300
    assert path == "judge/" or reply.json()["rules"]["house_rules"] == [LONGEST] * 24
    assert "at most 24 rules" in send(["unreadable"] * 25).json()["detail"]


@pytest.fixture
def saved(owner):
    made = owner.post(f"{API}rule-sets/", {"name": "Friday", "rules": {"coup": True}})
    return f"{API}rule-sets/{made.json()['id']}/"


def test_a_patch_changes_only_what_it_names(owner, saved):
    assert owner.patch(saved, {"name": " Saturday "}).json()["rules"]["coup"]
    changed = owner.patch(saved, {"rules": {"house_rules": [OURS]}}).json()
    expected = engine.rules_for("basic", {"coup": True, "house_rules": [OURS]})
    assert (changed["name"], changed["rules"]) == ("Saturday", expected.to_json())
    assert owner.patch(saved, {}).json() == owner.get(saved).json() == changed


def test_a_patch_with_a_preset_starts_again_from_it(owner, saved):
    changed = owner.patch(saved, {"preset": "party", "rules": {"jokers": 0}}).json()
    assert changed["rules"] == engine.rules_for("party", {"jokers": 0}).to_json()


def test_a_refused_patch_changes_nothing(owner, stranger, anonymous, saved):
    owner.post(f"{API}rule-sets/", {"name": "Sunday"})
    before = owner.get(saved).json()
    assert stranger.patch(saved, {"name": "Mine"}).status_code == 403
    assert anonymous.patch(saved, {"name": "Mine"}).status_code == 401
    assert owner.patch(saved, {"name": "Sunday", "preset": "party"}).json()["code"] == "name_taken"
    assert owner.patch(saved, {"name": "New", "rules": {"jokers": 3}}).status_code == 400
    assert stranger.get(saved).json() == before


def test_a_set_saved_by_the_first_release_is_shown_with_every_option(owner, saved):
    RuleSet.objects.update(rules=as_first_released(engine.rules_for("tycoon")))
    as_it_was = engine.rules_for("tycoon", {"max_set": 0})
    assert owner.get(saved).json()["rules"] == as_it_was.to_json()
