from random import Random

import pytest

from config.core.accounts.guests import create_guest
from daifugo import limits
from daifugo.models import Game, Review
from daifugo.pages import previews
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.selectors.replay import replay_round
from daifugo.selectors.your_turn import waiting_for
from daifugo.services.branches import branch, undo
from daifugo.services.deleting import delete_game
from daifugo.services.evenings.host_actions import stop
from tests.support.clients import Visitor, browser_for
from tests.support.played import (
    DEALS,
    FIRST_ROUND_CARDS,
    after,
    cards_on,
    import_as,
    in_second_round,
    new_game,
    played_on,
    played_out,
)

pytestmark = pytest.mark.django_db


def address(game):
    return f"/api/v1/daifugo/games/{game.pk}/"


def post(client, game, route, **body):
    return client.post(f"{address(game)}{route}/", body, content_type="application/json")


def long_round(guest):
    game = new_game(guest, deals=[[["S4", "S6", "S9", "SK"], ["H5", "H7", "HA"]]], leader=0)
    return played_on(after(game, "play S4", "play H5"))


def test_a_branch_has_one_rounds_cards_and_seats_its_maker_among_bots(guest, stranger):
    source = in_second_round(guest)
    reply = post(stranger, source, "branches", after_move=1, seat=1)
    view = reply.json()
    assert (reply.status_code, view["staged"], view["hints"], view["rounds"]) == (
        201,
        True,
        True,
        1,
    )
    assert (view["seat"], view["turn"], view["hand"]) == (1, 1, ["H5", "H6"])
    assert [(seat["bot"], seat["yours"]) for seat in view["seats"]] == [
        ("hard", False),
        (None, True),
    ]
    game = get_game(view["id"])
    dealt = game.rounds.values_list("dealt__card__code", flat=True)
    assert (set(dealt), game.moves.count()) == (FIRST_ROUND_CARDS, 1)
    assert str(source.pk) not in reply.text
    assert get_game(source.pk).version == source.version


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"after_move": 3}, 400, "round_over"),
        ({"after_move": 4}, 409, "round_not_over"),
        ({"after_move": 0, "round": 2}, 409, "round_not_over"),
        ({"after_move": 0, "round": 3}, 409, "round_not_over"),
        ({"after_move": 0, "round": 10**30}, 404, "not_found"),
        ({"after_move": 4, "round": 1}, 400, "no_such_move"),
        ({"after_move": -1}, 400, "no_such_move"),
        ({"after_move": 10**30}, 400, "no_such_move"),
        ({"after_move": 1, "seat": 2}, 400, "no_such_seat"),
        ({"after_move": 1, "seat": -1}, 400, "no_such_seat"),
    ],
)
def test_only_a_position_within_a_finished_round_is_branched(guest, owner, body, status, code):
    reply = post(owner, in_second_round(guest), "branches", **body)
    assert (reply.status_code, reply.json()["code"], Game.objects.count()) == (status, code, 1)


@pytest.mark.parametrize("preset", ["party", "federation_match"])
def test_a_later_rounds_branch_is_the_same_position_and_a_sound_game(guest, owner, preset):
    source = played_out(guest, preset=preset, round_count=2)
    steps = replay_round(source, 2).steps
    tributes = sum(step.event.forced for step in steps)
    for at in (0, tributes, tributes + 1, len(steps) // 2, len(steps) - 1):
        after_move = steps[at].row.number - 1
        game = branch(game_id=source.pk, guest=guest, after_move=after_move, round=2)
        game = get_game(game.pk)
        assert (game.state, differences(game)) == (steps[max(at, tributes)].before, [])
        assert game.seats_of(guest) == [game.turn]
    game = played_on(game, Random(1))
    assert (len(game.results), differences(game)) == (1, [])
    assert import_as(guest, owner.get(f"{address(game)}record/").json()).results == game.results


def test_undo_replaces_a_branch_with_a_shorter_one_and_stops_where_it_began(guest, owner, stranger):
    source = long_round(guest)
    assert post(owner, source, "undo").json()["code"] == "not_a_branch"
    game = branch(game_id=source.pk, guest=guest, after_move=2, seat=0)
    game = after(game, "play S6", "play H7", "play S9", "play HA")
    delete_game(game_id=source.pk, guest=guest)
    assert post(stranger, game, "undo").status_code == 403
    for hand in (["S9", "SK"], ["S6", "S9", "SK"]):
        view = post(owner, game, "undo").json()
        assert (view["hand"], view["turn"], view["status"]) == (hand, 0, "playing")
        assert owner.get(address(game)).status_code == 404
        game = Game.objects.get()
        assert differences(game) == []
    assert post(owner, game, "undo").json()["code"] == "nothing_to_undo"


def test_an_old_link_leads_its_player_alone_to_the_branch_that_undo_made(guest, client):
    first = game = branch(game_id=long_round(guest).pk, guest=guest, after_move=2, seat=0)
    branch(game_id=first.source_id, guest=guest, after_move=0, seat=0)
    for _twice in range(2):
        game = undo(game_id=after(game, "play S6").pk, guest=guest)
    player = browser_for(guest)
    assert player.get(first.get_absolute_url()).url == game.get_absolute_url()
    assert "seen_by=0" in player.get(f"{game.get_absolute_url()}source/").url
    for other in (client, browser_for(create_guest())):
        assert other.get(first.get_absolute_url()).status_code == 404


def test_a_branch_stays_one_persons_one_round(guest, owner, stranger):
    game = branch(game_id=long_round(guest).pk, guest=guest, after_move=2, seat=0)
    assert waiting_for(guest) == []
    longer = owner.patch(address(game), {"rounds": 2}, content_type="application/json")
    joined = post(stranger, game, "queue", name="Ben")
    more = post(owner, played_on(game), "more", rounds=1)
    again = post(owner, game, "rematch")
    assert {reply.json().get("code") for reply in (longer, joined, more, again)} == {
        "practice_table"
    }


def test_a_branchs_pages_offer_nothing_that_it_would_refuse():
    player, watcher = Visitor(), Visitor()
    game = branch(game_id=long_round(player.guest).pk, guest=player.guest, after_move=2, seat=0)
    table = game.get_absolute_url()
    page = watcher.get(table).text
    assert ("You are watching" in page, "/queue/" in page, "/claims/" in page) == (
        True,
        False,
        False,
    )
    for visitor, route in ((watcher, "queue"), (watcher, "claims"), (player, "change")):
        assert visitor.get(f"{table}{route}/").headers.get("Location") == table


def test_a_player_keeps_their_name_in_another_seat(guest):
    source = in_second_round(guest)
    assert guest.first_name == ""
    assert branch(game_id=source.pk, guest=guest, after_move=1, seat=1).players[1].name == "Aki"


def test_the_link_to_a_stopped_branch_names_no_winner(guest):
    source = played_out(guest, round_count=2)
    game = branch(game_id=source.pk, guest=guest, after_move=0, round=2)
    assert previews.of_game(stop(game_id=game.pk, guest=guest)).title == "A game of Daifugo"


def test_a_new_branch_takes_the_place_of_the_one_that_has_lain_longest(guest, monkeypatch):
    monkeypatch.setattr(limits, "BRANCHES_PER_GUEST", 2)
    source = long_round(guest)
    first, _second = (branch(game_id=source.pk, guest=guest, after_move=0) for _ in range(2))
    after(first, "play S4")
    third = branch(game_id=source.pk, guest=guest, after_move=0)
    assert (set(Game.objects.all()), Review.objects.count()) == ({source, first, third}, 0)


def test_the_oldest_branch_outlasts_a_branch_of_its_own(guest, monkeypatch):
    monkeypatch.setattr(limits, "BRANCHES_PER_GUEST", 2)
    source = long_round(guest)
    first = played_on(branch(game_id=source.pk, guest=guest, after_move=0))
    branch(game_id=source.pk, guest=guest, after_move=0)
    third = branch(game_id=first.pk, guest=guest, after_move=0)
    assert (set(Game.objects.all()), differences(third)) == ({source, first, third}, [])


def test_a_branch_that_is_refused_deletes_no_other(guest, owner, monkeypatch):
    monkeypatch.setattr(limits, "BRANCHES_PER_GUEST", 1)
    monkeypatch.setattr(limits, "OPEN_GAMES_PER_GUEST", 1)
    source = long_round(guest)
    first = played_on(branch(game_id=source.pk, guest=guest, after_move=0))
    unfinished = new_game(guest)
    assert post(owner, source, "branches", after_move=0).json()["code"] == "too_many_games"
    assert set(Game.objects.all()) == {source, first, unfinished}


def test_the_pages_lead_from_the_replay_to_a_branch_and_back():
    player, watcher = Visitor(), Visitor()
    source = new_game(player.guest, round_count=2, deals=DEALS[:2], leader=0)
    source = played_on(after(source, "play S9", "pass", "play S4", "give D4"))
    replay = f"/games/{source.pk}/replay/2/"
    assert player.post(f"{replay}branches/", {"after_move": "x"}).status_code == 400
    table = player.post(f"{replay}branches/", {"after_move": 0, "seat": 0}).url
    assert player.get(table).status_code == 200
    page = player.get(f"{table}fragment/")
    assert ("Practice table" in page.text, 'id="undo"' in page.text) == (True, False)
    assert '"results": 0' in page.text
    assert not cards_on(page) & FIRST_ROUND_CARDS
    for panel in ("menu", "scores", "log", "people"):
        assert player.get(f"{table}panels/{panel}/").status_code == 200
    assert player.get(f"{table}source/").url.startswith(f"{replay}?move=5&review=")
    assert watcher.get(f"{table}source/").status_code == 403

    played_on(Game.objects.get(source_id=source.pk))
    assert 'id="undo"' in player.get(table).text
    assert 'id="undo"' not in watcher.get(table).text
    assert "In the real round: place" in player.get(f"{table}panels/result/").text
    again = player.post(f"{table}start-over/").url
    assert (again != table, Game.objects.get(source_id=source.pk).move_count) == (True, 1)


def test_once_its_source_is_deleted_a_branch_says_so_and_then_reviews_itself(guest):
    source = played_on(new_game(guest, round_count=1, deals=DEALS[:1], leader=0))
    game, player = branch(game_id=source.pk, guest=guest, after_move=0), browser_for(guest)
    delete_game(game_id=source.pk, guest=guest)
    back = f"{game.get_absolute_url()}source/"
    assert "came from has been deleted" in player.get(back).text
    played_on(game)
    replay = player.get(back).url
    assert (replay, player.get(replay).status_code) == (f"/games/{game.pk}/replay/1/", 200)
