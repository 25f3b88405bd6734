"""Everyone at an evening's table, with a seat or without, and what a viewer may do about it."""

from enum import StrEnum, auto
from typing import NamedTuple
from uuid import UUID

from daifugo.pages.summary import Player
from daifugo.pages.table.scene import Scene
from daifugo.selectors.upcoming import Upcoming
from daifugo.services.evenings.pauses import unready


class Stance(StrEnum):
    PLAYING = auto()
    LEAVING = auto()  # playing this round, and sitting out the next
    JOINING = auto()
    QUEUEING = auto()
    RESTING = auto()


class Person(NamedTuple):
    id: int  # their participant's
    player: Player
    stance: Stance
    turn_in_queue: int  # from 1, or 0
    yours: bool

    @property
    def is_out(self) -> bool:
        return self.stance in (Stance.LEAVING, Stance.RESTING)


class Pause(NamedTuple):
    """The pause between two rounds, for one viewer."""

    game_id: UUID
    held: bool
    is_host: bool
    ready: bool
    deserted: bool
    on_tap: bool  # It waits for the viewer alone, with no countdown.

    @classmethod
    def of(cls, scene: Scene) -> "Pause | None":
        game = scene.game
        if not game.paused:
            return None
        ready = not any(seat.number in scene.held for seat in unready(game))
        upcoming, held = Upcoming(game), game.evening.held
        on_tap = upcoming.awaits_a_tap and bool(scene.held) and not held
        return cls(game.pk, held, scene.is_host, ready, upcoming.awaits_a_person, on_tap)


def people_at(scene: Scene) -> list[Person]:
    """Those in seats, then the queue, then those who are sitting out. Bots are not listed."""
    upcoming = Upcoming(scene.game)
    plan, queue, own = scene.game.evening.plan, upcoming.lineup.queue, upcoming.of(scene.guest)
    return [
        Person(
            id=key,
            player=Player.of(upcoming.people[key]),
            stance=_stance(upcoming, key),
            turn_in_queue=queue.index(key) + 1 if key in queue else 0,
            yours=key in own,
        )
        for key in dict.fromkeys((*upcoming.seats, *plan.queue, *plan.out))
        if upcoming.people[key].holder_id
    ]


def own_people(scene: Scene) -> tuple[Person, ...]:
    """Those on the viewer's device."""
    if scene.game.is_over or not Upcoming(scene.game).of(scene.guest):
        return ()
    return tuple(person for person in people_at(scene) if person.yours)


def _stance(upcoming: Upcoming, key: int) -> Stance:
    seated = key in upcoming.seats
    if key in upcoming.resting:
        return Stance.LEAVING if seated and not upcoming.awaits_a_person else Stance.RESTING
    if key in upcoming.lineup.queue:
        return Stance.QUEUEING
    return Stance.PLAYING if seated else Stance.JOINING
