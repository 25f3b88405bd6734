"""How fast a club with a long history opens, and whether other people's games slow it."""

import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tests.benchmarks.server.client import Client, verdict
from tests.support.postgres import Postgres
from tests.support.server import Server

ROUNDS = 5000
SIZES = (100, 100_000)
REPEATS = 21
CLUBS = "/api/v1/daifugo/clubs/"
PAGES = {
    "the club": "/clubs/{}/",
    "all-time standings and chart": "/clubs/{}/standings/?season=all",
    "head to head": "/clubs/{}/members/1/?season=all",
    "nights": "/clubs/{}/nights/",
    "REST standings": CLUBS + "{}/standings/?season=all",
}


def filled(server, games):
    """A browser, and its club's id."""
    player = Client.program(server)
    view = player.new_game()
    while view["status"] == "playing":
        view = player.move(view)
    script = f"from tests.benchmarks.server.copies import copy_game; copy_game({games - 1})"
    server.run("shell", "--command", script)
    browser = Client.browser(server)
    club = browser.api(CLUBS, {"name": "Friday", "nickname": "Aki"})["id"]
    script = f"from tests.benchmarks.server.seasons import play; play('{club}', {ROUNDS})"
    server.run("shell", "--command", script)
    browser = Client(server, browser.headers)
    browser.new_game([{"name": "Aki"}, {}], club=club)
    browser.api(f"{CLUBS}{club}/rounds/", {"order": ["Aki", "Member 2"]})
    return browser, club


def measure(servers):
    sides = [filled(server, games) for server, games in zip(servers, SIZES, strict=True)]
    for page, path in PAGES.items():
        waits = [[], []]
        for _ in range(REPEATS):
            for (browser, club), seconds in zip(sides, waits, strict=True):
                browser.send(path.format(club))
                seconds.append(browser.seconds)
        few, many = (1000 * median(seconds) for seconds in waits)
        yield (
            f"{page}: {verdict(many, 300, ' ms', 1)} with {SIZES[1]:,} games, "
            f"{few:.1f} ms with {SIZES[0]}: {verdict(many / few, 1.5)}"
        )
    browser, club = sides[0]
    for which, number in (("last", ROUNDS), ("first", 1)):
        browser.api(f"{CLUBS}{club}/rounds/{number}/void/", {})
        voiding = browser.seconds
        browser.send(f"/clubs/{club}/")
        yield f"voiding the {which} round: {voiding:.2f} s; the club then: {browser.seconds:.2f} s"


def main():
    for database in ("sqlite", "postgresql"):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            cluster = stack.enter_context(Postgres(durable=True)) if database != "sqlite" else None
            servers = [
                stack.enter_context(
                    Server(folder / str(n), DATABASE_URL=cluster.new_database() if cluster else "")
                )
                for n in SIZES
            ]
            print(f"\n{database}, a club with {ROUNDS:,} rounds", flush=True)
            for line in measure(servers):
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
