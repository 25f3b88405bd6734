import json
import re
from unittest.mock import Mock

import pytest

from config.core.accounts.guests import create_guest, delete_guest
from config.core.errors import Refusal
from daifugo import engine, limits
from daifugo.models import Game, Move, Participant
from daifugo.records.writing import record_of
from daifugo.selectors.games import get_current_game, get_game
from daifugo.selectors.integrity import differences
from daifugo.selectors.sheets import sheet_of
from daifugo.services.evenings.host_actions import change_evening, play_more, stop
from daifugo.services.evenings.queueing import queue, sit_out
from daifugo.services.seats import leave, set_away
from tests.support.evenings import open_table, play_round
from tests.support.house_rules import house_rules
from tests.support.played import import_as
from tests.support.records import as_first_released, evening_of, in_rotation, long_record
from tests.support.timing import at_once

pytestmark = pytest.mark.django_db
API = "/api/v1/daifugo/"
SHORT = long_record(1, 8, engine.Rules(), cards=8)


@pytest.fixture
def evening(guest):
    """Rounds 1 and 2; 3 with a latecomer and without Ben; 4 with Ben and a set's length."""
    game, people = open_table()
    play_round(game)
    queue(game_id=game.pk, guest=guest, name="Dan")
    sit_out(game_id=game.pk, guest=people["Ben"])
    play_round(game)
    queue(game_id=game.pk, guest=people["Ben"], name="Ben")
    rules = engine.Rules(exchange="one", reset_every=4)
    change_evening(game_id=game.pk, guest=people["Aki"], rules=rules)
    for _ in range(3):
        play_round(game)
    return stop(game_id=game.pk, guest=people["Aki"])


def standings(client, game_id):
    return client.get(f"{API}games/{game_id}/evening/").json()["standings"]


def imported(client, record):
    reply = client.post(f"{API}records/", record)
    assert reply.status_code == 201, reply.json()
    return get_game(reply.json()["id"])


def test_an_evening_comes_back_from_its_record_whole(evening, stranger):
    record = stranger.get(f"{API}games/{evening.pk}/record/").json()
    assert [len(each["rounds"]) for each in (*record["earlier_games"], record)] == [2, 1, 2]
    copy = imported(stranger, record)
    assert record_of(copy) == record
    assert standings(stranger, copy.pk) == standings(stranger, evening.pk)
    assert [differences(each) for each in Game.objects.filter(evening=copy.evening_id)] == [
        [],
        [],
        [],
    ]
    assert [each["id"] for each in stranger.get(f"{API}games/").json()["results"]] == [str(copy.pk)]


def test_a_game_with_no_finished_round_exports_those_before_it(guest):
    game, _people = open_table()
    queue(game_id=game.pk, guest=guest, name="Dan")
    assert record_of(play_round(game)) == record_of(get_game(game.pk))


def sheet(game):
    lines = sheet_of(get_current_game(game.pk)).lines
    return [
        (line.place, str(line.who), line.who.is_a_persons or line.who.bot, line.marks)
        for line in lines
    ]


def assert_comes_back(game, client):
    """The copy, which has the same record and the same sheet."""
    game = get_current_game(game.pk)
    record = client.get(f"{API}games/{game.pk}/record/").json()
    copy = imported(client, record)
    assert record_of(copy) == record
    assert sheet(copy) == sheet(game)
    assert not any(differences(each) for each in Game.objects.filter(evening=copy.evening_id))
    return copy


def stars(game):
    return [(name, [mark.by_stand_in for mark in marks]) for _, name, _, marks in sheet(game)]


@pytest.mark.parametrize("moves_say_so", [True, False], ids=["now", "release 1.0.0"])
def test_a_stand_ins_star_comes_back(stranger, moves_say_so):
    game, people = open_table(2)
    set_away(game_id=game.pk, guest=people["Aki"], seat=0, away=True)
    play_round(game)
    set_away(game_id=game.pk, guest=people["Aki"], seat=0, away=False)
    play_round(game)
    if not moves_say_so:
        Move.objects.update(stand_in=False)
    assert dict(stars(assert_comes_back(game, stranger))) == {
        "Aki": [True, False],
        "Ben": [False, False],
    }


def test_titles_and_the_name_of_the_rules_come_back(stranger):
    rules = engine.rules_for("tycoon", {"jokers": 1})
    copy = assert_comes_back(play_round(open_table(rules=rules, title="金曜")[0]), stranger)
    assert (copy.parsed_rules, copy.parsed_rules.titles, copy.title) == (rules, "tycoon", "金曜")


def test_those_who_left_or_deleted_their_data_come_back_as_they_show(stranger):
    game, people = open_table(5)
    play_round(game)
    leave(game_id=game.pk, guest=people["Ben"])
    delete_guest(guest=people["Chie"])
    play_round(game)
    play_round(game)
    delete_guest(guest=people["Dan"])
    stop(game_id=game.pk, guest=people["Aki"])
    record = json.dumps(record_of(assert_comes_back(game, stranger)))
    assert [name in record for name in ("Ben", "Chie", "Dan", "Player")] == [True] + [False] * 3


def test_games_with_no_finished_round_change_nothing(guest, stranger):
    """Dan is in one at the start of his evening, and Emi in nothing but the last."""
    game, people = open_table()
    host = {"game_id": game.pk, "guest": people["Aki"]}
    queue(game_id=game.pk, guest=guest, name="Dan")
    play_round(game)
    stop(**host)
    play_more(**host, round_count=None)
    queue(game_id=game.pk, guest=create_guest(), name="Emi")
    play_round(game)
    stop(**host)
    assert [
        len(each.results) for each in Game.objects.filter(evening=game.pk).order_by("number")
    ] == [
        1,
        0,
    ] * 2
    assert_comes_back(game, stranger)


def test_a_bots_level_comes_back_in_each_game(stranger):
    game, people = open_table(2, bots=["easy"])
    for bots in (["hard"], [], ["normal"], [], []):
        change_evening(game_id=game.pk, guest=people["Aki"], bots=bots)
        play_round(game)
    games = Game.objects.filter(evening=assert_comes_back(game, stranger).evening_id).order_by(
        "number"
    )
    levels = [[seat.bot for seat in each.players if seat.bot] for each in games]
    assert levels == [["easy"], ["hard"], [], ["normal"], []]


def test_a_tie_keeps_its_order_whoever_sat_down_first(stranger):
    game, people = open_table(2, rules=engine.Rules(points=(0,)))
    for name in ("Dan", "Emi"):
        queue(game_id=game.pk, guest=create_guest(), name=name)
    backwards = Participant.objects.order_by("-pk").values_list("pk", flat=True)
    change_evening(game_id=game.pk, guest=people["Aki"], order=list(backwards))
    play_round(game)
    play_round(game)
    assert [line[1] for line in sheet(assert_comes_back(game, stranger))][2:] == ["Dan", "Emi"]


def test_an_export_takes_the_same_queries_however_many_games(guest, django_assert_num_queries):
    game = import_as(guest, evening_of(SHORT, 12, in_rotation(9)))
    with django_assert_num_queries(6):
        assert len(record_of(game)["earlier_games"]) == 11


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_workers_import_and_export_an_evening_of_500_games_whole(owner):
    record = evening_of(SHORT, 500, in_rotation(60, 10))
    with at_once("The server's part", seconds=1):
        game = imported(owner, record)
        exported = owner.get(f"{API}games/{game.pk}/record/").json()
    assert (len(exported["earlier_games"]), exported["rounds_before"]) == (499, 499)
    assert exported == record_of(game)
    assert sum(len([mark for mark in line[3] if mark]) for line in sheet(game)) == 8 * 500


@pytest.mark.parametrize("round_count", [None, 50])
def test_an_evening_ends_at_the_moves_that_an_import_takes(
    guest, stranger, monkeypatch, round_count
):
    monkeypatch.setattr(limits, "EVENING_MOVES", 30)
    game, people = open_table(round_count=round_count)
    queue(game_id=game.pk, guest=guest, name="Dan")
    while not game.is_over:
        game = play_round(game)
    assert game.rounds_played < 6
    assert_comes_back(game, stranger)
    with pytest.raises(Refusal, match="30 moves"):
        play_more(game_id=game.pk, guest=people["Aki"], round_count=1)

    record = record_of(game)
    last_dealt_after = Move.objects.filter(game__evening__staged=False).count() - len(
        record["rounds"][-1]["moves"]
    )
    monkeypatch.setattr(limits, "EVENING_MOVES", last_dealt_after)
    reply = stranger.post(f"{API}records/", record)
    assert (reply.status_code, reply.json()["code"]) == (413, "too_many_moves")


@pytest.mark.parametrize(
    ("players", "found"),
    [
        (lambda game: [{"name": "Aki"}] * 8, "72 and 0"),
        (in_rotation(61), "61 and 0"),
        (in_rotation(1, 11), "1 and 11"),
    ],
    ids=["unnumbered", "people", "bots"],
)
def test_more_players_than_play_can_reach_are_refused_unplayed(owner, monkeypatch, players, found):
    monkeypatch.setattr(engine, "apply", Mock(side_effect=AssertionError))
    reply = owner.post(f"{API}records/", evening_of(SHORT, 9, players))
    assert (reply.status_code, reply.json()["code"]) == (400, "too_many_players")
    assert f"this record has {found}." in reply.json()["detail"]
    assert not Game.objects.exists()


def test_as_many_players_as_play_can_reach_import(owner):
    assert len(sheet(imported(owner, evening_of(SHORT, 9, in_rotation(60, 10))))) == 70


def test_a_crowd_that_was_stored_before_the_limit_gets_a_sheet_that_says_what_it_cuts(
    owner, client, monkeypatch
):
    monkeypatch.setattr(limits, "EVENING_PARTICIPANTS", 80)
    game = imported(owner, evening_of(SHORT, 10, in_rotation(80)))
    said = "These are the best 70 of 80 players."
    for page in ("sheet/", "sheet.csv", "panels/scores/"):
        assert said in client.get(f"/games/{game.pk}/{page}").text
    reply = owner.get(f"{API}games/{game.pk}/evening/").json()
    assert reply["left_out"] == 10
    assert [each["points"] for each in reply["standings"]] == sorted([*range(2, 9)] * 10)[::-1]


def test_a_second_versions_record_without_its_oldest_games_imports(evening, stranger):
    record = record_of(evening)
    del record["earlier_games"][0]
    copy = imported(stranger, record | {"version": 2})
    assert (copy.rounds_played, len(record_of(copy)["earlier_games"])) == (5, 1)
    assert_comes_back(copy, stranger)


@pytest.mark.parametrize("preset", ["basic", "tycoon", "president", "party"])
def test_a_first_versions_record_of_a_preset_gets_its_titles(preset, stranger):
    rules = engine.rules_for(preset, {"max_set": 0})
    record = long_record(1, 2, rules) | {"version": 1, "rules": as_first_released(rules)}
    assert imported(stranger, record).parsed_rules == rules


@pytest.mark.parametrize(
    "options",
    [{"house_rules": house_rules("four_stop")}, {"reset_every": 4}, {"first_lead": "spade_three"}],
)
def test_any_rules_come_back(options, stranger):
    rules = engine.rules_for("basic", options)
    assert assert_comes_back(play_round(open_table(rules=rules)[0]), stranger).parsed_rules == rules


@pytest.mark.parametrize(
    ("change", "detail"),
    [
        (lambda r: r.update(previous=[0, 1, 2]), "An order must hold every seat once."),
        (lambda r: r.update(previous=[0, 1, 2, [3]]), "An order must hold every seat once."),
        (lambda r: r["previous"].reverse(), "Move 1: The tribute comes first"),
        (lambda r: r.update(rounds_before=2), "“rounds_before” must count"),
        (lambda r: r.update(rounds_before=None, earlier_games=[]), "“rounds_before” must count"),
        (lambda r: r.update(rounds_before=10**30), "An evening holds at most 500 rounds."),
        (lambda r: r.update(earlier_games=[0] * 501), "An evening holds at most 500 rounds."),
        (lambda r: r["players"][1].update(r["players"][0]), "Two players have the same"),
        (lambda r: r["earlier_games"][1].pop("rules"), "Earlier game 2: “rules” is missing."),
        (
            lambda r: r["earlier_games"][0]["rounds"][1]["moves"].pop(),
            "Earlier game 1: Round 2: It is not over",
        ),
        (lambda r: r["players"][0].update(bot="clever"), "There is no bot called"),
    ],
)
def test_a_bad_evening_names_its_fault_and_stores_nothing(evening, stranger, change, detail):
    change(record := record_of(evening))
    reply = stranger.post(f"{API}records/", record)
    assert (reply.status_code, reply.json()["detail"][: len(detail)]) == (400, detail)
    assert Game.objects.count() == 3


def test_a_replay_counts_and_links_every_round_of_the_evening(evening, client):
    second = get_game(evening.evening_id).next_game_id
    page = client.get(f"/games/{second}/replay/1/").text
    links = re.findall(r'href="([^"]+/replay/\d+/)">(\d)</a>', page)
    assert [number for _link, number in links] == list("12345")
    for link, number in links:
        assert f"<title>Replay of round {number}" in client.get(link).text
    assert f"{API}games/{evening.pk}/record/" in page


def test_admin_links_an_evenings_games_and_says_that_all_are_deleted(evening, admin_client):
    first, second, _last = Game.objects.filter(evening=evening.evening_id).order_by("number")
    address = "/admin/daifugo/game/{}/{}/".format
    page = admin_client.get(address(second.pk, "change")).text
    assert address(first.pk, "change") in page
    assert address(evening.pk, "change") in page
    assert "1 / ∞" in page
    warning = admin_client.get(address(second.pk, "delete")).text
    assert [f"Game: {each}" in warning for each in (first, second, evening)] == [True] * 3
