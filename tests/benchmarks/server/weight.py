"""What a browser with an empty cache downloads to show a table."""

import re
from urllib.parse import urljoin

from tests.benchmarks.server.client import Client, verdict

# Static files named in a page; and those that a script imports or a style sheet names.
REFERENCE = re.compile(r"""["'(](/static/[^"')\s]+|\.\.?/[^"')\s]+)""")
MOST_KB = 120


def downloads(server):
    """The compressed size of each file, by its path."""
    browser = Client.browser(server)
    view = browser.new_game([{"name": "Aki"}, {"name": "Ben"}], leader=0)
    sizes, waiting = {}, [f"/games/{view['id']}/"]
    while waiting:
        path = waiting.pop()
        if path not in sizes:
            text = browser.send(path).decode(errors="replace")
            sizes[path] = browser.size
            waiting += [urljoin(path, found) for found in REFERENCE.findall(text)]
    return sizes


def table_page(server):
    sizes = downloads(server)
    total = verdict(sum(sizes.values()) / 1000, MOST_KB, " KB", 0)
    yield f"the table page with 27 cards, {len(sizes)} files, compressed: {total}"
