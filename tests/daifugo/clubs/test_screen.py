import re

from daifugo.clubs.selectors.screens import screen_of
from daifugo.clubs.selectors.tables import games_in_play
from daifugo.clubs.services import clubs, members, screens
from daifugo.clubs.services.championships.stages import start_championship
from daifugo.clubs.services.draws.drawing import draw_tables
from tests.support.clients import Visitor, api_client

UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
FETCH = {"X-Requested-With": "fetch"}


def test_the_screen_needs_no_member_holds_no_id_and_ends_with_its_link(circle):
    route, projector = f"/api/v1/daifugo/clubs/{circle.id}/screen/", Visitor()
    members.add_member(**circle.by(), nickname="<b>Emi")
    assert games_in_play(draw_tables(**circle.by(), people=range(1, 6)))
    assert api_client(circle.guests["Ben"]).post(route).status_code == 403
    url = api_client(circle.owner).post(route).json()["url"]
    page = projector.get(url).text
    assert "&lt;b&gt;Emi" in page
    assert set(re.findall(UUID, page)) <= {str(circle.club.screen_key)}
    assert projector.post(url).status_code == 405

    seen = {"seen": re.search(r'data-stamp="(\w+)"', page)[1]}
    assert projector.get(url, seen, headers=FETCH).status_code == 204
    circle.enter("Ben Aki")
    assert "<b>2</b>" in projector.get(url, seen, headers=FETCH).text

    newer = api_client(circle.owner).post(route).json()["url"]
    assert [projector.get(each).status_code for each in (url, newer)] == [404, 200]
    api_client(circle.owner).delete(route)
    assert projector.get(newer, headers=FETCH).json()["code"] == "no_screen"


def test_its_qr_code_lets_people_join_only_while_it_is_shown(circle):
    members.add_member(**circle.by(), nickname="Emi")
    ends = [screens.end_screen, screens.open_screen, clubs.renew_link]
    for at, end in enumerate([*ends, lambda **by: screens.change_screen(**by, qr=False)]):
        club = screens.open_screen(**circle.by(), qr=True)
        link = Visitor().get(club.screen_url).context["link"]
        claim = Visitor().post(link, {"nickname": "Emi", "claim": ""}, follow=True)
        for page in (Visitor().get(link), claim):
            assert set(re.findall(UUID, page.text)) == {str(club.screen_invite)}
        assert Visitor().post(link, {"nickname": f"New {at}"}).url == club.get_absolute_url()
        end(**circle.by())
        assert Visitor().post(link, {"nickname": "Late"}).status_code == 404


def test_a_championships_stage_is_not_named_over_tonights_scores(circle):
    start_championship(**circle.by(), name="Cup", entrants=[1, 2, 3, 4], sets=2, real_cards=True)
    stages = [
        screen_of(screens.open_screen(**circle.by(), shows=shows)).stage
        for shows in ("both", "tonight")
    ]
    assert stages == ["Set 1 of 2", ""]
