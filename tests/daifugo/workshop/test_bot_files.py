"""Bot files and executables: what they are sent, and what comes of their faults."""

import json
import shlex
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError

from config.core.errors import Refusal
from daifugo import engine
from daifugo.workshop.bot_process import BotProcess, Terms
from daifugo.workshop.finding import short_names
from daifugo.workshop.game_log import GameLog
from daifugo.workshop.protocol import is_offered, weakest_move
from tests.daifugo.workshop.bots import EXAMPLES, FIRST, PATIENT, bot_file, executable, run, spy
from tests.daifugo.workshop.rule_sets import RULE_SETS
from tests.support.needs import program

pytestmark = pytest.mark.posix

RULES = engine.rules_for()
LEAD, _ = engine.start_round(RULES, engine.staged_deal(RULES, ["S4 S9 SK", "H5 H6"]), leader=0)
NINE = {"action": "play", "cards": ["S9"]}


def rest_view(state):
    sheet = GameLog()
    sheet.start("", [engine.SeatFacts("Aki")] * len(state.hands), rounds=1)
    return sheet.view(engine.view_of(state, state.turn), ())


def lead(path, times=1, think_ms=60_000):
    """The moves made for a bot that is asked to lead, and its forfeits."""
    log = []
    with closing(BotProcess(path, "bot", Terms(think_ms), log.append)) as bot:
        moves = [bot.move(rest_view(LEAD), partial(engine.check, LEAD)) for _ in range(times)]
    return [str(move) for move in moves], log


@pytest.mark.parametrize(
    ("body", "code", "reason"),
    [
        ("1 / 0", "crashed", "ZeroDivisionError: division by zero"),
        ("input()", "crashed", "EOFError"),
        ("os._exit(7)", "crashed", "exit status 7"),
        ("return None", "crashed", "choose returned None"),
        ("return {'action': 'play', 'cards': {'S9'}}", "crashed", "not JSON serializable"),
        ("return {'action': 'pass'}", "must_lead", "“pass” is illegal. You lead"),
        ("return {'action': 'play', 'cards': 'H5'}", "not_in_hand", "You do not hold 5♥"),
        ("return {'action': 'give', 'cards': ['S9']}", "wrong_phase", "play or pass"),
        ("return {'action': ['fold']}", "unknown_action", "is not an action"),
        ("return {'action': 'play', 'cards': [9]}", "invalid", "text in quotes"),
        ("return {'action': 'play', 'cards': ['S9'] * 999}", "invalid", "more than a deck"),
        ("while True: print('x' * 999)", "flooded", "megabyte"),
    ],
)
def test_a_fault_is_logged_with_its_view_and_the_weakest_move_is_made(tmp_path, body, code, reason):
    moves, [forfeit] = lead(bot_file(tmp_path, "bad", body))
    assert (moves, forfeit.code, forfeit.view) == (["play S4"], code, rest_view(LEAD))
    assert reason in str(forfeit.reason)


def test_a_late_move_is_forfeited(tmp_path):
    moves, [forfeit] = lead(bot_file(tmp_path, "slow", "time.sleep(60)"), think_ms=1)
    assert (moves, forfeit.code) == (["play S4"], "timed_out")


@pytest.mark.parametrize(
    ("source", "reason"), [("def choose(view)", "SyntaxError"), ("", "no `def choose(view)`")]
)
def test_a_file_that_does_not_load_says_why(tmp_path, source, reason):
    (tmp_path / "broken.py").write_text(source)
    assert reason in str(lead(tmp_path / "broken.py")[1][0].reason)


@pytest.mark.parametrize(("body", "asked"), [("1 / 0", 20), ("os._exit(1)", 4)])
def test_a_bot_that_keeps_forfeiting_is_asked_no_more(tmp_path, body, asked):
    moves, log = lead(bot_file(tmp_path, "bad", body), times=30)
    assert moves == ["play S4"] * 30
    assert [each.dropped for each in log] == [False] * (asked - 1) + [True]


def test_a_bot_that_seldom_forfeits_plays_on(tmp_path):
    path = bot_file(tmp_path, "shaky", "1 / (next(turns) % 10)", "turns = iter(range(999))")
    assert [each.dropped for each in lead(path, times=250)[1]] == [False] * 25


def test_nothing_that_a_bot_file_prints_is_taken_for_a_move(tmp_path):
    noise = """
    print(json.dumps({"action": "pass"}))
    os.write(1, b'{"action": "pass"}\\n\\xff')
    """
    path = bot_file(tmp_path, "noisy", f"{noise}return {NINE}", "print('loading')")
    assert lead(path, times=2) == (["play S9"] * 2, [])


def test_a_bot_file_imports_its_neighbours_but_they_hide_no_library(tmp_path):
    (tmp_path / "_shared.py").write_text(f"MOVE = {NINE}")
    (tmp_path / "colorsys.py").write_text("raise SystemExit")
    path = bot_file(tmp_path, "tidy", "return _shared.MOVE", "import _shared, colorsys, cards.bits")
    assert lead(path) == (["play S9"], [])
    assert not (tmp_path / "__pycache__").exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bot", "#!/bin/sh\nwhile read v; do echo 5; echo {}; printf 'hm… '; echo '%s'; done"),
        ("script.py", "#!/usr/bin/env python3\nimport sys\nfor line in sys.stdin: print('%s')"),
        ("marked.py", "#!/usr/bin/env python3\ndef choose(view): return %s"),
    ],
)
def test_an_executable_plays_whatever_else_it_prints(tmp_path, name, text):
    path = executable(tmp_path / name, text % json.dumps(NINE))
    assert lead(path, times=2) == (["play S9"] * 2, [])


def test_a_file_that_cannot_be_run_is_dropped_at_once(tmp_path):
    [forfeit] = lead(executable(tmp_path / "notes.txt", "hello"), times=2)[1]
    assert (forfeit.code, forfeit.dropped) == ("not_started", True)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_weakest_move_is_legal_and_the_view_tells_what_is(rules):
    rng, previous = Random(1), ()
    for _ in range(2):
        state, _ = engine.start_round(rules, engine.deal(rules, 4, rng), previous)
        while not state.over:
            view, plays = rest_view(state), engine.legal_plays(state)
            card = 1 << rng.randrange(53)
            tries = [engine.PASS, engine.Move(engine.Action.PLAY, card), weakest_move(view)]
            tries += [
                engine.Move(each.action, card) for each in state.choices if each.phase != "bomb"
            ]
            assert [is_offered(view, move) for move in tries] == [is_legal(state, m) for m in tries]
            assert is_legal(state, weakest_move(view))
            move = engine.Move.of(rng.choice(plays)) if plays else weakest_move(view)
            state, _ = engine.apply(state, move)
        previous = state.ranking


def is_legal(state, move):
    try:
        engine.check(state, move)
    except Refusal:
        return False
    return True


def test_a_bot_is_sent_the_rest_view_of_its_seat_and_the_rounds_history(tmp_path, owner):
    path, seen = spy(tmp_path)
    run("arena", path, *["easy"] * 3, "--preset", "party", "--rounds", 2, "--seed", 1, *PATIENT)
    new = {"seats": [{"name": "Aki"}, {"name": "Ben"}]}
    rest = owner.post("/api/v1/daifugo/games/", new, format="json").json()
    moves = f"/api/v1/daifugo/games/{rest['id']}/moves/"
    rest = owner.post(moves, weakest_move(rest).to_json(), format="json").json()
    last = seen()[-1]
    assert set(last) == {*rest, "history"}
    assert set(last["seats"][0]) == set(rest["seats"][0])
    assert set(last["history"][0]) == set(rest["recent"][0])
    assert (last["round"], last["recent"]) == (2, last["history"][-12:])
    assert {entry["round"] for entry in last["history"]} == {2}
    assert sum(seat["points"] for seat in last["seats"]) == 10
    gifts = [entry for entry in last["history"] if entry["action"] == "give"]
    hidden = [last["seat"] not in (gift["seat"], gift["to"]) for gift in gifts]
    assert any(hidden)
    assert [gift["cards"] is None for gift in gifts] == hidden


def test_the_arena_goes_on_and_tells_how_to_run_the_bot_again(tmp_path, capsys):
    path = bot_file(tmp_path, "my bot", "print(len(view['hand'])); view['pile'][0]")
    out, err = run("arena", path, "easy", "--rounds", 2, "--seed", 1, "--json", *PATIENT)
    mine, easy = json.loads(out)["seats"]
    assert f"my bot forfeited {mine['forfeits']} moves." in err
    assert "forfeits" not in easy
    _daifugo, *again = shlex.split(err.split("Run it again: ")[1])
    with pytest.raises(SystemExit, match="1"):
        run(*again)
    shown = capsys.readouterr()
    logged = json.loads(Path(again[-1]).read_text())
    assert shown.out == f"{len(logged['view']['hand'])}\n"
    assert shown.out + shown.err == logged["printed"]
    assert "IndexError" in shown.err
    assert json.loads(run("rerun", FIRST, again[-1])[0])["action"] == "play"


def test_rerun_judges_an_executables_move_on_a_bare_view(tmp_path):
    (view := tmp_path / "view.json").write_text(json.dumps(rest_view(LEAD)))
    passer = executable(tmp_path / "bot", """#!/bin/sh\nread v; echo '{"action": "pass"}'""")
    with pytest.raises(CommandError, match="not among those that the view allows"):
        run("rerun", passer, view)


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"view": 3}', '{"pick": 1}', "[" * 9999])
def test_rerun_refuses_what_is_no_view(tmp_path, text):
    (view := tmp_path / "view.json").write_text(text)
    with pytest.raises(CommandError, match="holds no view"):
        run("rerun", FIRST, view)


def test_no_two_bots_share_a_name(tmp_path):
    files = [bot_file(tmp_path, name) for name in ("easy", "山田\u3000太郎")]
    assert short_names(["easy", *map(str, files)]) == ["easy", "easy-2", "山田 太郎"]


def test_the_manuals_first_bots_play_alike_in_both_languages():
    program("node")
    line = ("easy", "easy", "--preset", "party", "--rounds", 3, "--seed", 1, "--json", *PATIENT)
    python, script = (
        json.loads(run("arena", EXAMPLES / name, *line)[0])["seats"][0] | {"bot": None}
        for name in ("first.py", "first.js")
    )
    assert python == script
    assert python["forfeits"] == 0


@pytest.mark.slow
def test_the_manuals_careful_bot_beats_easy():
    line = (*["easy"] * 3, "--rounds", 100, "--seed", 1, "--json", *PATIENT)
    careful = json.loads(run("arena", EXAMPLES / "careful.py", *line)[0])["seats"][0]
    assert careful["mean_points"] - careful["margin"] > 2.5
    assert careful["forfeits"] == 0


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_the_manual_shows_the_files_that_are_tested(path):
    manual = (EXAMPLES.parent / "workshop.md").read_text(encoding="utf-8")
    assert path.read_text() in manual
