import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from config.core.input.files import decode

LINE = "{}: 2H 3D 5S 9C KD  {}: 2C 3H 4S 8C AH\n"


@pytest.mark.parametrize(
    ("names", "encoding", "lines"),
    [
        (("太郎", "花子"), "cp932", 1),
        (("太郎", "花子"), "cp932", 300),
        (("あき", "べん"), "cp932", 1),
        (("あき", "べん"), "cp932", 300),
        (("さくら", "ユイ"), "cp932", 30),
        (("张三", "李四"), "gbk", 1),
        (("张三", "李四"), "gbk", 300),
        (("José", "Zoë"), "cp1252", 1),
        (("José", "Zoë"), "cp1252", 300),
        (("太郎", "Zoë"), "utf-32-be", 1),
        (("太郎", "Zoë"), "utf-32-be", 300),
    ],
)
def test_names_survive_the_encoding_that_they_were_saved_in(names, encoding, lines):
    text = LINE.format(*names) * lines
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(exclude_categories=["C"]) | st.sampled_from("AS \t\n")))
@example("# coding: cp1252\nJosé: AH KH")
@example("○●\n●○")
@example(LINE.format("あき", "べん") * 300)
def test_utf_8_is_never_misread(text):
    assert decode(text.encode()) == text


def test_the_whole_file_is_looked_at():
    text = "AS KS\n" * 50_000 + "José: AS KS\n"
    assert decode(text.encode()) == decode(text.encode("cp1252")) == text


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""
