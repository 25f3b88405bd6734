"""Long records, made by the engine alone."""

import json
from itertools import count
from random import Random

from cards.bits import to_codes
from daifugo import bots, engine
from daifugo.records import FORMAT, VERSION
from tests.support.needs import ROOT


def easily(state, rng):
    return bots.BOTS["easy"](engine.view_of(state, state.turn), (), rng, bots.Budget())


def dawdling(state, rng):
    """The longest way: single cards, each after as many passes as the rules allow."""
    if state.choices:
        return easily(state, rng)
    if state.pile.top or state.passes < 19:
        return engine.PASS
    return engine.Move.of(min(engine.legal_plays(state), key=lambda play: play.size))


def long_record(rounds, players=8, rules=None, choose=easily, cards=None):
    """With `cards`, only so many of the lowest are dealt."""
    rules = rules or engine.rules_for("party")
    rng, numbers, ranking, played = Random(0), count(1), (), []
    for _ in range(rounds):
        deal = engine.deal(rules, players, rng)
        if cards:
            hands = (range(seat, cards, players) for seat in range(players))
            deal = engine.Deal(tuple(sum(1 << card for card in hand) for hand in hands))
        state, events = engine.start_round(rules, deal, ranking)
        while not state.over:
            state, event = engine.apply(state, choose(state, rng))
            events.append(event)
        ranking = state.ranking
        moves = [
            {"number": next(numbers), "seat": event.seat, "automatic": event.forced}
            | event.move.to_json()
            | {"cards": event.words, "stand_in": False}
            for event in events
        ]
        played.append(
            {
                "deal": [to_codes(hand) for hand in deal.hands],
                "drawn_seat": deal.drawn_seat,
                "moves": moves,
                "results": [result.to_json() for result in state.results],
            }
        )
    return {
        "format": FORMAT,
        "version": VERSION,
        "title": "",
        "rules": rules.to_json(),
        "players": [{"name": f"P{n}", "bot": None, "participant": n + 1} for n in range(players)],
        "leader": None,
        "previous": [],
        "rounds": played,
        "rounds_before": 0,
        "earlier_games": [],
    }


def hoarding(state, rng):
    """As `dawdling`, but it takes back every card that it may, and parts with none."""
    if not state.choices or state.choices[0].least:
        return dawdling(state, rng)
    return engine.Move(state.choices[0].action, state.choices[0].cards)


def stalling(state, rng):
    """As `hoarding`, but it answers a play while there is a card in it to take."""
    pile = state.pile.top
    if pile and not state.choices and len(state.line) == 1 and pile.cards & ~state.taken:
        singles = [play for play in engine.legal_plays(state) if play.size == 1]
        return engine.Move.of(singles[0]) if singles else engine.PASS
    return hoarding(state, rng)


def wordy_rules(name="革命返し"):
    """As many house rules as there may be, which all fire on every play and ask for choices."""
    powers = ("take", "give", "give_back", "discard", "bomb", "end_back", "unlock", "seal", "foul")
    then = [{"do": power} for power in powers]
    rules = [
        {"name": f"{number}{name * 30}"[:30], "when": {"min": 1, "max": 15}, "then": then}
        for number in range(engine.MAX_HOUSE_RULES)
    ]
    return engine.Rules(jokers=2, lead_pass=True, house_rules=rules)


def evening_of(record, games, players):
    """The record's game over and over. `players(n)` gives those of each, from 0."""
    game = {key: record[key] for key in ("rules", "rounds")}
    *earlier, last = (game | {"players": players(number)} for number in range(games))
    return record | last | {"earlier_games": earlier, "rounds_before": None}


def in_rotation(people, bots=0, seats=8, name="P"):
    """For `evening_of`: so many players, who take the seats by turns."""
    everyone = [
        {"name": f"{key}{name}"[:30], "bot": "easy" if key >= people else None, "participant": key}
        for key in range(people + bots)
    ]
    return lambda game: [everyone[(game * seats + seat) % len(everyone)] for seat in range(seats)]


def as_first_released(rules):
    """The options of a preset that release 1.0.0 had, as it stored and exported them."""
    frozen = json.loads((ROOT / "tests/hosting/releases/1.0.0-game-in-play.json").read_bytes())
    return {key: value for key, value in rules.to_json().items() if key in frozen["rules"]}
