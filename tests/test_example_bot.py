import ast
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import urlretrieve

import pytest

from daifugo import engine
from tests.support.server import Server


@pytest.mark.slow
@pytest.mark.parametrize("where", ["{site} {game}", "{site}/games/{game}/?language=ja"])
def test_the_example_bot_joins_a_game_and_plays_it_to_the_end(tmp_path, where):
    seats = [{}, {"bot": "easy"}, {"bot": "easy"}]
    deal = [["S7", "H10", "D10", "CQ", "SK", "SA", "HA"], ["H3", "D4"], ["C3", "C4", "D6"]]
    new = {"preset": "party", "rounds": 2, "bot_delay_ms": 0, "seats": seats}
    with Server(tmp_path) as server, closing(server.client()) as host:
        game = host.post("daifugo/games/", json=new | {"deals": [deal], "leader": 0}).json()["id"]
        file, _headers = urlretrieve(f"{server.url}/workshop/example_bot.py", tmp_path / "bot.py")
        # Isolated and without site packages: it may use the standard library alone.
        bot = [sys.executable, "-I", "-S", file, *where.format(site=server.url, game=game).split()]
        run = subprocess.run(
            bot, capture_output=True, text=True, timeout=180, env={"no_proxy": "*"}
        )
        view = host.get(f"daifugo/games/{game}/").json()
    assert (run.returncode, run.stderr) == (0, "")
    assert view["status"] == "finished"
    assert ast.literal_eval(run.stdout) == {seat["name"]: seat["points"] for seat in view["seats"]}
    assert view["seats"][0]["name"] == "Example bot"


@pytest.mark.parametrize("power", ["take", "give", "discard", "bomb"])
def test_the_example_bot_answers_every_kind_of_choice(power):
    source = ast.parse((Path(__file__).parents[1] / "docs/example_bot.py").read_text())
    source.body = [each for each in source.body if isinstance(each, ast.FunctionDef)]
    exec(compile(source, "example_bot.py", "exec"), bot := {})
    rule = {"name": "Aces", "when": {"rank": "A"}, "then": [{"do": power}]}
    rules = engine.Rules.from_json({"house_rules": [rule]})
    state, _ = engine.start_round(rules, engine.staged_deal(rules, ["S4 S9", "HA H5 H6"]), leader=0)
    state, _ = engine.replay(state, map(engine.Move.parse, ["play S4", "play HA"]))
    move = engine.Move.read(**bot["choose"](engine.view_of(state, 1).to_json()))
    assert (state.phase, engine.apply(state, move)[0].phase) == (power, "play")
