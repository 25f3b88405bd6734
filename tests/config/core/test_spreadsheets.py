import csv
import io
import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from config.core.spreadsheets import Verbatim, csv_bytes, unguarded
from tests.support.needs import ROOT


def opened(*row, separator=",", **options):
    text = csv_bytes([], [row]).decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, **options)
    return [cell for cells in rows for cell in cells]


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@x", "＝A1", "007", "1/2", "TRUE", "May 5"])
def test_a_name_stays_text(name):
    assert opened(name) == [f"'{name}"]
    for separator in ";\t":
        assert opened(1, f"a{separator}{name}{separator}", separator=separator)[1] == f"'{name}"


@pytest.mark.parametrize(
    "name", ["May", "Player 1", "O'Neil", "Mary-Jo", "Al, 2nd", "a; b", "あき"]
)
def test_a_plain_name_is_left_alone(name):
    assert opened(name) == [name]


@given(st.lists(st.text('a1=+-@,;" \t\r\n', max_size=8), min_size=1, max_size=3))
@example(["a;=1+1;"])
@example(['a;"=1+1'])
def test_no_separator_makes_a_formula(names):
    for separator in ",;\t":
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
            cells = opened(1, *names, separator=separator, quoting=quoting)
            assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)


def test_numbers_stay_numbers():
    assert opened(-3, -0.5, None, "a", quoting=csv.QUOTE_NONNUMERIC) == [-3, -0.5, "", "a"]


def test_verbatim_text_gets_no_apostrophe():
    assert opened(Verbatim("[-5 X]")) == ["[-5 X]"]


def test_nothing_else_writes_csv():
    sources = [
        path
        for app in ("cards", "config", "daifugo", "katas")
        for path in (ROOT / app).rglob("*.py")
    ]
    writers = [path.name for path in sources if re.search(rb"csv\.\w*[wW]riter", path.read_bytes())]
    assert writers == ["spreadsheets.py"]


@given(st.text("a1'\"=-,; \t", max_size=8))
@example("a,'=b")
def test_what_was_guarded_reads_back(text):
    assert unguarded(*opened(text)) == text
