"""Rounds refereed by other programs replay exactly."""

import gzip
import json
from dataclasses import replace

import pytest

from daifugo.engine import Move, Rules, apply, legal_plays, rules_for, staged_deal, start_round
from tests.support.needs import outside_data


@pytest.mark.parametrize("every", [10, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("name", "rounds"), [("uecda", 296), ("option", 600), ("house", 800), ("circle", 600)]
)
def test_every_move_is_legal_and_the_places_match(name, rounds, every):
    lines = gzip.decompress(
        outside_data(f"daifugo/{name}-rounds.jsonl.gz").read_bytes()
    ).splitlines()
    assert len(lines) == rounds
    for record in map(json.loads, lines[::every]):
        rules = Rules.from_json(record["rules"]) if "rules" in record else rules_for("uecda")
        rules = replace(rules, exchange="none")  # the hands were recorded after it
        dealt = staged_deal(rules, record["hands"])
        state, _ = start_round(rules, dealt, record.get("previous") or (), record["leader"])
        for move in record["moves"]:
            assert state.turn == move.pop("seat")
            if "playable" in move:
                assert len({play.cards for play in legal_plays(state)}) == move.pop("playable")
            state, _ = apply(state, Move.read(**move))
        assert list(state.ranking) == record["places"]
