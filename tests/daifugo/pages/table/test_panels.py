"""The game menu, and the result."""

import re

import pytest

from daifugo.selectors.sheets import ends_of_round_before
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
