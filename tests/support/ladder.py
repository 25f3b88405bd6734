"""Ranked games, played through the services with rounds cut short."""

from contextlib import contextmanager
from unittest.mock import patch

from daifugo import engine
from daifugo.ladder import services
from daifugo.ladder.models import Climber
from daifugo.ladder.selectors import position_of
from tests.support.evenings import play_round


@contextmanager
def coming(place):
    """One card each and no titles, so that seat 0 has that place. Such games are not staged."""
    leader = (1 - place) % 4
    hands = [[f"{'SHDC'[seat]}{4 + (seat - leader) % 4}"] for seat in range(4)]

    def deal(rules, players, rng=None):
        return engine.staged_deal(rules, hands)._replace(drawn_seat=leader)

    with patch.object(engine, "deal", deal), patch.object(engine, "carried_order", lambda *_: ()):
        yield


def begin(guest):
    return services.play(guest=guest, bot_delay_ms=0)[0]


def play_out(game):
    while not game.is_over:
        game = play_round(game)
    return game


def ranked_game(guest, place):
    with coming(place):
        return play_out(begin(guest))


def put(guest, rank, points):
    Climber.objects.update_or_create(guest=guest, defaults={"rank": rank, "points": points})


def standing(guest):
    position = position_of(guest)
    return position.rank.number, position.points
