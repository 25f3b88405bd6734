"""What anyone may know of a game. Templates get these, never the rows that lead to the hands."""

from typing import NamedTuple
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from daifugo import engine
from daifugo.models import Game, Participant, Seat, Status
from daifugo.wording.descriptions import rules_name
from daifugo.wording.mascots import STAND_IN, bot_face, level_name

NO_SEAT = -1


class Player(NamedTuple):
    number: int
    name: str
    face: str  # The name of a drawing; blank for a person who chose none.
    is_bot: bool  # Drawn as one, even where its level is left out.
    bot: str
    away: bool
    is_open: bool
    program: bool = False
    temperature: float = 0
    badge: str = ""

    @classmethod
    def of(cls, who: Seat | Participant) -> "Player":
        seat = who if isinstance(who, Seat) else None
        number = seat.number if seat else NO_SEAT
        return cls(
            number=number,
            name=who.shown_name,
            face=_face(who, number),
            is_bot=bool(who.bot),
            bot=who.bot,
            away=bool(seat and seat.away),
            is_open=bool(seat and seat.is_open),
            program=who.program,
            temperature=seat.temperature if seat else 0,
            badge=who.badge,
        )

    def __str__(self) -> str:
        return self.name

    @property
    def role(self) -> str:
        """What plays the seat, if not its person."""
        if self.away:
            return _("Away")
        if self.bot:
            return _("Bot: %(level)s") % {"level": level_name(self.bot, self.temperature)}
        return _("Program") if self.program else ""


def _face(who: Seat | Participant, number: int) -> str:
    if not who.bot:
        return who.avatar
    return STAND_IN if who.is_a_persons else bot_face(who.name, number)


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
    locked: bool
    forfeited: bool
    imported: bool
    is_branch: bool
    rules: engine.Rules
    preset: str
    title: str

    @classmethod
    def of(cls, game: Game) -> "Summary":
        last_round = game.round_count and game.rounds_before + game.round_count
        return cls(
            id=game.id,
            status=Status(game.status),
            round=game.rounds_before + game.round,
            round_count=None if game.is_branch else last_round,  # A branch is part of no set.
            finished_rounds=game.rounds_scored,
            turn_seconds=game.evening.turn_seconds,
            staged=game.evening.staged,
            locked=game.evening.locked,
            forfeited=game.forfeited,
            imported=game.imported,
            is_branch=game.is_branch,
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

    @property
    def question_before_deleting(self) -> str:
        if self.locked and not self.is_over:
            return _("Delete this game for good? It counts as last place.")
        return _("Delete this game for good?")
