"""The bots' strength beside their targets. An argument scales the number of rounds."""

import os
import sys

from daifugo.bots import Budget
from daifugo.bots.arena import run_arena
from daifugo.engine import rules_for

# One of, among so many of, under, for rounds, to reach, and what else is known.
LINEUPS = [
    ("normal", 4, "easy", "uecda", 2000, 4.0, "the champion's policy alone: 4.45"),
    ("hard", 4, "easy", "uecda", 600, 4.5, "the champion: 4.68"),
    ("normal", 3, "easy", "basic", 600, 2.5, "even"),
    ("normal", 3, "easy", "party", 600, 2.5, "even"),
    ("hard", 3, "normal", "basic", 200, 2.5, "even"),
    ("hard", 3, "normal", "party", 200, 2.5, "even"),
]


def main():
    scale = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    for bot, rivals, rival, preset, rounds, target, note in LINEUPS:
        rounds, names = max(2, round(rounds * scale)), [bot, *[rival] * rivals]
        score, *_ = run_arena(
            names,
            rules_for(preset),
            rounds,
            seed=1,
            budget=Budget(200),
            workers=os.cpu_count() or 1,
        )
        print(
            f"{bot:6} among {rivals} {rival:6} {preset:5} {rounds:5} rounds: "
            f"{score.mean_points:.2f} ± {score.margin:.2f}   target {target} ({note})",
            flush=True,
        )


if __name__ == "__main__":
    main()
