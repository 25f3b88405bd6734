"""Rounds of the policy against itself."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, Self

import numpy as np

from cards.bits import NATURALS
from daifugo.bots.features import Array
from daifugo.bots.kernel.compiling import count, entry, inner
from daifugo.bots.kernel.hands import best_cards, joined
from daifugo.bots.kernel.layout import Book, State
from daifugo.bots.kernel.learning import Model, criticise, teach_critic, teach_guesser, teach_policy
from daifugo.bots.kernel.packing import pack_round, pack_rules
from daifugo.bots.kernel.policy import consider, draw
from daifugo.bots.kernel.referee import give, make, open_round, to_act
from daifugo.bots.master import is_covered
from daifugo.bots.training import random_table
from daifugo.engine import CATALOGUE, PRESETS, Round, deal, start_round

# `hard`'s mix of tables, with more of the contest's, and some with house rules.
CONTEST_SHARE, HOUSE_SHARE = 0.5, 0.1
TRACE_DECAY = 0.7  # per decision: how far an outcome is trusted over the critic's next word
GUESS_EVERY = 8  # decisions


def _table(rng: Random) -> Round:
    if rng.random() < CONTEST_SHARE:
        rules = PRESETS["uecda"].rules
        return start_round(rules, deal(rules, 5, rng), rng.sample(range(5), 5))[0]
    start = random_table(rng)
    entries = rng.sample(list(CATALOGUE.values()), 2 * (rng.random() < HOUSE_SHARE))
    house_rules = tuple(rule for entry in entries for rule in entry.rules)
    return start._replace(rules=replace(start.rules, house_rules=house_rules))


class Tables(NamedTuple):
    """Starts of rounds, to be dealt afresh, and which of the `books` each is played by."""

    books: Array
    starts: Array
    played_by: Array

    @classmethod
    def drawn(cls, rng: Random, size: int) -> Self:
        rounds = [each for _ in range(size) if is_covered((each := _table(rng)).rules)]
        rule_sets = list(dict.fromkeys(each.rules for each in rounds))
        return cls(
            np.array([pack_rules(rules) for rules in rule_sets]),
            np.array([pack_round(each) for each in rounds]),
            np.array([rule_sets.index(each.rules) for each in rounds]),
        )


class Classroom(NamedTuple):
    """`total` gathers the slopes along the model. The rest is room to work in."""

    model: Model
    total: Model
    slopes: Any
    lessons: Array
    states: Array


@entry
def study(tables: Tables, room: Classroom, decisions: int, curiosity: float, seed: int) -> int:
    """Learn from whole rounds until there have been so many decisions. Returns how many."""
    np.random.seed(seed)
    done = 0
    while done < decisions:
        table = np.random.randint(len(tables.starts))
        book, room.states[0] = tables.books[tables.played_by[table]], tables.starts[table]
        state = room.states[0]
        _redeal(book, state)
        made = _play(book, room.model, state, room.lessons)
        if state.over:
            _look_back(room, state, made, curiosity)
            done += made
    return done


@inner
def _redeal(book: Book, state: State) -> None:
    """Deal the same cards again, and pay the tributes."""
    cards = np.random.permutation(count(book.deck))
    pairs, dealt = range(0 if book.blind_exchange else state.choices), 0
    for at in pairs:
        rich = state.choosers[at]
        give(state, rich, state.takers[at], best_cards(state.hands[rich], state.mosts[at]))
    for seat in range(state.players):
        size, state.hands[seat] = count(state.hands[seat]), 0
        for at in range(dealt, dealt + size):
            state.hands[seat] = joined(state.hands[seat], min(1 << cards[at], NATURALS + 1))
        dealt += size
    for at in pairs:
        poor = state.takers[at]
        give(state, poor, state.choosers[at], best_cards(state.hands[poor], state.mosts[at]))
    if not state.choices:
        open_round(book, state)


@inner
def _play(book: Book, model: Model, state: State, lessons: Array) -> int:
    made = 0
    while not state.over and made < len(lessons):
        lesson = lessons[made]
        desk = lesson.desk
        consider(book, model.weights, state, desk)
        lesson.seat, lesson.chosen = to_act(state), draw(desk)
        if desk.options > 1:
            criticise(book, model, state, lesson)
            made += 1
        make(book, state, desk.cards[lesson.chosen], desk.kinds[lesson.chosen])
    return made


@inner
def _look_back(room: Classroom, state: State, made: int, curiosity: float) -> None:
    """Rewards run from 2 for first place to -2 for last."""
    outcomes = 2 - 4 * state.places / (state.players - 1)
    for at in range(made - 1, -1, -1):
        lesson = room.lessons[at]
        gain = outcomes[lesson.seat] - lesson.value
        outcomes[lesson.seat] = lesson.value + TRACE_DECAY * gain
        teach_critic(room.model, room.total, room.slopes, lesson, gain)
        teach_policy(room.model, room.total, room.slopes, lesson, gain, curiosity)
        if np.random.randint(GUESS_EVERY) == 0:
            teach_guesser(room.model, room.total, room.slopes, lesson)
