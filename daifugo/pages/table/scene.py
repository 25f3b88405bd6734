"""Who is looking at a game, and so which hand, if any, the page shows."""

import json
import math
from dataclasses import dataclass
from functools import cache, cached_property
from zlib import crc32

from django.contrib.auth.models import User
from django.templatetags.static import static

from daifugo.models import Game, Status
from daifugo.pages.table import prompts
from daifugo.selectors.visibility import Entry, GameView, call_link_for, redacted
from daifugo.services.seats import patience_left


@cache
def _release() -> str:
    """The static files' URL. A release changes it, which makes open pages reload."""
    return static("")


@dataclass(frozen=True)
class Scene:
    game: Game
    guest: User | None

    @cached_property
    def held(self) -> list[int]:
        return self.game.seats_of(self.guest)

    @cached_property
    def view(self) -> GameView:
        """People who share a device see a hand only while it is that hand's turn."""
        view = GameView.of(self.game, self.guest)
        if len(self.held) <= 1 or prompts.is_to_act(view):
            return view
        still_in = [seat for seat in self.held if view.round.counts[seat]]
        last_one_here = len(still_in) == 1 and not self.game.is_over
        return GameView(self.game, self.guest, still_in[0] if last_one_here else None)

    @property
    def is_host(self) -> bool:
        return self.game.evening.is_host(self.guest)

    @property
    def waiting(self) -> bool:
        return self.game.status == Status.WAITING

    @cached_property
    def sharing(self) -> bool:
        return bool(self.held) and self.game.is_shared_by(self.guest)

    @property
    def alone(self) -> bool:
        """Whether the viewer has only bots for company."""
        return len(self.held) == 1 == sum(bool(each.holder_id) for each in self.game.everyone)

    @property
    def call_link(self) -> str:
        return call_link_for(self.game, self.guest)

    @property
    def was_removed(self) -> bool:
        return not self.held and self.guest is not None and self.guest.pk in self.game.removed

    @property
    def attributes(self) -> dict[str, str]:
        """The fragment's data attributes. The script reloads the page when `screen` changes."""
        patience = math.ceil(patience_left(self.game).total_seconds() * 1000)
        version = str(self.game.version)
        return {"screen": self._screen, "version": version, "patience": str(patience)}

    @property
    def _screen(self) -> str:
        """Changes when anything outside the page's regions does, or the next game begins."""
        game = self.game
        settings = f"{game.round_count} {game.evening.turn_seconds} {_release()}"
        if not self.waiting:
            return f"table {self.held} {game.next_game_id} {self._texts} {settings}"
        rules = crc32(json.dumps(game.rules, sort_keys=True).encode())
        return f"room {self.held} {self.is_host} {rules} {self._texts} {settings}"

    @property
    def _texts(self) -> int:
        """A checksum of the texts on the page, which admin, a deletion or the host may change."""
        game = self.game
        names = [self.call_link] if self.waiting else [seat.name for seat in game.players]
        rules = (rule.name for rule in game.parsed_rules.house_rules)
        return crc32("\n".join([game.title, *names, *rules]).encode())

    def as_logged(self, entry: Entry) -> Entry:
        """The log stays on screen between turns, so on a shared device it is the public one."""
        return redacted(self.game, entry, [] if self.sharing else self.held)
