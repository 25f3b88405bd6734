import json
import re
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.utils import timezone

from config.core.accounts import exporting
from config.core.accounts.guests import delete_guest
from config.core.accounts.joining import join_guests
from config.core.errors import busy
from config.core.hosting import pool
from config.core.models import Device
from daifugo import limits
from daifugo.bots.loading import compiler
from daifugo.engine import Move
from daifugo.learning.models import Exercise
from daifugo.models import Seat
from daifugo.services.branches import branch
from daifugo.services.deleting import delete_game
from tests.support.clients import Visitor
from tests.support.played import after, cards_on, import_as, new_game, played_on
from tests.support.reviews import judge_as, reviewed

pytestmark = pytest.mark.django_db
# Aki's first decision is move 4, after Ben has passed Cy the 4 of hearts. She plays her king.
HANDS = [["H7", "H4", "HA"], ["C3", "C5"], ["S9", "D10", "DJ", "DQ", "DK"]]
PLACES = {"play S9": 1.2, "play D10": 1.22, "play DK": 1.9}


@pytest.fixture
def player():
    return Visitor()


@pytest.fixture
def judged(monkeypatch):
    return judge_as(monkeypatch, PLACES)


def game_of(guest):
    game = new_game(
        guest, ("Ben", "Cy", "Aki"), rules={"seven_pass": True}, deals=[HANDS], leader=0
    )
    Seat.objects.filter(game=game).update(sharer=True)
    Seat.objects.filter(game=game, number=2).update(sharer=False)
    game = after(game, "play H7", "give H4", "pass", "play DK", "play HA", "pass", "pass")
    return after(game, "play C3", "pass", "play H4", "pass", "play C5")


@pytest.fixture
def url(player, judged):
    reviewed(game_of(player.guest), player.guest, seat=2)
    judged.clear()
    return Exercise.objects.get(number=4).get_absolute_url()


def answer(player, url, text, version=None):
    version = version or re.search(r'data-version="(\d+)"', player.get(url).text)[1]
    move = Move.parse(text)
    fields = {"action": move.action.value, "cards": " ".join(move.words), "seat": 2}
    return player.post(
        f"{url}move/", fields | {"version": version}, headers={"X-Requested-With": "fetch"}
    )


def test_an_exercise_shows_what_its_player_saw_and_to_nobody_else(player, url):
    assert url in player.get("/practice/").text
    assert "Practise your mistakes" in player.get("/").text
    for route in ("fragment/", "panels/log/"):
        assert cards_on(player.get(url + route)) - set(HANDS[2]) == {"H7"}
    assert "Ben" in player.get(url).text
    assert player.get(f"{url}hint/").status_code == 403
    assert Visitor().get(url).status_code == 404


@pytest.mark.parametrize("move", ["play S9", "play D10"])
def test_any_move_within_the_noise_of_the_best_ends_it(player, url, judged, move):
    assert "Right!" in answer(player, url, move).text
    assert "Right!" in player.get(url).text
    assert (Exercise.objects.get(number=4).due_at, judged) == (None, [])
    assert answer(player, url, move, version=1).json()["code"] == "stale_version"
    assert answer(player, url, move).json()["code"] == "round_over"


@pytest.mark.parametrize(("place", "said"), [(1.21, "Right!"), (1.6, "There is a better move")])
def test_a_move_that_the_review_left_out_is_played_out_now(player, url, monkeypatch, place, said):
    sent = judge_as(monkeypatch, PLACES | {"play DK": 1.23}, unlisted=place)
    assert said in answer(player, url, "play DJ").text
    assert re.search(rf"Played.*?{place:.2f}", player.get(url).text, re.S)
    assert sent == ["play DJ"]
    exercise = Exercise.objects.get(number=4)
    assert exercise.judged_among.pop(1 if place < 1.22 else 2)["expected_place"] == place
    assert exercise.judged_among == exercise.candidates  # The game's move is still a mistake.


def test_an_answer_that_is_illegal_or_cannot_be_judged_costs_nothing(player, url, monkeypatch):
    monkeypatch.setattr(pool.reviews, "run", Mock(side_effect=busy()))
    assert answer(player, url, "play DJ").status_code == 503
    monkeypatch.setattr(compiler, "_installed", False)
    assert answer(player, url, "play DJ").json()["code"] == "no_numba"
    assert "cannot run Numba" in player.get("/practice/").text
    assert answer(player, url, "play HA").json()["code"] == "not_in_hand"
    assert Exercise.objects.get(number=4).is_due


def test_a_miss_comes_back_at_growing_intervals(player, url):
    row, waits = Exercise.objects.filter(number=4), []
    for _ in range(6):
        assert "There is a better move" in answer(player, url, "play DK").text
        assert url not in player.get("/practice/").text
        waits.append(round((row.get().due_at - timezone.now()) / timedelta(days=1)))
        row.update(due_at=timezone.now())
        assert "Find the best move" in player.get(url).text
    assert waits == [1, 3, 7, 14, 30, 30]
    assert "Right!" in answer(player, url, "play S9").text


@pytest.mark.parametrize("column", ["automatic", "stand_in"])
def test_a_move_that_was_made_for_the_player_is_no_exercise(player, judged, column):
    game = game_of(player.guest)
    game.moves.update(**{column: True})
    reviewed(game, player.guest, seat=2)
    assert not Exercise.objects.exists()


def test_nor_is_a_sharers_an_imports_or_a_branchs(player, judged):
    game, guest = game_of(player.guest), player.guest
    record = player.get(f"/api/v1/daifugo/games/{game.pk}/record/").json()
    copies = import_as(guest, record), branch(game_id=game.pk, guest=guest, after_move=4, seat=2)
    Seat.objects.update(sharer=False)
    Seat.objects.filter(game=game).update(sharer=True)
    for each in (game, *map(played_on, copies)):
        assert reviewed(each, guest, seat=2).findings[0]["places_lost"] == 0.7
    assert not Exercise.objects.exists()


def test_the_page_knows_what_to_say_while_a_move_is_judged(player, url):
    assert '"awaiting": "Working out how good your move is' in player.get(url).text


def test_only_the_latest_are_kept(player, url, monkeypatch):
    monkeypatch.setattr(limits, "EXERCISES_PER_GUEST", Exercise.objects.count())
    reviewed(game := game_of(player.guest), player.guest, seat=2)
    assert {each.game for each in Exercise.objects.all()} == {game}


def test_exercises_follow_their_guest_and_go_with_them_or_the_game(player, url, admin_client):
    exercise, kept = Exercise.objects.get(number=4), Visitor()
    assert admin_client.get(f"/admin/learning/exercise/{exercise.pk}/change/").status_code == 200
    assert admin_client.get("/admin/learning/exercise/").status_code == 200
    guest = kept.guest
    join_guests(
        device=Device.objects.get(guest=guest), other=Device.objects.get(guest=player.guest)
    )
    assert kept.get(url).status_code == 200
    assert "learning.exercise" in json.loads(exporting._written(guest.pk))
    reviewed(game_of(guest), guest, seat=2)
    delete_game(game_id=exercise.game_id, guest=guest)
    assert kept.get(url).status_code == 404
    delete_guest(guest=guest)
    assert not Exercise.objects.exists()
