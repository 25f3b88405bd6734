import re
from urllib.parse import urljoin

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from daifugo.clubs.models import Club
from daifugo.clubs.services import checkpoints, clubs, members, recovery, rounds
from daifugo.clubs.services.draws.drawing import draw_tables
from daifugo.clubs.tally import PROVISIONAL_ROUNDS
from tests.support.clients import Visitor

PAGES = [
    *("standings/", "standings/?season=all&by=rating", "nights/", "nights/1/", "rounds/1/"),
    *("rounds/new/", "members/", "members/2/", "settings/", "tables/new/", "tables/draw/"),
    *("notices/", "nights/1/tables/", "history/", "members/list/"),
]
MARKUP = "<i>=Emi"


def joined(circle, nickname="Emi", owner=False):
    visitor = Visitor()
    visitor.home = f"/clubs/{circle.id}/"
    assert visitor.post(visitor.home, {"nickname": nickname}).url == visitor.home
    members.change_member(**circle.by(), number=circle.number(nickname), is_owner=owner)
    return visitor


def test_members_see_every_page_with_names_as_text_and_others_see_none(circle):
    emi, outsider = joined(circle, MARKUP, owner=True), Visitor()
    circle.enter(f"Aki {MARKUP} Ben")
    rounds.correct_round(club_id=circle.id, guest=emi.guest, number=1, order=[2, 5, 1])
    members.add_member(**circle.by(), nickname="<i>Idle")
    for page in ["", "rules/", "board/", *PAGES]:
        shown = emi.get(emi.home + page)
        text = shown.text.replace("<i></i>", "")  # A card's face has these.
        assert (shown.status_code, "<i>" in text) == (200, False), page
        outside = outsider.get(emi.home + page, follow=True).text
        assert ("Join the club" in outside, "Aki" in outside) == (True, False), page


def test_the_link_unfolds_with_the_clubs_name_until_it_is_renewed(circle):
    visitor, link = Visitor(), f"/clubs/{circle.id}/?openExternalBrowser=1"
    assert 'property="og:title" content="Friday"' in visitor.get(link).text
    renewed = clubs.renew_link(**circle.by()).invite_url
    old = visitor.get(link)
    assert (old.status_code, "Friday" in old.text) == (403, False)
    assert str(circle.id) not in visitor.get(renewed).text
    assert visitor.post(renewed, {"nickname": "Emi"}).url == f"/clubs/{circle.id}/"
    assert visitor.get(renewed).url == f"/clubs/{circle.id}/"


def test_a_taken_nickname_is_kept_in_the_form_and_an_unclaimed_one_is_offered(circle):
    visitor, link = Visitor(), f"/clubs/{circle.id}/"
    taken = visitor.post(link, {"nickname": "ben"})
    assert (taken.status_code, 'value="ben"' in taken.text) == (400, True)
    members.add_member(**circle.by(), nickname="Emi")
    assert "I am Emi" in visitor.post(link, {"nickname": "emi"}).text
    assert visitor.post(link, {"nickname": "emi", "claim": ""}).url == link


def test_a_round_is_entered_once_without_a_script_and_taken_back(circle):
    emi = joined(circle)
    page = emi.home + "rounds/new/"
    assert "cannot share a place" in emi.post(page, {"place_1": 1, "place_2": 1}).text
    for _twice in range(2):
        emi.post(page, {"place_1": 7, "place_2": 1, "place_5": 3, "once": "a"})
    assert circle.points() == {"Ben": 3, "Emi": 2, "Aki": 1}
    assert "Round 1 is saved." in emi.get(page).text
    emi.post(page, {"undo": 1})
    assert circle.points() == {}


def test_an_open_page_is_sent_nothing_until_something_changes(circle):
    emi = joined(circle)

    def poll(page):
        return emi.get(re.search(r'hx-get="([^"]+)"', page.text)[1], headers={"HX-Request": "true"})

    page = emi.get(emi.home)
    assert poll(page).status_code == 204
    circle.enter("Ben Aki")
    assert "Tonight’s sheet" in poll(page).text
    members.remove_member(**circle.by(), number=circle.number("Emi"))
    assert poll(page).headers["HX-Refresh"] == "true"


def test_the_draw_says_what_will_happen_to_tables_in_play(circle):
    emi, fumi = joined(circle), joined(circle, "Fumi", owner=True)
    draw_tables(**circle.by("Ben"), people=[1, 2, 3, 5], table_size=3)
    assert "Only Ben or an owner" in emi.get(emi.home + "tables/draw/").text
    assert "Stop the rounds in play" in fumi.get(emi.home + "tables/draw/").text


def test_an_owner_arranges_a_championships_tables_and_a_stale_page_changes_nothing(circle):
    emi, ben = joined(circle, MARKUP, owner=True), joined(circle, "Benji")
    cup = emi.home + "championships/1/"
    fields = {"name": "<i>Cup", "entrants": [1, 2, 3, 5], "sets": 2, "round_count": 1, "hold": "on"}
    made = emi.post(emi.home + "championships/new/", fields | {"finalists": 2, "table_size": 4})
    draw = {"draw": emi.get(made.url).context["draw"].pk, "real_cards_2": True}
    seats = draw | {"table_1": 1, "table_2": 1, "table_3": 1, "table_5": 2}
    assert "Table 2 needs from 2" in emi.post(made.url, seats).text
    assert "The tables have changed" in emi.post(made.url, seats | {"table_3": 9}).text
    assert emi.post(made.url, seats | {"table_3": 2}).url == cup
    entry = {"place_3": 1, "place_5": 2, "stage": "set_1", "after": 0}
    assert ben.post(cup + "tables/2/", entry).url == cup
    assert "have just changed" in emi.post(cup + "tables/2/", entry).text
    for path in ("", "tables/", "tables/1/", "tables/2/", "entrants/", "../", "../../rounds/1/"):
        shown = emi.get(urljoin(cup, path))
        assert (shown.status_code, "<i>" in shown.text) == (200, False), path
    assert "Go on without waiting" not in ben.get(cup).text
    assert "Table 1 has rounds still to play. They will be lost" in emi.get(cup).text
    for _twice in range(2):
        assert emi.post(cup + "advance/", {"after": "set_1", "force": ""}).url == cup
    assert "Set 2 of 2" in ben.get(cup).text
    assert ben.post(cup + "tables/1/", entry).status_code == 409
    assert emi.post(made.url, seats).status_code == 409


def test_looking_at_a_recovery_link_uses_nothing_up(circle):
    emi, phone = joined(circle, owner=True), Visitor()
    page = emi.post(emi.home + "members/2/", {"once": "a"}, follow=True)
    link = re.search(r"/clubs/recover/[\w-]+/", page.text)[0]
    assert link not in emi.get(emi.home + "members/2/").text
    for looker in (Visitor(), phone):
        assert looker.head(link).status_code == 200
        assert "I am Ben" in looker.get(link).text
    assert emi.get(link).status_code == 409
    assert "Welcome back, Ben." in phone.post(link, follow=True).text
    assert phone.get(link).url == emi.home
    assert Visitor().get(link).status_code == 404


@pytest.mark.parametrize(
    ("path", "fields", "then"),
    [
        ("rename/", {"name": "Monday"}, "Monday"),
        ("rules/", {"preset": "party", "save": ""}, "Rules: Party"),
        ("seasons/new/", {"name": "Spring"}, "Spring"),
        ("link/", {}, "The club has a new link."),
        ("members/add/", {"nickname": "Fumi"}, "Fumi"),
        ("rounds/new/member/", {"nickname": "Fumi"}, 'name="place_6"'),
        ("members/2/rename/", {"nickname": "Benji"}, "Benji"),
        ("members/2/promote/", {}, "End ownership"),
        ("members/1/demote/", {}, "Share ownership"),
        ("members/4/remove/", {}, "Invite your circle"),
        ("rounds/1/", {"place_1": 2, "place_2": 1}, "It was: Aki, Ben"),
        ("rounds/1/void/", {}, "Emi voided round 1."),
        ("tables/new/", {"players": 3}, "Back to Friday"),
        ("tables/draw/", {"people": [1, 5], "table_size": 4, "after": 0}, "Go to the table"),
        ("standings/ranking/", {"ranking": "share", "least_rounds": 5}, "Rounds needed: 5."),
        ("screen/", {"shows": "both", "open": ""}, "End the link"),
        (
            "tables/draw/",
            {"people": [1, 5], "table_size": 4, "after": 0, "hold": "on"},
            "Start the",
        ),
        ("leave/", {}, "Start a club"),
    ],
)
def test_each_button_is_safe_to_press_twice(circle, path, fields, then):
    emi = joined(circle, owner=True)
    circle.enter("Aki Ben")
    first, second = (emi.post(emi.home + path, fields | {"once": "a"}) for _twice in range(2))
    assert first.url == second.url
    assert then in emi.get(first.url).text


def test_a_page_costs_the_same_queries_however_much_was_played(circle):
    emi = joined(circle)

    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in ["", *PAGES]:
                emi.get(emi.home + page)
        return len(made)

    played = circle.enter("Aki Ben")
    before = queries()
    for _round in range(5):
        circle.enter("Emi Dan Chie Ben Aki")
    checkpoints.renew(circle.id, played.season_id)
    assert queries() == before


def test_an_admin_renames_recovers_and_deletes(circle, admin_client, guest):
    circle.enter("Aki Ben")
    page = f"/admin/clubs/club/{circle.id}/change/"
    context = admin_client.get(page).context
    fields = {"name": "Polite"}
    for inline in context["inline_admin_formsets"]:
        for form in (inline.formset.management_form, *inline.formset.forms):
            fields |= {each.html_name: each.value() or "" for each in form}
    admin_client.post(page, fields | {"members-1-nickname": "Kind"})
    assert (circle.club.name, list(circle.points())) == ("Polite", ["Aki", "Kind"])

    action = {"action": "recover_owners", "_selected_action": circle.id}
    told = admin_client.post("/admin/clubs/club/", action, follow=True).text
    secret = re.search(r"/clubs/recover/([\w-]+)/", told)[1]
    assert recovery.redeem_link(secret=secret, guest=guest).is_owner

    admin_client.post(f"/admin/clubs/club/{circle.id}/delete/", {"post": "yes"})
    assert not Club.objects.exists()


def test_a_lucky_night_tops_no_regular(circle):
    emi, regulars = joined(circle), ["Aki", "Ben", "Chie", "Dan"]
    for at in range(PROVISIONAL_ROUNDS):
        circle.enter(" ".join(regulars[at % 4 :] + regulars[: at % 4]))
    for _ in range(6):
        circle.enter("Emi Aki Ben Chie Dan")
    records = circle.records()
    assert max(records, key=lambda name: records[name].rating) == "Emi"
    page = emi.get(emi.home + "standings/?by=rating")
    by_rating = [str(row.member) for row in page.context["rows"]]
    assert by_rating == [str(member) for _, member, _ in page.context["lines"]]
    assert by_rating[-1] == "Emi"
    assert page.text.count('aria-label="provisional"') == 2  # In the table, and under the chart.
    for name in ("Emi", "Aki"):
        own_page = emi.get(f"{emi.home}members/{circle.number(name)}/").text
        assert ("is provisional" in own_page) == (name == "Emi")


def test_the_chart_says_how_many_it_leaves_out(circle, monkeypatch):
    emi = joined(circle)
    circle.enter("Emi Aki Ben Chie Dan")
    assert "not drawn here" not in emi.get(emi.home + "standings/").text
    monkeypatch.setattr("daifugo.clubs.pages.standings.CHARTED", 3)
    assert "2 more members are not drawn here" in emi.get(emi.home + "standings/").text
