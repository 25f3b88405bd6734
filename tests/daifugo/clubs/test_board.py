from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from config.core.errors import Refusal
from config.core.input.links import clean_link, host_of
from daifugo.clubs.services.clubs import change_board
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import api_client, browser_for

CALL = "https://meet.example.com/abc?pwd=1"


@pytest.mark.parametrize(
    "link",
    [
        *("http://example.com/", "javascript:alert(1)", "example.com", "https://"),
        *("https://zoom.us@example.com/", "https://example.com\\.zoom.us/", "https://a.com/\u202e"),
    ],
)
def test_only_a_plain_https_link_is_taken(link):
    with pytest.raises(Refusal, match="starts with https"):
        clean_link(link, field="call_link")


def test_a_look_alike_host_is_shown_for_what_it_is():
    assert host_of(clean_link(" https://zооm.us:8443/j/1 ", field="")) == "xn--zm-fmca.us"


def test_members_see_the_board_and_the_time_is_typed_in_the_owners_zone(circle, client):
    aki, home = browser_for(circle.owner), f"/clubs/{circle.id}/"
    aki.cookies["time_zone"] = "Asia/Tokyo"
    board = {"pinned_note": "<b>Room</b>\r\n204", "meets_at": "2099-04-01T19:00", "call_link": CALL}
    aki.post(f"{home}board/", board)
    assert circle.club.meets_at == datetime(2099, 4, 1, 10, tzinfo=UTC)
    assert 'value="2099-04-01T19:00"' in aki.get(f"{home}board/").text
    seen = browser_for(circle.guests["Ben"]).get(home).text
    assert "&lt;b&gt;Room&lt;/b&gt;<br>204" in seen
    assert "<small>meet.example.com</small>" in seen
    assert "meet.example.com" not in client.get(home).text
    assert "Check the year" in aki.post(f"{home}board/", {"meets_at": "0001-01-01T00:00"}).text
    change_board(**circle.by(), meets_at=timezone.now() - timedelta(hours=7))
    assert (circle.club.next_meeting, circle.club.call_link) == (None, CALL)


def test_an_evenings_call_is_set_by_its_host_and_shown_to_its_players(circle):
    aki, ben, chie = (circle.guests[name] for name in ("Aki", "Ben", "Chie"))
    seats = [SeatPlan(name="Aki"), SeatPlan(name="Ben", guest=ben), SeatPlan()]
    game = create_game(host=aki, seats=seats, rules=circle.club.parsed_rules)
    api, page = f"/api/v1/daifugo/games/{game.pk}/", game.get_absolute_url()
    assert api_client(ben).post(f"{api}call/", {"call_link": CALL}).status_code == 403
    assert browser_for(aki).post(f"{page}call/", {"call_link": "http://a.com"}).status_code == 400
    browser_for(aki).post(f"{page}call/", {"call_link": CALL})
    for guest, link in ((ben, CALL), (chie, "")):
        assert api_client(guest).get(f"{api}evening/").json()["call_link"] == link
        for path in (page, f"{page}panels/menu/"):
            assert (CALL in browser_for(guest).get(path).text) == bool(link)
