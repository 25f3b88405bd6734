"""Four browsers at a table: each has a page's stream open, and moves through the page's route.

All run on one event loop and parse next to nothing, since they share the machine with the server.
"""

import asyncio
import itertools
import re
import time
from urllib.parse import urlencode

from cards.bits import to_codes
from daifugo import engine
from tests.benchmarks.server.client import GAMES, Client

RULES = engine.rules_for(engine.DEFAULT_PRESET)
VERSION = re.compile(rb"^id: (\d+)\n", re.MULTILINE)
PATIENCE_SECONDS = 30
_NUMBERS = itertools.count(1)


def rehearse(rng, least=0):
    """A deal and all its moves, so that browsers can play without reading their pages."""
    deal, moves = engine.deal(RULES, 4, rng), []
    state, _tributes = engine.start_round(RULES, deal, (), 0)
    while not state.over:
        plays = engine.view_of(state, state.turn).legal_plays
        action, cards = ("play", " ".join(to_codes(plays[0].cards))) if plays else ("pass", "")
        moves.append({"action": action, "cards": cards, "seat": state.turn})
        state, _event = engine.apply(state, engine.Move.read(action, cards, ""))
    if len(moves) < least:
        return rehearse(rng, least)
    return {"deals": [list(map(to_codes, deal.hands))], "leader": 0}, moves


class Stream(asyncio.Protocol):
    """Follows the newest version that has arrived whole."""

    def __init__(self, on_event):
        self.on_event, self.version, self.unread = on_event, 0, b""

    def connection_made(self, transport):
        self.close = transport.close

    def data_received(self, data):
        whole, _, self.unread = (self.unread + data).rpartition(b"\n\n")
        if versions := VERSION.findall(whole):
            self.version = int(versions[-1])
            self.on_event()


class Browser:
    """A guest of its own, with one connection for its moves and another for its stream."""

    def __init__(self, server):
        number = next(_NUMBERS)
        self.name = f"Guest {number}"
        # It counts only where the server believes that a proxy is in front.
        self.client = Client(server, {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"})
        self.client.send("/")
        self.client.connection.close()
        self.address = ("127.0.0.1", server.port)
        self.stream = self.reader = self.writer = None

    def api(self, path, data):
        try:
            return self.client.api(path, data)
        finally:
            self.client.connection.close()

    async def listen(self, path, on_event):
        if self.stream:
            self.stream.close()
        loop = asyncio.get_running_loop()
        wire, self.stream = await loop.create_connection(lambda: Stream(on_event), *self.address)
        wire.write(self._request(f"GET {path}"))

    async def post(self, path, fields):
        if not self.writer or self.reader.at_eof():
            self.reader, self.writer = await asyncio.open_connection(*self.address)
        self.writer.write(self._request(f"POST {path}", urlencode(fields)))
        head = await self.reader.readuntil(b"\r\n\r\n")
        if length := re.search(rb"content-length: (\d+)", head, re.IGNORECASE):
            await self.reader.readexactly(int(length[1]))
        if (status := int(head.split()[1])) >= 400:
            raise RuntimeError(f"{path} answered {status}")

    def close(self):
        for connection in filter(None, (self.stream, self.writer)):
            connection.close()
        self.stream = self.writer = None

    def _request(self, start, body=""):
        headers = self.client.headers | {"Host": "127.0.0.1", "X-Requested-With": "fetch"}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        headers["Content-Length"] = str(len(body))
        lines = [f"{start} HTTP/1.1", *map(": ".join, headers.items()), "", body]
        return "\r\n".join(lines).encode()


class Party:
    def __init__(self, server):
        self.browsers = [Browser(server) for _ in range(4)]
        self.moves, self.made = [], 0
        self._changed = asyncio.Event()

    @property
    def moves_left(self):
        return len(self.moves) - self.made

    async def sit_down(self, rng, least=0):
        """At a new game, of at least so many moves."""
        staging, self.moves = rehearse(rng, least)
        view = await asyncio.to_thread(self._new_game, staging)
        self.path, self.version, self.made = f"/games/{view['id']}/", view["version"], 0
        for browser in self.browsers:
            await self.connect(browser)

    async def connect(self, browser):
        await browser.listen(f"{self.path}events/", self._changed.set)
        await self._seen_by([browser])

    async def move(self, due):
        """Milliseconds from `due` until all four have it: a server that falls behind pays."""
        await asyncio.sleep(due - time.perf_counter())
        fields = self.moves[self.made] | {"version": self.version, "logged": self.made}
        self.version, self.made = self.version + 1, self.made + 1
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.browsers[fields["seat"]].post(f"{self.path}move/", fields)
        await self._seen_by(self.browsers)
        return 1000 * (time.perf_counter() - due)

    def leave(self):
        for browser in self.browsers:
            browser.close()

    def _new_game(self, staging):
        host, *friends = self.browsers
        view = host.api(GAMES, {"seats": [{"name": host.name}, {}, {}, {}]} | staging)
        for friend in friends:
            view = friend.api(f"{GAMES}{view['id']}/join/", {"name": friend.name})
        return view

    async def _seen_by(self, browsers):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while any(browser.stream.version < self.version for browser in browsers):
                self._changed.clear()
                await self._changed.wait()
