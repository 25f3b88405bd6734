"""What a bystander waits for. Each function does it once, and gives the seconds."""

import socket
import threading
import time
from contextlib import suppress

from tests.benchmarks.server.client import GAMES, Client
from tests.support.processes import eventually
from tests.support.records import long_record

RECORDS = "/api/v1/daifugo/records/"
ONE_ROUND = long_record(1, players=4)
# What the bot holds against a lone 9, when it has nothing to play and when it has a choice.
STUCK, SPOILT = "H3 D3 C4 D5 H6 C7 D7 C8", "H3 D3 C4 D5 H10 CJ DQ CK"
OTHER_HANDS = ["S3 S5 S6 H7 D10 SJ HK SA", "C3 H4 C5 C6 S10 HJ SK HA"]


class Listener(threading.Thread):
    """Notes when each version has arrived whole."""

    def __init__(self, browser, path):
        super().__init__(daemon=True)
        self.connection = Client(browser.server).connection
        self.connection.request("GET", path, headers=browser.headers)
        self.stream = self.connection.getresponse()
        self.arrivals = {}
        self.start()

    def run(self):
        unread = b""
        with suppress(Exception):  # A broken stream shows as moves that never arrived.
            while chunk := self.stream.read1(65536):
                *events, unread = (unread + chunk).split(b"\n\n")
                for event in events:
                    if event.startswith(b"id: "):
                        self.arrivals[int(event[4 : event.index(b"\n")])] = time.perf_counter()

    def saw(self, version):
        return min((at for seen, at in self.arrivals.items() if seen >= version), default=None)

    def close(self):
        self.connection.sock.shutdown(socket.SHUT_RDWR)
        self.join()
        self.connection.close()


def bot_reply(client, bot="normal", delay=0, hand=SPOILT):
    """From sending a move until the stream has the bot's answer."""
    seats = [{"name": "Aki"}, {"bot": bot}, {"name": "Ben"}, {"name": "Chie"}]
    deal = [cards.split() for cards in ("S9 S4 D4 D6 S7 HQ SQ DA", hand, *OTHER_HANDS)]
    view = client.new_game(seats, deals=[deal], leader=0, bot_delay_ms=delay)
    path = f"{GAMES}{view['id']}/"
    listener, sent = Listener(client, path + "events/"), time.perf_counter()
    view = client.api(path + "moves/", {"action": "play", "cards": ["S9"]})
    seconds = eventually(lambda: listener.saw(view["version"] + 1)) - sent
    listener.close()
    client.delete_game(view)
    return seconds


def hard_reply(client):
    return bot_reply(client, "hard")


def move(client):
    view = client.new_game()
    time.sleep(0.05)  # Or the move would always fall in the gap that making the game fell in.
    client.move(view)
    seconds = client.seconds
    client.delete_game(view)
    return seconds


def review(client):
    """Until two decisions are judged."""
    view = client.api(RECORDS, ONE_ROUND)
    path, asked = f"{GAMES}{view['id']}/rounds/1/reviews/0/", time.perf_counter()
    client.api(path, {})
    eventually(lambda: client.api(path)["done"] >= 2)
    seconds = time.perf_counter() - asked
    client.delete_game(view)
    time.sleep(0.5)  # For the decision that was under way.
    return seconds


def short_import(client):
    view = client.api(RECORDS, ONE_ROUND)
    seconds = client.seconds
    client.delete_game(view)
    return seconds
