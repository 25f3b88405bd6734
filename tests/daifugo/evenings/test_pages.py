import csv
import io
from dataclasses import replace

import pytest
from django.utils import translation

from daifugo import engine
from daifugo.pages.evenings.news import News
from daifugo.selectors.games import get_current_game
from daifugo.services.evenings.host_actions import change_evening
from daifugo.services.evenings.queueing import queue, sit_out
from tests.support.evenings import last_order, open_table, play_round, titled, wait
from tests.support.house_rules import house_rules

pytestmark = pytest.mark.django_db


def told(game):
    return News.of(get_current_game(game.pk)).changes


def test_the_titles_that_are_announced_are_those_that_are_dealt(guest):
    game, people = open_table(bot_delay_ms=800)
    queue(game_id=game.pk, guest=guest, name="Dan")
    assert told(game) == ("Dealt in: Dan",)
    play_round(game)
    first, second, third = last_order(game)
    sit_out(game_id=game.pk, guest=people[first])
    assert told(game)[-1] == f"Titles: {second} (Daifugo), Dan (Heimin), {third} (Daihinmin)"
    assert titled(wait(game)) == [second, "Dan", third]


def test_the_changes_in_japanese():
    game, people = open_table(bot_delay_ms=800)
    play_round(game)
    first, second, third = last_order(game)
    sit_out(game_id=game.pk, guest=people[first])
    change_evening(
        game_id=game.pk, guest=people["Aki"], rules=replace(game.parsed_rules, five_skip=True)
    )
    with translation.override("ja"):
        lines = told(game)
    assert {f"休み：{first}", f"称号：{second}（大富豪）、{third}（大貧民）"} <= set(lines)
    assert any(line.startswith("追加：") for line in lines)


def test_a_house_rule_that_is_edited_is_not_said_to_be_switched_on():
    rules = engine.Rules(eight_cut=True, house_rules=house_rules("four_stop"))
    game, people = open_table(rules=rules)
    edited = replace(rules, five_skip=True, house_rules=rules.house_rules[:1])
    change_evening(game_id=game.pk, guest=people["Aki"], rules=edited)
    assert told(game) == (
        "Rules added: 5-skip",
        "4-stop is now: Two 4s may go on a single 8, and clear the pile.",
    )


def test_the_saved_sheet_has_every_round_and_keeps_a_name_as_text(client, guest):
    game, _people = open_table(2)
    queue(game_id=game.pk, guest=guest, name="=1+1")
    play_round(game)
    play_round(game)
    text = client.get(f"/games/{game.pk}/sheet.csv").content.decode("utf-8-sig")
    rows = {row[1]: row for row in csv.reader(io.StringIO(text))}
    assert [len(rows), rows["'=1+1"][-2], rows["Aki"][-2]] == [4, "", "2"]


def test_a_round_that_is_not_over_is_refused_by_its_number_in_the_evening(client, guest):
    game, _people = open_table(2)
    queue(game_id=game.pk, guest=guest, name="Dan")
    page = client.get(f"/games/{play_round(game).pk}/replay/1/")
    assert (page.status_code, "Round 2 can be replayed" in page.text) == (409, True)
