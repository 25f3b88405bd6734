"""An evening's next round, as things stand. What the table is told and what is dealt are this."""

from dataclasses import dataclass
from functools import cached_property

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from daifugo import engine, limits
from daifugo.lineup import Lineup, next_lineup
from daifugo.models import Game, Participant, Seat


@dataclass(frozen=True)
class Upcoming:
    """People and bots are participants' ids. It reads nothing but the game and its bench."""

    game: Game

    @cached_property
    def people(self) -> dict[int, Seat | Participant]:
        """Everyone at the table, bots too: in their seats, or on the bench."""
        return {**self.seats, **self.game.bench}

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.participant_id: seat for seat in self.game.players if seat.participant_id}

    @cached_property
    def bots(self) -> dict[int, str]:
        """Each bot's level in the next round."""
        levels = {key: each.bot for key, each in self.people.items() if not each.is_a_persons}
        return levels | {
            key: level for key, level in self.game.evening.plan.levels if key in levels
        }

    @cached_property
    def lineup(self) -> Lineup:
        """While a round is being played, nobody is last yet."""
        game, plan, seated = self.game, self.game.evening.plan, list(self.seats)
        state, gone = game.state, [key for key, each in self.people.items() if each.left]
        ranking = state.ranking or (state.previous if game.is_over else ())
        return next_lineup(
            seated=seated,
            ranking=[seated[seat] for seat in ranking],
            going={*plan.out, *gone},
            queue=[each for each in plan.queue if each not in gone],
            bots=self.bots,
            order=plan.order,
            last_gives_way=game.evening.last_gives_way,
        )

    @property
    def joining(self) -> list[int]:
        return [each for each in self.lineup.seats if each not in self.seats]

    @property
    def leaving(self) -> list[int]:
        return [each for each in self.seats if each not in self.lineup.seats]

    @property
    def resting(self) -> list[int]:
        """The people who are sitting out, or are about to."""
        return [each for each in self.game.evening.plan.out if self.people[each].holder_id]

    @property
    def rules(self) -> engine.Rules:
        asked = self.game.evening.plan.settings.get("rules")
        return self.game.parsed_rules if asked is None else engine.stored_rules(asked)

    @property
    def turn_seconds(self) -> int | None:
        seconds: int | None = self.game.evening.plan.settings.get(
            "turn_seconds", self.game.evening.turn_seconds
        )
        return seconds

    @property
    def is_uncertain(self) -> bool:
        """There is a next round only if the host asks for more."""
        return self.game.round == self.game.round_count

    @property
    def deals_a_person(self) -> bool:
        return any(each.holder_id and key in self.lineup.seats for key, each in self.people.items())

    @property
    def is_deserted(self) -> bool:
        """All the table's people are sitting out, and so it deals no more until one is back."""
        return bool(self.resting) and not self.deals_a_person

    @property
    def awaits_a_person(self) -> bool:
        return self.game.paused and self.is_deserted and not self.is_uncertain

    @property
    def awaits_a_tap(self) -> bool:
        """One browser is alone with bots, so the next round is dealt when it asks."""
        game = self.game
        if not (game.played_on_page and game.paused) or self.is_uncertain or self.is_deserted:
            return False
        guests = {each.holder_id for each in self.people.values()} - {None}
        return len(guests) == 1 and any(seat.holder_id and not seat.bot for seat in game.players)

    @property
    def needs_a_new_game(self) -> bool:
        """A game keeps its rules and seats. One of fixed length keeps a leaver's stand-in too."""
        game, plan = self.game, self.game.evening.plan
        if game.round_count and not (plan.queue or plan.out or plan.order or plan.levels):
            return "rules" in plan.settings
        changes = ("rules" in plan.settings, plan.levels, self.lineup.seats != list(self.seats))
        return any(changes) or game.round == limits.ROUNDS[-1]

    def name(self, participant: int) -> str:
        return str(self.people.get(participant) or _("A bot"))

    def shown_name(self, participant: int) -> str:
        who = self.people.get(participant)
        return who.shown_name if who else self.name(participant)

    def of(self, guest: User | None) -> list[int]:
        """The people who are here on this guest's device."""
        return [key for key, each in self.people.items() if guest and each.holder_id == guest.pk]
