"""The kernel restates the rules, so every step of it is held to the engine."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from daifugo.bots.candidates import as_move, candidates
from daifugo.bots.kernel import layout
from daifugo.bots.kernel.layout import DESK, blank
from daifugo.bots.kernel.packing import pack_move, pack_round, pack_rules, pack_view, unpack_move
from daifugo.bots.kernel.policy import consider, load_weights
from daifugo.bots.kernel.referee import is_placed, make, to_act
from daifugo.bots.kernel.retracing import retrace
from daifugo.bots.master import is_covered
from daifugo.bots.training import random_rules
from daifugo.engine import PRESETS, Reason, apply, deal, start_round, view_of
from daifugo.engine.hands import joined
from daifugo.engine.rules.catalogue import CATALOGUE

STACK = ("phases", "choosers", "mosts")


def covered_rules(rng):
    entries = rng.sample(list(CATALOGUE.values()), rng.choice([0, 0, 3, 6]))
    rules = replace(
        random_rules(rng), emperor=False, stairs=rng.random() < 0.8, max_set=rng.choice([0, 4])
    )
    for entry in entries:
        more = replace(rules, house_rules=rules.house_rules + entry.rules)
        rules = more if is_covered(more) else rules
    return rules


def facts(state):
    """All of a state that can still matter."""
    told = {name: state[name].tolist() for name in state.dtype.names if name != "told"}
    told |= {name: told[name][: state.choices] for name in STACK}
    return told | {"takers": told["takers"][: state.choices][-1:]}


def judged(book, state):
    """Each option's chance. They must be the same from the seat's view as from the whole truth."""
    desk = blank(DESK)
    consider(book, load_weights(), state, desk)
    options = zip(desk.cards.tolist(), desk.kinds.tolist(), strict=True)
    return dict(zip(options, desk.chances[: desk.options].tolist(), strict=False))


def check_options(view, options):
    legal = {pack_move(play) for play in view.plays} | ({(0, 0)} if view.can_pass else set())
    assert set(options) <= legal
    natural = {(cards, kind) for cards, kind in legal if not layout.jokers_of(kind)}
    assert natural <= set(options) or len(options) == layout.MOST_OPTIONS
    if view.pile.top:
        assert {kind >> 6 for _, kind in legal} == {kind >> 6 for _, kind in options}


def check_evidence(evidence, truth, earlier):
    """With the true hand put in, each state is an earlier one, as its mover saw that."""

    def as_seen(state, seat):
        # A fallen hand is restored together with any cards that were never dealt.
        counts = [hand.bit_count() for at, hand in enumerate(state["hands"]) if at not in fallen]
        return state | {"hands": (counts, state["hands"][seat]), "gone": state["gone"] & gone}

    fallen = {seat for seat, why in truth.out if why is Reason.MIYAKO_OCHI}
    gone = truth.gone if fallen else -1
    for state, shed in zip(evidence.states, evidence.shed.tolist(), strict=True):
        seat = to_act(state)
        state.hands[seat] = joined(truth.hands[seat], shed)
        assert as_seen(facts(state), seat) in [as_seen(each, seat) for each in earlier]


def play_side_by_side(rules, rng):
    players = rng.randint(2, 8)
    previous = rng.sample(range(players), players) if rng.random() < 0.7 else []
    truth, events = start_round(rules, deal(rules, players, rng), previous)
    book, state = pack_rules(rules), pack_round(truth)
    placed, earlier = set(), []
    while not truth.over:
        placed |= {(seat, state.places[seat]) for seat in range(players) if is_placed(state, seat)}
        assert facts(state) == facts(pack_round(truth))
        view, options = view_of(truth, truth.turn), list(judged(book, state))
        if len(events) % 10 == 0:
            told, evidence = retrace(book, view, [event.seen_by(view.seat) for event in events])
            assert judged(book, pack_view(view, told)) == judged(book, state)
            check_evidence(evidence, truth, earlier)
        earlier.append(facts(state))
        if view.pick:
            move = pick_one_by_one(book, state, view, rng)
        else:
            check_options(view, options)
            move = rng.choice(view.plays or candidates(truth))
            move = unpack_move(view, *rng.choice(options)) if rng.random() < 0.7 else move
            make(book, state, *pack_move(move))
        truth, event = apply(truth, as_move(move))
        events.append(event)
    assert state.over
    assert tuple(np.argsort(state.places[:players])) == truth.ranking
    assert all(truth.ranking[place] == seat for seat, place in placed)


def pick_one_by_one(book, state, view, rng):
    picked = 0
    while True:
        cards, kind = rng.choice(list(judged(book, state)))
        picked |= cards << 1 if cards & picked else cards
        make(book, state, cards, kind)
        if not state.picked:
            return unpack_move(view, picked, kind)


@pytest.mark.parametrize("preset", [key for key in PRESETS if key != "president_french"])
def test_a_preset_plays_as_in_the_engine(preset):
    rng = Random(preset)
    assert is_covered(PRESETS[preset].rules)
    for _ in range(3):
        play_side_by_side(PRESETS[preset].rules, rng)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(80))
def test_drawn_rules_play_as_in_the_engine(seed):
    rng = Random(seed)
    rules = covered_rules(rng)
    for _ in range(4):
        play_side_by_side(rules, rng)
