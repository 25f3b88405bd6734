import io
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.core import command, housekeeping
from config.core.accounts import device_links, pruning, tokens
from config.core.accounts.guests import create_guest
from config.core.hosting import purging
from config.core.models import Device, DeviceLink, Housekeeping
from daifugo import engine
from daifugo.learning.models import Attempt
from daifugo.live.purger import Purger
from daifugo.services import games, rule_sets, seats
from katas.bowling.services.scorecards import start_scorecard
from tests.support.clients import Visitor, device_of


@pytest.fixture
def prune(db, monkeypatch):
    monkeypatch.setattr(command, "prepare_database", lambda: None)

    def run(*flags):
        call_command("prune_guests", *flags, stdout=(said := io.StringIO()))
        return said.getvalue()

    return run


def test_only_guests_with_nothing_to_lose_go(prune, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    kept = [create_guest() for _ in range(7)]
    host, friend, bowler, author, disabled, programmer, traveller = kept
    idle = [create_guest() for _ in range(3)]
    rules = engine.rules_for("basic")
    game = games.create_game(host=host, seats=[games.SeatPlan()] * 2, rules=rules)
    seats.join(game_id=game.pk, guest=friend, name="Ben")
    start_scorecard(guest=bowler, names=["Chie"])
    rule_sets.save_rule_set(owner=author, name="Ours", rules=rules)
    User.objects.filter(pk=disabled.pk).update(is_active=False)
    tokens.issue_token(guest=programmer)
    for guest in (traveller, traveller, idle[0]):
        device_of(guest)
    device_links.issue_link(guest=idle[1])
    admin = User.objects.create_superuser("guest-admin")
    assert prune("--days=0") == "Guests deleted: 3\n"
    assert set(User.objects.all()) == {*kept, admin}


def test_new_guests_are_spared_and_a_dry_run_deletes_none(prune):
    old, new = create_guest(), create_guest()
    User.objects.filter(pk=old.pk).update(date_joined=timezone.now() - timedelta(days=31))
    assert prune("--dry-run") == "Guests that would be deleted: 1\n"
    assert User.objects.count() == 2
    prune()
    assert list(User.objects.all()) == [new]


def absent_guests(count, days=31):
    guests = [create_guest() for _ in range(count)]
    then = timezone.now() - timedelta(days=days)
    User.objects.filter(pk__in=[guest.pk for guest in guests]).update(date_joined=then)
    return guests


def test_a_visit_starts_the_days_afresh(prune):
    visitor, long_ago = Visitor(), timezone.now() - timedelta(days=31)
    guest = visitor.guest
    User.objects.update(date_joined=long_ago)
    Device.objects.update(last_seen=long_ago)
    assert prune("--dry-run").endswith(": 1\n")
    visitor.get("/")
    prune()
    assert list(User.objects.all()) == [guest]


def test_any_apps_row_keeps_a_guest(prune):
    learner, _idle = absent_guests(2)
    Attempt.objects.create(guest=learner, drill="lesson")
    prune()
    assert list(User.objects.all()) == [learner]


def test_the_purger_prunes_by_itself_and_erases_what_has_expired(guest):
    absent_guests(2)
    past = timezone.now() - timedelta(minutes=16)
    device_links.issue_link(guest=guest)
    DeviceLink.objects.update(expires_at=past)
    for key, expiry in (("old", past), ("new", past + timedelta(days=1))):
        Session.objects.create(session_key=key, expire_date=expiry)
        AccessAttempt.objects.create(username=key, failures_since_start=1)
    AccessAttempt.objects.filter(username="old").update(attempt_time=past)
    purger = Purger()
    while purger.tick() == 0:
        pass
    assert not purging.backlog
    assert (list(User.objects.all()), Housekeeping.objects.get().pruned) == ([guest], 2)
    assert (Session.objects.get().pk, AccessAttempt.objects.get().username) == ("new", "new")
    assert not DeviceLink.objects.exists()


def test_one_process_does_it_and_another_takes_over_if_that_stops(db, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    absent_guests(5)
    next(housekeeping.when_due())
    with CaptureQueriesContext(connection) as queries:
        assert list(housekeeping.when_due()) == []
    assert [query["sql"].split()[0] for query in queries] == ["SELECT"]
    assert User.objects.count() == 3

    later = timezone.now() + housekeeping.LEASE
    monkeypatch.setattr(timezone, "now", lambda: later)
    list(housekeeping.when_due())
    assert (User.objects.count(), Housekeeping.objects.get().due_at) == (
        0,
        later + timedelta(days=1),
    )


@pytest.mark.parametrize(("days", "left"), [(None, 2), (60, 1), (30, 0)])
def test_the_setting_gives_the_days_or_turns_it_off(db, settings, days, left):
    settings.PRUNE_DAYS = days
    absent_guests(1, days=31), absent_guests(1, days=61)
    list(housekeeping.when_due())
    assert User.objects.count() == left
