"""What anyone may know of a game. Templates get these, never the rows that lead to the hands."""

from typing import NamedTuple
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from daifugo import bots, engine
from daifugo.models import Game, Participant, Seat, Status
from daifugo.wording.descriptions import rules_name
from daifugo.wording.mascots import MASCOTS

NO_SEAT = -1


class Player(NamedTuple):
    number: int
    name: str
    face: str
    bot: str
    away: bool
    is_open: bool
    program: bool = False

    @classmethod
    def of(cls, who: Seat | Participant) -> "Player":
        name = str(who)
        if isinstance(who, Participant):
            face = _mascot(name, NO_SEAT) if who.bot else name[0].upper()
            return cls(NO_SEAT, name, face, who.bot, away=False, is_open=False, program=who.program)
        return cls(who.number, name, _face(who, name), who.bot, who.away, who.is_open, who.program)

    def __str__(self) -> str:
        return self.name

    @property
    def role(self) -> str:
        """What plays the seat, if not its person."""
        if self.away:
            return _("Away")
        if self.bot:
            return _("Bot: %(level)s") % {"level": bots.BOT_LABELS.get(self.bot, self.bot)}
        return _("Program") if self.program else ""


def _face(seat: Seat, name: str) -> str:
    if seat.bot and not seat.guest_id:
        return _mascot(name, seat.number)
    return "🤖" if seat.bot else name[0].upper()


def _mascot(name: str, seat: int) -> str:
    """A bot keeps its name, and so its face, when it changes seats."""
    return next((each for each in MASCOTS if name.startswith(each.name)), MASCOTS[seat]).face


def players_of(game: Game) -> list[Player]:
    return [Player.of(seat) for seat in game.players]


class Summary(NamedTuple):
    """A game's public facts. Rounds are numbered from the start of the evening."""

    id: UUID
    status: Status
    round: int
    round_count: int | None
    finished_rounds: int
    turn_seconds: int | None
    staged: bool
    imported: bool
    rules: engine.Rules
    preset: str
    title: str

    @classmethod
    def of(cls, game: Game) -> "Summary":
        return cls(
            id=game.id,
            status=Status(game.status),
            round=game.rounds_before + game.round,
            round_count=game.round_count and game.rounds_before + game.round_count,
            finished_rounds=game.rounds_played,
            turn_seconds=game.evening.turn_seconds,
            staged=game.evening.staged,
            imported=game.imported,
            rules=game.parsed_rules,
            preset=game.preset,
            title=game.title,
        )

    @property
    def url(self) -> str:
        return reverse("daifugo:table", args=[self.id])

    @property
    def rules_name(self) -> str:
        return self.title or str(rules_name(self.preset))

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)
