"""Random legal play on one core, listing the legal plays at every move."""

import time
from random import Random
from statistics import median

from cards.bits import RANKS, indexes
from daifugo import engine
from daifugo.engine import PASS, Move, apply, deal, legal_plays, rules_for, start_round
from daifugo.engine.hands import bits_of
from daifugo.engine.pile import playable
from daifugo.engine.referee import Referee

TARGET = 50_000


def checked(state, rng):
    """As a server plays: each move is checked, and gives a new state and an event."""
    moves = 0
    while not state.places:
        if state.choices:
            move = any_pick(state, rng)
        else:
            plays = legal_plays(state)
            pick = int(rng.random() * (len(plays) + state.can_pass))
            move = Move.of(plays[pick]) if pick < len(plays) else PASS
        state, _ = apply(state, move)
        moves += 1
    return moves


def any_pick(state, rng):
    choice = state.choices[0]
    if choice.phase == "bomb":
        return Move(engine.Action.BOMB, ranks=tuple(rng.sample(RANKS, choice.most)))
    offer = choice.cards if choice.phase == "take" else state.hands[choice.seat]
    cards = bits_of(rng.sample(list(indexes(offer)), choice.most))
    return Move(engine.Action(choice.phase), cards)


def in_place(state, rng):
    """As a search plays `uecda`: the same rules on one working copy."""
    referee, moves = Referee(state), 0
    while not referee.places:
        plays = playable(state.rules, referee.pile, referee.hands[referee.line[0]])
        pick = int(rng.random() * (len(plays) + 1))
        if pick < len(plays):
            referee.play(plays[pick])
        else:
            referee.pass_turn()
        moves += 1
    return moves


def moves_a_second(seed, play, rounds=400):
    rules, rng = rules_for("uecda"), Random(seed)
    started = time.process_time()
    moves = sum(play(start_round(rules, deal(rules, 5, rng))[0], rng) for _ in range(rounds))
    return moves / (time.process_time() - started)


def main():
    print(f"Moves a second of CPU time under uecda, deals included; target {TARGET:,}")
    for name, play in {"apply": checked, "Referee": in_place}.items():
        runs = [moves_a_second(seed, play) for seed in range(7)]
        print(f"{name:8} median {median(runs):8,.0f}   range {min(runs):,.0f} to {max(runs):,.0f}")


if __name__ == "__main__":
    main()
