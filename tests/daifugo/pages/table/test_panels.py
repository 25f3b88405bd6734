"""The game menu, and the result."""

import re

import pytest

from daifugo import engine
from daifugo.pages.evenings.sheets import Row
from daifugo.pages.table.results import _podium
from daifugo.selectors.sheets import ends_of_round_before
from daifugo.services.branches import branch
from daifugo.services.evenings.queueing import queue, sit_out
from daifugo.services.games import SeatPlan, create_game
from tests.support.accounts import Phone
from tests.support.evenings import RULES, last_order, open_table, play_round, short_deals

pytestmark = pytest.mark.django_db
FOR_FRIENDS = ["Sit out", "Hold the table", "Allow hints", "Leave the game", "Notify me"]


def menu_of(*phones):
    seats = [*(SeatPlan(name=p.who, guest=p.guest) for p in phones), SeatPlan(bot="easy")]
    game = create_game(host=phones[0].guest, seats=seats, rules=RULES, round_count=None)
    return phones[0].get(f"/games/{game.pk}/panels/menu/").text


def test_alone_with_bots_the_menu_offers_nothing_that_is_for_friends():
    aki = Phone("Aki")
    alone, together = menu_of(aki), menu_of(aki, Phone("Ben"))
    assert [each for each in FOR_FRIENDS if each in together] == FOR_FRIENDS
    assert [each for each in FOR_FRIENDS if each in alone] == []
    in_view = re.sub(r"</summary>.*?</details>", "", alone, flags=re.DOTALL)
    assert len(re.findall(r"<(?:button|a|input|summary)\b", in_view)) <= 9


def test_the_round_before_is_followed_by_person_across_a_change_of_seats():
    with short_deals():
        first, people = open_table(4)
        sit_out(game_id=first.pk, guest=people["Aki"])
        queue(game_id=first.pk, guest=Phone("Emi").guest, name="Emi")
        second = play_round(play_round(first))
    assert last_order(first) == ["Aki", "Ben", "Chie", "Dan"]
    assert ends_of_round_before(second) == (None, second.names.index("Dan"))


@pytest.mark.parametrize(
    ("places", "own", "shown"),
    [("1233", 0, "1233"), ("1224", 0, "122"), ("1234", 3, "1234"), ("12333333", 0, "12")],
)
def test_a_podium_has_all_who_share_a_place_or_none(places, own, shown):
    rows = [Row(int(place), None, False, [], 1, 0, None) for place in places]
    assert "".join(str(row.place) for row in _podium(rows, rows[own])) == shown


def test_a_finished_table_shows_the_titles_of_its_last_round():
    with short_deals():
        game, _ = open_table(4, round_count=1)
        game = play_round(game)
    page = Phone("Emi").get(game.get_absolute_url()).text
    shown = re.findall(r'data-seat="(\d)".*?data-title="(\w+)"', page)
    assert dict(shown) == {str(each["seat"]): each["title"] for each in game.results[-1]}


def test_a_practice_table_claims_no_set_and_no_scores():
    emi = Phone("Emi")
    with short_deals():
        game, _ = open_table(4, round_count=2, rules=engine.Rules(target_points=30))
        game = play_round(play_round(game))
    practice = branch(game_id=game.pk, guest=emi.guest, after_move=0, round=2)
    claims = ["Round 2 of 2", "Target: 30", "Earlier rounds", "<h2>Scores", 'data-panel="scores"']
    real, copied = (emi.get(each.get_absolute_url()).text for each in (game, practice))
    assert [claim for claim in claims if claim in real] == claims
    assert [claim for claim in claims if claim in copied] == []
