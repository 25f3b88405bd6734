"""Each release's data still opens, and the manual's steps for keeping it work as written."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest
from django.db import connection

from daifugo.records import FORMAT
from tests.hosting.freeze import NOTICE, RELEASES, SECRET_KEY
from tests.support.needs import ROOT
from tests.support.playing import make_move, path_of, play_out, play_with_bots
from tests.support.processes import eventually
from tests.support.server import DATABASE

pytestmark = pytest.mark.slow

VERSIONS = sorted(path.stem for path in RELEASES.glob("*.sql"))
# Sentences for people may be reworded.
WORDING = {"verdict", "detail", "warnings"}
# Makes the tables as they were after the given migrations.
MIGRATE = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
MigrationExecutor(connection).migrate({})
"""
WRONG_KEYS = """
from django.apps import apps
from django.db import connection
def stored(field):
    table = field.model._meta.db_table
    return connection.introspection.get_relations(connection.cursor(), table)[field.column][1]
keys = [f for model in apps.get_models() for f in model._meta.concrete_fields if f.is_relation]
print([str(f) for f in keys if f.db_constraint and stored(f) != f.related_model._meta.db_table])
"""


class Release:
    """A server's data as that release left it, unmigrated."""

    def __init__(self, version, server):
        self.kept = json.loads((RELEASES / f"{version}.json").read_text("utf-8"))
        self.records = [
            *(reply for path, reply in self.kept["replies"].items() if path.endswith("record/")),
            *(json.loads(file.read_bytes()) for file in RELEASES.glob(f"{version}-*.json")),
        ]
        server.data_dir.mkdir()
        (server.data_dir / "secret_key").write_text(SECRET_KEY)
        url = server.env["DATABASE_URL"]
        with closing(sqlite3.connect(":memory:" if url else server.data_dir / DATABASE)) as frozen:
            frozen.executescript((RELEASES / f"{version}.sql").read_text("utf-8"))
            if url:
                copy_to_postgresql(frozen, server)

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
        assert program.get("guests/devices/").json()["results"][0]["name"] != "Older browsers"
        assert browser.get(f"/games/{game['id']}/replay/1/").status_code == 200

        assert play_out(program, game)["status"] == "finished"
        assert browser.get(f"/games/{game['id']}/").status_code == 200
        fill_the_waiting_game(program, paths["waiting game"])
        if "evening" in paths:
            play_the_later_kinds(program, paths)
        if "ladder" in paths:
            climb_and_study(program, browser, paths)
            answer_the_stranger(program, paths)
            finish_the_championship(program, paths)
            self.assert_a_new_browser_gets_in(server)
        assert program.post(paths["scorecard"] + "balls/", json={"pins": 3}).status_code == 201
        for record in self.records:
            imported = program.post("daifugo/records/", json=record).raise_for_status().json()
            assert_holds(program.get(path_of(imported, "record/")).json(), record, "record")
        server.run("verify_games")
        assert_keys_are_the_models(server)

    def assert_a_new_browser_gets_in(self, server):
        browser = server.browser()
        assert "Cup" in browser.get(server.url + self.kept["screen"]).text
        assert NOTICE in browser.get(server.url).text
        browser.post(f"{server.url}/me/sign-in/", data={"code": self.kept["sample code"]})
        assert browser.get(self.kept["paths"]["ladder"]).json()["games"] == 2


def fill_the_waiting_game(program, path):
    program.post(path + "start/", json={}).raise_for_status()
    view = eventually(lambda: (now := program.get(path).json())["turn"] == 0 and now)
    assert make_move(program, view)["version"] > view["version"]


def play_the_later_kinds(program, paths):
    """Evenings and clubs, which the first release lacked."""
    view = play_out(program, program.get(paths["evening in play"]).json())
    last = play_out(program, program.get(f"daifugo/games/{view['next_game']}/").json())
    assert (last["status"], last["rules"]["house_rules"]) == ("finished", [])
    assert program.post(paths["paused evening"] + "deal/", json={}).json()["round"] == 2
    before = program.get(paths["club's rounds"]).json()["results"]
    play_out(program, program.get(paths["club's game"]).json())
    new, *earlier = program.get(paths["club's rounds"]).json()["results"]
    assert earlier == before
    assert {placing["name"] for placing in new["placings"]} == {"Aki", "Ben"}


def climb_and_study(program, browser, paths):
    play_with_bots(program, paths["ranked game in play"])
    assert program.get(paths["ladder"]).json()["open_game"] is None
    assert play_with_bots(program, paths["branch"])["status"] == "finished"
    assert program.get(paths["review of a foul"]).json()["decisions"][0]["candidates"]
    assert browser.get("/practice/1/").status_code == 200


def answer_the_stranger(program, paths):
    (claim,) = program.get(paths["claims"]).json()["results"]
    program.post(f"{paths['claims']}{claim['id']}/refuse/", json={}).raise_for_status()
    program.post(paths["second club"] + "requests/1/approve/", json={}).raise_for_status()


def finish_the_championship(program, paths):
    """Its club's import can still be undone afterwards."""
    club, cup = paths["second club"], program.get(paths["championship"]).json()
    for orders in ([["Aki", "Ben", "Chie"]], [["Ben", "Aki"]] * 2):
        for order in orders:
            played = {"order": order, "championship": cup["number"]}
            program.post(club + "rounds/", json=played).raise_for_status()
        cup = program.post(paths["championship"] + "advance/", json={}).raise_for_status().json()
    assert (cup["stage"], cup["champion"]) == ("finished", "Ben")
    program.delete(club + "imports/1/").raise_for_status()
    assert len(program.get(club + "rounds/").json()["results"]) == 4


def copy_to_postgresql(frozen, server):
    """Row for row, into the tables that the release's own migrations make."""
    latest = "SELECT app, max(name) FROM django_migrations GROUP BY app"
    server.run("shell", "--command", MIGRATE.format(frozen.execute(latest).fetchall()))
    ours = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    tables = [table for (table,) in frozen.execute(ours)]
    with psycopg.connect(server.env["DATABASE_URL"], options="-c TimeZone=UTC") as database:
        database.execute(f"TRUNCATE {', '.join(tables)}")
        for table in tables:
            rows = frozen.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            with database.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        for table, last in frozen.execute("SELECT name, seq FROM sqlite_sequence WHERE seq"):
            database.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


def assert_holds(now, then, where):
    """A reply may gain fields, and may lose or change none."""
    if isinstance(then, dict):
        # A record is always written in the latest version.
        for key in then.keys() - WORDING - ({"version"} if then.get("format") == FORMAT else set()):
            assert_holds(now[key], then[key], f"{where} {key}")
    elif isinstance(then, list):
        for at, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where} {at}")
    elif where.endswith("_at") and then:
        assert now[:23] == then[:23], where  # `dumpdata` keeps times to the millisecond.
    elif where.endswith(" link") and then:
        assert urlsplit(now).path == urlsplit(then).path, where  # Each server has its own port.
    else:
        assert now == then, where


def assert_keys_are_the_models(server):
    """An evening shares its id with its first game, so no reply would show a key left on games."""
    assert server.run("shell", "-v0", "--command", WRONG_KEYS).strip() == "[]"


def follow(heading, server):
    """Run the first block of commands under this heading of the hosting manual."""
    section = (ROOT / "docs" / "hosting.md").read_text("utf-8").partition(f"# {heading}\n")[2]
    steps = re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1]
    command = f'daifugo() {{ "{sys.executable}" "{ROOT}/manage.py" "$@" || exit; }}\n'
    folder = server.data_dir.parent
    subprocess.run(["sh", "-ec", command + steps], env=server.env, cwd=folder, check=True)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_releases_data_migrates_opens_and_plays_on(serve, new_database, version):
    server = serve(DATABASE_URL=new_database(), DAIFUGO_PUSH_SERVICES="")
    Release(version, server).assert_opens_and_plays_on(server.start())


@pytest.mark.skipif(connection.vendor != "postgresql", reason="`make test-postgres` runs it")
@pytest.mark.posix
def test_data_moves_to_postgresql_and_plays_on(serve, new_database):
    old, moved = serve(), serve(DATABASE_URL=new_database(), DAIFUGO_PUSH_SERVICES="")
    release = Release(VERSIONS[-1], old)
    follow("Move from SQLite to PostgreSQL", moved)
    (old.data_dir / DATABASE).unlink()
    release.assert_opens_and_plays_on(moved.start())
