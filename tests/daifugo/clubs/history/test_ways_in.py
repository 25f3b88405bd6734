import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from daifugo.clubs.models import Import
from tests.support.clients import api_client, browser_for

SHEET = "日付,1位,2位\n4/1,Aki,Chei\n4/8,さくら,Aki\n".encode("cp932")


def test_an_import_over_rest(circle):
    aki, club = api_client(circle.owner), f"/api/v1/daifugo/clubs/{circle.id}/"

    def send(query, kind="text/csv"):
        return aki.post(f"{club}imports/?{query}", SHEET, content_type=kind)

    assert "date_order" in send("").json()["fields"]
    assert send("date_order=month_first").json()["code"] == "year_missing"
    for bad in ("time_zone=../x", "names=[1]", "names={", "year=1"):
        assert send(bad).json()["code"] == "invalid"
    query = 'date_order=month_first&year=2025&names={"Chei":"Chie"}'
    dry = send(f"{query}&dry_run=true", "application/x-www-form-urlencoded")
    assert (dry.status_code, dry.json()["first_day"], circle.points()) == (200, "2025-04-01", {})
    saved = send(query)
    assert (saved.status_code, circle.points()) == (201, {"Aki": 3, "さくら": 2, "Chie": 1})
    assert aki.get(f"{club}rounds.csv", HTTP_ACCEPT="text/csv").text.splitlines()[1] == (
        '"2025-04-01","","Season 1",2,"","Aki","Chie",2,1'
    )
    (listed,) = aki.get(f"{club}imports/").json()["results"]
    assert aki.delete(f"{club}imports/{listed['number']}/").status_code == 204
    assert circle.points() == {}


def test_an_import_through_the_pages(circle):
    aki, history = browser_for(circle.owner), f"/clubs/{circle.id}/history/"

    def upload(data):
        return aki.post(history, {"file": SimpleUploadedFile("a.csv", data)})

    assert "Save its sheet as CSV" in upload(b"PK\x03\x04" + bytes(100_000)).text
    assert "Row 2: “&lt;b&gt;”" in aki.get(upload(b"Date,1,2\n<b>,A,B").url).text
    draft = upload(SHEET).url
    assert "January 4" in aki.get(draft).text
    assert "Which year" in aki.get(f"{draft}?date_order=month_first&year=x").text
    answered = f"{draft}?date_order=month_first&year=2025"
    assert "The same person as Chie" in aki.get(answered).text
    assert browser_for(circle.guests["Ben"]).get(answered).status_code == 403
    assert "Aki has two places" in aki.post(answered, {"same_as:Chei": "Aki"}).text
    for _twice in range(2):
        assert aki.post(answered, {"same_as:Chei": "Chie", "same_as:さくら": "Dan"}).url == history
    assert circle.points() == {"Aki": 3, "Dan": 2, "Chie": 1}
    assert [bytes(each.file) for each in Import.objects.all()] == [b""]


@pytest.mark.parametrize(
    "pasted", ["Emi\r\n\r\naki\r\n山田\t太郎\r\nEMI", "1. Emi\n・山田　太郎", "Emi、山田 太郎, Ben"]
)
def test_a_pasted_list_of_members(circle, pasted):
    browser_for(circle.owner).post(f"/clubs/{circle.id}/members/list/", {"nicknames": pasted})
    assert [str(each) for each in circle.club.present][4:] == ["Emi", "山田 太郎"]


def test_any_line_of_a_list_may_hold_several_names(circle):
    aki, url = browser_for(circle.owner), f"/clubs/{circle.id}/members/list/"
    assert "several columns" in aki.post(url, {"nicknames": "Emi\nみお\tけんた\tりん"}).text
    aki.post(url, {"nicknames": "そう（会計、2年）\nみお、けんた、りん\n1) Emi, 2) Gen；"})
    added = [str(each) for each in circle.club.present][4:]
    assert added == ["そう（会計、2年）", "みお", "けんた", "りん", "Emi", "Gen"]


def test_a_list_with_a_bad_name_adds_nobody(circle):
    pasted = {"nicknames": "Emi\n" + "Long" * 9}
    reply = browser_for(circle.owner).post(f"/clubs/{circle.id}/members/list/", pasted)
    assert "LongLong…: A name has at most 30" in reply.text
    assert len(circle.club.present) == 4
