"""Rounds of the policy against itself, and the advantage of each decision in them."""

from typing import Any, NamedTuple

import numpy as np

from cards.bits import NATURALS
from daifugo.bots.base import Array
from daifugo.bots.kernel.hands import best_cards, joined, worst_cards
from daifugo.bots.kernel.layout import KernelRules, State
from daifugo.bots.kernel.policy import draw, evaluate
from daifugo.bots.kernel.primitives import count
from daifugo.bots.kernel.referee import give, make, open_round, to_act
from daifugo.bots.training.gradients import (
    Model,
    belief_gradients,
    critic_gradients,
    policy_gradients,
    run_critic,
)
from daifugo.bots.training.tables import Tables

TRACE_DECAY = 0.7  # per decision: how far an outcome is trusted over the critic's next word
BELIEF_EVERY = 8  # decisions


class Buffers(NamedTuple):
    """`total` gathers the model's gradients. The rest is room to work in."""

    model: Model
    total: Model
    deltas: Any
    steps: Array
    states: Array


def self_play(
    tables: Tables, buffers: Buffers, decisions: int, entropy_bonus: float, seed: int
) -> int:
    """Learn from whole rounds until there have been so many decisions. Returns how many."""
    np.random.seed(seed)
    done = 0
    while done < decisions:
        table = np.random.randint(len(tables.starts))
        rules, buffers.states[0] = tables.rule_sets[tables.played_by[table]], tables.starts[table]
        state = buffers.states[0]
        redeal(rules, state)
        made = _play(rules, buffers.model, state, buffers.steps)
        if state.over:
            _look_back(buffers, state, made, entropy_bonus)
            done += made
    return done


def redeal(rules: KernelRules, state: State) -> None:
    """Deal hands of the same sizes again, and pay the tributes."""
    cards, dealt = np.random.permutation(count(rules.deck)), 0
    paid = 0 if rules.blind_exchange and state.choices else 1
    for seat in range(state.players):
        size = count(state.hands[seat]) - (state.wealth[seat] * paid if state.choices else 0)
        state.hands[seat] = 0
        for at in range(dealt, dealt + size):
            state.hands[seat] = joined(state.hands[seat], min(1 << cards[at], NATURALS + 1))
        dealt += size
    for rich in range(state.players * paid):
        for poor in range(state.players):
            if state.wealth[rich] > 0 and state.wealth[poor] == -state.wealth[rich]:
                _pay_tribute(rules, state, rich, poor)
    if not state.choices:
        open_round(rules, state)


def _pay_tribute(rules: KernelRules, state: State, rich: int, poor: int) -> None:
    give(state, poor, rich, best_cards(state.hands[poor], state.wealth[rich]))
    if rules.rich_give_weakest:
        give(state, rich, poor, worst_cards(state.hands[rich], state.wealth[rich]))


def _play(rules: KernelRules, model: Model, state: State, steps: Array) -> int:
    made = 0
    while not state.over and made < len(steps):
        step = steps[made]
        work = step.work
        evaluate(rules, model.weights, state, work)
        step.seat, step.chosen = to_act(state), draw(work)
        if work.moves > 1:
            run_critic(rules, model, state, step)
            made += 1
        make(rules, state, work.cards[step.chosen], work.kinds[step.chosen])
    return made


def _look_back(buffers: Buffers, state: State, made: int, entropy_bonus: float) -> None:
    """Rewards run from 2 for first place to -2 for last."""
    outcomes = 2 - 4 * state.places / (state.players - 1)
    for at in range(made - 1, -1, -1):
        step = buffers.steps[at]
        advantage = outcomes[step.seat] - step.value
        outcomes[step.seat] = step.value + TRACE_DECAY * advantage
        critic_gradients(buffers.model, buffers.total, buffers.deltas, step, advantage)
        policy_gradients(
            buffers.model, buffers.total, buffers.deltas, step, advantage, entropy_bonus
        )
        if np.random.randint(BELIEF_EVERY) == 0:
            belief_gradients(buffers.model, buffers.total, buffers.deltas, step)
