"""Whether pages slow down as saved games pile up: two servers, asked in turn."""

from contextlib import ExitStack
from statistics import median

from tests.benchmarks.server.client import Client, verdict

SIZES = (100, 100_000)
OWN_GAMES = 20
REPEATS = 21
PASSWORD = "only on loopback"


def growth(new_server):
    with ExitStack() as stack:
        sides = [_filled(stack.enter_context(new_server(f"{n}-games")), n) for n in SIZES]
        for page in sides[0][1]:
            waits = [[], []]
            for _ in range(REPEATS):
                for (browser, paths), seconds in zip(sides, waits, strict=True):
                    browser.send(paths[page])
                    seconds.append(browser.seconds)
            few, many = (1000 * median(seconds) for seconds in waits)
            yield (
                f"{page}: {few:.1f} ms with {SIZES[0]} games, {many:.1f} ms with {SIZES[1]:,}: "
                f"{verdict(many / few, 1.5)}"
            )


def _filled(server, count):
    """A browser that has games of its own and is logged in to admin, and the pages to time."""
    player = Client.program(server)
    finished = player.new_game()
    while finished["status"] == "playing":
        finished = player.move(finished)
    copies = count - OWN_GAMES - 1
    script = f"from tests.benchmarks.server.copies import copy_game; copy_game({copies})"
    server.run("shell", "--command", script)
    admin = ("--noinput", "--username=admin", "--email=")
    server.run("createsuperuser", *admin, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    browser = Client.browser(server)
    browser.form("/admin/login/", {"username": "admin", "password": PASSWORD})
    *_, view = [browser.new_game() for _ in range(OWN_GAMES)]
    paths = {
        "the table": f"/games/{view['id']}/",
        "Your games": "/games/",
        "the admin list": "/admin/daifugo/game/",
    }
    assert view["id"].encode() in browser.send(paths["the admin list"])
    return browser, paths
