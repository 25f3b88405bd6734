from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.accounts.guests import create_guest
from daifugo.models import Evening
from daifugo.selectors.games import get_game
from daifugo.services import seats
from daifugo.services.evenings import host_role, presence
from daifugo.services.moves import make_move
from tests.support.clients import api_client
from tests.support.evenings import first_move, open_table

pytestmark = pytest.mark.django_db


def host_after(game, seconds):
    host_role.pass_overdue(now=timezone.now() + timedelta(seconds=seconds))
    return get_game(game.pk).evening.host


def test_it_passes_after_an_unanswered_minute_and_returns_with_the_host():
    game, guests = open_table(turn_seconds=30)
    url = f"/api/v1/daifugo/games/{game.pk}/"
    aki, ben, chie = map(api_client, guests.values())
    assert api_client(create_guest()).post(f"{url}host/ask/").status_code == 403
    assert not ben.post(f"{url}host/ask/").json()["host"]
    assert chie.post(f"{url}host/ask/").json()["code"] == "already_asked"
    assert chie.get(f"{url}host/").json()["asked_by"] == "Ben"
    assert host_after(game, 55) == guests["Aki"]

    Evening.objects.update(host_passes_at=timezone.now())  # A read is enough, with no server.
    assert ben.get(url).json()["host"]
    assert ben.post(f"{url}seats/0/away/", {"away": True}).status_code == 200
    chie.post(f"{url}host/ask/")
    assert host_after(game, 61) == guests["Chie"]
    assert aki.get(url).json()["host"]
    assert chie.post(f"{url}stop/").status_code == 403


@pytest.mark.parametrize(("answer", "host"), [(host_role.keep, "Aki"), (host_role.give, "Ben")])
def test_an_answer_settles_it(answer, host):
    game, guests = open_table()
    host_role.ask(game_id=game.pk, guest=guests["Ben"])
    answer(game_id=game.pk, guest=guests["Aki"])
    host_role.welcome_back(game=get_game(game.pk), guest=guests["Aki"])
    assert host_after(game, 61) == guests[host]


def test_an_unattended_page_does_not_bring_it_back_but_a_move_does():
    game, guests = open_table()
    presence.attend(game=game, guest_id=guests["Aki"].pk)
    host_role.ask(game_id=game.pk, guest=guests["Ben"])
    host_after(game, 61)
    game = host_role.welcome_back(game=get_game(game.pk), guest=guests["Aki"])
    assert game.evening.is_host(guests["Ben"])
    game = make_move(game_id=game.pk, guest=guests["Aki"], move=first_move(game))
    assert game.evening.is_host(guests["Aki"])


def test_it_goes_to_nobody_who_has_left():
    game, guests = open_table()
    host_role.ask(game_id=game.pk, guest=guests["Chie"])
    seats.leave(game_id=game.pk, guest=guests["Chie"])
    assert host_after(game, 61) == guests["Aki"]
    host_role.ask(game_id=game.pk, guest=guests["Ben"])
    host_after(game, 61)
    game = seats.leave(game_id=game.pk, guest=guests["Aki"])
    assert host_role.welcome_back(game=game, guest=guests["Aki"]).evening.is_host(guests["Ben"])
