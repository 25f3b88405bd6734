from daifugo.clubs import limits
from daifugo.clubs.models import Member, Season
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
