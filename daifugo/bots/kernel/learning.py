"""What one round of self-play teaches: the slopes of three losses along the weights.

The policy moves toward the choices that did better than a critic expected. The critic sees all the
hands, and is thrown away after training. The guesser learns who holds each rank.
"""

from typing import Any, TypeAlias

import numpy as np

from daifugo.bots.features import Array
from daifugo.bots.kernel.compiling import count, inner
from daifugo.bots.kernel.hands import without
from daifugo.bots.kernel.layers import forward, list_bits, list_positive, read_out
from daifugo.bots.kernel.layout import (
    DESK,
    GUESS,
    JOINT,
    NARROW,
    RIVALS,
    SCENE_WORDS,
    WEIGHTS,
    WIDE,
    Book,
    Desk,
    State,
    floats,
    numbers,
    record,
)
from daifugo.bots.kernel.senses import in_order, prospects, ranks_word, rival_at

Model: TypeAlias = Any
Lesson: TypeAlias = Any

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
# One decision, kept until its round ends. The desk still holds the policy's layers.
LESSON = record(
    "seat chosen",
    desk=DESK,
    known=numbers(CRITIC_WORDS),
    held=numbers(RIVALS + 1),  # by each rival, and then by none of them
    critic=floats(CRITIC),
    narrow=floats(NARROW),
    value=np.float32,
)
# The slope of a loss along the values of each layer.
SLOPES = record(
    "",
    wide=floats(WIDE),
    shared=floats(JOINT),
    joint=floats(JOINT),
    narrow=floats(NARROW),
    critic=floats(CRITIC),
    guess=floats(GUESS),
    guessed=floats(GUESS),
    holder=floats((RIVALS + 1) * 16),
)


@inner
def criticise(book: Book, model: Model, state: State, lesson: Lesson) -> None:
    """Note the hidden hands, and the reward that the critic expects of them."""
    desk, revolution = lesson.desk, state.revolution
    live = in_order(without(book.deck, state.gone), revolution)
    rest = without(live, in_order(state.hands[lesson.seat], revolution))
    for at in range(SCENE_WORDS):
        lesson.known[at] = desk.scene[at]
    for slot in range(RIVALS):
        seat, at = rival_at(state, slot), SCENE_WORDS + 2 * slot
        hand = in_order(state.hands[seat], revolution) if seat >= 0 else 0
        outlook = prospects(book, hand, without(live, hand), revolution)[0] if hand else 0
        lesson.known[at], lesson.known[at + 1] = ranks_word(hand), outlook
        lesson.held[slot], rest = hand, without(rest, hand)
    lesson.held[RIVALS] = rest
    list_bits(desk, lesson.known)
    forward(desk, model.critic, lesson.critic)
    list_positive(desk, lesson.critic)
    forward(desk, model.critic_narrow, lesson.narrow)
    lesson.value = read_out(lesson.narrow, model.critic_last)


@inner
def teach_critic(model: Model, total: Model, slopes: Any, lesson: Lesson, gain: float) -> None:
    desk = lesson.desk
    _read_back(lesson.narrow, model.critic_last, total.critic_last, -gain, slopes.narrow)
    list_positive(desk, lesson.critic)
    _add_slopes(desk, total.critic_narrow, slopes.narrow)
    _backward(desk, model.critic_narrow, slopes.narrow, slopes.critic)
    list_bits(desk, lesson.known)
    _add_slopes(desk, total.critic, slopes.critic)


@inner
def teach_policy(
    model: Model, total: Model, slopes: Any, lesson: Lesson, gain: float, curiosity: float
) -> None:
    """`curiosity` is the reward for keeping options open."""
    desk, weights, sums, entropy, taught = lesson.desk, model.weights, total.weights, 0.0, False
    for at in range(desk.options):
        entropy -= desk.chances[at] * np.log(desk.chances[at])
    slopes.shared[:] = 0
    for at in range(desk.options):
        chance = desk.chances[at]
        slope = gain * (chance - (at == lesson.chosen))
        slope += curiosity * chance * (np.log(chance) + entropy)
        if abs(slope) > SLIGHT * np.random.random():
            taught, slope = True, np.copysign(max(abs(slope), SLIGHT), slope)
            _teach_option(weights, sums, slopes, desk, at, slope)
    if taught:
        list_positive(desk, desk.wide)
        _add_slopes(desk, sums.wide, slopes.shared)
        _backward(desk, weights.wide, slopes.shared, slopes.wide)
        list_bits(desk, desk.scene)
        _add_slopes(desk, sums.scene, slopes.wide)


@inner
def _teach_option(weights: Any, sums: Any, slopes: Any, desk: Desk, at: int, slope: float) -> None:
    _read_back(desk.narrow[at], weights.narrow, sums.narrow, slope, slopes.narrow)
    list_positive(desk, desk.joint[at])
    _add_slopes(desk, sums.joint, slopes.narrow)
    _backward(desk, weights.joint, slopes.narrow, slopes.joint)
    list_bits(desk, desk.words[at])
    _add_slopes(desk, sums.option, slopes.joint)
    for each in range(JOINT):
        slopes.shared[each] += slopes.joint[each]


@inner
def teach_guesser(model: Model, total: Model, slopes: Any, lesson: Lesson) -> None:
    """For each rank, a softmax over who holds a card of it."""
    desk, scores = lesson.desk, slopes.holder
    list_bits(desk, desk.scene)
    forward(desk, model.weights.guess, slopes.guessed)
    list_positive(desk, slopes.guessed)
    forward(desk, model.weights.holder, scores)
    for rank in range(16):
        cards, spread = 0, 0.0
        for slot in range(RIVALS + 1):
            cards += count(lesson.held[slot] >> 4 * rank & 15)
            spread += np.exp(scores[16 * slot + rank])
        for slot in range(RIVALS + 1):
            expected = cards * np.exp(scores[16 * slot + rank]) / spread
            scores[16 * slot + rank] = expected - count(lesson.held[slot] >> 4 * rank & 15)
    _add_slopes(desk, total.weights.holder, scores)
    _backward(desk, model.weights.holder, scores, slopes.guess)
    list_bits(desk, desk.scene)
    _add_slopes(desk, total.weights.guess, slopes.guess)


@inner
def _read_back(values: Array, weights: Array, sums: Array, slope: float, slopes: Array) -> None:
    for at in range(len(values)):
        sums[at] += slope * max(values[at], 0)
        slopes[at] = slope * weights[at] if values[at] > 0 else 0


@inner
def _add_slopes(desk: Desk, sums: Array, slopes: Array) -> None:
    for each in range(desk.listed):
        row, scale = sums[desk.picks[each]], desk.scales[each]
        for at in range(len(slopes)):
            row[at] += scale * slopes[at]


@inner
def _backward(desk: Desk, rows: Array, slopes: Array, earlier: Array) -> None:
    earlier[:] = 0
    for each in range(desk.listed):
        row, total = rows[desk.picks[each]], np.float32(0)
        for at in range(len(slopes)):
            total += row[at] * slopes[at]
        earlier[desk.picks[each]] = total
