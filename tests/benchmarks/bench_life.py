"""Life against Golly's `bgolly`, and how soon a server refuses work past its budget."""

import gzip
import resource
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from katas.life import jobs
from katas.life.classics import CLASSICS
from katas.life.engine.budget import COMMAND
from tests.support.needs import ROOT
from tests.support.server import Server

ROUNDS = 5
SOUP = ROOT.parent / "shared" / "data" / "life" / "soup.rle"


def ours(text, generations):
    """Processor seconds from text to reply, and the population."""
    started = time.process_time()
    frame = jobs.evolve(text, generations, budget=COMMAND)
    return time.process_time() - started, frame.population


def bgolly(path, algorithm, *flags):
    """Processor seconds, and what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = ["bgolly", "-a", algorithm, *map(str, flags), path]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def compare(name, text, generations, algorithm, folder):
    path, empty = folder / "pattern.rle", folder / "empty.rle"
    path.write_text(jobs.convert(text, "rle"))
    empty.write_text(jobs.convert("!", "rle"))
    rounds = [
        (
            ours(text, generations)[0],
            bgolly(empty, algorithm, "-q", "-q", "-m", 0)[0],
            bgolly(path, algorithm, "-q", "-q", "-m", generations)[0],
            bgolly(path, algorithm, "-q", "-q", "-m", generations, "-i", generations)[0],
        )
        for _ in range(ROUNDS)
    ]
    # bgolly is sometimes faster a generation at a time than in one leap; the better counts.
    seconds, start_up, stepping, leaping = map(min, zip(*rounds, strict=True))
    peer = min(stepping, leaping) - start_up
    _, output = bgolly(path, algorithm, "-m", generations, "-i", generations)
    assert output.split()[-1] == f"{ours(text, generations)[1]:,}"
    print(
        f"{name} to {generations:,}: {seconds:.3f} s; bgolly {algorithm} {peer:.3f} s; "
        f"{seconds / peer:.1f}× (target: at most 15×)"
    )


def slowest_move(client, seconds=1.5):
    """Plays every seat of a game for a while."""
    table = {"seats": [{"name": name} for name in "ABCD"], "rounds": 10}
    view = client.post("daifugo/games/", json=table).raise_for_status().json()
    times, until = [], time.monotonic() + seconds
    while time.monotonic() < until and view["phase"] == "play":
        plays = view["legal_plays"]
        move = {"action": "play", "cards": plays[0]["cards"]} if plays else {"action": "pass"}
        reply = client.post(f"daifugo/games/{view['id']}/moves/", json=move).raise_for_status()
        view = reply.json()
        times.append(reply.elapsed.total_seconds())
    return max(times)


def refusals(soup, folder):
    bomb = gzip.compress(b"b" * 10**8)
    requests = {
        "a soup for 10^12": ("evolve/", {"json": {"pattern": soup, "generations": 10**12}}),
        "999999999o!": ("evolve/", {"json": {"pattern": "999999999o!", "generations": 1}}),
        "a gzip bomb": ("import/", {"content": bomb}),
    }
    with Server(folder) as server:
        client = server.client()
        for name, (route, body) in requests.items():
            started = time.monotonic()
            reply = client.post(f"life/{route}", **body)
            print(
                f"{name}: {reply.status_code} {reply.json().get('code')} in "
                f"{time.monotonic() - started:.2f} s (target: a result or 413 within 3 s)"
            )
        print(f"slowest Daifugo move, server idle: {slowest_move(client):.3f} s")
        with ThreadPoolExecutor() as threads:
            for _ in range(4):
                threads.submit(client.post, "life/evolve/", **requests["a soup for 10^12"][1])
            print(f"slowest move beside four such soups: {slowest_move(client):.3f} s")


def main():
    if SOUP.exists():
        soup = SOUP.read_text()
    else:
        print("The outside soup is missing; a seeded one of the same size stands in.")
        soup = jobs.soup(512, 0.5, "B3/S23", seed=1).rle
    print(f"Life: processor time without start-up, best of {ROUNDS}")
    with tempfile.TemporaryDirectory() as name:
        if shutil.which("bgolly"):
            compare("soup", soup, 1000, "QuickLife", Path(name))
            compare("acorn", CLASSICS["acorn"].rle, 5206, "HashLife", Path(name))
        else:
            print("bgolly is not installed, so the soup and the acorn have no peer.")
        seconds, _ = min(ours(CLASSICS["gosper-gun"].rle, 2**30) for _ in range(ROUNDS))
        print(f"gun to 2^30: {seconds:.3f} s (target: under 1 s)")
        refusals(soup, Path(name))


if __name__ == "__main__":
    main()
