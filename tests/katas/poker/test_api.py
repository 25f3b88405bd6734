import pytest

from katas.poker.models import Showdown

API = "/api/v1/poker/"
HANDS = [
    {"name": "Aki", "cards": "2H 3D 5S 9C KD"},
    {"cards": ["C2", "H3", "S4", "C8", "HK"]},
]


def test_judging_needs_no_token_or_database(anonymous):
    reply = anonymous.post(f"{API}judge/", {"hands": HANDS}).json()
    assert reply["winners"] == [0]
    assert reply["verdict"] == "Aki wins. - with high card: 9"
    assert (reply["deciding_rank"], reply["warnings"]) == ("9", [])
    assert reply["hands"][0] == {
        "name": "Aki",
        "cards": ["H2", "D3", "S5", "C9", "DK"],
        "category": "high card",
        "category_name": "high card",
        "outcome": "win",
    }


def test_the_category_stays_put_in_another_language(anonymous):
    body = {"hands": [{"cards": "AS 2S 3S 4S 5S"}], "ace_low": False}
    [hand] = anonymous.post(f"{API}judge/", body, HTTP_ACCEPT_LANGUAGE="ja").json()["hands"]
    assert (hand["category"], hand["category_name"]) == ("flush", "フラッシュ")


@pytest.mark.parametrize(
    ("hands", "code"),
    [
        ([], "invalid"),
        ([None], "invalid"),
        ([{"cards": "AS KS"}] * 11, "invalid"),
        ([{"cards": "AS KS", "colour": "red"}], "unknown_field"),
        ([{"cards": "AS AS"}], "duplicate_card"),
        ([{"cards": "AS KS"}, HANDS[0]], "mixed_sizes"),
    ],
)
def test_bad_hands(anonymous, hands, code):
    reply = anonymous.post(f"{API}judge/", {"hands": hands})
    assert (reply.status_code, reply.json()["code"]) == (400, code)


def test_dealing(anonymous):
    reply = anonymous.get(f"{API}deal/?size=2&hands=3").json()
    assert [len(hand["cards"]) for hand in reply["hands"]] == [2, 2, 2]


def test_lines(anonymous):
    good, bad = anonymous.post(f"{API}lines/", {"text": "6C 7D AH JD\n\nAS JK"}).json()["lines"]
    assert (good["judgement"]["winners"], good["code"], good["detail"]) == ([0], None, None)
    assert (bad["number"], bad["judgement"], bad["code"]) == (3, None, "joker")
    assert anonymous.post(f"{API}lines/", {"text": "AS KS\n" * 2001}).status_code == 413


def test_a_showdown_is_anyones_to_read_and_its_owners_to_change(owner, stranger, anonymous):
    assert anonymous.post(f"{API}showdowns/", {"hands": HANDS}).status_code == 401
    saved = owner.post(f"{API}showdowns/", {"hands": HANDS, "title": "Friday"})
    url = f"{API}showdowns/{saved.json()['id']}/"
    assert (saved.status_code, saved.json()["verdict"]) == (201, "Aki wins. - with high card: 9")
    assert anonymous.get(url).json() == saved.json()
    assert owner.get(f"{API}showdowns/").json()["results"] == [saved.json()]
    assert stranger.get(f"{API}showdowns/").json()["results"] == []
    assert stranger.patch(url, {"title": "Mine"}).status_code == 403
    assert stranger.delete(url).status_code == 403
    owner.patch(url, {"title": "Saturday"})
    assert anonymous.get(url).json()["title"] == "Saturday"
    assert owner.delete(url).status_code == 204
    assert anonymous.get(url).status_code == 404


def test_a_refused_showdown_leaves_nothing(owner):
    reply = owner.post(f"{API}showdowns/", {"hands": [{"name": "a\u202eb", "cards": "AS KS"}]})
    assert (reply.json()["code"], Showdown.objects.count()) == ("bad_name", 0)
