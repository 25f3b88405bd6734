"""A guest's connection to the site's REST API, which outlasts a lost network."""

import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from config.core.errors import Refusal, Unavailable
from config.core.text import Phrase, excerpt, phrase

SILENCE_SECONDS = 25  # A stream has a heartbeat every 10.
PATIENCE_SECONDS = 600
_LONGEST_WAIT = 5
_GAME_LINK = re.compile(r"(https?://[^?#]+?)(/api/v1/daifugo)?/games/([0-9a-f-]{36})", re.I)
# What a lost network, a proxy with no server behind it, or a reply that was cut short raises.
LOST = (OSError, HTTPException, ValueError)

Say = Callable[[Phrase], object]


class Site:
    """`outages` counts the times that the connection has come back."""

    def __init__(self, link: str, language: str, say: Say) -> None:
        self.outages = 0
        self._say = say
        self._headers = {"Content-Type": "application/json", "Accept-Language": language}
        self._lost_at: float | None = None
        try:
            self._root, self.game = _find_game(link)
            self._headers["Authorization"] = f"Bearer {self._once('guests/', {})['token']}"
        except (*LOST, KeyError, TypeError) as error:
            cause = excerpt(str(getattr(error, "reason", error)), 100)
            why = phrase("Cannot reach %(link)s: %(cause)s.", link=excerpt(link, 200), cause=cause)
            raise Unavailable("no_server", why) from error

    def call(self, path: str, body: object = None) -> Any:
        """The reply of a route of the game. It is asked until it answers, so it must be safe to."""
        while True:
            try:
                return self._once(f"daifugo/games/{self.game}/{path}", body)
            except LOST:
                self._wait_for_the_network()

    def views(self) -> Iterator[dict[str, Any]]:
        """The game's view, now and after each change, for as long as the caller reads."""
        while True:
            try:
                with self._open(f"daifugo/games/{self.game}/events/") as stream:
                    for line in stream:
                        if line.startswith(b"data:"):
                            yield json.loads(line.removeprefix(b"data:"))
                time.sleep(0.5)  # Under `runserver`, a stream is one event.
            except LOST:
                self._wait_for_the_network()

    def _once(self, path: str, body: object) -> Any:
        with self._open(path, body) as reply:
            return json.load(reply)

    def _open(self, path: str, body: object = None) -> HTTPResponse:
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self._root}/api/v1/{path}", data, self._headers)
        try:
            reply: HTTPResponse = urlopen(request, timeout=SILENCE_SECONDS)
        except HTTPError as error:
            with error:
                if error.code >= 500 or error.code in (408, 429):
                    raise
                raise _refusal(error) from error
        if self._lost_at is not None:
            self._lost_at, self.outages = None, self.outages + 1
            self._say(phrase("Connected again."))
        return reply

    def _wait_for_the_network(self) -> None:
        if self._lost_at is None:
            self._lost_at = time.monotonic()
            self._say(phrase("The connection is lost. Trying again…"))
        lost_for = time.monotonic() - self._lost_at
        if lost_for > PATIENCE_SECONDS:
            raise Unavailable("no_server", phrase("The server has been out of reach too long."))
        time.sleep(min(_LONGEST_WAIT, 0.2 + lost_for / 4))

    def leave(self) -> None:
        """Give up the seat to one of the site's bots, if that can be done at once."""
        with suppress(*LOST, Refusal):
            self._once(f"daifugo/games/{self.game}/leave/", {})


def _find_game(link: str) -> tuple[str, str]:
    """The site's root and the game's id. A short link is followed to the long one."""
    found = _GAME_LINK.match(link)
    if not found and urlsplit(link).scheme in ("http", "https"):
        with urlopen(link, timeout=SILENCE_SECONDS) as page:
            found = _GAME_LINK.match(page.url)
    if not found:
        why = phrase("“%(link)s” is not a table’s invite link.", link=excerpt(link, 200))
        raise Refusal("bad_link", why)
    return found[1], found[3].lower()


def _refusal(error: HTTPError) -> Refusal:
    """A reply that is not one of the API's errors counts as no reply."""
    said = json.load(error)
    if not (isinstance(said, dict) and {"code", "detail"} <= set(said)):
        raise ValueError(error.reason)
    refusal = Refusal(str(said["code"]), excerpt(str(said["detail"]), 300))
    refusal.status = error.code
    return refusal
