"""Parts of the table are drawn once for everyone at it. None may carry one viewer's secrets."""

from random import Random

import pytest
from django.core.cache import cache
from django.utils import translation

from config.core.guests import create_guest
from daifugo import bots, engine
from daifugo.models import Seat
from daifugo.pages.scene import Scene
from daifugo.selectors import get_game
from daifugo.services.moves import apply_move
from daifugo.services.seats import set_away
from tests.support.played import in_second_round, new_game


@pytest.mark.parametrize("order", [1, -1])
def test_each_viewer_gets_what_they_would_get_alone(guest, order):
    game, friend = in_second_round(guest), create_guest()
    Seat.objects.filter(game=game, number=1).update(guest=friend)
    game = get_game(game.pk)
    viewers = [(each, language) for each in (guest, friend, None) for language in ("en", "ja")]

    def fragment(viewer, language, *, alone):
        if alone:
            cache.clear()
        with translation.override(language):
            return Scene(game, viewer).fragment()

    alone = {viewer: fragment(*viewer, alone=True) for viewer in viewers}
    assert "ace of clubs" in alone[friend, "en"].lower()
    assert "ace of clubs" not in alone[None, "en"].lower()
    cache.clear()
    assert {viewer: fragment(*viewer, alone=False) for viewer in viewers[::order]} == alone


def test_nothing_drawn_for_an_earlier_move_is_shown_stale(guest):
    friend, game = create_guest(), new_game(guest, ("Aki", "Ben", "Chie"), round_count=2)
    Seat.objects.filter(game=game, number__gt=0).update(guest=friend)
    states = [get_game(game.pk)]
    states += [set_away(game_id=game.pk, guest=guest, seat=0, away=on) for on in (True, False)]
    while states[-1].round == 1:
        view = engine.view_of(states[-1].state, states[-1].turn)
        move = bots.BOTS["easy"](view, (), Random(0), bots.Budget())
        states.append(apply_move(game=states[-1], move=move))
    in_turn = [Scene(state, guest).fragment() for state in states]
    for state, fragment in zip(states, in_turn, strict=True):
        cache.clear()
        assert Scene(state, guest).fragment() == fragment
