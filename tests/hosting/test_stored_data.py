"""Each release's data still opens, and the manual's steps for keeping it work as written."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest

from tests.hosting.freeze import RELEASES, SECRET_KEY
from tests.support.needs import ROOT
from tests.support.playing import make_move, new_game, path_of, play_out

pytestmark = pytest.mark.slow

VERSIONS = sorted(path.stem for path in RELEASES.glob("*.sql"))
# Sentences for people may be reworded.
WORDING = {"verdict", "detail", "warnings"}


class Release:
    """A server's data folder as that release left it, unmigrated."""

    def __init__(self, version, server):
        self.kept = json.loads((RELEASES / f"{version}.json").read_text("utf-8"))
        server.data_dir.mkdir()
        (server.data_dir / "secret_key").write_text(SECRET_KEY)
        with closing(sqlite3.connect(server.data_dir / "daifugo.sqlite3")) as database:
            database.executescript((RELEASES / f"{version}.sql").read_text("utf-8"))

    def program(self, server):
        headers = {"Authorization": f"Bearer {self.kept['sample token']}"}
        return httpx.Client(
            base_url=f"{server.url}/api/v1/", headers=headers, timeout=30, trust_env=False
        )

    def assert_opens_and_plays_on(self, server):
        program, paths = self.program(server), self.kept["paths"]
        for path, then in self.kept["replies"].items():
            assert_holds(program.get(path).json(), then, path)
        cookies = {"guest": self.kept["sample cookie"]}
        browser = httpx.Client(base_url=server.url, cookies=cookies, timeout=30, trust_env=False)
        game = program.get(paths["game in play"]).json()
        assert game["id"] in browser.get("/games/").text
        assert browser.get(f"/games/{game['id']}/replay/1/").status_code == 200

        assert play_out(program, game)["status"] == "finished"
        assert program.post(paths["scorecard"] + "balls/", json={"pins": 3}).status_code == 201
        record = self.kept["replies"][paths["finished game"] + "record/"]
        assert server.client().post("daifugo/records/", json=record).status_code == 201
        server.run("verify_games")


def assert_holds(now, then, where):
    """A reply may gain fields, and may lose or change none."""
    if isinstance(then, dict):
        for key in then.keys() - WORDING:
            assert_holds(now[key], then[key], f"{where} {key}")
    elif isinstance(then, list):
        for at, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where} {at}")
    elif where.endswith("_at") and then:
        assert now[:23] == then[:23], where  # `dumpdata` keeps times to the millisecond.
    else:
        assert now == then, where


def follow(heading, server, programs=""):
    """Run the first block of commands under this heading of the hosting manual."""
    section = (ROOT / "docs" / "hosting.md").read_text("utf-8").partition(f"# {heading}\n")[2]
    steps = re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1]
    command = f'daifugo() {{ "{sys.executable}" "{ROOT}/manage.py" "$@"; }}\n'
    env = server.env | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(["sh", "-ec", command + steps], env=env, cwd=server.data_dir.parent, check=True)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_releases_data_migrates_opens_and_plays_on(serve, version):
    server = serve()
    Release(version, server).assert_opens_and_plays_on(server.start())


def test_sqlite_is_backed_up_while_serving_and_restored(serve):
    server = serve()
    release = Release(VERSIONS[-1], server)
    program = release.program(server.start())
    before = make_move(program, new_game(program))
    follow("Back up SQLite", server)
    after = new_game(program)
    server.stop()

    follow("Restore SQLite", server)
    release.assert_opens_and_plays_on(server.start())
    assert program.get(path_of(before)).json() == before
    assert program.get(path_of(after)).status_code == 404


def test_data_moves_to_postgresql_and_is_backed_up_and_restored_there(serve, postgres):
    old, moved = serve(), serve(DATABASE_URL=postgres.new_database())
    release = Release(VERSIONS[-1], old)
    follow("Move from SQLite to PostgreSQL", moved)
    (old.data_dir / "daifugo.sqlite3").unlink()
    follow("Back up PostgreSQL", moved, postgres.programs)

    restored = serve(DATABASE_URL=postgres.new_database())
    follow("Restore PostgreSQL", restored, postgres.programs)
    for server in (moved, restored):
        release.assert_opens_and_plays_on(server.start())
