"""The kernel restates the rules, so every step of it is held to the engine."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

import numpy as np
import pytest

from daifugo.bots.candidates import as_move, candidates
from daifugo.bots.kernel import compiler, layout
from daifugo.bots.kernel.compiler import fastest
from daifugo.bots.kernel.encoding import (
    decode_move,
    encode_move,
    encode_round,
    encode_rules,
    encode_view,
)
from daifugo.bots.kernel.layout import WORKSPACE, blank
from daifugo.bots.kernel.policy import evaluate, load_weights
from daifugo.bots.kernel.referee import is_picking, is_placed, make, to_act
from daifugo.bots.kernel.replay import replay
from daifugo.bots.loading import load_kernel
from daifugo.bots.training.tables import random_rules, with_entries
from daifugo.engine import PRESETS, Reason, apply, deal, start_round, view_of
from daifugo.engine.hands import joined
from daifugo.engine.rules.catalogue import CATALOGUE
from tests.support.house_rules import random_house_rules

STACK = ("phases", "choosers", "mosts")


@pytest.fixture(autouse=True, scope="module")
def compiled():
    load_kernel()


def drawn_rules(rng):
    rules = replace(random_rules(rng), stairs=rng.random() < 0.8)
    if rng.random() < 0.4:
        return replace(rules, house_rules=random_house_rules(rng))
    return with_entries(rules, rng.sample(list(CATALOGUE.values()), rng.choice([0, 3, 6, 12])))


def facts(state):
    """All of a state that can still matter."""
    told = {name: state[name].tolist() for name in state.dtype.names if name != "history"}
    told |= {name: told[name][: state.choices] for name in STACK}
    told["offer"] *= is_picking(state, layout.TAKE)
    return told | {"takers": told["takers"][: state.choices][-1:]}


def judged(encoded, state):
    """Each option's chance. They must be the same from the seat's view as from the whole truth."""
    work = blank(WORKSPACE)
    fastest(evaluate)(encoded, load_weights(), state, work)
    options = zip(work.cards.tolist(), work.kinds.tolist(), strict=True)
    return dict(zip(options, work.chances[: work.moves].tolist(), strict=False))


def check_options(view, options):
    legal = {encode_move(play) for play in view.plays} | ({(0, 0)} if view.can_pass else set())
    assert set(options) <= legal
    natural = {(cards, kind) for cards, kind in legal if not layout.jokers_of(kind)}
    assert natural <= set(options) or len(options) == layout.MOST_MOVES
    if view.pile.top:
        assert {kind >> 6 for _, kind in legal} == {kind >> 6 for _, kind in options}


def check_evidence(evidence, truth, earlier):
    """With the true hand put in, each state is an earlier one, as its mover saw that."""

    def as_seen(state, seat):
        # A fallen hand is restored together with any cards that were never dealt.
        counts = [hand.bit_count() for at, hand in enumerate(state["hands"]) if at not in fallen]
        return state | {"hands": (counts, state["hands"][seat])}

    fallen = {seat for seat, why in truth.out if why is Reason.MIYAKO_OCHI}
    for state, shed in zip(evidence.states, evidence.shed.tolist(), strict=True):
        seat = to_act(state)
        state.hands[seat] = joined(truth.hands[seat], shed)
        assert as_seen(facts(state), seat) in [as_seen(each, seat) for each in earlier]


def check_uncompiled(encoded, view, history, state):
    with patch.dict(compiler._compiled, clear=True):
        plainly = judged(encoded, encode_view(view, replay(encoded, view, history)[0]))
    assert plainly == pytest.approx(judged(encoded, state), abs=1e-4)


def play_side_by_side(rules, rng):
    players = rng.randint(2, 8)
    previous = rng.sample(range(players), players) if rng.random() < 0.7 else []
    truth, events = start_round(rules, deal(rules, players, rng), previous)
    encoded, state = encode_rules(rules), encode_round(truth)
    placed, earlier = set(), []
    while not truth.over:
        placed |= {(seat, state.places[seat]) for seat in range(players) if is_placed(state, seat)}
        assert facts(state) == facts(encode_round(truth))
        view, options = view_of(truth, truth.turn), list(judged(encoded, state))
        if len(events) % 10 == 0:
            history = [event.seen_by(view.seat) for event in events]
            seen, evidence = replay(encoded, view, history)
            assert judged(encoded, encode_view(view, seen)) == judged(encoded, state)
            check_evidence(evidence, truth, earlier)
            if rng.random() < 0.1:
                check_uncompiled(encoded, view, history, state)
        earlier.append(facts(state))
        if view.pick:
            move = pick_one_by_one(encoded, state, view, rng)
        else:
            check_options(view, options)
            move = rng.choice(view.plays or candidates(truth))
            move = decode_move(view, *rng.choice(options)) if rng.random() < 0.7 else move
            fastest(make)(encoded, state, *encode_move(move))
        truth, event = apply(truth, as_move(move))
        events.append(event)
    assert state.over
    assert tuple(np.argsort(state.places[:players])) == truth.ranking
    assert all(truth.ranking[place] == seat for seat, place in placed)


def pick_one_by_one(encoded, state, view, rng):
    picked = 0
    while True:
        cards, kind = rng.choice(list(judged(encoded, state)))
        picked |= cards << 1 if cards & picked else cards
        fastest(make)(encoded, state, cards, kind)
        if not state.picked:
            return decode_move(view, picked, kind)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_plays_as_in_the_engine(preset):
    rng = Random(preset)
    for _ in range(3):
        play_side_by_side(PRESETS[preset].rules, rng)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(60))
def test_drawn_rules_play_as_in_the_engine(seed):
    rng = Random(seed)
    rules = drawn_rules(rng)
    for _ in range(3):
        play_side_by_side(rules, rng)
