"""How long a guest's record and ladder take to open, after 5,000 rounds."""

import tempfile
from statistics import median

from tests.benchmarks.server.client import Client, verdict
from tests.support.server import Server

ROUNDS = 5000
OPENINGS = 15
TARGET_MS = 100
STATS = "/api/v1/daifugo/stats/"
PATHS = {"the record": "/stats/", "the record over REST": STATS, "the ladder": "/ladder/"}


def opening(client, path):
    """The wait and the server's own CPU time, in milliseconds."""
    before = client.server_cpu()
    client.send(path)
    waited = client.seconds
    return 1000 * waited, 1000 * (client.server_cpu() - before)


def main():
    settings = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.server.settings"}
    with tempfile.TemporaryDirectory() as folder, Server(folder, **settings) as server:
        client = Client.browser(server)
        client.form("/ladder/play/", {})  # which makes its guest
        script = f"from tests.benchmarks.server.career import play; play({ROUNDS})"
        server.run("shell", "--command", script)
        print(f"\nA record of {client.api(STATS)['rounds']} rounds")
        for name, path in PATHS.items():
            waits, cpu = zip(*(opening(client, path) for _ in range(OPENINGS)), strict=True)
            waited = verdict(median(waits), TARGET_MS, " ms", digits=0)
            print(f"  {name}: {waited}; {median(cpu):.0f} ms of CPU", flush=True)


if __name__ == "__main__":
    main()
