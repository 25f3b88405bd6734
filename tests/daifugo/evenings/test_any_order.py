"""Joins, leaves, changes and moves in any order."""

from collections import Counter
from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from cards.bits import to_codes
from config.core.accounts.guests import create_guest
from config.core.errors import Refusal
from daifugo import engine
from daifugo.models import Game, Status
from daifugo.selectors.games import get_current_game
from daifugo.selectors.integrity import differences
from daifugo.selectors.sheets import sheet_of
from daifugo.selectors.visibility import GameView
from daifugo.services import seats
from daifugo.services.evenings import host_actions, pauses, queueing
from daifugo.services.moves import apply_move
from tests.support.evenings import NAMES, RULES, first_move, open_table, play_round, wait

someone = st.sampled_from(NAMES)
CHANGES = st.fixed_dictionaries(
    {},
    optional={
        "rules": st.sampled_from([RULES, engine.Rules(exchange="two_one", reset_every=2)]),
        "round_count": st.sampled_from([None, 1, 3]),
        "turn_seconds": st.sampled_from([None, 30]),
        "last_gives_way": st.booleans(),
        "bots": st.lists(st.sampled_from(["easy", "normal"]), max_size=3),
    },
)


class Evening(RuleBasedStateMachine):
    @initialize(
        people=st.sampled_from([2, 3, 8]),
        rounds=st.sampled_from([None, 2]),
        delay=st.sampled_from([0, 800]),
    )
    def open(self, people, rounds, delay):
        self.savepoint = transaction.savepoint()
        game, guests = open_table(people, round_count=rounds, bot_delay_ms=delay)
        self.id = game.pk
        self.guests = {name: guests.get(name) or create_guest() for name in NAMES}

    @property
    def table(self):
        return get_current_game(self.id)

    def ask(self, service, guest, **more):
        """A refusal is an answer. Anything else that is raised fails the test."""
        with suppress(Refusal):
            service(game_id=self.table.pk, guest=guest, **more)

    @rule(names=st.lists(someone, min_size=1, max_size=3))
    def come(self, names):
        for name in names:
            self.ask(queueing.queue, self.guests[name], name=name)

    @rule(name=someone, service=st.sampled_from([queueing.sit_out, seats.leave, pauses.get_ready]))
    def say(self, name, service):
        self.ask(service, self.guests[name])

    @rule(changes=CHANGES, reverse=st.booleans())
    def change(self, changes, reverse):
        order = {"order": self.table.participant_ids[::-1]} if reverse else {}
        self.ask(host_actions.change_evening, self.table.evening.host, **changes, **order)

    @rule(on=st.booleans())
    def hold(self, on):
        self.ask(pauses.hold, self.table.evening.host, on=on)

    @rule(more=st.sampled_from([None, 1, 2]))
    def stop_or_play_on(self, more):
        if self.table.is_over:
            self.ask(host_actions.play_more, self.table.evening.host, round_count=more)
        else:
            self.ask(host_actions.stop, self.table.evening.host)

    @rule()
    def move(self):
        if (game := self.table).turn is not None:
            apply_move(game=game, move=first_move(game))

    @rule()
    def finish_the_round(self):
        self.end_the_pause()
        if self.table.turn is not None:
            play_round(self.table)

    @rule()
    def end_the_pause(self):
        if (game := self.table).paused:
            if game.evening.held:
                pauses.deal_now(game_id=game.pk, guest=game.evening.host)
            assert not (wait(game) if not game.evening.held else self.table).paused

    @invariant()
    def the_table_never_sticks(self):
        if (game := self.table).status != Status.PLAYING:
            return
        assert game.evening.host_id in [each.holder_id for each in game.everyone if each.holder_id]
        if game.paused:
            assert game.evening.held or game.due_at
        elif (seat := game.players[game.turn]).bot:
            assert game.due_at
        else:
            assert seat.holder_id

    @invariant()
    def the_sheet_adds_up(self):
        points, played = Counter(), Counter()
        for game in Game.objects.filter(evening=self.id):
            for result in (each for places in game.results for each in places):
                points[game.names[result["seat"]]] += result["points"]
                played[game.names[result["seat"]]] += 1
        game = self.table
        sheet = sheet_of(game)
        lines = {str(line.who): (line.points, line.rounds) for line in sheet.lines if line.rounds}
        assert lines == {name: (points[name], played[name]) for name in played}
        assert [each.number for each in sheet.rounds] == list(range(1, game.rounds_played + 1))
        assert game.points == [points[name] for name in game.names]

    @invariant()
    def each_sees_only_their_own_hand(self):
        game = self.table
        for name, guest in self.guests.items():
            own = [s.number for s in game.players if str(s) == name and not s.left]
            hand = [code for seat in own for code in to_codes(game.state.hands[seat])]
            assert sorted(GameView.of(game, guest).to_json()["hand"]) == sorted(hand)

    def teardown(self):
        if hasattr(self, "savepoint"):
            found = [
                str(each)
                for game in Game.objects.filter(evening=self.id)
                for each in differences(game)
            ]
            transaction.savepoint_rollback(self.savepoint)
            assert found == []


@pytest.mark.django_db
@pytest.mark.parametrize("evenings", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_whatever_people_do(evenings):
    chosen = settings(
        max_examples=evenings, stateful_step_count=30, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(Evening, settings=chosen)
