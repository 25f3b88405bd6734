from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from config.core.admin import search
from daifugo import engine
from daifugo.admin import history
from daifugo.models import Evening, Game, Move
from daifugo.services.rule_sets import save_rule_set
from tests.support.played import (
    DEALS,
    FIRST_ROUND,
    FIRST_ROUND_CARDS,
    after,
    cards_on,
    in_second_round,
    new_game,
    played_out,
)

LIST = "/admin/daifugo/game/"


def page_of(game):
    return f"{LIST}{game.pk}/change/"


def listed(client, **query):
    return list(client.get(LIST, query).context["cl"].result_list)


def queries_for(client, url):
    client.get(url)
    with CaptureQueriesContext(connection) as captured:
        assert client.get(url).status_code == 200
    return [query["sql"] for query in captured]


def test_only_staff_get_in(client, guest):
    game = new_game(guest)
    client.force_login(guest)
    for url in (LIST, page_of(game), page_of(game) + "?reveal"):
        assert client.get(url).url.startswith("/admin/login/")


@pytest.mark.parametrize("few", [1, 500], ids=["common names", "rare names"])
def test_search_and_filters_find_games(admin_client, guest, monkeypatch, few):
    monkeypatch.setattr(search, "FEW_ROWS", few)
    old = after(
        new_game(guest, ("Chie", "Daniel"), "party", deals=DEALS[:1], leader=0), *FIRST_ROUND
    )
    Game.objects.update(preset="party", created_at=timezone.now() - timedelta(days=30))
    new = new_game(guest, rules={"coup": True})
    assert listed(admin_client) == [new, old]
    assert listed(admin_client, q="ANIE") == listed(admin_client, q=str(old.pk)) == [old]
    assert listed(admin_client, q=str(new.pk)[:8]) == [new]
    assert listed(admin_client, q=guest.username) == [new, old]
    assert listed(admin_client, status__exact="finished") == [old]
    assert listed(admin_client, player="Ben") == [new]
    assert listed(admin_client, player="Nobody") == []
    assert listed(admin_client, created_at__gte=timezone.now() - timedelta(days=7)) == [new]
    assert listed(admin_client, preset="party") == listed(admin_client, option="suit_lock") == [old]
    assert listed(admin_client, preset="house") == [new]


def test_a_games_page_shows_seats_rules_results_and_links_to_each_finished_move(
    admin_client, guest
):
    game = in_second_round(guest, names=("<b>Aki", "Ben"))
    html = admin_client.get(page_of(game)).content.decode()
    for text in ("&lt;b&gt;Aki", guest.username, "8-cut", "One joker", "was left holding cards"):
        assert text in html
    assert "<b>Aki" not in html
    links = [f'/replay/1/?move={number}"' in html for number in (1, 2, 3)]
    assert (links, "/replay/2/" in html) == ([True] * 3, False)


def test_unfinished_rounds_show_only_what_was_played_until_revealed(admin_client, guest):
    game = after(in_second_round(guest), "play C6")
    assert cards_on(admin_client.get(page_of(game))) == FIRST_ROUND_CARDS | {"C6"}
    every_card = {card for deal in DEALS for hand in deal for card in hand}
    assert cards_on(admin_client.get(page_of(game) + "?reveal")) == every_card


def test_no_other_page_shows_a_card_or_when_the_server_will_act(admin_client, guest):
    game = in_second_round(guest)
    Game.objects.update(due_at=timezone.now().replace(year=2084, day=1))
    for url in (LIST, f"{LIST}{game.pk}/delete/", f"{LIST}{game.pk}/history/", page_of(game)):
        page = admin_client.get(url)
        assert page.status_code == 200
        assert cards_on(page) <= FIRST_ROUND_CARDS
        assert b"2084" not in page.content.replace(str(game.pk).encode(), b"").replace(
            guest.username.encode(), b""
        )
        assert b"Dealt card" not in page.content


@pytest.mark.parametrize(
    "lookup", ["snapshot__icontains", "recent__icontains", "due_at__isnull", "rounds__dealt__card"]
)
def test_the_list_cannot_be_asked_about_secrets(admin_client, lookup):
    assert admin_client.get(LIST, {lookup: "1"}).status_code == 400


@pytest.mark.parametrize(
    "query", [{"option": "x__y"}, {"player": "\0"}, {"p": "9" * 30}, {"p": "-1"}]
)
def test_a_mangled_address_does_not_crash_the_list(admin_client, query):
    assert admin_client.get(LIST, query).status_code in (200, 302)


def test_history_is_read_only_but_a_whole_game_can_be_deleted(admin_client, guest):
    game = in_second_round(guest)
    form = {"status": "finished", "seats-TOTAL_FORMS": 0, "seats-INITIAL_FORMS": 0}
    assert admin_client.post(page_of(game), form).status_code == 302
    assert Game.objects.values_list("status", "version").get() == ("playing", game.version)
    assert admin_client.get(f"{LIST}add/").status_code == 403
    admin_client.post(f"{LIST}{game.pk}/delete/", {"post": "yes"})
    assert (Game.objects.count(), Move.objects.count()) == (0, 0)


def test_queries_do_not_grow_with_the_rows(admin_client, guest):
    short = in_second_round(guest)
    few = len(queries_for(admin_client, LIST)), len(queries_for(admin_client, page_of(short)))
    long = played_out(guest, players=3, round_count=2)
    many = len(queries_for(admin_client, LIST)), len(queries_for(admin_client, page_of(long)))
    assert few == many


def test_a_long_history_is_paged_by_rounds_and_keeps_its_secrets(admin_client, guest, monkeypatch):
    monkeypatch.setattr(history, "MOVES_A_PAGE", 3)
    game = in_second_round(guest)

    def rounds(**query):
        return [each.number for each in admin_client.get(page_of(game), query).context["sheets"]]

    assert (rounds(), rounds(round=1), rounds(round=99), rounds(round="x")) == ([2], [1], [3], [2])
    assert cards_on(admin_client.get(page_of(game), {"round": 3})) == set()
    assert "?reveal=1&amp;round=3#" in admin_client.get(page_of(game), {"reveal": 1}).text


def test_a_long_evening_lists_the_games_around_this_one(admin_client, guest):
    first = new_game(guest)
    fields = {"evening": first.evening, "rules": {}}
    later = Game.objects.bulk_create(Game(number=n + 1, **fields) for n in range(1, 30))
    html = admin_client.get(page_of(first)).text
    assert [page_of(game) in html for game in later] == [True] * 10 + [False] * 19
    assert "The evening has 30 games." in html


def test_the_list_counts_only_a_few_pages_ahead(admin_client, guest):
    evening = Evening.objects.create(host=guest)
    Game.objects.bulk_create(Game(evening=evening, number=n, rules={}) for n in range(320))
    about_games = [sql for sql in queries_for(admin_client, LIST) if '"daifugo_game"' in sql]
    assert len(about_games) == 2
    assert all("LIMIT" in sql for sql in about_games)
    assert "250 games or more" in admin_client.get(LIST).text
    assert "320 games\n" in admin_client.get(LIST, {"p": 5}).text
    assert len(listed(admin_client, p=7)) == 20


def test_a_rule_set_shows_its_options(admin_client, guest):
    kept = save_rule_set(owner=guest, name="Club", rules=engine.Rules(coup=True, points=(3, 1)))
    assert "Club" in admin_client.get("/admin/daifugo/ruleset/", {"q": "clu"}).text
    html = admin_client.get(f"/admin/daifugo/ruleset/{kept.pk}/change/").text
    assert ("Coup" in html, "3 / 1" in html, "8-cut" in html) == (True, True, False)


def test_an_evening_has_a_page_with_its_host_and_settings(admin_client, guest):
    game, evenings = new_game(guest, turn_seconds=45), "/admin/daifugo/evening/"
    page = f"{evenings}{game.evening_id}/change/"
    assert page in admin_client.get(f"{LIST}{game.pk}/change/").text
    assert page in admin_client.get(evenings).text
    html = admin_client.get(page).text
    assert all(each in html for each in (guest.username, ">45<", f"{LIST}{game.pk}/change/"))
    peek = admin_client.get(evenings, {"current_game__snapshot__icontains": "hands"})
    assert peek.status_code == 400
