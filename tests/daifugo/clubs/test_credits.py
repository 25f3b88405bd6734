"""For whom the rounds at a club's table count."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.utils import timezone

from config.core.accounts.guests import create_guest, delete_guest
from config.core.errors import Refusal
from daifugo.clubs.selectors.credits import booking_of, credits_to_approve, sitters_at
from daifugo.clubs.services import credits, members, recovery, tables
from daifugo.models import Game, Participant, Seat
from daifugo.selectors.games import get_current_game
from daifugo.services import games, seats
from daifugo.services.evenings import queueing
from daifugo.services.games import SeatPlan
from tests.support.accounts import Phone
from tests.support.clients import api_client
from tests.support.clubs import play_round

API = "/api/v1/daifugo/"


def opened(circle, *names, **settings):
    """None leaves a seat open."""
    settings = {"round_count": None, "bot_delay_ms": 0} | settings
    return tables.open_table(**circle.by(), seats=[SeatPlan(name=n) for n in names], **settings)


def counting(game):
    game = get_current_game(game.pk)
    sitters = sitters_at(booking_of(game), game)
    return {str(each.person): each.member and str(each.member) for each in sitters}


def next_round(circle, game):
    """The name on the seat of each member whom it counted for."""
    before = circle.club.round_count
    order = play_round(get_current_game(game.pk))
    placings = [p for r in circle.club.rounds.filter(number__gt=before) for p in r.placings.all()]
    return {str(each.member): order[each.place - 1] for each in placings}


def pass_seat(game, name, guest):
    """What handing a seat to another browser leaves."""
    Participant.objects.filter(evening=game.evening_id, name=name).update(guest=guest)
    Seat.objects.filter(game__evening=game.evening_id, name=name).update(guest=guest)


def approve(circle, credit, by="Aki"):
    credits.approve_credit(**circle.by(by), number=credit.pk, holder=credit.person.guest_id)


def test_a_member_counts_by_any_way_in_and_under_any_name(circle, guest):
    game = opened(circle, "Ben", None, None)
    seats.join(game_id=game.pk, guest=circle.guests["Ben"], name="Chie")
    assert counting(game) == {"Ben": "Aki", "Chie": "Ben"}
    seats.join(game_id=game.pk, guest=guest, name="Dan")
    queueing.queue(game_id=game.pk, guest=circle.guests["Chie"], name="Aki")
    assert next_round(circle, game) == {"Aki": "Ben", "Ben": "Chie"}
    assert next_round(circle, game) == {"Aki": "Ben", "Ben": "Chie", "Chie": "Aki"}


def test_a_seat_that_was_given_up_in_the_waiting_room_is_its_next_holders(circle, guest):
    game = opened(circle, "Aki", None, None, None)
    for name in ("Ben", "Chie"):
        tables.sit_down(**circle.by(name), game_id=game.pk)
    for name in ("Ben", "Chie"):
        seats.leave(game_id=game.pk, guest=circle.guests[name])
    seats.join(game_id=game.pk, guest=guest, name="Ben")
    seats.start_now(game_id=game.pk, guest=circle.owner, bot="easy")
    assert next_round(circle, game) == {"Aki": "Aki"}


def test_a_cousins_win_is_not_the_phones_owners(circle):
    game, dan = opened(circle, "Aki", None, None), circle.guests["Dan"]
    tables.sit_down(**circle.by("Dan"), game_id=game.pk)
    seats.join(game_id=game.pk, guest=dan, name="Cousin", another=True)
    queueing.sit_out(game_id=game.pk, guest=dan, seat=1)
    assert next_round(circle, game) == {"Aki": "Aki", "Dan": "Dan"}
    assert next_round(circle, game) == {"Aki": "Aki"}


def test_a_sharer_is_picked_once_and_counts_through_a_new_nickname(circle):
    emi = members.add_member(**circle.by(), nickname="Emu").number
    game = opened(circle, "Aki", None, None)
    tables.seat_visitor(**circle.by(), game_id=game.pk, name="Emu")
    for _twice in range(2):
        tables.sit_down(**circle.by(), game_id=game.pk, number=emi)
    with pytest.raises(Refusal, match="Emu is already at this table"):
        tables.sit_down(**circle.by("Ben"), game_id=game.pk, number=emi)
    members.change_member(**circle.by(), number=emi, nickname="Emi")
    assert next_round(circle, game) == {"Aki": "Aki", "Emi": "Emu 2"}


def test_a_lent_phone_counts_for_whoever_was_picked(circle):
    game = opened(circle, "Aki", "Visitor")
    tables.sit_down(**circle.by("Ben"), game_id=game.pk, number=circle.number("Chie"))
    assert counting(game) == {"Aki": "Aki", "Visitor": None, "Chie": "Chie"}


@pytest.mark.parametrize("sits_first", [False, True])
def test_someone_who_recovers_their_place_and_sits_down_again_counts(circle, guest, sits_first):
    game = opened(circle, "Aki", None)
    tables.sit_down(**circle.by("Ben"), game_id=game.pk)
    if sits_first:
        queueing.queue(game_id=game.pk, guest=guest, name="Ben")
    recovery.redeem_link(secret=recovery.issue_link(**circle.by(), number=2), guest=guest)
    if not sits_first:
        tables.sit_down(club_id=circle.id, guest=guest, game_id=game.pk)
    assert next_round(circle, game) == {"Aki": "Aki", "Ben": "Ben"}
    assert next_round(circle, game) == {"Aki": "Aki", "Ben": "Ben 2"}


def test_a_visitor_who_joins_the_club_counts_from_then_on(circle, guest):
    game = opened(circle, "Aki", None)
    seats.join(game_id=game.pk, guest=guest, name="E")
    members.join(club_id=circle.id, guest=guest, nickname="Emi")
    assert next_round(circle, game) == {"Aki": "Aki", "Emi": "E"}


def test_a_seat_that_changes_devices_counts_only_once_an_owner_approves(circle, guest):
    game = opened(circle, "Aki", "Ben", members={1: 2})
    pass_seat(game, "Ben", guest)
    assert next_round(circle, game) == {"Aki": "Aki"}
    (credit,) = credits_to_approve(circle.club)
    with pytest.raises(Refusal, match="Only an owner"):
        approve(circle, credit, by="Chie")
    for _twice in range(2):
        approve(circle, credit)
    assert circle.notices() == ["Aki let a seat on another device count for Ben."]
    assert next_round(circle, game) == {"Aki": "Aki", "Ben": "Ben"}
    for holder in (circle.owner, circle.guests["Ben"]):  # It is undone; it is the member's own.
        pass_seat(game, "Ben", holder)
        assert counting(game)["Ben"] == "Ben"


def test_an_approval_is_for_the_device_that_the_owner_was_shown(circle, guest):
    game = opened(circle, "Aki", "Ben", members={1: 2})
    pass_seat(game, "Ben", guest)
    (credit,) = credits_to_approve(circle.club)
    pass_seat(game, "Ben", create_guest())
    with pytest.raises(Refusal, match="no longer waits"):
        approve(circle, credit)
    assert counting(game)["Ben"] is None


def test_playing_again_keeps_who_is_who_and_approves_nobody(circle, guest):
    game = opened(circle, "Visitor", "Me", "B", "C", members={0: None, 2: 2, 3: 3}, round_count=1)
    pass_seat(game, "C", guest)
    next_round(circle, game)
    again = games.rematch(game_id=game.pk, guest=circle.owner)
    assert counting(again) == {"Visitor": None, "Me": "Aki", "B": "Ben", "C": None}
    assert [str(each.member) for each in credits_to_approve(circle.club)] == ["Chie"]


def test_a_credit_does_not_keep_a_deleted_guest(circle):
    game, ben = opened(circle, "Aki", None), circle.guests["Ben"]
    tables.sit_down(**circle.by("Ben"), game_id=game.pk)
    delete_guest(guest=ben)
    assert not User.objects.filter(pk=ben.pk).exists()


def test_a_program_says_who_is_who(circle, guest):
    aki, club = api_client(circle.owner), f"{API}clubs/{circle.id}/"
    plans = [{"name": "B", "member": "ben"}, {"name": "Me"}, {"name": "Chie"}]
    assert aki.post(f"{API}games/", {"seats": plans}).json()["code"] == "no_club"
    for bad, code in (({"member": "Dan"}, "no_person"), (plans[0], "named_twice")):
        asked = {"club": circle.id, "seats": [*plans, bad]}
        assert aki.post(f"{API}games/", asked).json()["code"] == code
    game = get_current_game(aki.post(f"{API}games/", asked | {"seats": plans}).json()["id"])
    people = f"{club}tables/{game.pk}/people/"
    assert aki.post(people, {"member": "Dan"}).status_code == 200
    pass_seat(game, "B", guest)
    assert [tuple(each.values()) for each in aki.get(people).json()["results"]] == [
        ("B", None, True),
        ("Me", "Aki", False),
        ("Chie", None, False),
        ("Dan", "Dan", False),
    ]
    (waiting,) = aki.get(club + "approvals/").json()["credits"]
    assert (
        aki.post(club + "credits/{number}/approve/{holder}/".format(**waiting)).status_code == 204
    )
    assert counting(game)["B"] == "Ben"


def test_a_programs_claim_waits_for_an_owner(circle, stranger):
    aki, club = api_client(circle.owner), f"{API}clubs/{circle.id}/"
    aki.post(club + "members/", {"nickname": "Emi"})
    claim = {"nickname": "Emi", "claim": True}
    asked = stranger.post(club + "join/", claim)
    assert asked.status_code == 202
    assert aki.get(club + "approvals/").json()["requests"] == [asked.json()]
    assert aki.post(f"{club}requests/{asked.json()['number']}/approve/").json()["has_device"]
    assert stranger.post(club + "join/", claim).status_code == 200


def test_an_owner_can_move_a_membership_with_its_seat(circle, guest):
    game = opened(circle, "Aki", None)
    tables.sit_down(**circle.by("Ben"), game_id=game.pk)
    pass_seat(game, "Ben", guest)
    (credit,) = credits_to_approve(circle.club)
    assert credit.is_on_a_strangers_device
    with pytest.raises(Refusal):
        recovery.approve_device(**circle.by("Chie"), number=credit.pk, holder=guest.pk)
    for _twice in range(2):
        recovery.approve_device(**circle.by(), number=credit.pk, holder=guest.pk)
    assert (str(circle.club.member_for(guest)), counting(game)["Ben"]) == ("Ben", "Ben")
    assert circle.club.member_for(circle.guests["Ben"]) is None
    pass_seat(game, "Ben", circle.guests["Ben"])
    assert counting(game)["Ben"] is None


def test_a_member_on_a_new_device_is_asked_about_their_old_seat_and_keeps_their_name(circle):
    game, phone = opened(circle, "Aki", None), Phone("Ben")
    tables.sit_down(**circle.by("Ben"), game_id=game.pk)
    recovery.redeem_link(secret=recovery.issue_link(**circle.by(), number=2), guest=phone.guest)
    asked = phone.post(f"/clubs/{circle.id}/tables/{game.pk}/sit/", follow=True)
    assert "Is that you?" in asked.text
    tables.sit_down(club_id=circle.id, guest=phone.guest, game_id=game.pk)
    assert phone.who == "Ben"


@pytest.mark.parametrize("open_seats", [1, 2])
def test_an_open_table_follows_a_mended_nickname_unless_it_is_taken_there(circle, open_seats):
    game = opened(circle, "Boss", *[None] * open_seats)
    tables.sit_down(**circle.by("Ben"), game_id=game.pk)
    version = get_current_game(game.pk).version
    members.change_member(**circle.by(), number=2, nickname="Benji")
    assert counting(game) == {"Boss": "Aki", "Benji": "Benji"}
    assert get_current_game(game.pk).version > version
    members.change_member(**circle.by(), number=2, nickname="boss")
    assert counting(game) == {"Boss": "Aki", "Benji": "boss"}


@pytest.mark.parametrize(("days", "seated_as"), [(0, "Benji"), (3, "Ben")])
def test_a_recent_table_is_played_again_under_a_mended_nickname(circle, days, seated_as):
    game = opened(circle, "Aki", "Ben", members={1: 2}, round_count=1)
    next_round(circle, game)
    Game.objects.update(updated_at=timezone.now() - timedelta(days))
    members.change_member(**circle.by(), number=2, nickname="Benji")
    again = games.rematch(game_id=game.pk, guest=circle.owner)
    assert counting(again) == {"Aki": "Aki", seated_as: "Benji"}


def test_deleting_ones_data_goes_by_who_played_and_not_by_whose_phone_it_was(circle):
    game = opened(circle, "Cousin", "Me", None, None, members={0: None, 1: 1})
    tables.sit_down(**circle.by("Ben"), game_id=game.pk)
    tables.sit_down(**circle.by("Ben"), game_id=game.pk, number=circle.number("Chie"))
    secret = recovery.issue_link(**circle.by(), number=circle.number("Ben"))
    recovery.redeem_link(secret=secret, guest=(new_phone := create_guest()))
    left = []
    for guest in (circle.guests["Chie"], new_phone, circle.owner):
        delete_guest(guest=guest)
        left.append(get_current_game(game.pk).names)
    assert left == [
        ["Cousin", "Me", "Ben", "Player 4"],
        ["Cousin", "Me", "Player 3", "Player 4"],
        ["Cousin", "Player 2", "Player 3", "Player 4"],
    ]


def test_the_upgrade_takes_a_guests_namesake_or_first_person_for_the_guest(circle):
    migration = import_module("daifugo.migrations.0014_sharers")
    for names in (["Cousin", "aki", "Uncle"], ["Me", "Niece"]):
        opened(circle, *names)
    found = Participant.objects.filter(
        pk__in=migration.sharers(Participant.objects.all(), "evening_id")
    )
    assert [each.name for each in found] == ["Cousin", "Uncle", "Niece"]


def matched_on_upgrade(game, former_devices=()):
    migration = import_module("daifugo.clubs.migrations.0004_credits")
    booking = booking_of(game)
    booking.former_devices = former_devices
    found = migration.members_by_name(booking, migration.people_at(apps, booking))
    return {person.name: str(member) for (_field, person), member in found.items()}


@pytest.mark.parametrize(
    ("names", "matched"),
    [
        (["Visitor", "Aki", "emi"], {"Aki": "Aki", "emi": "Emi"}),
        (["Ben", "Me", "Visitor", None], {"Ben": "Ben", "Me": "Aki"}),
        (["Emi", None], {"Emi": "Emi"}),
        (["Ben", None], {"Ben": "Aki"}),
    ],
)
def test_the_upgrade_tells_those_who_share_a_device_by_name(circle, names, matched):
    members.add_member(**circle.by(), nickname="Emi")
    assert matched_on_upgrade(opened(circle, *names)) == matched


def test_the_upgrade_finds_a_member_on_their_lost_device_and_in_the_queue(circle, guest):
    game = opened(circle, "Aki", None)
    seats.join(game_id=game.pk, guest=guest, name="Old")
    queueing.queue(game_id=game.pk, guest=circle.guests["Ben"], name="New")
    assert matched_on_upgrade(game, [[guest.pk, 2]]) == {"Aki": "Aki", "Old": "Ben", "New": "Ben"}
