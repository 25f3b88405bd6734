"""The outside data's further cases of input as people type it."""

import json
from functools import reduce

from tests.support.needs import outside_data


def step(value, key):
    return value[int(key) if isinstance(value, list) else key]


def test_every_case(anonymous):
    lines = outside_data("more-typed-inputs.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for case in map(json.loads, lines):
        reply = anonymous.post(f"/api/v1/{case['path']}", case["body"])
        assert reply.status_code == 200, (case["body"], reply.json())
        got = {path: reduce(step, path.split("."), reply.json()) for path in case["expect"]}
        assert got == case["expect"], case["body"]
