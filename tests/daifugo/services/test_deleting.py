"""A deletion hides at once, and is purged in short steps that may be cut off anywhere."""

from collections import deque
from itertools import islice, pairwise

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from config.core.accounts.guests import create_guest, delete_guest
from config.core.hosting import purging
from daifugo import engine
from daifugo.clubs.services.deleting import delete_club
from daifugo.models import DealtCard, Evening, Game, Move
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.services.deleting import delete_game
from daifugo.services.evenings.call_links import set_call_link
from daifugo.services.evenings.host_actions import stop
from daifugo.services.rule_sets import save_rule_set
from daifugo.services.seats import leave
from tests.support.clients import api_client
from tests.support.clubs import Circle
from tests.support.evenings import open_table, play_round, short_deals
from tests.support.played import played_out

pytestmark = pytest.mark.django_db


@pytest.fixture
def served(monkeypatch, django_capture_on_commit_callbacks):
    """Does something as a server's request would, and leaves the purger's share undone."""
    monkeypatch.setattr(purging, "wake_purger", lambda: None)
    monkeypatch.setattr(purging, "backlog", deque())

    def serve(service, **named):
        with django_capture_on_commit_callbacks(execute=True):
            service(**named)

    return serve


def rows():
    return {model._meta.label: model._base_manager.count() for model in apps.get_models()}


def sweep():
    deque(purging.steps_from(purging.leftovers), maxlen=0)


def test_a_game_is_gone_from_every_way_in_before_any_row_is(guest, owner, client, served):
    game = played_out(guest)
    served(delete_game, game_id=game.pk, guest=guest)
    assert Move.objects.count() == game.move_count
    api, page = f"/api/v1/daifugo/games/{game.pk}/", game.get_absolute_url()
    for path in (api, f"{api}moves/", f"{api}record/", f"{api}sheet/", f"{api}rounds/1/"):
        assert owner.get(path).status_code == 404, path
    assert client.get(page).status_code == 404
    assert owner.get("/api/v1/daifugo/games/").json()["results"] == []


def test_no_step_takes_more_than_its_share_of_rows(guest, served):
    game = played_out(guest, round_count=5)
    served(delete_game, game_id=game.pk, guest=guest)
    left = [Move.objects.count() + DealtCard.objects.count()]
    left += (Move.objects.count() + DealtCard.objects.count() for _ in purging.backlog[0])
    assert left[0] > 2 * purging.LEAVES
    assert max(before - after for before, after in pairwise(left)) <= purging.LEAVES
    assert left[-1] == Game._base_manager.count() == 0


def test_hiding_costs_the_same_however_long_the_game(guest, served):
    def queries(rounds):
        game = played_out(guest, round_count=rounds)
        with CaptureQueriesContext(connection) as asked:
            served(delete_game, game_id=game.pk, guest=guest)
        return len(asked)

    assert queries(1) == queries(3)


@pytest.mark.parametrize("steps_taken", [0, 2, 5])
def test_a_guests_deletion_that_is_cut_off_is_finished_by_the_sweep(served, steps_taken):
    before, guest = rows(), create_guest()
    played_out(guest, players=2)
    saved = save_rule_set(owner=guest, name="Ours", rules=engine.rules_for("party"))
    owner = api_client(guest)
    served(delete_guest, guest=guest)

    assert owner.get("/api/v1/daifugo/games/").status_code == 401
    assert api_client().get(saved.get_absolute_url()).status_code == 404
    assert not Game.objects.exists()
    assert len(list(islice(purging.backlog[0], steps_taken))) == steps_taken
    assert rows() != before
    sweep()
    assert rows() == before


def test_so_is_one_that_stopped_before_the_name_was_taken_off():
    with short_deals():
        game, guests = open_table()
        play_round(game)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(purging, "now", lambda steps: None)
        delete_guest(guest=guests["Ben"])
    sweep()
    game = get_game(game.pk)
    assert "Ben" not in game.names
    assert not User.objects.filter(pk=guests["Ben"].pk).exists()
    assert not list(differences(game))


def test_a_hosts_call_link_goes_with_them_from_an_evening_that_is_over():
    with short_deals():
        game, guests = open_table()
    set_call_link(game_id=game.pk, guest=guests["Aki"], call_link="https://example.com/aki")
    stop(game_id=game.pk, guest=guests["Aki"])
    delete_guest(guest=guests["Aki"])
    assert get_game(game.pk).evening.call_link == ""


@pytest.mark.parametrize(("who", "left"), [("Aki", ""), ("Ben", "https://example.com/aki")])
def test_in_mid_evening_a_call_link_goes_with_its_host_alone(who, left):
    game, guests = open_table()
    set_call_link(game_id=game.pk, guest=guests["Aki"], call_link="https://example.com/aki")
    delete_guest(guest=guests[who])
    evening = get_game(game.pk).evening
    assert (evening.call_link, evening.host_id is None) == (left, False)


@pytest.mark.parametrize(("who", "left"), [("Aki", ""), ("Ben", "https://example.com/aki")])
def test_a_call_link_stays_its_givers_once_another_is_the_host(who, left):
    game, guests = open_table()
    set_call_link(game_id=game.pk, guest=guests["Aki"], call_link="https://example.com/aki")
    assert leave(game_id=game.pk, guest=guests["Aki"]).evening.host == guests["Ben"]
    delete_guest(guest=guests[who])
    assert Evening._base_manager.get(pk=game.evening_id).call_link == left


def test_a_club_is_hidden_and_then_purged(client, served):
    before, circle = rows(), Circle()
    circle.enter("Aki Ben Chie")
    link = circle.club.get_absolute_url()
    served(delete_club, club_id=circle.id)
    assert client.get(link).status_code == 404
    assert rows()["clubs.Club"] == 1
    sweep()
    assert rows() == before | {"auth.User": before["auth.User"] + len(circle.guests)}
