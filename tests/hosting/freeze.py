"""`python -m tests.hosting.freeze` keeps this release's data, for every later one to open.

It writes a dump of an SQLite database, and what a program read from it over REST.
"""

import json
import sqlite3
import sys
import tempfile
import tomllib
from contextlib import closing
from functools import partial
from pathlib import Path

from tests.hosting.samples import browsing, make_samples
from tests.support.needs import ROOT
from tests.support.push import PushService
from tests.support.server import Server

RELEASES = Path(__file__).parent / "releases"
OUR_APPS = ("bowling", "cards", "clubs", "core", "daifugo", "learning", "life", "poker", "potter")
# It signed only the sample guest's cookie.
SECRET_KEY = "the key of the sample data, which guards nothing"


def body(reply):
    return reply.raise_for_status().json()


def fill(server, phone):
    """A guest with one of everything: their cookie, their token, and what they can read."""
    browser = server.browser()
    paths = make_samples(browser, [partial(browsing, phone=phone)])
    script = (
        "from django.contrib.auth.models import User;"
        "from config.core.accounts.tokens import issue_token;"
        "print(issue_token(guest=User.objects.get()))"
    )
    token = server.run("shell", "--no-imports", "--command", script).strip()
    recorded = ("finished game", "game in play", "evening in play")
    more = [*(paths[name] + "record/" for name in recorded), paths["game in play"] + "moves/"]
    return {
        "sample cookie": browser.cookies["guest"],
        "sample token": token,
        "paths": paths,
        "replies": {path: body(browser.get(path)) for path in [*paths.values(), *more]},
    }


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            filled = database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            assert filled or not table.startswith(OUR_APPS), f"the samples leave {table} empty"
        return "\n".join(database.iterdump()) + "\n"


def freeze(name):
    with tempfile.TemporaryDirectory() as folder, PushService() as push:
        with Server(folder, SECRET_KEY=SECRET_KEY, DAIFUGO_PUSH_SERVICES=push.url) as server:
            read = fill(server, push.new_browser())
        Path(f"{name}.sql").write_text(dump(Path(folder) / "daifugo.sqlite3"), "utf-8")
    Path(f"{name}.json").write_text(json.dumps(read, ensure_ascii=False) + "\n", "utf-8")


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    if (RELEASES / f"{version}.sql").exists():
        sys.exit(f"{version} is frozen already: raise the version in pyproject.toml first.")
    freeze(RELEASES / version)


if __name__ == "__main__":
    main()
