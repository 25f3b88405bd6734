"""Random legal play under `uecda` on one core, listing the legal plays at every move."""

import time
from random import Random
from statistics import median

from daifugo.engine import PASS, Move, apply, deal, legal_plays, rules_for, start_round
from daifugo.engine.referee import Referee
from daifugo.engine.table import playable

TARGET = 50_000
RULES = rules_for("uecda")


def checked(state, rng):
    """As a server plays: each move is checked, and gives a new state and an event."""
    moves = 0
    while not state.places:
        plays = legal_plays(state)
        pick = int(rng.random() * (len(plays) + 1))
        state, _ = apply(state, Move.of(plays[pick]) if pick < len(plays) else PASS)
        moves += 1
    return moves


def in_place(state, rng):
    """As a search plays: the same rules on one working copy."""
    referee, moves = Referee(state), 0
    while not referee.places:
        plays = playable(RULES, referee.table, referee.hands[referee.line[0]])
        pick = int(rng.random() * (len(plays) + 1))
        if pick < len(plays):
            referee.play(plays[pick])
        else:
            referee.pass_turn()
        moves += 1
    return moves


def moves_a_second(play, rng, rounds=400):
    started = time.process_time()
    moves = sum(play(start_round(RULES, deal(RULES, 5, rng))[0], rng) for _ in range(rounds))
    return moves / (time.process_time() - started)


def main():
    rng = Random(1)
    print(f"Moves a second of CPU time, deals included; target {TARGET:,}")
    for name, play in {"apply": checked, "Referee": in_place}.items():
        runs = [moves_a_second(play, rng) for _ in range(7)]
        print(f"{name:8} median {median(runs):8,.0f}   range {min(runs):,.0f} to {max(runs):,.0f}")


if __name__ == "__main__":
    main()
