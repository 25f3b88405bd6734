import pytest
from django.utils import timezone

from config.core.accounts.guests import create_guest, delete_guest
from config.core.accounts.pruning import prune_guests
from config.core.errors import Refusal
from daifugo.clubs import limits
from daifugo.clubs.models import Club, RecoveryLink
from daifugo.clubs.selectors.clubs import clubs_of, membership
from daifugo.clubs.services import applications, clubs, members, recovery
from daifugo.selectors.games import games_of
from tests.support.clubs import Circle
from tests.support.played import new_game


def refusal(service, **arguments):
    with pytest.raises(Refusal) as raised:
        service(**arguments)
    return raised.value.code


def owners(circle):
    return [str(member) for member in circle.club.present if member.is_owner]


def approve(circle):
    return applications.approve(**circle.by(), number=circle.club.applications.get().pk)


def link_to(circle, name, by="Aki"):
    return recovery.issue_link(**circle.by(by), number=circle.number(name))


@pytest.mark.parametrize("nickname", ["Ben", " ben ", "Ｂｅｎ"])
def test_nicknames_differ_in_more_than_case_and_width(circle, guest, nickname):
    assert refusal(members.join, club_id=circle.id, guest=guest, nickname=nickname) == "name_taken"


def test_joining_again_changes_nothing(circle):
    members.join(**circle.by("Ben"), nickname="Other")
    assert [str(member) for member in circle.club.present] == ["Aki", "Ben", "Chie", "Dan"]


def test_a_place_with_no_device_is_given_only_by_an_owner(circle, guest):
    members.add_member(**circle.by("Ben"), nickname="Emi")
    circle.enter("Emi Aki")
    asked = {"club_id": circle.id, "guest": guest, "nickname": "emi"}
    assert refusal(members.join, **asked) == "unclaimed"
    assert refusal(members.join, **asked | {"nickname": "Ben"}, claim=True) == "name_taken"
    for _twice in range(2):
        members.join(**asked, claim=True)
    assert refusal(membership, club_id=circle.id, guest=guest) == "not_a_member"
    number = circle.club.applications.get().pk
    assert refusal(applications.approve, **circle.by("Ben"), number=number) == "not_an_owner"
    members.join(**asked | {"guest": create_guest()}, claim=True)
    applications.approve(**circle.by(), number=number)
    assert not circle.club.applications.exists()
    assert membership(circle.id, guest).placings.count() == 1


def test_a_renewed_link_shuts_out_newcomers_and_keeps_members(circle, guest):
    first = clubs.renew_link(**circle.by()).invite
    second = clubs.renew_link(**circle.by()).invite
    assert refusal(members.join, club_id=circle.id, guest=guest, nickname="E") == "link_renewed"
    assert refusal(members.join, club_id=first, guest=guest, nickname="E") == "not_found"
    members.join(club_id=second, guest=guest, nickname="E")
    assert membership(circle.id, guest).number == 5


def test_a_removed_member_keeps_their_rounds_and_comes_back_if_an_owner_approves(circle):
    circle.enter("Ben Aki")
    for _twice in range(2):
        members.remove_member(**circle.by(), number=2)
    assert refusal(membership, **circle.by("Ben")) == "not_a_member"
    assert circle.notices() == ["Aki removed Ben."]
    members.add_member(**circle.by(), nickname="Ben")
    members.join(**circle.by("Ben"), nickname="Benji")
    assert refusal(membership, **circle.by("Ben")) == "not_a_member"
    approve(circle)
    assert circle.points() == {"Ben 2": 2, "Aki": 1}
    members.leave(**circle.by("Ben"))
    members.join(**circle.by("Ben"), nickname="Benji")
    assert circle.points() == {"Benji": 2, "Aki": 1}


def test_a_removed_member_with_no_device_is_added_again_by_an_owner_alone(circle):
    emi = members.add_member(**circle.by(), nickname="Emi")
    members.remove_member(**circle.by(), number=emi.number)
    assert refusal(members.add_member, **circle.by("Ben"), nickname="emi") == "not_an_owner"
    assert members.add_member(**circle.by(), nickname="emi") == emi
    assert circle.club.called("Emi") == emi


def test_requests_are_limited_and_lapse_with_the_link(circle, guest, monkeypatch):
    monkeypatch.setattr(limits, "APPLICATIONS", 1)
    members.add_member(**circle.by(), nickname="Emi")
    asked = {"club_id": circle.id, "nickname": "Emi", "claim": True}
    members.join(**asked, guest=guest)
    assert refusal(members.join, **asked, guest=create_guest()) == "too_many_applications"
    clubs.renew_link(**circle.by())
    assert not circle.club.applications.exists()


def test_a_club_always_has_an_owner_with_a_device(circle):
    emi = members.add_member(**circle.by(), nickname="Emi").number
    change = members.change_member
    assert refusal(change, **circle.by(), number=emi, is_owner=True) == "no_device"
    assert refusal(change, **circle.by(), number=1, is_owner=False) == "last_owner"
    change(**circle.by(), number=3, is_owner=True)
    change(**circle.by("Chie"), number=1, is_owner=False)
    assert owners(circle) == ["Chie"]
    members.leave(**circle.by("Chie"))
    assert owners(circle) == ["Aki"]
    for name in ("Aki", "Ben", "Dan"):
        members.leave(**circle.by(name))
    assert not Club.objects.exists()


def test_deleting_ones_data_leaves_the_others_results_whole(circle):
    circle.enter("Aki Ben Chie")
    circle.enter("Chie Aki Ben")
    before = circle.records()
    delete_guest(guest=circle.guests["Aki"])
    before["Former member 1"] = before.pop("Aki")
    assert circle.records() == before
    assert owners(circle) == ["Ben"]


def test_the_last_devices_deleted_data_leaves_a_club_that_no_newcomer_owns_or_deletes(db, guest):
    played, unplayed = Circle(["Aki"]), Circle(["Aki"])
    for circle in (played, unplayed):
        members.add_member(**circle.by(), nickname="Emi")
    played.enter("Emi Aki")
    for circle in (played, unplayed):
        delete_guest(guest=circle.owner)
    assert Club.objects.get() == played.club
    for each, nickname in ((guest, "Fumi"), (passing := create_guest(), "Gen")):
        members.join(club_id=played.id, guest=each, nickname=nickname)
    for each in (passing, guest):
        members.leave(club_id=played.id, guest=each)
        assert owners(played) == []
    assert played.points() == {"Emi": 2, "Former member 1": 1}


def test_a_former_members_name_goes_with_their_data(circle):
    members.leave(**circle.by("Ben"))
    delete_guest(guest=circle.guests["Ben"])
    assert circle.club.roll[2].nickname == ""


def test_pruning_never_removes_a_member(circle, guest):
    assert prune_guests(before=timezone.now()) == 1
    assert all(member.has_device for member in circle.club.present)


def test_limits(circle, guest, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 4)
    monkeypatch.setattr(limits, "CLUBS_PER_GUEST", 1)
    assert refusal(members.join, club_id=circle.id, guest=guest, nickname="E") == "club_full"
    another = {"guest": circle.owner, "name": "More", "nickname": "Aki"}
    assert refusal(clubs.create_club, **another) == "too_many_clubs"
    assert Club.objects.count() == 1


def test_a_recovery_link_gives_the_place_once_and_nothing_else(circle, guest):
    old = circle.guests["Ben"]
    new_game(old)
    clubs.create_club(guest=old, name="Private", nickname="Ben")
    secret = link_to(circle, "Ben")
    for _twice in range(2):
        assert recovery.redeem_link(secret=secret, guest=guest).nickname == "Ben"
    assert [club.name for club in clubs_of(guest)] == ["Friday"]
    assert [club.name for club in clubs_of(old)] == ["Private"]
    assert not games_of(guest)
    assert refusal(recovery.redeem_link, secret=secret, guest=create_guest()) == "link_spent"
    assert circle.notices() == ["Ben’s place moved to a new device."]


@pytest.mark.parametrize(
    "lapse",
    [
        lambda circle: link_to(circle, "Ben"),
        lambda circle: RecoveryLink.objects.update(expires_at=timezone.now()),
        lambda circle: members.remove_member(**circle.by(), number=2),
        lambda circle: members.remove_member(**circle.by(), number=3),
        lambda circle: members.change_member(**circle.by(), number=3, is_owner=False),
        lambda circle: recovery.redeem_link(secret=link_to(circle, "Chie"), guest=create_guest()),
    ],
    ids=["replaced", "expired", "removed", "maker removed", "maker demoted", "maker's phone lost"],
)
def test_a_recovery_link_lapses(circle, guest, lapse):
    members.change_member(**circle.by(), number=3, is_owner=True)
    secret = link_to(circle, "Ben", by="Chie")
    lapse(circle)
    assert refusal(recovery.redeem_link, secret=secret, guest=guest) == "link_spent"


def test_someone_who_joined_again_under_a_second_name_gets_one_record(circle, guest):
    circle.enter("Ben Aki")
    members.join(club_id=circle.id, guest=guest, nickname="Ben2")
    circle.enter("Ben2 Chie Aki")
    recovery.redeem_link(secret=link_to(circle, "Ben"), guest=guest)
    assert circle.points() == {"Ben": 5, "Chie": 2, "Aki": 2}
    assert len(circle.club.present) == 4


@pytest.mark.parametrize("name", ["Aki", "Chie"], ids=["an owner", "someone who played them"])
def test_a_link_in_the_wrong_members_hands_is_not_spent(circle, guest, name):
    circle.enter("Ben Chie")
    secret = link_to(circle, "Ben")
    wrong = circle.guests[name]
    assert refusal(recovery.redeem_link, secret=secret, guest=wrong) == "already_a_member"
    assert recovery.redeem_link(secret=secret, guest=guest).nickname == "Ben"
