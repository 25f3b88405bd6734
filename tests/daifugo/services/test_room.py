"""The limit on unfinished games holds by every way into one."""

import pytest

from config.core.accounts.guests import create_guest
from config.core.errors import Refusal
from daifugo import engine, limits
from daifugo.services.evenings.queueing import queue
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.seats import join
from tests.support.evenings import open_table
from tests.support.played import new_game


def room():
    seats = [SeatPlan(name="Aki"), SeatPlan(), SeatPlan()]
    return create_game(host=create_guest(), seats=seats, rules=engine.rules_for("basic"))


@pytest.mark.parametrize(("enter", "table"), [(join, room), (queue, lambda: open_table()[0])])
def test_a_guest_at_the_limit_can_ask_again_but_not_enter_another(guest, monkeypatch, enter, table):
    monkeypatch.setattr(limits, "OPEN_GAMES_PER_GUEST", 2)
    new_game(guest)
    last = table()
    for _ in range(2):
        enter(game_id=last.pk, guest=guest, name="Zen")
    with pytest.raises(Refusal, match="2 unfinished games"):
        enter(game_id=table().pk, guest=guest, name="Zen")
