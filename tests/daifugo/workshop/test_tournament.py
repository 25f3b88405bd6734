import csv
import json
import os
import signal
import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from django.core.management import CommandError

from daifugo.engine import rules_for
from daifugo.records.playing import play_record
from daifugo.records.reading import read_record_file
from daifugo.workshop.seating import plan
from daifugo.workshop.standings import rank
from tests.daifugo.workshop.bots import PATIENT, bot_file, executable, run
from tests.daifugo.workshop.rule_sets import EVERYTHING
from tests.support.needs import ROOT
from tests.support.processes import eventually, is_running

CHANCE = """
    if view["legal_plays"]:
        return {"action": "play", "cards": random.choice(view["legal_plays"])["cards"]}
"""


def standings(*arguments, workers=1):
    out, _ = run("tournament", "--seed", 1, "--json", "--workers", workers, *PATIENT, *arguments)
    return json.loads(out)["standings"]


@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (5, 4), (7, 5), (29, 4), (30, 4), (9, 8)])
def test_every_bot_sits_as_often_and_meets_the_others_evenly(bots, seats):
    tables, game_rounds, rounds_each = plan(bots, seats, 120, rules_for(), Random(1))
    assert {len(set(table)) for table in tables} == {seats}
    sat = Counter(bot for table in tables for bot in table)
    assert {sat[bot] * seats * game_rounds for bot in range(bots)} == {rounds_each}
    assert rounds_each >= 120
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    meetings = [met[pair] for pair in combinations(range(bots), 2)]
    assert max(meetings) - min(meetings) <= 3


def test_the_ranking_says_how_sure_it_is():
    means = {"a": [3.9, 4.0] * 2, "b": [2, 3] * 2, "c": [2, 2.8] * 2, "gone": [4] * 4}
    rows = rank(means, Counter(gone=20), {"gone"})
    assert [(row.bot, row.place, row.best_place, row.worst_place) for row in rows] == [
        ("a", 1, 1, 1),
        ("b", 2, 2, 3),
        ("c", 3, 2, 3),
        ("gone", 4, 4, 4),
    ]
    assert rows[1].margin == pytest.approx(3.18 * (1 / 3) ** 0.5 / 2)


def test_duplicate_deals_leave_no_luck_between_equal_bots():
    rows = standings(*["easy"] * 5, "--rounds", 20)
    assert {(row["mean_points"], row["margin"], row["place"]) for row in rows} == {(2.5, 0, 1)}


def test_a_lone_bot_gets_rivals_that_are_not_ranked():
    assert [row["bot"] for row in standings("easy", "--rounds", 1)] == ["easy"]


@pytest.mark.posix
def test_a_class_is_ranked_and_its_files_are_written(tmp_path, owner):
    folder, out = tmp_path / "class", tmp_path / "out"
    (out / "records").mkdir(parents=True)
    (out / "records" / "table-999-game-1.json").touch()
    (out / "records" / "mine.txt").touch()
    folder.mkdir()
    bot_file(folder, "アキ")
    bot_file(folder, "=<b>", "raise ValueError('<script>')")
    (folder / "_helper.py").touch()
    executable(folder / "README", "As on a Windows drive, where every file is executable.")
    shown, notes = run("tournament", folder, "--rounds", 1, "--out", out, "--workers", 1, *PATIENT)
    good, bad = (line.split() for line in shown.splitlines()[1:3])
    assert (good[:2], bad[:2], bad[-2]) == (["1", "アキ"], ["2", "=<b>"], "dropped")
    assert "Skipped: “README” is neither" in notes

    rows = list(csv.DictReader((out / "standings.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["bot"], row["forfeits"]) for row in rows] == [("アキ", "0"), ("'=<b>", bad[-1])]
    assert int(bad[-1]) <= 40, "It was still asked at the later tables."
    page = (out / "report.html").read_text("utf-8")
    assert page.count("<circle") == 2
    assert "ValueError: &lt;script&gt;" in page
    assert (f"the first 20 of {bad[-1]}." in page) == (int(bad[-1]) > 20)
    assert not any(text in page for text in ("<b>", "<script", "src=", "href=", "url("))
    assert "ValueError: <script>" in (out / "errors" / "=<b>.forfeits.txt").read_text("utf-8")

    mine, *records = sorted((out / "records").iterdir())
    assert (mine.name, len(records)) == ("mine.txt", 8)
    record = json.loads(records[0].read_text())
    game = owner.post("/api/v1/daifugo/records/", record, format="json").json()
    assert game["results"] == [each["results"] for each in record["rounds"]]
    assert owner.get(f"/games/{game['id']}/replay/1/").status_code == 200


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [("--preset", "federation_match"), ("--preset", "party", "--rules", json.dumps(EVERYTHING))],
    ids=["sets", "everything"],
)
def test_records_replay_to_the_standings_under_any_rules(tmp_path, rules):
    bots = bot_file(tmp_path, "chance", CHANCE), bot_file(tmp_path, "bad", "1 / 0"), "normal"
    rows = standings(*bots, *rules, "--rounds", 48, "--out", tmp_path)
    earned = {row["bot"]: [] for row in rows}
    for path in (tmp_path / "records").iterdir():
        record = read_record_file(path.read_bytes())
        (played,) = play_record(record)
        for result in (result for each in played for result in each.results):
            earned[record.players[result.seat].name].append(result.points)
    assert [row["mean_points"] for row in rows] == pytest.approx(
        [sum(points) / 48 for points in earned.values()]
    )
    assert [row["bot"] for row in rows if row["forfeits"]] == ["bad"] == [rows[-1]["bot"]]


@pytest.mark.slow
@pytest.mark.posix
def test_a_seed_gives_one_result_on_any_number_of_workers(tmp_path):
    bot_file(tmp_path, "chance", CHANCE)
    bot_file(tmp_path, "shaky", "1 / (random.random() > 0.3)")
    bot_file(tmp_path, "hashing", "view['legal_plays'].sort(key=lambda play: hash(str(play)))")
    line = (tmp_path, "easy", "normal", "--rounds", 16)
    assert standings(*line) == standings(*line, workers=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("how", "send"), [("SIGINT", "killpg"), ("SIGINT", "kill"), ("SIGKILL", "kill")]
)
@pytest.mark.posix
def test_nothing_outlives_the_command(tmp_path, how, send):
    (notes := tmp_path / "_pids").mkdir()
    hang = f"open(f'{notes}/{{os.getpid()}} {{os.getppid()}}', 'w'); time.sleep(600)"
    bot_file(tmp_path, "stuck", hang)
    line = ["tournament", tmp_path, "easy", "--workers", "2", "--think-ms", "600000"]
    with subprocess.Popen(
        [sys.executable, ROOT / "manage.py", *line],
        stderr=subprocess.PIPE,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        eventually(lambda: len(list(notes.iterdir())) == 2)
        getattr(os, send)(command.pid, signal.Signals[how])
        said = command.communicate(timeout=60)[1]
    pids = [pid for note in notes.iterdir() for pid in note.name.split()]
    eventually(lambda: not any(map(is_running, pids)))
    assert how == "SIGKILL" or (command.returncode, said) == (130, b"")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{empty}", "holds no Python file and no executable"),
        ("{empty}/nothing", "no bot called"),
        ("{empty}/nothing/", "Cannot read .*nothing"),
        ("x" * 5000, "no bot called"),
        ("{empty}/notes.txt", "chmod"),
        ("easy --players 9", "2 to 8 players"),
        ("easy --rounds 0", "rounds must be at least 1"),
        ("easy --rounds 99999999999", "rounds must be at most"),
        ("easy --think-ms " + "9" * 400, "think-ms must be at most"),
        ("easy --rules []", "takes a JSON object"),
        ('easy --rules {{"colour":1}}', "no option called “colour”"),
        ("easy --out {empty}/notes.txt", "Cannot write in"),
    ],
    ids=lambda text: text[:30],
)
@pytest.mark.posix
def test_bad_input_is_one_line_that_names_the_cause(tmp_path, line, cause):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(CommandError, match=cause):
        run("tournament", *line.format(empty=tmp_path).split())
