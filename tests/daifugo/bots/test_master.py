"""What `master` makes of the hidden hands, and what `hard` does without it."""

from random import Random

import numpy as np
import pytest

from cards.bits import JOKERS, NATURALS, to_codes
from daifugo.bots import BOTS, Budget, loosened
from daifugo.bots.advice import assess
from daifugo.bots.decision import Decision
from daifugo.bots.determinization import deal_unseen
from daifugo.bots.loading import load_kernel
from daifugo.bots.training.tables import with_entries
from daifugo.engine import CATALOGUE, deal, rules_for, start_round, view_of
from daifugo.workshop.arena import play_round
from tests.benchmarks.paired import at_budget, mean_gain
from tests.support.rounds import Position, as_move

BRIEFLY = Budget(playouts=12)


@pytest.fixture(autouse=True, scope="module")
def compiled():
    load_kernel()


def moves_of(bot, rules, budget=BRIEFLY):
    start, events = start_round(rules, deal(rules, 3, Random(1)))
    play_round(start, events, [bot] * 3, Random(1), budget)
    return events


def test_it_plays_out_its_moves_under_counters_and_every_power():
    entries = ("four_stop", "nine_give_back", "ace_take", "omen", "great_revolution", "lucky_seven")
    rules = with_entries(rules_for("party", {"emperor": True}), [CATALOGUE[k] for k in entries])
    assert moves_of(BOTS["master"], rules, Budget(playouts=200)) != moves_of(BOTS["hard"], rules)


def test_with_no_playouts_it_is_hard():
    rules, none = rules_for("party"), Budget(playouts=0)
    assert moves_of(BOTS["master"], rules, none) == moves_of(BOTS["hard"], rules, none)


@pytest.mark.slow
def test_a_loosened_hard_is_weaker():
    gain, margin = mean_gain(BOTS["hard"], loosened(20), rules_for("basic"), 4, range(12))
    assert gain > margin > 0


def test_its_guesses_keep_to_what_the_exchange_showed():
    table, rules = Position("S3 | S4"), rules_for("basic")
    table.state, table.events = start_round(rules, deal(rules, 5, Random(4)), previous=range(5))
    table.then("give " + " ".join(to_codes(table.state.hands[0])[:2]))
    table.then("give " + to_codes(table.state.hands[1])[0])
    paid, view = table.events[0].cards, view_of(table.state, 4)
    odds = Decision(view, [event.seen_by(4) for event in table.events]).odds
    hands = deal_unseen(view, odds, np.random.default_rng(0), 200)
    assert (hands[:, 0] & paid == paid).all()
    assert (np.bitwise_count(hands) == view.counts).all()


def share_of_guesses_with(card, seat, table, history):
    hands = Decision(table.view(), history).likely_hands(200, np.random.default_rng(0))
    return (hands[:, seat] & as_move(card).cards != 0).mean()


@pytest.fixture
def after_a_pass():
    """Seat 1 has one card, and passed on a 9 that the king alone could beat."""
    table = Position("S9 S4 S6 | H5 | D7 CK", "basic")
    table.state = table.state._replace(gone=(NATURALS | JOKERS) & ~sum(table.state.hands))
    return table.then("S9", "pass", "pass")


def test_a_rival_who_passed_is_guessed_not_to_hold_the_card_that_would_have_won(after_a_pass):
    blind = share_of_guesses_with("CK", 1, after_a_pass, [])
    assert share_of_guesses_with("CK", 1, after_a_pass, after_a_pass.history()) < blind / 2


def test_a_history_with_a_gap_counts_as_none(after_a_pass):
    first, _, last = after_a_pass.history()
    shares = [share_of_guesses_with("CK", 1, after_a_pass, each) for each in ([first, last], [])]
    assert shares[0] == shares[1]


def test_the_expected_place_is_that_of_the_move_made():
    table = Position("S5 JK | H4 H6 H9 | D4 D6 D9 | C4 C6 C9", "basic")
    table.state = table.state._replace(gone=NATURALS & ~sum(table.state.hands))

    def expected(move):
        return assess(table.view(), [], as_move(move), Random(0), BRIEFLY).expected_place

    assert expected("JK") == 1
    assert expected("S5") > 3


@pytest.mark.slow
def test_a_bot_gains_nothing_on_itself_and_much_on_easy():
    master, easy = at_budget("master", BRIEFLY), BOTS["easy"]
    rules = rules_for("basic")
    assert mean_gain(master, master, rules, 3, range(2), rival=easy) == (0, 0)
    gain, margin = mean_gain(master, easy, rules, 4, range(12), rival=easy)
    assert gain > margin > 0
