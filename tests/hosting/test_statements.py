"""The plain statements, held to what the ORM does."""

from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.forms import model_to_dict
from django.utils import timezone

from config.core.hosting import statements
from daifugo.models import Game, Seat
from daifugo.selectors.games import games_with_seats, versions_of
from tests.support.played import in_second_round, new_game


@pytest.mark.parametrize("times", [1, 4])  # PostgreSQL prepares a statement that is repeated.
def test_rows_are_those_that_the_orm_reads(guest, times):
    games = [in_second_round(guest).pk, new_game(guest).pk]
    asked = [(User, "username", [guest.username]), (Game, "id", games), (Seat, "game", games)]
    for model, key, among in asked * times:
        found = {row.pk: model_to_dict(row) for row in statements.rows(model, key, among)}
        wanted = model.objects.filter(**{f"{key}__in": among})
        assert found == {row.pk: model_to_dict(row) for row in wanted} != {}


def test_a_game_that_is_gone_is_left_out(guest):
    game = new_game(guest)
    assert versions_of([game.pk, uuid4()]) == {game.pk: game.version}
    [found] = games_with_seats([game.pk, uuid4()]).values()
    assert found.names == game.names
    assert games_with_seats([]) == {}


def test_an_update_holds_to_its_conditions(guest):
    game = new_game(guest)
    changes = {"recent": [{"name": "あ'%s"}], "snapshot": None, "deadline": timezone.now()}
    assert statements.update(Game, changes, id=game.pk, version=game.version + 1) == 0
    assert statements.update(Game, changes, id=game.pk, version=game.version) == 1
    assert Game.objects.filter(snapshot__isnull=True).values(*changes).get() == changes
