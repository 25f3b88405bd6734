"""`make check-safari` finds what Safari 16.4 lacks, and lets the rest pass."""

import json
import subprocess

import pytest

from tests.support.needs import ROOT, program

pytestmark = pytest.mark.slow

STYLES = {
    "a { color: light-dark(red, blue) }": "light-dark()",
    "a { --colour: light-dark(red, blue) }": "light-dark()",
    "a { b { color: red } }": "nested rules",
    "a { &:hover { color: red } }": "nested rules",
    "a { @media (width > 1px) { color: red } }": "nested rules",
    "a { user-select: none }": "user-select",
    "a { field-sizing: content }": "field-sizing",
    "a { justify-self: anchor-center }": "justify-self: anchor-center",
    "a:popover-open { color: red }": ":popover-open",
    "@starting-style { a { color: red } }": "@starting-style",
    "a:has(b) { -webkit-user-select: none; user-select: none; height: 1dvh }": None,
    "@supports (field-sizing: content) { a { field-sizing: content } }": None,
}
SCRIPTS = {
    "Promise.withResolvers();": "Promise.withResolvers",
    "Object.groupBy([], String);": "Object.groupBy",
    "AbortSignal.any([]);": "AbortSignal.any",
    "new Set().union(new Set());": ".union()",
    "new Map().values().map(String);": "an iterator's .map()",
    "document.body.showPopover();": ".showPopover()",
    "document.startViewTransition();": "document.startViewTransition",
    "requestIdleCallback(String);": "requestIdleCallback",
    "addEventListener('scrollend', String);": "the event scrollend",
    "Object.values({}).map(String).toSorted().at(AbortSignal.timeout(1));": None,
}


@pytest.mark.parametrize(("name", "cases"), [("a.css", STYLES), ("a.js", SCRIPTS)])
def test_each_line_is_judged(name, cases):
    program("npm")
    eslint = ".ci/safari/node_modules/.bin/eslint"
    subprocess.run([program("make"), eslint], cwd=ROOT, check=True)
    options = ["--config", ".ci/safari/eslint.config.js", "--format", "json"]
    done = subprocess.run(
        [ROOT / eslint, *options, "--stdin", "--stdin-filename", name],
        input="\n".join(cases),
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    [report] = json.loads(done.stdout)
    found = [(each["line"], f"{each['message']} ".split(". ")[0]) for each in report["messages"]]
    lacking = enumerate(cases.values(), 1)
    assert found == [(line, f"Safari 16.4 lacks {what}") for line, what in lacking if what]
    assert done.returncode == 1
