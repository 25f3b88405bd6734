import re

import pytest

from config.core.accounts.guests import delete_guest, disable_guest
from daifugo.clubs import limits
from daifugo.clubs.models import Member, Season
from daifugo.clubs.services import members, recovery
from daifugo.clubs.services.tables import open_table
from daifugo.models import Call
from daifugo.services.games import SeatPlan
from tests.support.admin import page_of, retype, retyped, send
from tests.support.clubs import Circle


def test_a_full_club_is_paged_and_can_be_saved(admin_client):
    circle = Circle(["Aki"])
    long = "🤬" * 27 + "{:03}"
    Member.objects.bulk_create(
        Member(club_id=circle.id, number=number, nickname=long.format(number))
        for number in range(2, limits.MEMBERS + 1)
    )
    Season.objects.bulk_create(
        Season(club_id=circle.id, number=number, name=long.format(number))
        for number in range(2, limits.SEASONS + 1)
    )
    url = page_of(circle.club)
    last = admin_client.get(url, {"members_page": 8})
    assert 'href="?members_page=7#members-group"' in last.text
    send(admin_client, url, retyped(last, {long.format(200): "Kind"}))
    assert (circle.club.roll[200].nickname, circle.club.season.name) == ("Kind", "Kind")


def test_a_clubs_new_name_reaches_open_pages_and_notifications(admin_client):
    circle = Circle(["Aki", "Ben"])
    game = open_table(**circle.by(), seats=[SeatPlan(name="Aki"), SeatPlan()])
    Call.objects.create(game=game, guest=circle.guests["Ben"], place="Friday")
    before = circle.club
    retype(admin_client, before, {"Friday": "Saturday"})
    assert circle.club.name == Call.objects.get().place == "Saturday"
    assert circle.club.version > before.version


@pytest.mark.parametrize("lose", [delete_guest, disable_guest])
def test_an_orphaned_club_goes_to_whom_admin_names(admin_client, guest, lose):
    circle, _owned = Circle(["Aki"]), Circle(["Aki"])
    emi = members.add_member(**circle.by(), nickname="Emi")
    circle.enter("Emi Aki")
    lose(guest=circle.owner)
    clubs = "/admin/clubs/club/?owner=none"
    assert list(admin_client.get(clubs).context["cl"].result_list) == [circle.club]
    action = {"action": "name_owners", "_selected_action": circle.id}
    offered = admin_client.post(clubs, action).context["form"].fields["member"].queryset
    assert list(offered) == [emi]
    told = admin_client.post(clubs, action | {"member": emi.pk}, follow=True).text
    secret = re.search(r"/clubs/recover/([\w-]+)/", told)[1]
    assert recovery.redeem_link(secret=secret, guest=guest).is_owner
    assert not admin_client.get(clubs).context["cl"].result_list
