"""The server's own CPU time, and the reply's size, for the longest histories that it may hold."""

import json
import sys
import tempfile
import time
from functools import partial

from daifugo import engine, limits
from daifugo.clubs import limits as club_limits
from tests.benchmarks.server.client import GAMES, Client, verdict
from tests.support.records import evening_of, in_rotation, long_record, stalling, wordy_rules
from tests.support.server import Server

IDLE_SECONDS = 5
HEADERS = {"Accept-Language": "ja", "Accept-Encoding": "gzip"}
CLUBS = "/api/v1/daifugo/clubs/"
RECORDS = "/api/v1/daifugo/records/"
OF_AN_EVENING = {
    "export": GAMES + "{}/record/",
    "sheet": "/games/{}/sheet/",
    "sheet as CSV": "/games/{}/sheet.csv",
    "sheet over REST": GAMES + "{}/evening/",
    "result dialog": "/games/{}/panels/result/",
    "table": "/games/{}/",
    "table over REST": GAMES + "{}/",
    "replay": "/games/{}/replay/1/",
}
OF_A_ROUND = {
    "replay": "/games/{}/replay/1/",
    "replay, late": "/games/{}/replay/1/?move=1200",
    "moves over REST": GAMES + "{}/moves/",
    "log": "/games/{}/panels/log/",
}
OF_A_CLUB = {
    "first page, with no checkpoint": "/clubs/{}/",
    "first page": "/clubs/{}/",
    "all-time standings, with no checkpoint": "/clubs/{}/standings/?season=all",
    "standings": "/clubs/{}/standings/",
    "standings over REST": CLUBS + "{}/standings/",
    "head to head": "/clubs/{}/members/1/",
    "head to head over REST": CLUBS + "{}/members/1/head-to-head/?season=all",
    "nights": "/clubs/{}/nights/",
    "a night": "/clubs/{}/nights/1/",
    "a night's last page": "/clubs/{}/nights/1/?page=9999",
    "tonight over REST": CLUBS + "{}/tonight/",
    "rounds over REST": CLUBS + "{}/rounds/",
    "real cards": "/clubs/{}/rounds/new/",
    "the draw's form": "/clubs/{}/tables/draw/",
}


def longest_round():
    return long_record(1, 8, wordy_rules(), stalling)


def fullest_evening():
    """The most games, players and house rules, and very nearly the most moves."""
    each = limits.EVENING_MOVES // limits.EVENING_ROUNDS
    record = long_record(1, 8, wordy_rules(), stalling, cards=16)
    assert 0.9 * each < len(record["rounds"][0]["moves"]) <= each
    players = in_rotation(limits.EVENING_PARTICIPANTS, limits.EVENING_BOTS, name="大富豪" * 10)
    return evening_of(record, limits.EVENING_ROUNDS, players)


def idle_share(client):
    """The part of a core that the server's loops take anyway. A long wait is not charged for it."""
    before = client.server_cpu()
    time.sleep(IDLE_SECONDS)
    return (client.server_cpu() - before) / IDLE_SECONDS


def timed(client, name, path, body=None):
    before = client.server_cpu()
    reply = client.send(path, body)
    waited, size = client.seconds, len(body or reply) / 1e6
    cpu = client.server_cpu() - before - client.idle_share * waited
    print(f"  {name}: {verdict(cpu, 1, ' s')} of CPU; {size:.2f} MB, in {waited:.1f} s", flush=True)
    return reply


def record(make, paths, client):
    body = json.dumps(make(), ensure_ascii=False, separators=(",", ":")).encode()
    game = json.loads(timed(client, "import", RECORDS, body))["id"]
    for name, path in paths.items():
        timed(client, name, path.format(game))


def fullest_club(client):
    """The most members and rounds, all of eight players, and all in one night."""
    club = client.api(CLUBS, {"name": "Friday", "nickname": "Member 1"})["id"]
    rounds, members = club_limits.ROUNDS, club_limits.MEMBERS
    sizes = f"{rounds}, {members}, {engine.MAX_PLAYERS}, {rounds}"
    script = f"from tests.benchmarks.server.seasons import play; play('{club}', {sizes})"
    client.server.run("shell", "--command", script)
    for name, path in OF_A_CLUB.items():
        timed(client, name, path.format(club))
    everyone = [f"Member {n}" for n in range(1, members + 1)]
    draw = json.dumps({"people": everyone, "table_size": 3, "by_score": True}).encode()
    for name in ("a draw into threes", "another, which stops those tables"):
        timed(client, name, f"{CLUBS}{club}/draws/", draw)
    timed(client, "voiding the first round", f"{CLUBS}{club}/rounds/1/void/", b"{}")
    timed(client, "first page, after that", f"/clubs/{club}/")


PARTS = {
    "round": partial(record, longest_round, OF_A_ROUND),
    "evening": partial(record, fullest_evening, OF_AN_EVENING),
    "club": fullest_club,
}


def main():
    settings = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.server.settings"}
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder, Server(folder, **settings) as server:
            client = Client(server, HEADERS, timeout=1000)
            client.send("/")
            client.idle_share = idle_share(client)
            print(f"\n{part}", flush=True)
            PARTS[part](client)


if __name__ == "__main__":
    main()
