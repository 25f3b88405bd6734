"""Daifugo positions drawn as text, and random play."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import strategies as st

from cards.bits import RANKS, indexes, to_codes
from config.core.errors import Refusal
from daifugo.engine import (
    OPTIONS,
    PASS,
    PRESETS,
    Action,
    Kind,
    Move,
    Phase,
    Rules,
    apply,
    deal,
    legal_plays,
    rules_for,
    staged_deal,
    start_round,
    view_of,
)
from daifugo.engine.hands import bits_of
from tests.support.house_rules import random_house_rules


class Position:
    """`Position("S3 S4 | H5 H6", eight_cut=True).then("S3", "pass")`

    Seat 0 leads unless told otherwise. Every option is off unless named, or in the preset.
    """

    def __init__(self, hands, preset=None, *, previous=(), leader=0, **options):
        rules = replace(rules_for(preset) if preset else Rules(jokers=2), **options)
        dealt = staged_deal(rules, hands.split("|"), Random(0))
        self.state, self.events = start_round(rules, dealt, previous, leader)

    def then(self, *moves):
        """Make these moves. Bare cards are a play."""
        for move in moves:
            self.state, event = apply(self.state, as_move(move))
            self.events.append(event)
        return self

    def refusal(self, move):
        with pytest.raises(Refusal) as caught:
            apply(self.state, as_move(move))
        return caught.value

    def hand(self, seat):
        return " ".join(to_codes(self.state.hands[seat]))

    def view(self, seat="to act"):
        return view_of(self.state, self.turn if seat == "to act" else seat)

    def history(self):
        return [event.seen_by(self.turn) for event in self.events]

    @property
    def turn(self):
        return self.state.turn

    @property
    def pile(self):
        return " ".join(self.state.pile.top.words) if self.state.pile.top else ""

    @property
    def effects(self):
        return list(self.events[-1].effects)

    @property
    def places(self):
        return list(self.state.places)


def as_move(text):
    return Move.parse(text if text.split()[0] in list(Action) else f"play {text}")


def _values(option):
    if option.kind is Kind.SEVERAL:
        return st.lists(st.sampled_from(list(option.choices)), unique=True)
    if option.kind is Kind.POINTS:
        return st.none() | st.lists(st.integers(-5, 30), min_size=1, max_size=8)
    if option.kind is Kind.NUMBER:
        return st.integers(0, 4)
    if option.kind is Kind.HOUSE_RULES:
        return st.integers(0, 2**32).map(lambda seed: random_house_rules(Random(seed)))
    return st.sampled_from(list(option.choices or (False, True)))


rule_sets = st.sampled_from([preset.rules for preset in PRESETS.values()]) | st.builds(
    Rules, **{key: _values(option) for key, option in OPTIONS.items()}
)


@st.composite
def new_rounds(draw):
    """A started round under any rules, its tributes, and a source of chance to play it with."""
    rules, players = draw(rule_sets), draw(st.integers(2, 8))
    rng = Random(draw(st.integers(0, 2**32)))
    previous = rng.sample(range(players), players) if draw(st.booleans()) else ()
    return *start_round(rules, deal(rules, players, rng), previous), rng


def random_move(state, rng):
    if state.phase is Phase.PLAY:
        return rng.choice([*map(Move.of, legal_plays(state)), *[PASS] * state.can_pass])
    choice = state.choices[0]
    count = rng.randint(choice.least, choice.most)
    if choice.names_ranks:
        return Move(choice.action, ranks=tuple(rng.sample(RANKS, count)))
    cards = bits_of(rng.sample(list(indexes(choice.offer(state.hands[choice.seat]))), count))
    return Move(choice.action, cards)


def random_play(state, rng):
    """Each step of a round played at random, as the state before, the event and the state after."""
    while not state.over:
        after, event = apply(state, random_move(state, rng))
        yield state, event, after
        state = after
