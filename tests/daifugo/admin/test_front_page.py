from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from config.core.accounts.guests import create_guest
from daifugo.models import Game, Placing
from daifugo.services.evenings import presence
from tests.support.admin import page_of, staff_client
from tests.support.played import in_second_round, new_game


def figures(client):
    context = client.get("/admin/").context
    return context["tables"], context["people"], context["rounds"]


def test_it_leads_with_what_is_happening(admin_client, guest):
    assert figures(admin_client) == (0, 0, 0)
    games = [in_second_round(guest), new_game(guest), new_game(create_guest(), ("<Chie>", "Dai"))]
    assert figures(admin_client) == (3, 4, 1)
    page = admin_client.get("/admin/").text
    assert "&lt;Chie&gt;, Dai" in page
    assert sorted(games, key=lambda game: page.index(page_of(game))) == games[::-1]
    Game.objects.update(imported=True)
    assert figures(admin_client) == (0, 0, 0)


def test_a_still_table_is_open_only_while_someone_is_at_it(admin_client, guest):
    game, _left_behind = new_game(guest), new_game(guest)
    Game.objects.update(updated_at=timezone.now() - timedelta(minutes=11))
    presence.attend(game=game, guest_id=guest.pk)
    assert figures(admin_client)[0] == 1


@pytest.mark.parametrize(("offset", "today"), [("0", (2, 1)), ("540", (0, 0)), ("x", (2, 1))])
def test_today_is_the_admins_own(admin_client, guest, monkeypatch, offset, today):
    in_second_round(guest)
    played = datetime(2020, 1, 1, 14, 59, tzinfo=UTC)
    Game.objects.update(updated_at=played)
    Placing.objects.update(ended_at=played)
    monkeypatch.setattr(timezone, "now", lambda: played + timedelta(minutes=2))
    admin_client.cookies["utc_offset"] = offset
    assert figures(admin_client)[1:] == today


def test_only_staff_who_may_view_games_are_shown_it(guest):
    new_game(guest, ("Chie", "Dai"))
    assert "Chie" in staff_client("view_game").get("/admin/").text
    assert "Chie" not in staff_client("view_club").get("/admin/").text
