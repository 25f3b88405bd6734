"""Parts of the table are drawn once for everyone at it. None may carry one viewer's secrets."""

import pytest
from django.core.cache import cache
from django.utils import translation

from config.core.guests import create_guest
from daifugo.models import Seat
from daifugo.pages.scene import Scene
from daifugo.selectors import get_game
from tests.support.played import in_second_round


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
