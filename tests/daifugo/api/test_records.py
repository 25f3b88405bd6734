import json
from copy import deepcopy
from datetime import timedelta
from io import StringIO
from itertools import cycle
from unittest.mock import Mock

import pytest
from django.core.management import call_command
from django.db import OperationalError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from config.core import command
from config.core.hosting import purging
from config.core.input.limits import RECORD_BYTES
from daifugo import engine, limits
from daifugo.models import DealtCard, Game, Move, Round, Seat
from daifugo.records import bounds
from daifugo.records.writing import record_of
from daifugo.selectors.games import games_of
from daifugo.selectors.integrity import differences
from daifugo.services import records
from daifugo.services.steps import rounds, storing
from tests.support.played import (
    DEALS,
    FIRST_ROUND,
    FIRST_ROUND_CARDS,
    after,
    cards_on,
    import_as,
    in_second_round,
    new_game,
    played_out,
)
from tests.support.records import (
    dawdling,
    evening_of,
    in_rotation,
    long_record,
    stalling,
    wordy_rules,
)
from tests.support.timing import at_once

API = "/api/v1/daifugo/"


@pytest.fixture
def record(guest):
    """Two rounds. Move 4 is a tribute and move 5 the gift back. No game is left stored."""
    game = new_game(guest, round_count=2, deals=DEALS[:2], leader=0)
    second = ("give D4", "play C6", "play CA", "pass", "play DK", "pass", "play D5")
    record = record_of(after(game, *FIRST_ROUND, *second))
    game.delete()
    return record


@pytest.mark.parametrize("viewer", ["owner", "stranger", "anonymous"])
def test_an_export_holds_the_finished_rounds_and_no_other_card(request, guest, viewer):
    reply = request.getfixturevalue(viewer).get(f"{API}games/{in_second_round(guest).pk}/record/")
    (only,) = reply.json()["rounds"]
    assert only["deal"] == DEALS[0]
    assert [move["cards"] for move in only["moves"]] == [["S9"], [], ["S4"]]
    assert [result["seat"] for result in only["results"]] == [0, 1]
    assert cards_on(reply) == FIRST_ROUND_CARDS


def test_a_game_with_no_finished_round_exports_none(guest, owner):
    assert owner.get(f"{API}games/{new_game(guest).pk}/record/").json()["rounds"] == []


@pytest.mark.parametrize(
    ("players", "preset"),
    [
        (3, "party"),
        *(
            pytest.param(*each, marks=pytest.mark.slow)
            for each in zip(cycle(range(3, 9)), engine.PRESETS)
        ),
    ],
)
def test_export_import_export_is_the_same(guest, stranger, players, preset):
    game = played_out(guest, players, preset=preset, round_count=2)
    record = stranger.get(f"{API}games/{game.pk}/record/").json()
    copy = stranger.post(f"{API}records/", record).json()["id"]
    assert stranger.get(f"{API}games/{copy}/record/").json() == record
    assert differences(Game.objects.get(pk=copy)) == []


def test_an_import_is_the_callers_own_finished_staged_game(record, owner, stranger):
    record["players"][1]["bot"] = "hard"
    reply = stranger.post(f"{API}records/", record)
    view = reply.json()
    assert reply.status_code == 201
    assert (view["status"], view["staged"], view["host"]) == ("finished", True, True)
    assert [(seat["name"], seat["bot"]) for seat in view["seats"]] == [
        ("Aki", None),
        ("Ben", "hard"),
    ]
    assert owner.get(f"{API}games/").json()["results"] == []
    assert owner.delete(f"{API}games/{view['id']}/").status_code == 403
    assert stranger.delete(f"{API}games/{view['id']}/").status_code == 204


def test_importing_needs_a_token(record, anonymous):
    assert anonymous.post(f"{API}records/", record).status_code == 401


def test_a_bot_standing_in_is_not_exported_as_the_player(guest):
    game = new_game(guest)
    game.players[0].bot = "normal"
    assert record_of(game)["players"][0] == {"name": "Aki", "bot": None, "participant": 1}


def changed(record, path, value):
    *parents, last = path
    for key in parents:
        record = record[key]
    if value is ...:
        del record[last]
    else:
        record[last] = value


FIRST, SECOND = ("rounds", 0), ("rounds", 1)


@pytest.mark.parametrize(
    ("path", "value", "code", "detail"),
    [
        ((*SECOND, "moves", 3, "cards"), ["D5"], "too_weak", "Move 7: Too weak"),
        ((*FIRST, "moves", 0, "cards"), ["SK"], "not_in_hand", "Move 1: You do not hold K♠."),
        ((*FIRST, "moves", 0, "cards"), ["Z9"], "unreadable_card", "Move 1: “Z9” is not a card"),
        ((*FIRST, "moves", 0, "cards"), [9], "bad_record", "Move 1: “cards” must hold text"),
        ((*FIRST, "moves", 1, "seat"), 0, "bad_record", "Move 2: It is the turn of seat 1."),
        ((*FIRST, "moves", 1, "seat"), True, "bad_record", "Move 2: “seat” must be a whole"),
        ((*FIRST, "moves", 1, "action"), "give", "wrong_phase", "Move 2: There is nothing to"),
        ((*FIRST, "moves", 1, "note"), "", "unknown_field", "Move 2: There is no field called"),
        ((*FIRST, "moves", 1), ..., "bad_record", "Move 2: It has another number"),
        ((*SECOND, "moves", 0, "cards"), ["C6"], "bad_record", "Move 4: The tribute comes first"),
        ((*SECOND, "moves", 7), ..., "bad_record", "Round 2: It is not over: move 11 is missing."),
        ((*SECOND, "results", 0, "points"), 9, "bad_record", "Round 2: Its results are not"),
        ((*SECOND, "deal", 0, 0), "CA", "duplicate_card", "Round 2: A♣ appears"),
        ((*SECOND, "deal", 1), ..., "bad_record", "Round 2: A deal needs one hand"),
        ((*FIRST, "drawn_seat"), 2, "bad_record", "Round 1: “drawn_seat” must be from 0 to 1."),
        (("players", 1, "name"), "\0", "bad_name", "Player 2: A name cannot hold"),
        (("players", 1, "bot"), "clever", "unknown_bot", "There is no bot called “clever”"),
        (("players", 1, "temperature"), "3", "bad_record", "Player 2: “temperature” must be a"),
        (("players", 0, "temperature"), 3, "bad_record", "Player 1: Only the bot “hard” has a"),
        (("players", 1), {"name": "", "bot": "hard", "temperature": -1}, "bad_record", "Player 2"),
        (("leader",), 10**30, "bad_leader", "The leader must be a seat from 0 to 1."),
        (("rules", "wild"), True, "unknown_option", "There is no option called “wild”."),
        (("rounds",), [], "bad_record", "A record holds 1 to 100 finished rounds."),
        (("players",), ..., "bad_record", "“players” is missing."),
        (("title",), "x" * 31, "name_too_long", "“title”: A name has at most 30"),
        (("version",), 4, "unknown_version", "Only records with a “version” from 1 to 3"),
        (("format",), ..., "bad_record", "This is not a game record"),
    ],
)
def test_a_bad_record_is_refused_by_place_and_stores_nothing(
    record, owner, path, value, code, detail
):
    changed(record, path, value)
    reply = owner.post(f"{API}records/", record)
    assert (reply.status_code, reply.json()["code"]) == (400, code)
    assert reply.json()["detail"].startswith(detail)
    assert not any(model.objects.exists() for model in (Game, Seat, Round, DealtCard, Move))


def test_a_move_after_the_end_of_its_round_is_refused(record, owner):
    record["rounds"][1]["moves"].append({"seat": 1, "action": "pass"})
    assert owner.post(f"{API}records/", record).json()["detail"] == "Move 12: The round is over."


def test_too_many_moves_are_refused_before_any_is_played(record, owner):
    record["rounds"][1]["moves"] += [{"seat": 1, "action": "pass"}] * limits.ROUND_MOVES
    reply = owner.post(f"{API}records/", record)
    assert (reply.status_code, reply.json()["code"]) == (413, "too_many_moves")


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "bad_record"),
        (b"{", 400, "parse_error"),
        (b'"\xff"', 400, "parse_error"),
        (b"[" * 30 + b"]" * 30, 400, "too_deep"),
        (b"[" * 100_000, 400, "too_deep"),
        (b"[" + b"[]," * bounds.MOST_NESTS + b"0]", 413, "too_large"),
        (b"[" + b"0," * bounds.MOST_VALUES + b"0,0]", 413, "too_large"),
    ],
    ids=["empty", "broken", "binary", "deep", "deeper", "lists", "numbers"],
)
def test_a_body_that_is_no_record_is_refused(owner, body, status, code):
    reply = owner.post(f"{API}records/", body, content_type="application/json")
    assert (reply.status_code, reply.json()["code"]) == (status, code)


@pytest.mark.parametrize(
    "path",
    [
        ("players",),
        ("players", 0, "name"),
        ("players", 0, "bot"),
        ("rules", "forbidden_finish"),
        ("rules", "exchange"),
        (*FIRST, "deal", 0),
        (*FIRST, "moves"),
        (*FIRST, "moves", 0, "action"),
        (*FIRST, "moves", 0, "cards"),
        (*FIRST, "moves", 0, "ranks"),
    ],
)
def test_an_oversized_field_is_refused_cheaply_and_briefly(record, owner, path):
    for value in ("S4 " * 500_000, ["S4"] * 50_000):
        changed(record, path, value)
        body = json.dumps(record)
        with at_once():
            reply = owner.post(f"{API}records/", body, content_type="application/json")
        assert reply.status_code in (400, 413)
        assert len(reply.content) < 10_000


@pytest.mark.parametrize("name", ["", "\u3164", "\u0301"])
def test_a_name_that_shows_nothing_imports_as_the_seats_number(record, owner, name):
    record["players"][1]["name"] = name
    assert owner.post(f"{API}records/", record).json()["seats"][1]["name"] == "Player 2"


@pytest.mark.slow
@pytest.mark.parametrize(("rounds", "dawdle"), [(100, False), (6, True)])
def test_a_very_long_game_of_eight_imports(owner, rounds, dawdle):
    rules = engine.rules_for("party", {"lead_pass": True})
    record = long_record(rounds, 8, rules, dawdling) if dawdle else long_record(rounds)
    copy = owner.post(f"{API}records/", record).json()["id"]
    assert owner.get(f"{API}games/{copy}/record/").json() == record


def test_no_round_of_stalling_nears_the_bound():
    moves = long_record(1, 8, wordy_rules(), stalling)["rounds"][0]["moves"]
    assert 1400 < len(moves) < limits.ROUND_MOVES


@pytest.mark.parametrize("letter", ["𠮷", "{", ","])
def test_the_largest_export_is_within_what_an_import_takes(letter):
    """Every part at its greatest at once, which no real evening can be."""
    name = letter * 30
    plays = {"rank": "10", "shape": "stairs", "min": 10, "max": 15, "suits": [*"SHDC"]}
    plays["natural"] = True
    then = [{"do": do.value, "count": 6 if do.counted else None} for do in engine.Do]
    rule = {"name": name, "when": plays, "on": plays, "order": "revolution", "beats": True}
    rules = engine.rules_for("party", {"house_rules": [rule | {"then": then}] * 24})
    game = long_record(1) | {"title": name, "rules": rules.to_json()}
    game["players"] = [player | {"name": name} for player in game["players"]]
    move = game["rounds"][0]["moves"][0] | {"number": 200_000, "action": "discard", "cards": []}
    # A play and its choices move no more cards than are held, and a bomb names 13 ranks at most.
    game["rounds"][0]["moves"] = [["S9"] * (52 * 54 + sum(range(55))), ["9"] * 106 * 13]
    parts = [(game, limits.EVENING_ROUNDS), (move, limits.EVENING_MOVES + limits.ROUND_MOVES)]

    def total(measure):
        compact = {"ensure_ascii": False, "separators": (",", ":")}
        return sum(measure(json.dumps(part, **compact) + ",") * times for part, times in parts)

    assert total(lambda text: len(text.encode())) < RECORD_BYTES
    assert total(lambda text: text.count("{") + text.count("[")) < bounds.MOST_NESTS
    assert total(lambda text: text.count(",")) < bounds.MOST_VALUES


def test_an_import_is_stored_in_short_steps_and_unseen_until_whole(guest, monkeypatch):
    def keep(game, made, *rest, **more):
        steps.append((len(made), games_of(guest).count()))
        real(game, made, *rest, **more)

    steps, real = [], rounds.keep
    monkeypatch.setattr(rounds, "keep", keep)
    evening = evening_of(long_record(1), 2, in_rotation(8))
    game = import_as(guest, evening)
    assert [max(each) for each in zip(*steps, strict=True)] == [storing.MOVES_A_STEP, 0]
    assert [(each, each.imported) for each in games_of(guest)] == [(game, True)]


def test_an_import_that_fails_midway_leaves_nothing(record, owner, monkeypatch):
    monkeypatch.setattr(rounds, "keep", Mock(side_effect=OperationalError("disk is full")))
    assert owner.post(f"{API}records/", record).status_code == 503
    assert not Game.objects.exists()


def test_an_import_that_was_killed_is_no_damage_and_is_swept_later(record, guest, monkeypatch):
    with monkeypatch.context() as dying:
        dying.setattr(storing, "_reveal", Mock(side_effect=SystemExit))
        with pytest.raises(SystemExit):
            import_as(guest, record)
    monkeypatch.setattr(command, "prepare_database", lambda: None)
    call_command("verify_games", stdout=(out := StringIO()))
    assert out.getvalue() == "Replayed 0 games; 0 differed.\n"
    for orphaned, left in ((records.ORPHANED, 1), (timedelta(0), 0)):
        monkeypatch.setattr(records, "ORPHANED", orphaned)
        import_as(guest, record)
        assert records.incomplete_imports().count() == left


def test_what_an_import_left_is_only_hidden_by_the_request_that_finds_it(
    record, guest, monkeypatch
):
    with monkeypatch.context() as dying:
        dying.setattr(storing, "_reveal", Mock(side_effect=SystemExit))
        with pytest.raises(SystemExit):
            import_as(guest, record)
    monkeypatch.setattr(records, "ORPHANED", timedelta(0))
    monkeypatch.setattr(purging, "wake_purger", Mock())
    import_as(guest, record)
    assert sorted(Game._base_manager.values_list("deleted", flat=True)) == [False, True]


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3) | st.sampled_from(["JK", "S9"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=1)
    ),
    max_leaves=3,
)


@pytest.mark.slow
@settings(max_examples=600, suppress_health_check=list(HealthCheck))
@given(data=st.data(), value=JSON)
def test_any_one_change_to_a_record_is_refused_or_gives_a_sound_game(record, owner, data, value):
    record = deepcopy(record)
    changed(record, data.draw(st.sampled_from(list(paths(record)))), value)
    reply = owner.post(f"{API}records/", record)
    if reply.status_code != 400:
        assert differences(Game.objects.get(pk=reply.json()["id"])) == []
