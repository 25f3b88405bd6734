import pytest
from django.contrib.auth.models import User
from knox.models import AuthToken

from config.core.accounts.guests import create_guest
from daifugo import engine
from daifugo.clubs.services import members
from daifugo.models import Game, Status
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.services import seats
from daifugo.services.evenings.queueing import sit_out
from daifugo.services.games import SeatPlan, create_game
from tests.support.admin import listed, retype, said
from tests.support.clubs import Circle
from tests.support.evenings import open_table, play_round
from tests.support.played import new_game

GAMES = "/admin/daifugo/game/"
USERS = "/admin/auth/user/"


@pytest.fixture
def friend(db):
    return create_guest()


def table_for(players, guest, friend):
    plans = [SeatPlan(name="Rude"), *[SeatPlan()] * (players - 1)]
    room = create_game(host=guest, seats=plans, rules=engine.rules_for(), leader=0)
    return seats.join(game_id=room.pk, guest=friend, name="Ben")


def edit(client, game, title="", names=()):
    form = {"title": title, "seats-TOTAL_FORMS": len(names), "seats-INITIAL_FORMS": len(names)}
    for seat, name in zip(game.players, names, strict=False):
        row = {"id": seat.pk, "game": game.pk, "name": name}
        form |= {f"seats-{seat.number}-{field}": value for field, value in row.items()}
    return client.post(f"{GAMES}{game.pk}/change/", form, follow=True)


def test_a_seat_and_a_title_are_renamed_on_every_open_table(admin_client, guest, friend):
    game = table_for(2, guest, friend)
    edit(admin_client, game, "Friday", ["Rude", "Benjamin"])
    renamed = get_game(game.pk)
    assert (renamed.title, renamed.names) == ("Friday", ["Rude", "Benjamin"])
    assert renamed.version > game.version
    assert User.objects.get(pk=friend.pk).first_name == "Benjamin"
    assert differences(renamed) == []


def test_a_bad_name_is_refused_with_its_reason_and_nothing_is_saved(admin_client, guest, friend):
    game = table_for(2, guest, friend)
    page = edit(admin_client, game, "Friday", ["\u3164", "Ben"])
    assert page.context["adminform"].form.non_field_errors() == ["Type a name."]
    assert get_game(game.pk).version == game.version


def test_renaming_a_guest_renames_their_seats_but_not_their_sharers(admin_client, guest, friend):
    own, shared = table_for(2, guest, friend), new_game(guest, names=("Rude", "Chie"))
    User.objects.filter(pk=guest.pk).update(first_name="Rude")
    admin_client.post(f"{USERS}{guest.pk}/change/", {"first_name": "Aki", "is_active": "on"})
    assert get_game(own.pk).names == ["Aki", "Ben"]
    assert get_game(shared.pk).names == ["Aki", "Chie"]


def test_renaming_a_guest_renames_their_nicknames_and_says_what_stayed(admin_client):
    renamed, clashing = Circle(["Rude", "Ben"]), Circle(["Aki"])
    guest = renamed.owner
    members.join(club_id=clashing.id, guest=guest, nickname="Ruder")
    new_game(guest, names=("Rude", "Chie"))
    told = said(retype(admin_client, guest, {"Rude": "Aki"}))
    assert [each.nickname for each in guest.memberships.order_by("pk")] == ["Aki", "Ruder"]
    assert told[-3:] == [
        "Replaced: player’s name ×1 · club nickname ×1",
        "Not replaced: “Chie” (player’s name). It may be someone else who shared their device.",
        "Not replaced: “Ruder” (club nickname). Someone in this club is already called “Aki”.",
    ]


def test_someone_who_only_used_rest_is_found_by_name(admin_client, guest, owner, friend):
    body = {"seats": [{"name": "Rude"}, {"bot": "easy"}]}
    assert owner.post("/api/v1/daifugo/games/", body, format="json").status_code == 201
    assert listed(admin_client, User, "rud") == [guest]


def test_two_people_on_one_device_cannot_be_given_one_name(admin_client, guest):
    game = new_game(guest, names=("Rude", "Chie"))
    User.objects.filter(pk=guest.pk).update(first_name="Rude")
    form = {"first_name": "ｃｈｉｅ", "is_active": "on"}
    for page in (
        edit(admin_client, game, names=["chie", "Chie"]),
        admin_client.post(f"{USERS}{guest.pk}/change/", form, follow=True),
    ):
        assert "Someone else on this device is called" in page.content.decode()
    assert get_game(game.pk).names == ["Rude", "Chie"]


def test_a_name_changes_all_through_an_evening_and_on_its_bench(admin_client):
    first, people = open_table(3)
    sit_out(game_id=first.pk, guest=people["Chie"])
    game = play_round(first)
    edit(admin_client, first, names=["Aki", "Benjamin", "Chie"])
    version = get_game(game.pk).version
    edit(admin_client, first, names=["Aki", "Benjamin", "Chieko"])
    game = get_game(game.pk)
    assert [each.name for each in game.everyone] == ["Aki", "Benjamin", "Chieko"]
    assert game.version > version


@pytest.mark.parametrize("in_bulk", [False, True])
def test_deleting_a_guest_leaves_no_name_and_no_table_waiting(admin_client, guest, friend, in_bulk):
    game, room = table_for(2, guest, friend), table_for(3, guest, friend)
    new_game(guest)
    form = {"post": "yes", "action": "delete_selected", "_selected_action": guest.pk}
    admin_client.post(USERS if in_bulk else f"{USERS}{guest.pk}/delete/", form)
    game, room = get_game(game.pk), get_game(room.pk)
    assert not User.objects.filter(pk=guest.pk).exists()
    assert Game.objects.count() == 2
    assert (game.names, game.status) == (["Player 1", "Ben"], Status.PLAYING)
    assert game.due_at is not None
    assert room.evening.is_host(friend)
    assert room.players[0].is_open


def test_a_game_is_found_by_any_of_its_links(admin_client, guest):
    game = new_game(guest)
    new_game(guest)
    for link in (f"https://dojo.example/games/{game.pk}/", f"/games/{game.pk}/replay/1/?move=3"):
        assert list(admin_client.get(GAMES, {"q": link}).context["cl"].result_list) == [game]


def test_an_admin_can_revoke_a_token_but_not_mint_one(admin_client, owner):
    token = AuthToken.objects.get()
    assert admin_client.get("/admin/knox/authtoken/add/").status_code == 403
    admin_client.post(f"/admin/knox/authtoken/{token.pk}/delete/", {"post": "yes"})
    assert not AuthToken.objects.exists()


def test_both_ways_of_deleting_a_guest_say_what_follows(admin_client, guest):
    chosen = {"action": "delete_selected", "_selected_action": guest.pk}
    for page in (admin_client.get(f"{USERS}{guest.pk}/delete/"), admin_client.post(USERS, chosen)):
        assert "a bot takes their seat" in page.text
        assert "Are you sure" in page.text
