"""A paired match of a bot against the same bot of release 1.1.0, run from a checkout.

Each version plays the same deals from every seat, in its own process, among `normal` bots, which
are the same in both. Time is the process's own CPU, so a busy machine does not decide the match.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import fmean
from types import SimpleNamespace

from daifugo.bots import BOTS, Budget, search
from daifugo.engine import deal, rules_for, start_round
from daifugo.workshop.arena import margin_of_mean, play_round

RELEASE = "f760852"


def mean_points(bot, budget, preset, options, players, seed):
    """Over every seat of one deal."""
    rules, rng, points = rules_for(preset, options), Random(seed), []
    dealt, previous = deal(rules, players, rng), rng.sample(range(players), players)
    for seat in range(players):
        start, events = start_round(rules, dealt, previous)
        seated = [BOTS[bot if each == seat else "normal"] for each in range(players)]
        end = play_round(start, events, seated, Random(seed), Budget(*budget))
        points += [result.points for result in end.results if result.seat == seat]
    return fmean(points)


def played_in(checkout, match):
    command = [sys.executable, __file__, json.dumps(match)]
    env = os.environ | {"PYTHONPATH": str(checkout), "OPENBLAS_NUM_THREADS": "1"}
    return json.loads(subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE).stdout)


def gain_on_release(bot, budget, preset, options, players, deals):
    """The mean gain in points a round, and its 95% margin."""
    in_both = budget.think_ms, budget.playouts  # The release's `Budget` has only these.
    match, here = (bot, in_both, preset, options, players, deals), Path(__file__).parents[2]
    # Always the same folder, so that the release compiles its kernel only once.
    checkout = Path(tempfile.gettempdir()) / f"daifugo-{RELEASE}"
    if not checkout.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", here, checkout], check=True)
        subprocess.run(["git", "-C", checkout, "checkout", "--quiet", RELEASE], check=True)
    by_version = (played_in(each, match) for each in (here, checkout))
    gains = [now - then for now, then in zip(*by_version, strict=True)]
    return fmean(gains), margin_of_mean(gains)


if __name__ == "__main__":
    search.time = SimpleNamespace(monotonic=time.process_time)
    *match, deals = json.loads(sys.argv[1])
    print(json.dumps([mean_points(*match, seed) for seed in range(deals)]))
