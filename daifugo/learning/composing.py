"""Finding puzzles in the endings of rounds that bots play against each other."""

from collections.abc import Iterator
from itertools import islice
from math import log2
from random import Random

from cards.bits import CARDS, FIRST_JOKER, RANKS, to_cards, to_codes
from cards.card import Rank
from daifugo import bots, engine
from daifugo.engine import Move, Round
from daifugo.learning.drills import RULES, YOU, Position
from daifugo.learning.solver import Solver, TooLarge, after, moves, verdict

SEED = 1
WEEKS = 54
MOST_WEEKS = 1000
# Puzzles are graded against each other, this many weeks at a time.
WEEKS_GRADED = 6
# Each deal's players and cards: few, so that the ending comes soon.
DEALS = ((2, 12), (3, 17), (3, 19), (3, 20), (3, 21), (4, 22))
RANKS_DEALT = 8  # Few, so that the hands hold sets.
YOUR_CARDS = range(4, 8)
OTHERS_CARDS = range(4, 9)  # all together
FEWEST_MOVES = 3
# This keeps a defence quick enough for a request, and the proof quick enough for a test.
MOST_POSITIONS = 700

_PLAYER, _ADVISER = bots.BOTS["easy"], bots.BOTS["normal"]


def weeks(rng: Random) -> Iterator[list[Position]]:
    """An endless supply of weeks, each of seven puzzles from easy to hard."""
    found = _puzzles(rng)
    while True:
        graded = sorted(islice(found, 7 * WEEKS_GRADED), key=lambda pair: pair[0])
        for week in rng.sample(range(WEEKS_GRADED), WEEKS_GRADED):
            yield [position for _, position in graded[week::WEEKS_GRADED]]


def _puzzles(rng: Random) -> Iterator[tuple[float, Position]]:
    """At most one from each round, or the same ending would come up on several days."""
    while True:
        for position in _endings(rng):
            if rating := difficulty(position):
                yield rating, position
                break


def difficulty(position: Position) -> float | None:
    """Its `tosses`. None unless exactly one move wins, and that is not an obvious one."""
    state, solver = position.start().state, Solver(MOST_POSITIONS)
    try:
        if any(solver.wins(after(state, move)) for move in obvious_moves(state)):
            return None
        return tosses(state, solver) if len(solver.winning_moves(state)) == 1 else None
    except TooLarge:
        return None


def obvious_moves(state: Round) -> Iterator[Move]:
    """The lowest rank, with few cards or many, and whatever the `normal` bot would do."""
    plays = [play for play in engine.legal_plays(state) if play.shape is not engine.Shape.JOKERS]
    weakest = max if state.pile.reverse else min
    lowest = weakest((play.low for play in plays), default=None)
    yield from (Move.of(play) for play in plays if play.low == lowest)
    yield _ADVISER(engine.view_of(state, YOU), (), Random(0), bots.Budget())


def tosses(state: Round, solver: Solver) -> float | None:
    """Guessing the way to the win is as likely as calling this many coin tosses."""
    total = 0.0
    while verdict(state) is None:
        winning = solver.winning_moves(state)
        total += log2(len(moves(state)) / len(winning))
        state = after(state, winning[0])
        state = engine.replay(state, solver.defence(state))[0]
    return None if state.hands[YOU] else total  # Winning by the others' fouls is not going out.


def _endings(rng: Random) -> Iterator[Position]:
    """The turns of one round, before anyone is out, that are small enough and offer a choice."""
    state = engine.start_round(RULES, _short_deal(rng))[0]
    led_from, trick = state, list[Move]()
    while not state.out:
        if state.pile.top is None:
            led_from, trick = state, []
        if _is_promising(state):
            yield _position(led_from, trick, state.turn)
        trick.append(_PLAYER(engine.view_of(state, state.turn), (), rng, bots.Budget()))
        state = after(state, trick[-1])


def _short_deal(rng: Random) -> engine.Deal:
    ranks = rng.sample(RANKS, RANKS_DEALT)
    cards = [card.code for card in CARDS[: FIRST_JOKER + 1] if card.is_joker or card.rank in ranks]
    rng.shuffle(cards)
    players, dealt = rng.choice(DEALS)
    return engine.staged_deal(RULES, [cards[seat:dealt:players] for seat in range(players)], rng)


def _is_promising(state: Round) -> bool:
    counts = [hand.bit_count() for hand in state.hands]
    small = counts[state.turn] in YOUR_CARDS and sum(counts) - counts[state.turn] in OTHERS_CARDS
    hand = state.hands[state.turn]
    may_take_a_lead = hand == max(state.hands) or any(c.rank is Rank.EIGHT for c in to_cards(hand))
    return small and may_take_a_lead and len(moves(state)) >= FEWEST_MOVES


def _position(led_from: Round, trick: list[Move], you: int) -> Position:
    """The trick so far, with the seats turned to put you first."""
    hands = led_from.hands[you:] + led_from.hands[:you]
    return Position(
        hands=[" ".join(to_codes(hand)) for hand in hands],
        leader=(led_from.turn - you) % len(hands),
        opening=[str(move) for move in trick],
        revolution=led_from.pile.revolution,
    )
