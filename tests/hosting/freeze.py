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
from urllib.parse import urlsplit

from daifugo.bots.loading import load_kernel
from tests.hosting.samples import asking, browsing, make_samples, second_club
from tests.support.needs import ROOT
from tests.support.push import PushService
from tests.support.server import Server

RELEASES = Path(__file__).parent / "releases"
OUR_APPS = (
    *("cards", "core", "daifugo", "clubs", "ladder", "learning"),
    *("bowling", "life", "poker", "potter"),
)
# It signed only the sample guest's cookie.
SECRET_KEY = "the key of the sample data, which guards nothing"
NOTICE = "The site rests on Sunday."
# What takes an admin or the rate limits, and two secrets that a page shows only once.
BY_HAND = f"""
from django.http import HttpRequest
from config.core.accounts import codes, tokens
from config.core.models import RecoveryCode, SiteNotice
from config.core.web import guesses, notices
notices.put_up(notice=SiteNotice(text={NOTICE!r}))
with guesses.unless_right(HttpRequest()):
    pass
old = RecoveryCode.objects.get()
print(tokens.issue_token(guest=old.guest), codes.issue_code(guest=old.guest, device=old.device))
"""


def body(reply):
    return reply.raise_for_status().json()


def fill(server, phone):
    """A guest with one of everything: their ways in, and what they can read."""
    browser = server.browser()
    later = [partial(browsing, phone=phone), second_club, partial(asking, stranger=server.client())]
    paths = make_samples(browser, later)
    screen = body(browser.post(paths["second club"] + "screen/", json={"qr": True}))["url"]
    shell = ("shell", "--no-imports", "--command", BY_HAND)
    token, code = server.run(*shell, DAIFUGO_RATE_LIMITS="on").split()
    recorded = ("finished game", "game in play", "evening in play")
    more = [*(paths[name] + "record/" for name in recorded), paths["game in play"] + "moves/"]
    return {
        "sample cookie": browser.cookies["guest"],
        "sample token": token,
        "sample code": code,
        "screen": urlsplit(screen).path,
        "paths": paths,
        "replies": {path: body(browser.get(path)) for path in [*paths.values(), *more]},
    }


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ours = [table for (table,) in tables if table.startswith(OUR_APPS)]
        empty = [each for each in ours if not database.execute(f"SELECT 1 FROM {each}").fetchall()]
        assert not empty, f"the samples leave {empty} empty"
        return "\n".join(database.iterdump()) + "\n"


def freeze(name):
    load_kernel()  # Or the reviews would wait for the compiler, and time out.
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
