"""Evenings played through the services, with rounds cut short so that they cost little."""

from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch

from django.utils import timezone

from config.core.accounts.guests import create_guest
from daifugo import engine
from daifugo.models import Status
from daifugo.selectors.games import get_current_game, get_game
from daifugo.services.due_turns import take_due_turn
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.moves import apply_move
from tests.support.playing import next_move

NAMES = ("Aki", "Ben", "Chie", "Dan", "Emi", "Fumi", "Gen", "Hana", "Ito", "Jun")
RULES = engine.Rules(exchange="one")


@contextmanager
def short_deals():
    """Two cards each, the first seat's the strongest. Such games do not count as staged."""

    def deal(rules, players, rng=None):
        hands = (0b11 << 4 * (players - 1 - seat) for seat in range(players))
        return engine.Deal(tuple(hands), 0)

    with patch.object(engine, "deal", deal):
        yield


def open_table(people=3, bots=(), **options):
    """An open-ended game in play, and its guests by name. Aki is the host."""
    guests = {name: create_guest() for name in NAMES[:people]}
    seats = [SeatPlan(name=name, guest=guest) for name, guest in guests.items()]
    seats += [SeatPlan(bot=level) for level in bots]
    options = {"rules": RULES, "round_count": None, "bot_delay_ms": 0} | options
    return create_game(host=guests["Aki"], seats=seats, **options), guests


def first_move(game):
    asked = next_move(engine.view_of(game.state, game.turn).to_json() | {"version": 0})
    return engine.Move.read(asked["action"], asked.get("cards", ()), asked.get("ranks", ()))


def before_the_last_move(game):
    game = get_current_game(game.pk)
    while not engine.apply(game.state, first_move(game))[0].over:
        game = apply_move(game=game, move=first_move(game))
    return game


def play_round(game):
    """The table once the round in play is over."""
    game = before_the_last_move(game)
    apply_move(game=game, move=first_move(game))
    return get_current_game(game.pk)


def wait(game, seconds=3600):
    """The table after the server has taken the turn that is due by then, if one is."""
    game = get_current_game(game.pk)
    take_due_turn(game=game, now=timezone.now() + timedelta(seconds=seconds))
    return get_current_game(game.pk)


def last_order(game):
    """Names, first place first, in the last round that this game finished."""
    game = get_game(game.pk)
    return [game.names[result["seat"]] for result in game.results[-1]]


def titled(game):
    """Names, best first, in the order that the round in play began from."""
    assert game.status == Status.PLAYING
    return [game.names[seat] for seat in game.state.previous]
