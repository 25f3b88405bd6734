"""Exact endings, and the guesses at hidden hands."""

from functools import reduce
from random import Random

import numpy as np
from hypothesis import given, settings

from cards.bits import NATURALS, to_codes
from daifugo.bots.decision import Decision
from daifugo.bots.determinization import deal_unseen
from daifugo.bots.endings import duel_win, sure_finish
from daifugo.engine import PASS, deal, rules_for, start_round, view_of
from daifugo.engine.hands import joined
from tests.support.rounds import Position, new_rounds, random_play


def sample_worlds(view, history, rng, count):
    hands = deal_unseen(view, Decision(view, history).odds, rng, count)
    return [view.imagine(row) for row in hands.tolist()]


def counted(table):
    """The position late in a round, with every other card gone."""
    table.state = table.state._replace(gone=NATURALS & ~sum(table.state.hands))
    return table


def test_a_finish_is_sure_only_if_no_unseen_card_can_stop_it():
    assert sure_finish(Position("SA S4 | H9 H5", "president").view()) is None
    assert sure_finish(counted(Position("SA S4 | H9 H5", "president")).view()).words == ["SA"]


def test_a_pair_stands_against_players_with_one_card():
    assert sure_finish(Position("S4 H4 S9 | H2 | D2", "basic").view()).words == ["S4", "H4"]


def test_a_sure_finish_may_start_by_letting_ones_own_pile_clear():
    table = Position("SK S4 H4 | H5", "uecda").then("SK", "pass")
    assert sure_finish(table.view()) == PASS


def test_a_duel_is_solved_where_no_finish_is_sure():
    view = counted(Position("S4 S9 SK | H5 H6 HA", "president")).view()
    assert sure_finish(view) is None
    assert duel_win(view, lambda: True) is not None
    assert duel_win(view, lambda: False) is None


def test_a_lost_duel_has_no_winning_move():
    assert duel_win(counted(Position("S4 S5 | HK", "president")).view(), lambda: True) is None


def test_a_duel_is_not_solved_while_cards_are_unaccounted_for():
    assert duel_win(Position("S4 SA | H5 H6", "president").view(), lambda: True) is None


@settings(max_examples=8)
@given(new_rounds())
def test_a_guessed_world_looks_the_same_from_the_seat(new_round):
    start, events, rng = new_round
    for state, event, _ in random_play(start, rng):
        if len(events) % 15 == 2:
            view, history = view_of(state, state.turn), [e.seen_by(state.turn) for e in events]
            for world in sample_worlds(view, history, np.random.default_rng(0), 2):
                assert view_of(world, view.seat) == view
                cards = reduce(joined, world.hands, view.gone)
                assert cards.bit_count() == sum(view.counts) + view.gone.bit_count()
        events.append(event)


def test_guesses_use_what_the_exchange_showed():
    table, rules = Position("S3 | S4"), rules_for("basic")
    table.state, table.events = start_round(rules, deal(rules, 5, Random(4)), previous=range(5))
    weakest_paid = (table.events[0].cards & -table.events[0].cards).bit_length() - 1
    given_back = to_codes(table.state.hands[0])[:2]
    table.then(f"give {' '.join(given_back)}")
    history = [event.seen_by(0) for event in table.events]
    for world in sample_worlds(table.view(0), history, np.random.default_rng(0), 30):
        assert set(given_back) <= set(to_codes(world.hands[4]))
        assert (world.hands[4].bit_length() - 1) // 4 <= weakest_paid // 4
