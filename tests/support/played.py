"""Saved games that have been played some way, through the services."""

import json
import re
from random import Random

from daifugo import bots, engine
from daifugo.models import Status
from daifugo.records.reading import read_record_json
from daifugo.selectors.games import get_game
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.moves import apply_move
from daifugo.services.records import import_record

# Aki wins the first round in three moves. In the second, Ben has paid her the ace of clubs.
DEALS = [
    [["S4", "S9"], ["H5", "H6"]],
    [["D4", "D5", "DK"], ["C6", "C7", "CA"]],
    [["HJ", "HQ"], ["SJ", "SQ"]],
]
FIRST_ROUND = ("play S9", "pass", "play S4")
FIRST_ROUND_CARDS = {"S4", "S9", "H5", "H6"}


def new_game(host, names=("Aki", "Ben"), preset="basic", rules=None, **options):
    """Every seat is the host's, so that nothing moves unless the test does.

    Staged hands are short, so their exchange is of one card.
    """
    seats = [SeatPlan(name=name) for name in names]
    chosen = engine.rules_for(
        preset, ({"exchange": "one"} if "deals" in options else {}) | (rules or {})
    )
    return create_game(host=host, seats=seats, rules=chosen, **options)


def after(game, *moves):
    for move in moves:
        game = apply_move(game=game, move=engine.Move.parse(move))
    return get_game(game.pk)


def in_second_round(host, **options):
    """One round finished, one in progress with both gifts made, and one staged for later."""
    game = new_game(host, round_count=3, deals=DEALS, leader=0, **options)
    return after(game, *FIRST_ROUND, "give D4")


def played_out(host, players=4, seed=0, names=None, **options):
    rng = Random(seed)
    game = new_game(host, names or [f"P{n}" for n in range(players)], rng=rng, **options)
    return played_on(game, rng)


def played_on(game, rng=None):
    """To its end, with `easy` in every seat."""
    rng = rng or Random(0)
    while game.status == Status.PLAYING:
        view = engine.view_of(game.state, game.turn)
        game = apply_move(game=game, move=bots.BOTS["easy"](view, (), rng, bots.Budget()), rng=rng)
    return get_game(game.pk)


def cards_on(response):
    """Every card that a page draws as a face or a chip, or spells as a code."""
    html = response.content.decode()
    faces = re.findall(r'data-suit="([SHDC])" data-rank="(\w+)"', html)
    chips = re.findall(r'class="chip" data-suit="([SHDC])"[^>]*>(\w+)<', html)
    codes = re.findall(r"(?<![\w%-])([SHDC])(10|[2-9JQKA])(?![\w-])", html)
    return {suit + rank for suit, rank in faces + chips + codes}


def last_preview(data):
    """What the table's script says of the last play that it was sent."""
    return " · ".join(data["phrases"][at] for at in data["plays"][-1]["readings"][0]["preview"])


def import_as(guest, record):
    return import_record(guest=guest, data=json.dumps(record).encode(), read=read_record_json)
