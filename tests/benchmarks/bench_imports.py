"""A club's spreadsheet of 10,000 rounds on a real server, and a bystander's moves meanwhile."""

import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date, timedelta
from random import Random

from tests.benchmarks.bench_fairness import compared, new_server, sample
from tests.benchmarks.fairness import waits
from tests.benchmarks.server.client import Client, verdict

ROUNDS, A_NIGHT = 10_000, 20
TARGET_SECONDS = 10
CLUBS = "/api/v1/daifugo/clubs/"
NAMES = [surname + name for surname in ("佐藤", "鈴木", "高橋", "田中") for name in "葵蓮凛翔結"]


def sheet(rounds):
    """As Excel saves it in Japan."""
    rng, lines = Random(0), ["日付,1位,2位,3位,4位"]
    for number in range(rounds):
        day = date.today() - timedelta(days=(rounds - number) // A_NIGHT + 1)
        lines.append(",".join([f"{day.year}年{day.month}月{day.day}日", *rng.sample(NAMES, 4)]))
    return "\r\n".join(lines).encode("cp932")


def beside(bystander, request):
    """Its answer, and the bystander's waits until then, in milliseconds."""
    with ThreadPoolExecutor(1) as pool:
        answer, taken = pool.submit(request), []
        while not (taken and answer.done()):
            taken.append(1000 * waits.move(bystander))
        return answer.result(), taken


def measure(server):
    bystander, data = Client.program(server), sheet(ROUNDS)
    owner = Client(server, Client.program(server).headers, timeout=600)
    club = f"{CLUBS}{owner.api(CLUBS, {'name': 'Friday', 'nickname': 'Aki'})['id']}/"

    def send(body=data):
        return json.loads(owner.send(f"{club}imports/", body, "text/csv"))

    idle = sample(waits.move, bystander)
    saved, loaded = beside(bystander, send)
    yield f"{saved['rounds']:,} rounds imported: {verdict(owner.seconds, TARGET_SECONDS, ' s', 1)}"
    yield compared(waits.move, idle, loaded)
    yield f"longest of {len(loaded)}: {max(loaded):.0f} ms; of {len(idle)} idle: {max(idle):.0f} ms"
    owner.api(f"{club}standings/")
    yield f"the first standings: {owner.seconds:.1f} s"
    owner.send(f"{club}rounds.csv")
    yield f"saved as CSV: {owner.seconds:.1f} s"
    yield f"sent again, {send()['rounds']} added: {owner.seconds:.1f} s"
    with suppress(RuntimeError):  # 413
        send(sheet(5 * ROUNDS))
    yield f"{5 * ROUNDS:,} rounds refused: {owner.seconds:.2f} s"
    owner.send(f"{club}imports/{saved['number']}/", method="DELETE")
    yield f"undone: {owner.seconds:.2f} s"
    yield "while it is purged, " + compared(waits.move, idle, sample(waits.move, bystander))


def main():
    print(f"\nimporting {ROUNDS:,} rounds", flush=True)
    with tempfile.TemporaryDirectory() as folder, new_server(folder) as server:
        for line in measure(server):
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
