"""A club near its limits costs the server little, since workers do the long work."""

from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from django.db import connection

from config.core.accounts.guests import disable_guest
from config.core.errors import Refusal, Unavailable
from config.core.hosting import errands
from config.core.hosting.capacity import capacity
from daifugo.clubs import limits
from daifugo.clubs.selectors.standings import tally_of
from daifugo.clubs.selectors.tables import games_in_play
from daifugo.clubs.services import rounds
from daifugo.clubs.services.draws.drawing import draw_tables
from daifugo.services.signals import game_changed
from tests.benchmarks.server.seasons import play
from tests.support.clubs import Circle
from tests.support.timing import at_once

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]


def test_an_early_round_is_amended_and_a_worker_rates_the_rest_once(monkeypatch):
    circle = Circle(["Aki"])
    play(circle.id, 4000, players=8)
    whole = tally_of(circle.club, 4000).records[1]
    with at_once():
        assert circle.records("all")["Aki"] == whole
        rounds.void_round(**circle.by(), number=1)

    def read(_reader):
        try:
            return circle.records()["Aki"].rounds
        finally:
            connection.close()

    monkeypatch.setattr(errands, "run", sent := Mock(wraps=errands.run))
    with ThreadPoolExecutor(4) as readers:
        assert list(readers.map(read, range(4))) == [3999] * 4
    assert sent.call_count == 1


def test_a_worker_makes_the_largest_draw_as_the_server_would(monkeypatch, settings):
    circle = Circle(["Aki"])
    play(circle.id, 25, members=limits.MEMBERS)
    everyone = {**circle.by(), "people": list(circle.club.roll), "table_size": 3}
    stopped = games_in_play(draw_tables(**everyone))
    heard = []

    def hear(game_id, **signal):
        heard.append(game_id)

    game_changed.connect(hear)
    with at_once():
        draw = draw_tables(**everyone)
    game_changed.disconnect(hear)
    opened = games_in_play(draw)
    assert len(opened) == 67
    assert set(heard) == {game.pk for game in stopped + opened}

    disable_guest(guest=circle.club.roll[200].guest)
    with pytest.raises(Refusal, match="has disabled Member 200"):
        draw_tables(**everyone)
    settings.RATE_LIMITS = True
    monkeypatch.setattr(capacity, "is_full", lambda: True)
    with pytest.raises(Unavailable, match="The server is full"):
        draw_tables(**everyone)
    assert len(games_in_play(draw)) == 67
