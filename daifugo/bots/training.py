"""Learning the weights by self-play, from nothing but the rules.

Each batch plays some rounds with the policy in every seat. The value network learns to predict the
places, and the policy moves toward the choices that did better than predicted (PPO).
"""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from daifugo.bots.features import Array
from daifugo.bots.network import Brain, Network
from daifugo.bots.playouts import (
    Decisions,
    Standings,
    chances_behind,
    expected_places,
    finish_tricks,
    log_chances,
    standings_of,
    starts_of,
)
from daifugo.engine import OPTIONS, PRESETS, Kind, Round, Rules, deal, start_round
from daifugo.engine.referee import Referee

SEED, BATCHES = 1, 920  # the run that made the shipped weights
ROUNDS_PER_BATCH = 256
STEPS_PER_BATCH = 12
POLICY_WIDTHS, VALUE_WIDTHS = (80, 32), (48, 16)
LEARNING_RATE = 2e-3
COOLING_SHARE = 0.4  # the last part of a run, over which the rate falls to nothing
TRACE_DECAY = 0.6  # per trick: how far an outcome is trusted over the next prediction
CURIOSITY = 0.012  # the reward for keeping options open, in places
CLIP = 0.2

# Each kind of table, as its preset (None for random options) and sizes, and its share of the play.
_TABLES = {
    ("uecda", (5,)): 46,
    ("basic", (2, 3, 4, 4, 4, 4, 5, 5, 6)): 20,
    ("party", (3, 4, 4, 4, 5, 5, 6)): 17,
    ("federation", (4,)): 4,
    ("tycoon", (4,)): 2,
    ("president", (4, 5, 6)): 2,
    (None, (2, 3, 4, 5, 6, 7, 8)): 9,
}
# The shipped weights were trained without these, or `equal_rank` "match".
_UNTRAINED = {
    *("max_set", "stairs_jokers", "stairs_without_twos", "joker_reverses"),
    *("four_clears", "reseat", "rich_give", "tie_break"),
}


def random_rules(rng: Random) -> Rules:
    options: dict[str, object] = {}
    for key, option in OPTIONS.items():
        if key in _UNTRAINED:
            continue
        if option.kind is Kind.SEVERAL:
            options[key] = [choice for choice in option.choices if rng.random() < 0.5]
        elif option.kind in (Kind.SWITCH, Kind.CHOICE):
            values = [each for each in option.choices or (False, True) if each != "match"]
            options[key] = rng.choice(values)
    return Rules.from_json(options)


def random_table(dealer: Random) -> Round:
    """The start of a round to learn from."""
    [(preset, sizes)] = dealer.choices(list(_TABLES), list(_TABLES.values()))
    rules, players = PRESETS[preset].rules if preset else random_rules(dealer), dealer.choice(sizes)
    previous = dealer.sample(range(players), players) if dealer.random() < 0.8 else []
    return start_round(rules, deal(rules, players, dealer), previous)[0]


class Adam:
    def __init__(self, network: Network) -> None:
        self.parameters = network.parameters
        self.means = [np.zeros_like(each) for each in self.parameters]
        self.squares = [np.zeros_like(each) for each in self.parameters]
        self.steps = 0

    def step(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for parameter, slope, mean, square in zip(
            self.parameters, gradients, self.means, self.squares, strict=True
        ):
            # The offset keeps the averages of a dead unit out of the slow subnormal range.
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.001 * (slope * slope - square) + 1e-20
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)


@dataclass
class Trick:
    """One trick of every round in a batch: how things stood, and what was then decided."""

    standings: Standings
    places: Array  # expected at its start; later, with hindsight
    decisions: list[Decisions]


class Trainer:
    """With the same seed and number of batches, a run repeats."""

    def __init__(self, seed: int) -> None:
        self.dealer, self.rng = Random(seed), np.random.default_rng(seed)
        inputs = standings_of([Referee(random_table(self.dealer))]).rows.shape[1]
        self.brain = Brain(
            Network.untrained((inputs, *POLICY_WIDTHS), self.rng),
            Network.untrained((inputs, *VALUE_WIDTHS), self.rng),
        )
        self.policy_adam, self.value_adam = Adam(self.brain.policy), Adam(self.brain.value)
        self.batches_done = 0

    def train_batch(self, batches: int, rounds: int = ROUNDS_PER_BATCH) -> None:
        """Play and learn from the next of `batches` batches."""
        warmth = min(1, (1 - self.batches_done / batches) / COOLING_SHARE)
        tricks = self._play([Referee(random_table(self.dealer)) for _ in range(rounds)])
        gains = _look_back(tricks)
        self._teach_value(tricks[:-1], LEARNING_RATE * warmth)
        self._teach_policy([step for trick in tricks for step in trick.decisions], gains, warmth)
        self.batches_done += 1

    def save(self, path: Path) -> None:
        self.brain.save(path)

    def _play(self, referees: list[Referee]) -> list[Trick]:
        tricks = []
        while True:
            standings = standings_of(referees)
            tricks.append(Trick(standings, expected_places(standings, self.brain.value), []))
            if not standings.racing.any():
                return tricks
            finish_tricks(referees, self.brain.policy, self.rng, tricks[-1].decisions.append)

    def _teach_value(self, tricks: list[Trick], rate: float) -> None:
        rows, racing, settled = map(
            np.concatenate, zip(*(t.standings for t in tricks), strict=True)
        )
        targets = np.concatenate([trick.places for trick in tricks]) - settled
        widths = racing.sum(1)
        for part in self._shuffle(np.flatnonzero(widths)):
            activations = self.brain.value.activations(rows[_rows_of(part, widths)])
            behind = chances_behind(activations[-1][:, 0], racing[part])
            # The slope of the pairwise log loss is just the error in the expected place.
            slopes = (targets[part] - behind.sum(2))[racing[part]] / len(part)
            self.value_adam.step(self.brain.value.gradients(activations, slopes), rate)

    def _teach_policy(self, steps: list[Decisions], gains: Array, warmth: float) -> None:
        rows, widths, scores, chosen = map(
            np.concatenate, zip(*(s[2:] for s in steps), strict=True)
        )
        before = log_chances(scores, widths)[starts_of(widths) + chosen]
        for part in self._shuffle(np.arange(len(widths))):
            width, gain = widths[part], gains[part]
            activations = self.brain.policy.activations(rows[_rows_of(part, widths)])
            logs, starts = log_chances(activations[-1][:, 0], width), starts_of(width)
            chances, ratio = np.exp(logs), np.exp(logs[starts + chosen[part]] - before[part])
            pull = gain * ratio * (np.sign(gain) * (ratio - 1) < CLIP)
            slopes = chances * np.repeat(pull, width)
            slopes[starts + chosen[part]] -= pull
            entropy = np.repeat(-np.add.reduceat(chances * logs, starts), width)
            slopes += CURIOSITY * (0.3 + 0.7 * warmth) * chances * (logs + entropy)
            slopes[np.abs(slopes) < 1e-12] = 0
            gradients = self.brain.policy.gradients(activations, slopes / len(part))
            self.policy_adam.step(gradients, LEARNING_RATE * warmth)

    def _shuffle(self, items: Array) -> list[Array]:
        return np.array_split(self.rng.permutation(items), STEPS_PER_BATCH)


def _look_back(tricks: list[Trick]) -> Array:
    """Blend hindsight into each trick's places, and return the places that each decision gained."""
    gains: list[Array] = []
    later = tricks[-1].places
    for trick in reversed(tricks[:-1]):
        gained = trick.places - later
        gains[:0] = [gained[step.games, step.seats] for step in trick.decisions]
        trick.places, later = later, later + (1 - TRACE_DECAY) * gained
    return np.concatenate(gains)


def _rows_of(groups: Array, widths: Array) -> Array:
    """The row numbers of some groups, when each group in turn has so many rows."""
    width = widths[groups]
    offsets: Array = np.repeat(starts_of(widths)[groups] - starts_of(width), width)
    return np.arange(width.sum()) + offsets
