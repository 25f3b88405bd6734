import pytest

from daifugo.clubs.services.draws.drawing import draw_tables
from tests.support.clients import api_client
from tests.support.playing import next_move

API = "/api/v1/daifugo/"
FOR_MEMBERS = [
    ("get", "", None),
    ("get", "standings/", None),
    ("get", "rounds/", None),
    ("get", "notices/", None),
    ("get", "tonight/", None),
    ("get", "members/1/head-to-head/", None),
    ("post", "rounds/", {"order": ["Aki", "Ben"]}),
    ("post", "members/", {"nickname": "Emi"}),
    ("post", "draws/", {"people": ["Aki", "Ben"]}),
    ("patch", "members/2/", {"nickname": "Benji"}),
    ("get", "rounds.csv", None),
    ("get", "imports/", None),
    ("post", "members/list/", {"nicknames": ["Fumi"]}),
    ("post", "leave/", {}),
]
FOR_OWNERS = [
    ("patch", "", {"name": "Ours"}),
    ("post", "seasons/", {}),
    ("put", "draws/1/", {"tables": [{"names": ["Aki", "Ben"], "real_cards": True}]}),
    ("post", "championships/", {"name": "Cup", "entrants": ["Aki", "Ben"], "finalists": 2}),
    ("post", "championships/1/enter/", {"member": "Chie"}),
    ("post", "championships/1/withdraw/", {"member": "Chie"}),
    ("put", "championships/1/tables/", {"tables": [{"names": ["Aki", "Ben"]}]}),
    ("post", "championships/1/advance/", {"force": True}),
    ("post", "championships/1/call-off/", {}),
    ("post", "screen/", {}),
    ("patch", "screen/", {"qr": True}),
    ("delete", "screen/", None),
    ("put", "rounds/1/", {"order": ["Ben", "Aki"]}),
    ("post", "rounds/1/void/", {}),
    ("patch", "members/3/", {"nickname": "Other"}),
    ("post", "members/3/recovery/", {}),
    ("get", "approvals/", None),
    ("delete", "requests/1/", None),
    ("post", "members/3/join/", {"other": 4}),
    ("delete", "members/4/", None),
    ("patch", "board/", {"pinned_note": "Hello"}),
    ("post", "link/", {}),
    ("patch", "members/2/", {"is_owner": True}),
]


def test_who_may_do_what(circle, stranger, anonymous):
    circle.enter("Aki Ben")
    draw_tables(**circle.by(), people=[1, 2], real_cards=True)
    aki, ben = (api_client(circle.guests[name]) for name in ("Aki", "Ben"))

    def statuses(client, routes):
        club = f"{API}clubs/{circle.id}/"
        return {getattr(client, how)(club + path, body).status_code for how, path, body in routes}

    assert statuses(anonymous, FOR_MEMBERS + FOR_OWNERS) == {401}
    assert statuses(stranger, FOR_MEMBERS + FOR_OWNERS) == {403}
    assert statuses(ben, FOR_OWNERS) == {403}
    assert statuses(aki, FOR_OWNERS) <= {200, 201, 204}
    assert statuses(ben, FOR_MEMBERS) <= {200, 201, 204}


def test_a_season_over_rest(owner, stranger):
    made = owner.post(f"{API}clubs/", {"name": "Friday", "nickname": "Aki"})
    club = f"{API}clubs/{made.json()['id']}/"
    assert (made.status_code, made.json()["link"][-44:]) == (201, f"/clubs/{made.json()['id']}/")
    assert stranger.post(club + "join/", {"nickname": "Ben"}).status_code == 200
    for name in ("Chie", "Dan"):
        owner.post(club + "members/", {"nickname": name})
    for order in (["Ben", "Chie", "Aki"], ["ben", "Aki"]):
        assert stranger.post(club + "rounds/", {"order": order}).status_code == 201
    results = owner.get(club + "standings/").json()["results"]
    ratings = [row.pop("rating") for row in results]
    assert [row.pop("provisional") for row in results] == [True] * 4
    assert [(row.pop("rank"), row.pop("share")) for row in results] == [
        (1, 100),
        (2, 50),
        (2, 0),
        (None, None),
    ]
    assert results == [
        {"name": "Ben", "rounds": 2, "points": 5, "firsts": 2, "mean_place": 1},
        {"name": "Chie", "rounds": 1, "points": 2, "firsts": 0, "mean_place": 2},
        {"name": "Aki", "rounds": 2, "points": 2, "firsts": 0, "mean_place": 2.5},
        {"name": "Dan", "rounds": 0, "points": 0, "firsts": 0, "mean_place": None},
    ]
    assert ratings[0] > ratings[3] == 1000 > ratings[2]
    assert [each["name"] for each in stranger.get(f"{API}clubs/").json()["results"]] == ["Friday"]


@pytest.mark.parametrize(
    ("method", "path", "body", "code"),
    [
        ("post", "rounds/", {"order": ["Aki", "Nobody"]}, "no_such_member"),
        ("post", "rounds/", {"order": []}, "wrong_count"),
        ("post", f"rounds/{10**30}/void/", {}, "no_such_round"),
        ("delete", f"members/{10**30}/", None, "no_such_member"),
        ("post", "members/1/join/", {"other": 1}, "cannot_join"),
        ("post", "members/1/join/", {"other": 10**30}, "no_such_member"),
        ("post", f"requests/{10**30}/approve/", {}, "not_waiting"),
        ("post", f"credits/{10**30}/approve/{10**30}/", {}, "nothing_to_approve"),
        ("get", f"championships/{10**30}/", None, "no_such_championship"),
        ("post", "championships/", {"name": "Cup", "entrants": ["Aki", "Ben"]}, "too_few"),
        ("post", "championships/", {"name": "Cup", "entrants": [], "sets": 0}, "out_of_range"),
        ("put", "draws/1/", {"tables": []}, "no_draw"),
        ("patch", "", {"least_rounds": 0}, "out_of_range"),
        ("get", "standings/?season=²", None, "no_such_season"),
        ("post", "draws/", {"people": ["Aki", "aki"]}, "too_few"),
        ("post", "draws/", {"people": ["Aki", "Ben"], "table_size": 0}, "out_of_range"),
        ("post", "draws/", {"people": ["Aki", "Ben"], "rounds": -1}, "out_of_range"),
    ],
)
def test_bad_input_names_its_cause(circle, method, path, body, code):
    send = getattr(api_client(circle.owner), method)
    assert send(f"{API}clubs/{circle.id}/{path}", body).json()["code"] == code


def test_a_game_for_a_club_has_its_rules_and_counts(circle, stranger):
    aki = api_client(circle.owner)
    aki.patch(f"{API}clubs/{circle.id}/", {"rules": {"points": [7, 1]}})
    game = {"club": circle.id, "seats": [{"name": "Aki"}, {"name": "Ben", "member": "Ben"}]}
    assert stranger.post(f"{API}games/", game).status_code == 403
    assert aki.post(f"{API}games/", game | {"preset": "basic"}).json()["rules"]["points"] is None
    view = aki.post(f"{API}games/", game | {"rules": {"suit_lock": True}}).json()
    assert (view["rules"]["points"], view["rules"]["suit_lock"]) == ([7, 1], True)
    while view["status"] == "playing":
        view = aki.post(f"{API}games/{view['id']}/moves/", next_move(view)).json()
    assert circle.points() == {seat["name"]: seat["points"] for seat in view["seats"]}


def test_a_club_chooses_what_ranks_its_season_and_a_past_one_keeps_its_own(circle):
    aki, club = api_client(circle.owner), f"{API}clubs/{circle.id}/"

    def ranked(query="", **changes):
        aki.patch(club, changes)
        shown = aki.get(f"{club}standings/{query}").json()
        return shown["ranking"], [row["name"] for row in shown["results"]]

    for order in ("Dan Aki", "Ben Aki Chie", "Ben Aki Chie", "Chie Aki"):
        circle.enter(order)
    assert ranked() == ("points", ["Ben", "Aki", "Chie", "Dan"])
    assert ranked(ranking="share", least_rounds=1) == ("share", ["Ben", "Dan", "Chie", "Aki"])
    assert ranked(least_rounds=3) == ("share", ["Chie", "Aki", "Ben", "Dan"])
    aki.post(club + "seasons/")
    assert ranked()[0] == "share"
    assert ranked("?season=1", ranking="rating") == ("share", ["Chie", "Aki", "Ben", "Dan"])
    ratings = {name: record.rating for name, record in circle.records("all").items()}
    assert ranked("?season=all") == ("rating", sorted(ratings, key=ratings.get, reverse=True))
