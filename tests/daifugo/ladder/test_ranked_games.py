"""A ranked game from start to end: it is locked, and changes the rank exactly once."""

import json
from unittest.mock import patch

import pytest
from django.contrib.auth.models import User

from config.core.accounts.exporting import export_guest
from config.core.accounts.guests import create_guest, delete_guest, disable_guest
from config.core.accounts.joining import join_guests
from config.core.errors import Conflict
from daifugo import bots, engine
from daifugo.ladder import services
from daifugo.ladder.models import Climber, RankedGame
from daifugo.ladder.ranks import RANKS
from daifugo.models import Badge, Review
from daifugo.pages.lobby.usual_game import UsualGame
from daifugo.selectors.games import get_game
from daifugo.services.deleting import remove_game
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.moves import apply_move
from tests.support.clients import Visitor, device_of
from tests.support.evenings import before_the_last_move, first_move, play_round, wait
from tests.support.ladder import begin, coming, play_out, put, ranked_game, standing

pytestmark = pytest.mark.django_db
API = "/api/v1/daifugo/"
MIDDLE = (10, 100)


def test_rest_gives_the_open_game_or_a_new_one(owner, anonymous):
    first = {"rank": 0, "label": "10級", "points": 0, "goal": 30, "games": 0, "open_game": None}
    assert owner.get(f"{API}ladder/").json() == first
    new, again = (owner.post(f"{API}ladder/games/") for _ in range(2))
    view = new.json()
    assert (new.status_code, again.status_code, again.json()["id"]) == (201, 200, view["id"])
    assert (view["locked"], view["hints"], view["rounds"], view["seat"]) == (True, False, 4, 0)
    assert view["rules"] == engine.PRESETS["federation_match"].rules.to_json()
    assert [seat["bot"] for seat in view["seats"]] == [None, "easy", "easy", "easy"]
    assert owner.get(f"{API}ladder/").json() == first | {"open_game": view["id"]}
    assert [anonymous.get(API + route).status_code for route in ("ladder/", "stats/")] == [401] * 2


def test_a_refused_game_leaves_no_trace(owner):
    assert owner.post(f"{API}ladder/games/", {"bot_delay_ms": -1}).status_code == 400
    assert (Climber.objects.count(), Badge.objects.count()) == (0, 0)


@pytest.mark.parametrize(("place", "points"), [(1, 130), (2, 110), (3, 90), (4, 80)])
def test_a_place_gives_or_takes_points(guest, owner, place, points):
    put(guest, *MIDDLE)
    game = ranked_game(guest, place)
    assert owner.delete(f"{API}games/{game.pk}/").status_code == 204
    ladder = owner.get(f"{API}ladder/").json()
    assert (ladder["label"], ladder["points"], ladder["games"]) == ("初段", points, 1)
    assert begin(guest).pk != game.pk


def test_the_table_shows_the_new_rank_at_once(guest):
    with coming(1):
        game = before_the_last_move(play_round(play_round(play_round(begin(guest)))))
    assert apply_move(game=game, move=first_move(game)).players[0].badge == "9級"


@pytest.mark.parametrize("way", ["leave/", "stop/", "delete", "removed by admin", "disabled"])
def test_ending_it_early_counts_as_last_once(guest, owner, way):
    put(guest, *MIDDLE)
    with coming(1):
        game = play_round(play_round(play_round(begin(guest))))
    address = f"{API}games/{game.pk}/"
    ways = {
        "delete": lambda: owner.delete(address),
        "removed by admin": lambda: remove_game(game_id=game.pk),
        "disabled": lambda: disable_guest(guest=guest),
    }
    ways.get(way, lambda: owner.post(address + way))()
    assert standing(guest) == (10, 80)
    owner.post(f"{address}stop/"), owner.post(f"{address}leave/"), owner.delete(address)
    assert standing(guest) == (10, 80)
    assert list(RankedGame.objects.values_list("place", "forfeited")) == [(4, True)]


def test_the_last_move_and_the_rank_are_saved_together_and_once(guest):
    put(guest, *MIDDLE)
    with coming(1):
        game = before_the_last_move(play_round(play_round(play_round(begin(guest)))))
    killed = patch.object(services, "award_badge", side_effect=SystemExit)
    with killed, pytest.raises(SystemExit):
        apply_move(game=game, move=first_move(game))
    assert (get_game(game.pk).is_over, standing(guest)) == (False, MIDDLE)
    ended = apply_move(game=game, move=first_move(game))
    with pytest.raises(Conflict):
        apply_move(game=game, move=first_move(game))
    services.settle(game=ended)
    assert standing(guest) == (10, 130)


def test_a_locked_game_takes_no_help_and_no_change(guest, owner, stranger):
    with coming(1):
        game = begin(guest)
    address = f"{API}games/{game.pk}/"
    replies = [
        owner.get(f"{address}hint/"),
        owner.patch(address, {"rounds": 1}),
        owner.patch(address, {"bots": ["easy"]}),
        owner.post(f"{address}allow-hints/", {"allowed": True}),
        owner.post(f"{address}seats/0/away/", {"away": True}),
        owner.post(f"{address}sit-out/"),
        owner.post(f"{address}sit-out/", {"seat": 0}),
        owner.post(f"{address}queue/", {"name": "Twin", "another": True}),
        stranger.post(f"{address}queue/", {"name": "Ben"}),
        stranger.post(f"{address}claims/", {"seat": 0}),
    ]
    assert stranger.post(f"{address}join/", {"name": "Ben"}).status_code == 409
    assert stranger.post(f"{address}host/ask/").status_code == 403
    assert get_game(game.pk).version == game.version
    owner.post(f"{address}stop/")
    replies += [owner.post(f"{address}rematch/"), owner.post(f"{address}more/", {"rounds": 1})]
    assert [reply.json()["code"] for reply in replies] == ["locked"] * len(replies)


def test_play_now_is_not_changed_by_a_ranked_game(guest):
    begin(guest)
    assert UsualGame.of(guest) == UsualGame()


def test_each_round_is_queued_for_review(guest, django_capture_on_commit_callbacks):
    with coming(2):
        game = begin(guest)
        for _ in range(4):
            with django_capture_on_commit_callbacks(execute=True):
                game = play_round(game)
    reviews = Review.objects.order_by("round").values_list("round", "seat", "asked_by", "unasked")
    assert list(reviews) == [(round, 0, guest.pk, True) for round in (1, 2, 3, 4)]


def test_a_loosened_seat_plays_and_is_named_as_one():
    visitor = Visitor()
    rank = next(rank for rank in RANKS if rank.opponents[-1].temperature)
    temperature = rank.opponents[-1].temperature
    put(visitor.guest, rank.number, 0)
    with coming(2), patch.object(bots, "loosened", wraps=bots.loosened) as loosened:
        game = wait(begin(visitor.guest))
    loosened.assert_called_once_with(temperature)
    assert game.move_count == 1
    assert f"Bot: Casual {temperature}<" in visitor.get(game.get_absolute_url()).text


def test_a_loosened_seat_is_one_in_its_record_too(owner, guest):
    put(guest, 11, 0)
    record = owner.get(f"{API}games/{ranked_game(guest, 1).pk}/record/").json()
    levels = [(each["bot"], each.get("temperature")) for each in record["players"]]
    assert levels == [(None, None), ("normal", None), ("hard", 3), ("hard", None)]
    record["players"][2]["temperature"] = 3  # As JavaScript writes 3.0.
    del record["rounds"][1:]  # The later ones were played without their titles.
    view = owner.post(f"{API}records/", record).json()
    assert [seat["temperature"] for seat in view["seats"]] == [0, 0, 3, 0]
    assert owner.get(f"{API}games/{view['id']}/record/").json()["players"] == record["players"]


def test_without_master_the_page_says_who_plays(monkeypatch):
    monkeypatch.setattr(bots, "available", lambda: ("easy", "normal", "hard"))
    visitor = Visitor()
    put(visitor.guest, 18, 0)
    page = visitor.get("/ladder/").text
    assert "cannot run the Master bot" in page
    assert "three bots: Hard ×3" in page
    assert [seat.bot for seat in begin(visitor.guest).players] == ["", "hard", "hard", "hard"]


def test_the_pages_offer_only_what_a_locked_game_allows():
    aki, watcher = Visitor(), Visitor()
    table = aki.post("/ladder/play/").url
    assert aki.post("/ladder/play/").url == table
    assert table in aki.get("/ladder/").text
    menu = aki.get(f"{table}panels/menu/").text
    assert "Resign" in menu
    assert "Delete this game for good? It counts as last place." in menu
    shown = menu + watcher.get(table).text + watcher.get(f"{table}panels/menu/").text
    for barred in ("Let a bot play", "Change the table", "Deal me in", "Players and invitations"):
        assert barred not in shown
    assert {watcher.get(f"{table}{page}/").url for page in ("queue", "change")} == {table}


def test_the_result_shows_the_change_to_its_player_alone():
    aki = Visitor()
    result = f"{ranked_game(aki.guest, 1).get_absolute_url()}panels/result/"
    assert "Promoted to 9級!" in aki.get(result).text
    assert "/ladder/play/" in aki.get(result).text
    assert "/rematch/" not in aki.get(result).text
    assert "9級" not in Visitor().get(result).text
    assert "9級" in aki.get("/").text
    put(aki.guest, 10, 0)
    with coming(1):
        game = play_round(begin(aki.guest))
    assert [aki.post(f"/ladder/resign/{game.pk}/").url for _ in range(2)] == ["/ladder/"] * 2
    resigned = aki.get(f"{game.get_absolute_url()}panels/result/").text
    assert "Down to 1級" in resigned
    assert "You win" not in resigned
    listed = aki.get("/games/").text
    assert ("Resigned" in listed, "Place 4 of 4" in listed) == (True, False)
    assert "Promoted to 9級!" in aki.get(result).text
    watched = Visitor().get(f"{game.get_absolute_url()}panels/result/").text
    assert "Guest resigned" in watched
    assert "data-close>Close<" in watched


def test_the_ladder_times_a_game_by_its_end_and_counts_like_opponents():
    aki = Visitor()
    game = get_game(ranked_game(aki.guest, 1).pk)
    page = aki.get("/ladder/")
    assert [change.played_at for change in page.context["changes"]] == [game.updated_at]
    assert "Easy ×2, Casual 10" in page.text


def test_the_record_says_that_a_deleted_ranked_game_counts():
    aki = Visitor()
    remove_game(game_id=begin(aki.guest).pk)
    page = aki.get("/stats/")
    assert page.context["record"].climb.games == 1
    assert "A deleted ranked game does still count" in page.text


def test_the_rank_is_beside_its_owner_at_any_table(guest, django_capture_on_commit_callbacks):
    seats = [SeatPlan(name="Aki"), SeatPlan(name="Her brother"), SeatPlan(bot="easy")]
    table = create_game(host=guest, seats=seats, rules=engine.Rules())
    assert "guest-badge" not in Visitor().get(table.get_absolute_url()).text
    with django_capture_on_commit_callbacks(execute=True):
        ranked_game(guest, 1)
    assert get_game(table.pk).version > table.version
    assert Visitor().get(table.get_absolute_url()).text.count(">9級<") == 1


@pytest.mark.parametrize("keep_higher", [True, False])
def test_joining_keeps_the_higher_rank_and_both_records(keep_higher):
    high, low = create_guest(), create_guest()
    put(high, *MIDDLE)
    ranked_game(high, 2), ranked_game(low, 1)
    with coming(1):
        hard_game, easy_game = begin(high), begin(low)
        kept, other = (high, low) if keep_higher else (low, high)
        join_guests(device=device_of(kept), other=device_of(other))
        assert (standing(kept), Badge.objects.get(guest=kept).text) == ((10, 110), "初段")
        assert (begin(kept).pk, kept.ranked_games.exclude(place=None).count()) == (hard_game.pk, 2)
        play_out(easy_game)
        assert standing(kept) == (10, 110)
        play_out(hard_game)
        assert standing(kept) == (10, 140)


def test_joining_a_newcomer_keeps_the_rank(guest):
    other = create_guest()
    ranked_game(other, 1)
    join_guests(device=device_of(guest), other=device_of(other))
    assert (standing(guest), Badge.objects.get(guest=guest).text) == ((1, 0), "9級")


def test_it_is_exported_and_deleted_with_its_guest(guest):
    ranked_game(guest, 1), begin(guest)
    with patch("config.core.hosting.errands.run", lambda lane, job, *args, **_: job(*args)):
        exported = json.loads(export_guest(guest=guest))
    assert [row["place"] for row in exported["ladder.rankedgame"]] == [1, None]
    assert exported["ladder.climber"][0]["rank"] == 1
    delete_guest(guest=guest)
    assert not any(model.objects.exists() for model in (User, Climber, RankedGame, Badge))


def test_admin_shows_ranks_and_no_hand(guest, admin_client):
    ranked_game(guest, 1)
    for model in (Climber, RankedGame):
        listing = f"/admin/ladder/{model._meta.model_name}/"
        assert guest.username in admin_client.get(listing).text
        assert admin_client.get(f"{listing}{model.objects.get().pk}/change/").status_code == 200
    assert admin_client.get(f"{listing}?game__snapshot__icontains=1").status_code == 400
