"""Parts of the table are drawn once for everyone at it. None may carry one viewer's secrets."""

import re
from random import Random

import pytest
from django.test.signals import template_rendered
from django.utils import translation
from django.utils.html import escape

from config.core.accounts.guests import create_guest
from daifugo import bots, engine
from daifugo.models import Seat
from daifugo.pages.table import regions
from daifugo.pages.table.board import Board
from daifugo.pages.table.fragments import fragment_of
from daifugo.pages.table.scene import Scene
from daifugo.selectors.games import get_game
from daifugo.services.moves import apply_move
from daifugo.services.seats import set_away
from tests.support.played import in_second_round, new_game


def drawn(game, viewer):
    """Without the one thing that depends on the time."""
    return re.sub(r'data-patience="\d+"', "", fragment_of(Scene(game, viewer)))


@pytest.mark.parametrize("order", [1, -1])
def test_each_viewer_gets_what_they_would_get_alone(guest, order):
    game, friend = in_second_round(guest), create_guest()
    Seat.objects.filter(game=game, number=1).update(guest=friend)
    game = get_game(game.pk)
    viewers = [(each, language) for each in (guest, friend, None) for language in ("en", "ja")]

    def fragment(viewer, language, *, alone):
        if alone:
            regions.clear_cache()
        with translation.override(language):
            return drawn(game, viewer)

    alone = {viewer: fragment(*viewer, alone=True) for viewer in viewers}
    assert "ace of clubs" in alone[friend, "en"].lower()
    assert "ace of clubs" not in alone[None, "en"].lower()
    regions.clear_cache()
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
    in_turn = [drawn(state, guest) for state in states]
    for state, fragment in zip(states, in_turn, strict=True):
        regions.clear_cache()
        assert drawn(state, guest) == fragment


def test_a_second_viewer_has_only_their_own_side_drawn(guest):
    friend, game = create_guest(), new_game(guest, ("Aki", "Ben", "Chie"))
    Seat.objects.filter(game=game, number=1).update(guest=friend)
    game = get_game(game.pk)
    board = Board(game)
    regions.clear_cache()
    fragment_of(Scene(game, None), board)
    drawn_now = []

    def note(template, **signal):
        drawn_now.append(template.name.removeprefix("daifugo/table/").removesuffix(".html"))

    template_rendered.connect(note)
    fragment_of(Scene(game, friend), board)
    template_rendered.disconnect(note)
    assert {"hand"} <= set(drawn_now) <= {"live", "hand", "notes", "controls/playing"}


def test_a_name_is_escaped_wherever_it_is_shown(guest):
    names = ("<i>'{0}\\1", "<q>Ben", "<u>Chie")
    game = new_game(guest, names)
    view = engine.view_of(game.state, game.turn)
    game = apply_move(game=game, move=bots.BOTS["easy"](view, (), Random(0), bots.Budget()))
    shown = drawn(game, None)
    # Each is named by their seat and in the score; the one who played, by the pile and the log too.
    assert sorted(shown.count(escape(name)) for name in names) == [2, 2, 4]
    assert not any(each in shown for each in (*names, "\0", "><</span>"))
