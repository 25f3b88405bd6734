"""The bots' strength, as docs/bots.md gives it. An argument scales the number of rounds."""

import os
import sys

from daifugo.bots import Budget
from daifugo.bots.loading import load_kernel
from daifugo.bots.training.tables import with_entries
from daifugo.engine import CATALOGUE, rules_for
from daifugo.workshop.arena import run_arena
from tests.benchmarks.against_release import gain_on_release

TIMED, BRIEF, NO_PLAYOUTS = Budget(think_ms=200), Budget(think_ms=40), Budget(playouts=0)
# One bot, its rivals, the preset, the rounds, and their budget.
LINEUPS = [
    ("normal", ["easy"] * 4, "uecda", 2000, TIMED),
    ("normal", ["easy"] * 3, "basic", 300, TIMED),
    ("normal", ["easy"] * 3, "party", 300, TIMED),
    ("hard", ["easy"] * 4, "uecda", 1000, TIMED),
    ("hard", ["normal"] * 3, "basic", 400, TIMED),
    ("hard", ["normal"] * 3, "party", 400, TIMED),
]
FIVE = ("four_stop", "nine_give_back", "ace_take", "omen", "lucky_seven")
# Against release 1.1.0: the bot, its budget, the preset, catalogue entries, seats and deals.
PAIRS = [
    ("master", TIMED, "party", FIVE, 4, 50),
    ("master", BRIEF, "uecda", (), 5, 1000),
    ("master", BRIEF, "basic", (), 4, 50),
    ("master", BRIEF, "party", (), 4, 50),
    ("hard", TIMED, "party", FIVE, 4, 50),
    ("hard", TIMED, "basic", (), 4, 40),
    ("hard", NO_PLAYOUTS, "party", FIVE, 4, 100),
]


def arena_row(bot, rivals, preset, rounds, budget):
    lineup, cores = [bot, *rivals], os.cpu_count() or 1
    score, *_ = run_arena(lineup, rules_for(preset), rounds, seed=2, budget=budget, workers=cores)
    among = f"{bot} among {len(rivals)} {rivals[0]}, {preset}, {rounds} rounds"
    return f"{among}: {score.mean_points:.2f} ± {score.margin:.2f}"


def paired_row(bot, budget, preset, entries, seats, deals):
    rules = with_entries(rules_for(preset), [CATALOGUE[key] for key in entries])
    options = rules.changes_from(rules_for(preset))
    gain, margin = gain_on_release(bot, budget, preset, options, seats, deals)
    match = f"{bot} over 1.1.0's, {budget}, {preset} {list(entries)}, {seats * deals} rounds"
    return f"{match}: {gain:+.3f} ± {margin:.3f}"


def main():
    scale = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    load_kernel()
    for *lineup, rounds, budget in LINEUPS:
        print(arena_row(*lineup, max(2, round(rounds * scale)), budget), flush=True)
    for *match, deals in PAIRS:
        print(paired_row(*match, max(2, round(deals * scale))), flush=True)


if __name__ == "__main__":
    main()
