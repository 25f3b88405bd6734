"""The PettingZoo environment."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from daifugo import engine
from daifugo.engine.results import points_for
from daifugo.env import env, observations, raw_env
from daifugo.env.actions import NOTHING, Actions, Picked
from tests.daifugo.workshop.rule_sets import EVERYTHING, RULE_SETS
from tests.support.needs import ROOT

TABLES = {"basic": {}, "everything": {"preset": "party", "rules": EVERYTHING, "rounds": 3}}


# PettingZoo excuses only its own card games, by name, for an observation that holds a mask.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("options", TABLES.values(), ids=TABLES)
def test_it_passes_pettingzoos_tests(options):
    api_test(env(**options), num_cycles=100)
    seed_test(lambda: env(**options), num_cycles=50)


def test_it_renders_text(capsys):
    render_test(env)
    game = env(players=2, render_mode="ansi")
    game.reset(seed=1)
    assert f"> {game.agent_selection} (playing) " in game.render()
    assert "pile: -" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "players"), [(name, 2 + at % 7) for at, name in enumerate(RULE_SETS)]
)
def test_any_action_in_the_mask_is_legal_and_the_rewards_are_the_points(name, players):
    rules, rng = RULE_SETS[name], Random(1)
    game = env(players=players, rules=rules.to_json(), rounds=3)
    game.reset(seed=1)
    earned = 0
    for agent in game.agent_iter(10_000):
        seen, reward, over, _, _ = game.last()
        assert game.observation_space(agent).contains(seen)
        earned += reward
        game.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    assert not game.agents
    assert earned == 3 * sum(points_for(rules, place, players) for place in range(players))


def moves_from(actions, view, picked=NOTHING):
    for action in actions.legal(view, picked):
        made = actions.take(view, picked, action)
        yield from moves_from(actions, view, made) if isinstance(made, Picked) else [str(made)]


@pytest.mark.parametrize(
    ("first", "then", "expected"),
    [
        (
            "S7 H7 JK JK D4",
            "play S7 H7",
            {"give", "give D4", "give JK", "give D4 JK", "give JK JK"},
        ),
        ("SQ D4", "play SQ", {"bomb", *(f"bomb {rank}" for rank in [*"23456789JQKA", 10])}),
    ],
)
def test_every_pick_can_be_made(first, then, expected):
    rules = engine.rules_for("party")
    state, _ = engine.start_round(rules, engine.staged_deal(rules, [first, "C3"]), leader=0)
    state, _ = engine.apply(state, engine.Move.parse(then))
    assert set(moves_from(Actions(rules), engine.view_of(state, 0))) == expected


def test_an_observation_shows_the_seats_own_cards_and_no_others():
    rules = engine.rules_for()

    def seen(*hands):
        state, _ = engine.start_round(rules, engine.staged_deal(rules, hands), leader=1)
        view = engine.view_of(state, 1)
        row = observations.observation(view, NOTHING)
        return {
            name: list(np.flatnonzero(row[at])) for name, at in observations.layout(view).items()
        }

    mine = seen("SA", "S3 JK", "HK H5 H6")
    assert mine == seen("H5", "S3 JK", "C2 D9 DA")
    assert (mine["hand"], mine["turn"]) == ([0, 52], [0])
    assert mine["counts"] == [0, 1, 27, 28, 29, 54]


def test_a_seed_fixes_the_deal_and_an_illegal_action_changes_nothing():
    game = raw_env(render_mode="ansi")
    shown = [(game.reset(seed=seed), game.render())[1] for seed in (1, 2, 1)]
    assert shown[0] == shown[2] != shown[1]
    with pytest.raises(ValueError, match="action_mask"):
        game.step(game.action_names.index("pass"))
    assert game.render() == shown[0]


def test_the_manuals_example_runs(capsys):
    manual = (ROOT / "docs" / "reinforcement-learning.md").read_text(encoding="utf-8")
    exec(manual.split("```python")[1].split("```")[0], {})
    assert sorted(line.split()[1] for line in capsys.readouterr().out.splitlines()) == [*"1234"]


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import daifugo.env"
    said = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert 'needs the extra "rl"' in said.stderr.splitlines()[-1]
