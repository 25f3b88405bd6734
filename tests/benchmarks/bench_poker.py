"""Five-card hands from text, beside treys."""

import time
from collections.abc import Callable
from itertools import pairwise
from random import Random

from treys import Card, Evaluator

from cards.notation import split_cards
from katas.poker.lines import judge_lines
from katas.poker.strength import rate

BATCH = 5_000
BATCHES = 100
TARGET = 2.0


def cpu_seconds(work: Callable[[list[str]], object], hands: list[str]) -> float:
    start = time.process_time()
    work(hands)
    return time.process_time() - start


def main() -> None:
    rng = Random(0)
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "shdc"]
    evaluator = Evaluator()

    def ours(hands: list[str]) -> object:
        return [rate(split_cards(hand)) for hand in hands]

    def peer(hands: list[str]) -> object:
        return [evaluator.evaluate([Card.new(word) for word in hand.split()], []) for hand in hands]

    def verdicts(lines: list[str]) -> object:
        return [line.judgement.verdict for line in judge_lines("\n".join(lines))]

    # Short batches alternate, so that a busy moment costs both sides alike. Our tables fill inside
    # the timing; treys builds its own beforehand.
    our_time = peer_time = 0.0
    for _ in range(BATCHES):
        hands = [" ".join(rng.sample(deck, 5)) for _ in range(BATCH)]
        our_time += cpu_seconds(ours, hands)
        peer_time += cpu_seconds(peer, hands)
    total = BATCH * BATCHES
    print(f"{total:,} random five-card hands, from text to strength, in CPU time")
    print(f"  ours   {total / our_time:>10,.0f} hands/s")
    print(f"  treys  {total / peer_time:>10,.0f} hands/s")
    print(f"  ratio  {peer_time / our_time:>10.2f} (target: at least {TARGET})")

    lines = [f"Black: {black}  White: {white}" for black, white in pairwise(hands)]
    speed = len(lines) / cpu_seconds(verdicts, lines)
    print(f"Named lines to worded verdicts: {speed:,.0f} lines/s (no target)")


if __name__ == "__main__":
    main()
