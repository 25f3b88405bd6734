import pytest

from config.core.accounts.guests import delete_guest
from config.core.errors import Refusal
from daifugo.clubs.selectors.clubs import membership
from daifugo.clubs.services import members, recovery, rounds, tables
from daifugo.clubs.services.merging import join_records
from daifugo.services.games import SeatPlan
from tests.support.clients import Visitor
from tests.support.clubs import play_round


@pytest.mark.parametrize(("other_device", "kept"), [(False, "Ben"), (True, "Chie")])
def test_two_records_become_one_with_the_device_that_the_owner_picks(circle, other_device, kept):
    circle.enter("Ben Aki")
    circle.enter("Chie Dan Aki")
    for _twice in range(2):
        join_records(**circle.by(), number=2, other=3, other_device=other_device)
    assert circle.points() == {"Ben": 5, "Dan": 2, "Aki": 2}
    assert [n for n, guest in circle.guests.items() if circle.club.member_for(guest)] == [
        "Aki",
        kept,
        "Dan",
    ]
    delete_guest(guest=circle.guests[kept])
    assert [str(each) for each in circle.club.roll.values()][1:3] == [
        "Former member 2",
        "Former member 3",
    ]


def test_an_owner_keeps_their_own_device_and_their_ownership(circle):
    join_records(**circle.by(), number=2, other=1)
    me = membership(**circle.by())
    assert (me.nickname, me.is_owner) == ("Ben", True)


def test_whoever_is_still_in_the_club_is_kept(circle):
    circle.enter("Ben Aki")
    members.remove_member(**circle.by(), number=2)
    assert join_records(**circle.by(), number=2, other=3) == membership(**circle.by("Chie"))
    assert circle.points() == {"Chie": 2, "Aki": 1}


def test_a_round_in_which_they_met_is_named_and_can_be_voided_or_kept(circle):
    for order in ("Chie Aki", "Ben Chie Aki", "Ben Chie"):
        circle.enter(order)
    with pytest.raises(Refusal, match=r"same round \(Round 2, Round 3\).*Correct or void"):
        join_records(**circle.by(), number=2, other=3)
    rounds.void_round(**circle.by(), number=3)
    join_records(**circle.by(), number=2, other=3, keep_meetings=True)
    assert circle.points() == {"Ben": 5, "Chie": 2, "Aki": 2}


def test_a_seat_in_play_follows_its_record(circle):
    seats = [SeatPlan(name="Aki"), SeatPlan(name="Chie", guest=circle.guests["Chie"])]
    game = tables.open_table(**circle.by(), seats=seats)
    join_records(**circle.by(), number=2, other=3)
    play_round(game)
    assert set(circle.points()) == {"Aki", "Ben"}


def test_a_recovery_link_tells_someone_who_met_their_second_name_what_to_do(circle):
    phone = Visitor()
    phone.post(f"/clubs/{circle.id}/", {"nickname": "Ben2"})
    circle.enter("Ben Ben2")
    link = f"/clubs/recover/{recovery.issue_link(**circle.by(), number=2)}/"
    for reply in (phone.get(link), phone.post(link)):
        assert reply.status_code == 409
        assert "same round as Ben (Round 1)" in reply.text
        assert "ask an owner to join the two records" in reply.text
    join_records(**circle.by(), number=2, other=5, other_device=True, keep_meetings=True)
    assert phone.get(link).url == f"/clubs/{circle.id}/"
