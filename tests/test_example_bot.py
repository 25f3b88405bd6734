import ast
import subprocess
import sys
from contextlib import closing
from urllib.request import urlretrieve

import pytest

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
