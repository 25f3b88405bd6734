import doctest

from tests.support.needs import ROOT


def test_the_examples_in_the_manual_run():
    result = doctest.testfile(
        str(ROOT / "docs" / "engine.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted > 10
    assert result.failed == 0
