import json
from functools import partial

import pytest

from daifugo import engine
from daifugo.clubs.services.tables import open_table as open_club_table
from daifugo.models import Game, Move, RuleSet
from daifugo.pages.table.scene import Scene
from daifugo.selectors.games import get_current_game, get_game
from daifugo.selectors.integrity import differences
from daifugo.services import moderation
from daifugo.services.evenings.host_actions import change_evening
from daifugo.services.evenings.queueing import sit_out
from daifugo.services.games import SeatPlan
from daifugo.services.rule_sets import save_rule_set
from tests.support.admin import found, retype
from tests.support.clubs import Circle
from tests.support.evenings import open_table, play_round
from tests.support.played import DEALS, after, new_game

RUDE = {"name": "Rude", "when": {"rank": "4"}, "then": [{"do": "give"}]}
FINE = {"name": "Fine", "when": {"rank": "4"}, "then": [{"do": "reverse"}]}
RULES = engine.rules_for("basic", {"house_rules": [RUDE], "exchange": "one"})


def about_to_give(guest):
    deals = [[["S4", "S9", "SK"], ["H5", "H6"]]]
    game = new_game(guest, rules={"house_rules": [RUDE, FINE]}, deals=deals, leader=0)
    return after(game, "play S4")


def names_in(record):
    return [rule["name"] for rule in record.rules["house_rules"]]


@pytest.mark.parametrize(
    ("changes", "names"),
    [
        ({"Rude": "Kind"}, ["Kind", "Fine"]),
        ({"Rude": "Fine"}, ["Fine", "Fine"]),
        ({"Rude": "Fine", "Fine": "Rude"}, ["Fine", "Rude"]),
    ],
    ids=["new", "another's", "swapped"],
)
def test_a_rule_is_renamed_in_mid_turn_and_the_game_still_replays(
    admin_client, guest, changes, names
):
    game = about_to_give(guest)
    retype(admin_client, game, changes)
    renamed = get_game(game.pk)
    assert (names_in(renamed), differences(renamed)) == (names, [])
    assert renamed.version > game.version
    assert differences(after(renamed, "give S9")) == []


def test_the_old_name_leaves_the_rows_the_replay_and_the_record(admin_client, client, guest):
    game = after(about_to_give(guest), "give S9", "play H5", "play SK")
    Game.objects.update(missed=game.recent[:1])
    pages = [f"/games/{game.pk}/replay/1/?move=1", f"/api/v1/daifugo/games/{game.pk}/record/"]
    assert all("Rude" in client.get(page).text for page in pages)
    retype(admin_client, game, {"Rude": "Kind"})
    rows = json.dumps([*Game.objects.values(), *Move.objects.values()], default=str)
    for text in (rows, *(client.get(page).text for page in pages)):
        assert ("Rude" in text, "Kind" in text) == (False, True)


def test_a_refused_name_changes_nothing_and_what_was_typed_is_kept(admin_client, guest):
    game = about_to_give(guest)
    page = retype(admin_client, game, {"Fine": "Finer", "Rude": "", "Ben": "Benjamin"})
    for text in ("Type a name.", 'value="Finer"', 'value="Benjamin"'):
        assert text in page.text
    assert get_game(game.pk).version == game.version


def test_a_rule_and_a_title_change_all_through_an_evening(admin_client):
    first, people = open_table(3, rules=RULES, title="Ruder")
    sit_out(game_id=first.pk, guest=people["Chie"])
    second = play_round(first)
    planned = {"rules": engine.Rules(house_rules=RULES.house_rules, coup=True), "title": "Ruder"}
    change_evening(game_id=second.pk, guest=people["Aki"], **planned)
    assert len(found(admin_client, "Rude")) == 6
    versions = dict(Game.objects.values_list("pk", "version"))
    retype(admin_client, first, {"Ruder": "Kinder"})
    assert all(game.version > versions[game.pk] for game in Game.objects.all())
    retype(admin_client, first, {"Rude": "Kind"})
    assert found(admin_client, "Rude") == []
    play_round(get_current_game(first.pk))
    games = Game.objects.filter(evening=first.pk)
    assert [(game.title, names_in(game)) for game in games] == [("Kinder", ["Kind"])] * 3


def test_a_renamed_rule_of_a_preset_makes_the_rules_custom(admin_client, guest):
    key, preset = next((k, p) for k, p in engine.PRESETS.items() if p.rules.house_rules)
    game = new_game(guest, preset=key)
    retype(admin_client, game, {preset.rules.house_rules[0].name: "Ours"})
    assert (game.preset, get_game(game.pk).preset) == (key, "")


def test_a_saved_sets_rule_is_renamed_in_its_owners_games(admin_client, guest):
    saved = save_rule_set(owner=guest, name="Ours", rules=RULES)
    own, others = new_game(guest, rules={"house_rules": [RUDE]}), open_table(rules=RULES)[0]
    page = retype(admin_client, saved, {"Rude": "Kind"})
    records = (RuleSet.objects.get(), get_game(own.pk), get_game(others.pk))
    assert list(map(names_in, records)) == [["Kind"], ["Kind"], ["Rude"]]
    assert 'href="/admin/public-text/?q=Rude"' in page.text


def test_a_clubs_rule_is_renamed_at_its_tables(admin_client):
    circle = Circle(rules=RULES)
    seats = [SeatPlan(name="Aki"), SeatPlan()]
    open_club_table(**circle.by(), seats=seats, rules=RULES)
    before = circle.club
    retype(admin_client, before, {"Rude": "Kind"})
    assert found(admin_client, "Rude") == []
    assert names_in(circle.club) == names_in(Game.objects.get()) == ["Kind"]
    assert circle.club.version > before.version


@pytest.mark.parametrize(
    "replace",
    [
        partial(moderation.rename_seat, seat=1, name="Bo"),
        partial(moderation.retitle, old="", new="Friday"),
        partial(moderation.rename_house_rules, names={"Rude": "Kind"}),
    ],
    ids=["name", "title", "house rule"],
)
def test_an_open_table_loads_anew_so_that_its_log_and_rules_lose_the_old_text(guest, replace):
    def screen():
        return Scene(get_game(game.pk), guest).attributes["screen"]

    rule = {"name": "Rude", "when": {}, "then": [{"do": "reverse"}]}
    game = new_game(guest, rules={"house_rules": [rule]}, deals=DEALS[:1], leader=0)
    before = screen()
    after(game, "play S4")
    assert screen() == before
    replace(game_id=game.pk)
    assert screen() != before
