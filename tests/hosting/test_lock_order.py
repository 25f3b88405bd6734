"""Pairs of operations on one table, interleaved at every point at which the first takes a lock."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count, permutations
from time import sleep
from unittest.mock import patch

import pytest
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, connection

from config.core.accounts.guests import delete_guest
from config.core.errors import Refusal
from daifugo.clubs.selectors.tables import games_in_play
from daifugo.clubs.services import members, tables
from daifugo.clubs.services.championships import stages
from daifugo.clubs.services.draws.drawing import draw_tables
from daifugo.models import Game, Participant
from daifugo.selectors.integrity import differences
from daifugo.services import games, moderation
from daifugo.services.moves import apply_move
from daifugo.services.steps.changes import locked
from tests.support.clubs import Circle
from tests.support.evenings import before_the_last_move, first_move, short_deals

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has only one lock"),
    pytest.mark.django_db(transaction=True),
]


class Table:
    """Aki and Ben are one move from the end of a club's round, and Chie is queueing."""

    def __init__(self):
        self.circle = Circle(["Aki", "Ben", "Chie"])
        self.guests = self.circle.guests
        self.draw = draw_tables(**self.circle.by(), people=[1, 2], round_count=2)
        self.game = before_the_last_move(*games_in_play(self.draw))
        tables.sit_down(**self.circle.by("Chie"), game_id=self.game.pk)
        self.game = Game.objects.get(pk=self.game.pk)

    def last_move(self):
        apply_move(game=self.game, move=first_move(self.game))

    def move_sent_again(self):
        """As `make_move` tries it once a change of settings has made it stale."""
        with locked(self.game.pk) as game:
            if not game.next_game_id:
                apply_move(game=game, move=first_move(game))

    def change_of_settings(self):
        games.allow_hints(game_id=self.game.pk, guest=self.guests["Aki"], allowed=True)

    def queued_guest_is_deleted(self):
        delete_guest(guest=self.guests["Chie"])

    def player_is_deleted(self):
        delete_guest(guest=self.guests["Ben"])

    def player_is_renamed(self):
        ben = Participant.objects.get(guest=self.guests["Ben"])
        moderation.rename_participant(participant=ben, name="Bee")

    def title_is_replaced(self):
        moderation.retitle(game_id=self.game.pk, old="", new="Friday")

    def player_leaves_the_club(self):
        members.leave(**self.circle.by("Ben"))

    def redraw(self):
        draw_tables(**self.circle.by(), people=[1, 2, 3])

    def championship_that_missed_the_draw(self):
        """It looked for tonight's last draw a moment before this one was made."""
        with patch.object(stages, "current_draw", side_effect=[None, self.draw]):
            stages.start_championship(**self.circle.by(), name="Cup", entrants=[1, 2], finalists=2)


PAIRS = [
    ("last_move", "move_sent_again"),
    ("last_move", "change_of_settings"),
    ("last_move", "queued_guest_is_deleted"),
    ("last_move", "player_is_renamed"),
    ("last_move", "title_is_replaced"),
    ("last_move", "player_leaves_the_club"),
    ("last_move", "redraw"),
    ("last_move", "championship_that_missed_the_draw"),
    ("redraw", "player_is_deleted"),
]


def attempt(operation):
    """Losing the race is an answer. A deadlock is an `OperationalError`, and is not."""
    with suppress(Refusal, IntegrityError, ObjectDoesNotExist):
        operation()


def on_its_own_connection(operation):
    try:
        attempt(operation)
    finally:
        connection.close()


def is_anyone_waiting(cursor):
    cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
    return cursor.fetchone()


def interleave(first, second, point):
    """Run `second` as far as it gets after so many of `first`'s locks. False if it takes fewer."""
    locks, rivals = count(1), []

    def pause(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        takes_a_lock = sql.startswith(("INSERT", "UPDATE", "DELETE")) or " FOR " in sql
        if takes_a_lock and next(locks) == point:
            rivals.append(thread.submit(on_its_own_connection, second))
            with connection.connection.cursor() as cursor:
                while not (rivals[0].done() or is_anyone_waiting(cursor)):
                    sleep(0.005)
        return result

    with ThreadPoolExecutor(1) as thread, connection.execute_wrapper(pause):
        attempt(first)
    return [rival.result() for rival in rivals] != []


@pytest.mark.parametrize(("first", "second"), [each for p in PAIRS for each in permutations(p)])
def test_no_interleaving_deadlocks_or_damages_a_game(first, second):
    with short_deals():
        for point in count(1):
            table = Table()
            if not interleave(getattr(table, first), getattr(table, second), point):
                break
    assert point > 1
    assert [why for game in Game.objects.all() for why in differences(game)] == []
