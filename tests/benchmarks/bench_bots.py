"""The bots' strength beside their targets. An argument scales the number of rounds."""

import os
import sys
from random import Random

from daifugo.bots import Budget
from daifugo.bots.hard import think
from daifugo.bots.kernel.thinker import KernelThinker
from daifugo.bots.search import Allowance
from daifugo.bots.worlds import deal_unseen
from daifugo.engine import CATALOGUE, rules_for
from daifugo.workshop.arena import run_arena
from tests.benchmarks.paired import at_budget, mean_gain

TIMED, NO_PLAYOUTS = Budget(think_ms=200), Budget(playouts=0)
# One bot, its rivals, the preset, the rounds, its budget, and what to compare it with.
LINEUPS = [
    ("normal", ["easy"] * 4, "uecda", 2000, TIMED, "target 4.0; the champion's policy 4.45"),
    ("hard", ["easy"] * 4, "uecda", 600, TIMED, "target 4.5; the champion 4.68"),
    ("normal", ["easy"] * 3, "basic", 300, TIMED, "target above 2.5"),
    ("normal", ["easy"] * 3, "party", 300, TIMED, "target above 2.5"),
    ("hard", ["normal"] * 3, "basic", 200, NO_PLAYOUTS, "target above 2.5; no playouts"),
    ("hard", ["normal"] * 3, "party", 200, NO_PLAYOUTS, "target above 2.5; no playouts"),
    ("master", ["hard"] * 4, "uecda", 2000, TIMED, "target 3.4"),
    ("master", ["hard"] * 4, "uecda", 2000, NO_PLAYOUTS, "no playouts"),
]


class Unweighed(KernelThinker):
    def likely_hands(self, worlds, rng):
        return deal_unseen(self.view, self.odds, rng, worlds)


def unweighed(view, history, rng, budget):
    """`master`, if it took its deals as they came."""
    return think(Unweighed, view, history, Random(len(history)), Allowance(TIMED))


# The bot that `master` at 200 ms is paired with, the preset, the seats and the deals' seeds.
PAIRS = [
    ("itself unweighed", unweighed, "uecda", 5, range(5000, 5400)),
    ("hard", at_budget("hard", TIMED), "basic", 4, range(1000, 1260)),
    ("hard", at_budget("hard", TIMED), "party", 4, range(1000, 1130)),
]


def from_the_catalogue(seed):
    """Six entries on `basic`, with the options that they are made for."""
    entries, basic = Random(seed).sample(list(CATALOGUE.values()), 6), rules_for("basic")
    wanted = {key: value for entry in entries for key, value in entry.unmet(basic).items()}
    return wanted | {"house_rules": [rule for entry in entries for rule in entry.rules]}


def main():
    scale, cores = float(sys.argv[1]) if len(sys.argv) > 1 else 1, os.cpu_count() or 1
    for bot, rivals, preset, rounds, budget, note in LINEUPS:
        rounds, rules = max(2, round(rounds * scale)), rules_for(preset)
        score, *_ = run_arena([bot, *rivals], rules, rounds, seed=2, budget=budget, workers=cores)
        print(
            f"{bot:6} among {len(rivals)} {rivals[0]:6} {preset:5} {rounds:5} rounds: "
            f"{score.mean_points:.2f} ± {score.margin:.2f}   ({note})",
            flush=True,
        )
    lineup = ["normal", "easy", "easy", "easy"]
    for seed in range(5):
        rounds, rules = max(2, round(300 * scale)), rules_for("basic", from_the_catalogue(seed))
        score, *_ = run_arena(lineup, rules, rounds, seed=2, budget=TIMED, workers=cores)
        print(
            f"normal among 3 easy, catalogue set {seed}, {rounds} rounds: "
            f"{score.mean_points:.2f} ± {score.margin:.2f}   (target above 2.5)",
            flush=True,
        )
    for name, other, preset, seats, deals in PAIRS:
        pair = at_budget("master", TIMED), other
        seeds = range(deals.start, deals.start + max(2, round(len(deals) * scale)))
        gain, margin = mean_gain(*pair, rules_for(preset), seats, seeds)
        rounds = f"{seats * len(seeds)} paired rounds"
        print(f"master over {name}, {preset}, {rounds}: {gain:+.3f} ± {margin:.3f}", flush=True)


if __name__ == "__main__":
    main()
