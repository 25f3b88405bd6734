"""House rules from the catalogue, and drawn at random."""

from daifugo.engine import CATALOGUE, MAX_HOUSE_RULES, Do
from daifugo.engine.rules.house_rules import MAX_COUNT, ORDERS, PATTERN_RANKS, PATTERN_SUITS


def house_rules(*keys):
    """The rules of these entries of the catalogue."""
    return [rule for key in keys for rule in CATALOGUE[key].rules]


def random_house_rules(rng):
    """None, a few or the most allowed, of the catalogue's and of ones made up."""
    count = rng.choice([0, 3, 8, MAX_HOUSE_RULES])
    named = house_rules(*rng.sample(list(CATALOGUE), rng.randint(0, count)))
    return [*named, *(_random_rule(rng, f"Ours {n}") for n in range(count))][:count]


def _random_rule(rng, name):
    powers = [_random_power(rng) for _ in range(rng.randint(0, 2))]
    return {
        "name": name,
        "when": _random_pattern(rng),
        "on": _random_pattern(rng) if rng.random() < 0.35 else None,
        "order": rng.choice([None, None, None, *ORDERS]),
        "beats": not powers or rng.random() < 0.2,
        "then": powers,
    }


def _random_power(rng):
    do = rng.choice(list(Do))
    counted = do.counted and rng.random() < 0.3
    return {"do": do.value, "count": rng.randint(1, MAX_COUNT) if counted else None}


def _random_pattern(rng):
    """Most are wide, so that they fire within one round."""
    rank = rng.choice(PATTERN_RANKS) if rng.random() < 0.75 else None
    least = rng.choice([None, None, None, 1, 2, 3])
    return {
        "rank": rank,
        "shape": None if rank == "JK" else rng.choice([None, None, "set", "set", "stairs"]),
        "min": least,
        "max": rng.choice([None, None, least or 1, 4]),
        "suits": rng.sample(PATTERN_SUITS, rng.randint(1, 3)) if rng.random() < 0.2 else None,
        "natural": rng.random() < 0.15,
    }
