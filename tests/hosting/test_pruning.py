import io
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from config.core import command
from config.core.accounts import devices, pruning, tokens
from config.core.accounts.guests import create_guest
from daifugo import engine
from daifugo.services import games, rule_sets, seats
from katas.bowling.services.scorecards import start_scorecard


@pytest.fixture
def prune(db, monkeypatch):
    monkeypatch.setattr(command, "prepare_database", lambda: None)

    def run(*flags):
        call_command("prune_guests", *flags, stdout=(said := io.StringIO()))
        return said.getvalue()

    return run


def test_only_guests_who_own_nothing_go(prune, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    host, friend, bowler, author, disabled, *idle = [create_guest() for _ in range(8)]
    rules = engine.rules_for("basic")
    game = games.create_game(host=host, seats=[games.SeatPlan()] * 2, rules=rules)
    seats.join(game_id=game.pk, guest=friend, name="Ben")
    start_scorecard(guest=bowler, names=["Chie"])
    rule_sets.save_rule_set(owner=author, name="Ours", rules=rules)
    User.objects.filter(pk=disabled.pk).update(is_active=False)
    tokens.issue_token(guest=idle[0])
    devices.issue_link(guest=idle[1])
    admin = User.objects.create_superuser("guest-admin")
    assert prune("--days=0") == "Guests deleted: 3\n"
    assert set(User.objects.all()) == {host, friend, bowler, author, disabled, admin}


def test_new_guests_are_spared_and_a_dry_run_deletes_none(prune):
    old, new = create_guest(), create_guest()
    User.objects.filter(pk=old.pk).update(date_joined=timezone.now() - timedelta(days=31))
    assert prune("--dry-run") == "Guests that would be deleted: 1\n"
    assert User.objects.count() == 2
    prune()
    assert list(User.objects.all()) == [new]
