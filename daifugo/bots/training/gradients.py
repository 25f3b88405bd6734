"""Backpropagation: the gradients of three losses along the weights.

The policy moves toward the choices that did better than a critic expected. The critic sees all the
hands, and is thrown away after training. The belief network learns who holds each rank.
"""

from typing import Any, TypeAlias

import numpy as np

from daifugo.bots.base import Array
from daifugo.bots.kernel.features.hand import hand_summary, in_order, ranks_word
from daifugo.bots.kernel.features.scene import rival_at
from daifugo.bots.kernel.hands import without
from daifugo.bots.kernel.layers import forward, list_bits, list_positive, read_out
from daifugo.bots.kernel.layout import (
    BELIEF,
    JOINT,
    NARROW,
    RIVALS,
    SCENE_WORDS,
    WEIGHTS,
    WIDE,
    WORKSPACE,
    KernelRules,
    State,
    Workspace,
    floats,
    numbers,
    record,
)
from daifugo.bots.kernel.primitives import count

Model: TypeAlias = Any
Step: TypeAlias = Any

CRITIC_WORDS, CRITIC = SCENE_WORDS + 2 * RIVALS, 128
# A smaller slope is followed back only now and then, at this size. Dropping it would bias the sum.
SLIGHT = 1e-3

MODEL = record(
    "",
    weights=WEIGHTS,
    critic=floats(64 * CRITIC_WORDS, CRITIC),
    critic_narrow=floats(CRITIC, NARROW),
    critic_last=floats(NARROW),
)
# One decision, kept until its round ends. The workspace still holds the policy's layers.
STEP = record(
    "seat chosen",
    work=WORKSPACE,
    known=numbers(CRITIC_WORDS),
    held=numbers(RIVALS + 1),  # by each rival, and then by none of them
    critic=floats(CRITIC),
    narrow=floats(NARROW),
    value=np.float32,
)
# The gradient of a loss along the values of each layer.
DELTAS = record(
    "",
    wide=floats(WIDE),
    shared=floats(JOINT),
    joint=floats(JOINT),
    narrow=floats(NARROW),
    critic=floats(CRITIC),
    belief=floats(BELIEF),
    hidden=floats(BELIEF),
    holder=floats((RIVALS + 1) * 16),
)


def run_critic(rules: KernelRules, model: Model, state: State, step: Step) -> None:
    """Note the hidden hands, and the reward that the critic expects of them."""
    work, revolution = step.work, state.revolution
    live = in_order(without(rules.deck, state.gone), revolution)
    rest = without(live, in_order(state.hands[step.seat], revolution))
    for at in range(SCENE_WORDS):
        step.known[at] = work.scene[at]
    for slot in range(RIVALS):
        seat, at = rival_at(state, slot), SCENE_WORDS + 2 * slot
        hand = in_order(state.hands[seat], revolution) if seat >= 0 else 0
        summary = hand_summary(rules, hand, without(live, hand), revolution)[0] if hand else 0
        step.known[at], step.known[at + 1] = ranks_word(hand), summary
        step.held[slot], rest = hand, without(rest, hand)
    step.held[RIVALS] = rest
    list_bits(work, step.known)
    forward(work, model.critic, step.critic)
    list_positive(work, step.critic)
    forward(work, model.critic_narrow, step.narrow)
    step.value = read_out(step.narrow, model.critic_last)


def critic_gradients(model: Model, total: Model, deltas: Any, step: Step, advantage: float) -> None:
    work = step.work
    _read_back(step.narrow, model.critic_last, total.critic_last, -advantage, deltas.narrow)
    list_positive(work, step.critic)
    _accumulate(work, total.critic_narrow, deltas.narrow)
    _backward(work, model.critic_narrow, deltas.narrow, deltas.critic)
    list_bits(work, step.known)
    _accumulate(work, total.critic, deltas.critic)


def policy_gradients(
    model: Model, total: Model, deltas: Any, step: Step, advantage: float, entropy_bonus: float
) -> None:
    work, weights, sums, entropy, taught = step.work, model.weights, total.weights, 0.0, False
    for at in range(work.moves):
        entropy -= work.chances[at] * np.log(work.chances[at])
    deltas.shared[:] = 0
    for at in range(work.moves):
        chance = work.chances[at]
        slope = advantage * (chance - (at == step.chosen))
        slope += entropy_bonus * chance * (np.log(chance) + entropy)
        if abs(slope) > SLIGHT * np.random.random():
            taught, slope = True, np.copysign(max(abs(slope), SLIGHT), slope)
            _move_gradients(weights, sums, deltas, work, at, slope)
    if taught:
        list_positive(work, work.wide)
        _accumulate(work, sums.wide, deltas.shared)
        _backward(work, weights.wide, deltas.shared, deltas.wide)
        list_bits(work, work.scene)
        _accumulate(work, sums.scene, deltas.wide)


def _move_gradients(
    weights: Any, sums: Any, deltas: Any, work: Workspace, at: int, slope: float
) -> None:
    _read_back(work.narrow[at], weights.narrow, sums.narrow, slope, deltas.narrow)
    list_positive(work, work.joint[at])
    _accumulate(work, sums.joint, deltas.narrow)
    _backward(work, weights.joint, deltas.narrow, deltas.joint)
    list_bits(work, work.words[at])
    _accumulate(work, sums.move, deltas.joint)
    for each in range(JOINT):
        deltas.shared[each] += deltas.joint[each]


def belief_gradients(model: Model, total: Model, deltas: Any, step: Step) -> None:
    """For each rank, a softmax over who holds a card of it."""
    work, scores = step.work, deltas.holder
    list_bits(work, work.scene)
    forward(work, model.weights.belief, deltas.hidden)
    list_positive(work, deltas.hidden)
    forward(work, model.weights.holder, scores)
    for rank in range(16):
        cards, spread = 0, 0.0
        for slot in range(RIVALS + 1):
            cards += count(step.held[slot] >> 4 * rank & 15)
            spread += np.exp(scores[16 * slot + rank])
        for slot in range(RIVALS + 1):
            expected = cards * np.exp(scores[16 * slot + rank]) / spread
            scores[16 * slot + rank] = expected - count(step.held[slot] >> 4 * rank & 15)
    _accumulate(work, total.weights.holder, scores)
    _backward(work, model.weights.holder, scores, deltas.belief)
    list_bits(work, work.scene)
    _accumulate(work, total.weights.belief, deltas.belief)


def _read_back(values: Array, weights: Array, sums: Array, slope: float, deltas: Array) -> None:
    for at in range(len(values)):
        sums[at] += slope * max(values[at], 0)
        deltas[at] = slope * weights[at] if values[at] > 0 else 0


def _accumulate(work: Workspace, sums: Array, deltas: Array) -> None:
    for each in range(work.listed):
        row, scale = sums[work.picks[each]], work.scales[each]
        for at in range(len(deltas)):
            row[at] += scale * deltas[at]


def _backward(work: Workspace, rows: Array, deltas: Array, earlier: Array) -> None:
    earlier[:] = 0
    for each in range(work.listed):
        row, total = rows[work.picks[each]], np.float32(0)
        for at in range(len(deltas)):
            total += row[at] * deltas[at]
        earlier[work.picks[each]] = total
