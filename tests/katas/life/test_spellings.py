"""Patterns as people type, paste and save them."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from config.core.errors import Refusal
from katas.life import jobs
from katas.life.engine.budget import REQUEST
from katas.life.engine.rules import NAMED_RULES
from katas.life.formats.reader import read_pattern
from tests.katas.life.naive import GLIDER, GLIDER_CELLS, as_set, cells_in, moved, pattern_of
from tests.support.needs import outside_data
from tests.support.timing import at_once

PAIRS = [
    *(".O", ".X", ".x", ".#", ".@", ".+", ".1", ".0", ".■", ".○", "-O", "-*", "-X", "-#", "_X"),
    *("_#", "01", "0X", "0#", "·●", "・■", "□■", "○●", "◇◆", "☆★", "░█", "⬜⬛", "⚪⚫", "⬛🟩"),
    *("０１", "．＃", ("◻️", "◼️"), "×○", "×〇"),
    *(("FALSE", "TRUE"), ("false", "true"), ("False", "True")),
]
LAYOUTS = {
    "plain": lambda rows: "\n".join(map("".join, rows)),
    "under comments": lambda rows: "#N Glider\n# by Guy\n!1969\n" + "\n".join(map("".join, rows)),
    "under a title": lambda rows: "Glider\n\n" + "\n".join(map(" ".join, rows)),
    "spaced": lambda rows: "\n".join(map(" ".join, rows)),
    "commas": lambda rows: "\r\n".join(map(",".join, rows)),
    "tabs": lambda rows: "\n".join(map("\t".join, rows)),
    "ruled": lambda rows: "\n".join(f"| {' | '.join(row)} |" for row in rows),
    "a matrix": lambda rows: json.dumps(rows, ensure_ascii=False),
    "a matrix in lines": lambda rows: str(rows).replace("], ", "],\n "),
    "a list of rows": lambda rows: str(list(map("".join, rows))),
    "rows in lines": lambda rows: json.dumps(
        list(map("".join, rows)), indent=2, ensure_ascii=False
    ),
    "on one line": lambda rows: " ".join(map("".join, rows)),
}


def glider_in(pair):
    return [[pair[(x, y) in GLIDER_CELLS] for x in range(3)] for y in range(3)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_picture_may_use_any_usual_pair_of_marks(layout):
    for pair in PAIRS:
        text = LAYOUTS[layout](glider_in(pair))
        if not (layout == "on one line" and text.startswith("#")):
            assert cells_in(text) == GLIDER_CELLS, text


@pytest.mark.parametrize("live", "O*#X█")
def test_a_dead_cell_may_be_a_space_or_an_empty_field(live):
    assert cells_in(LAYOUTS["plain"](glider_in([" ", live]))) == GLIDER_CELLS
    for layout in ("commas", "tabs"):
        assert cells_in(LAYOUTS[layout](glider_in(["", live]))) == GLIDER_CELLS


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("###", {(0, 0), (1, 0), (2, 0)}),
        ("#.#\n.#.\n#", {(0, 0), (2, 0), (1, 1), (0, 2)}),
        ("#####\n# A banner\n#####\n.O\n#\nO", {(1, 0), (0, 1)}),
        (" O\nO O\n O", {(1, 0), (0, 1), (2, 1), (1, 2)}),
        ("-----\n| O |\n|  O|\n|OOO|\n-----\n", GLIDER_CELLS),
        ("#Life 1.05\n#P\n***\n", {(0, 0), (1, 0), (2, 0)}),
        ("#P 5 5\n*\n#P\n.*", {(5, 5), (6, 6)}),
        ("xs4_33", {(0, 0), (1, 0), (0, 1), (1, 1)}),
        ("XQ4_153\n", {(0, 0), (1, 0), (2, 0), (2, 1), (1, 2)}),
        ("xs5_1w1x1y01yz1", {(0, 0), (3, 0), (7, 0), (12, 0), (52, 0)}),
        ("#N Two strips\nxp2_gz01", {(0, 4), (1, 5)}),
    ],
)
def test_each_spelling_gives_its_cells(text, cells):
    assert cells_in(text) == cells


@pytest.mark.parametrize(
    "text",
    [
        "(1,0),(2,1),(0,2),(1,2),(2,2)",
        "[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]",
        "{(1, 0), (2, 1), (0, 2), (1, 2), (2, 2),}",
        "#N Glider\n(1 0)\n(2 1)\n(0 2)\n(1 2)\n(2 2)\n",
        json.dumps(sorted(GLIDER_CELLS), indent=2),
        "{{1,0},{2,1},{0,2},{1,2},{2,2}};",
        "1,0 2,1 0,2 1,2 2,2",
        "1,0; 2,1; 0,2; 1,2; 2,2",
        "x,y\n1,0\n2,1\n0,2\n1,2\n2,2",
        '"X","Y"\r\n1,0\r\n2,1\r\n0,2\r\n1,2\r\n2,2',
        "x\ty\n1\t0\n2\t1\n0\t2\n1\t2\n2\t2",
    ],
)
def test_a_list_of_coordinates_is_no_picture(text):
    assert cells_in(text) == GLIDER_CELLS


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("[(0,0),(0,1),(1,0),(1,1)]", {(0, 0), (0, 1), (1, 0), (1, 1)}),
        ("[[10,11],[1,0]]", {(10, 11), (1, 0)}),
        ("[[-1,0],[0,0],[1,0]]", {(-1, 0), (0, 0), (1, 0)}),
        ("[[1,1],[1,1]]", {(0, 0), (0, 1), (1, 0), (1, 1)}),
        ("[[0,1],[0,0,1],[1,1,1]]", GLIDER_CELLS),
        ("[[false,true],[true,false]]", {(1, 0), (0, 1)}),
        ("\tTRUE\tTRUE\nTRUE\t\t", {(1, 0), (2, 0), (0, 1)}),
    ],
)
def test_pairs_are_coordinates_or_rows_as_only_one_reading_fits(text, cells):
    assert cells_in(text) == cells


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Glider\n.O.\n..O\nOOO", "Glider"),
        ("Conway's glider (1970):\n\n.#.\n..#\n###", "Conway's glider (1970)"),
        ("グライダー\n□■□\n□□■\n■■■", "グライダー"),
        ("A true glider\nx = 3, y = 3\nbo$2bo$3o!", "A true glider"),
        ("// glider\n// by Guy\n.O.\n..O\nOOO", ""),
        (":glider: (c/4, p4) The smallest\n   {spaceship}.\n\t.*.\n\t..*\n\t***", "glider"),
        ("[code]x = 3, y = 3\nbo$2bo$3o![/code]", ""),
        ("[CODE]\n.O.\n..O\nOOO\n[/CODE]", ""),
        ("Code: Select all\n\n#N Glider\nx = 3, y = 3\nbo$2bo$3o!", "Glider"),
    ],
)
def test_a_title_or_a_forums_tags_may_come_along(text, name):
    pattern = read_pattern(text, REQUEST)
    assert (as_set(pattern.cells), pattern.name) == (GLIDER_CELLS, name)


@pytest.mark.parametrize(
    "text",
    [
        *("r,c\n0,1\n1,1", "row col\n0 1\n1 1", "B36/S23\nOOO", "Rule HighLife\nOOO"),
        *(".OP.\n.OO.", "OOP\nOOO", "TRUE FALSE MAYBE\nTRUE TRUE TRUE", ".×.\n×××", " ×\n××"),
    ],
)
def test_a_line_that_may_matter_is_not_dropped_as_a_title(text):
    with pytest.raises(Refusal, match="Line 1"):
        read_pattern(text, REQUEST)


@pytest.mark.parametrize(("code", "period"), [("xp15_4r4z4r4", 15), ("xs8_6996", 1), ("xp2_7", 2)])
def test_an_apgcode_has_the_period_that_it_states(code, period):
    assert cells_in(jobs.evolve(code, period).rle) == cells_in(code) != set()


@pytest.mark.parametrize(
    "text",
    [
        "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23, bo$ 2bo$ 3o",
        "x=3,y=3,rule=Conway's Life bob$2bo$\n3o!",
        "#N Glider #O Richard Guy #C A spaceship. x = 3, y = 3, rule = 23/3 bob$2bo$3o!",
        "#N Glider\nx = 3, y = 3, rule = B3/S23\tbo$2bo$3o! The end",
        "x = 3, y = 3\nbx$2bx$3x!",
        "x = 3, y = 3\nbo$2by$zxo!",
        "bX$2bX$3X!",
        "bk$2bk$3k!",
    ],
)
def test_rle_may_be_on_one_line_or_in_other_letters(text):
    pattern = read_pattern(text, REQUEST)
    assert (as_set(pattern.cells), str(pattern.rule)) == (GLIDER_CELLS, "B3/S23")


@pytest.mark.parametrize(
    "template",
    [
        "!Rule: {}\nOOO",
        "#R {}\nOOO",
        "#r {}\n3o!",
        "#Life 1.05\n#R {}\n***",
        "#Life 1.06\n#R {}\n0 0",
        "x = 3, y = 1, rule = {}\n3o!",
        "x = 3, y = 1, rule = {} 3o!",
    ],
)
def test_any_format_may_name_its_rule(template):
    for name, counts in NAMED_RULES.items():
        pattern = read_pattern(template.format(name), REQUEST)
        assert (str(pattern.rule), pattern.population > 0) == (counts, True), name


def test_an_apgcode_may_come_in_its_address_with_its_rule():
    pattern = read_pattern("https://example.org/object/xp2_7/b36s23", REQUEST)
    assert (pattern.population, str(pattern.rule)) == (3, "B36/S23")


@pytest.mark.parametrize(
    "header",
    ["Generation 1:\n3 4", "generation 7\n\n3, 4", "Generation 1: 3x4", "3 4", "第1世代：\n3 4"],
)
@pytest.mark.parametrize("rows", ["***.\n....\n....", "###.\n....\n....", "1110\n0000\n0000"])
def test_the_katas_grid_has_dead_edges(header, rows):
    frame = jobs.evolve(f"{header}\n{rows}\n", 1)
    assert frame.rule == "B3/S23:P4,3"
    assert cells_in(frame.rle) == moved({(1, 0), (1, 1)}, -2, -1)


def test_the_katas_grid_keeps_its_edges_under_another_rule():
    assert jobs.evolve("Generation 1:\n1 2\n**", 0, "Seeds").rule == "B2/S:P2,1"
    assert jobs.evolve("Generation 1:\n1 2\n**", 0, "Seeds:T9,9").rule == "B2/S:T9,9"
    assert jobs.evolve("Generation 1:\n**", 0).rule == "B3/S23"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("OXO\nOOX\nXXX", "Line 1: Either “O” or “X” could be the live cell"),
        ("ooo\no*o", "Line 2: Either “o” or “*” could be the live cell"),
        ("  O\n    O\nO O O", "Write a dead cell as a dot"),
        ("####\n# Glider\n####\n.#.", "Line 2: “G” is not a cell"),
        ("#####\n#.O.#\n#####", "Line 2: A picture has two marks, but this has “#”, “.” and “O”."),
        ("+---+\n|.*.|\n+---+", "remove the border"),
        ("[[0,1],[1,1],[1,0]]", "could be coordinates or the rows of a picture"),
        ("0,0;0,1;1,0;1,1", "could be coordinates or the rows of a picture"),
        ("((1,1),(1,1))", "could be coordinates or the rows of a picture"),
        ("[(0,0),(0,1),\n(1", "Line 2: “(1” is not a cell"),
        ("[[1,2],[3,4,5]]", "Line 1: “[3,4,5]]” is not a cell"),
        (":glider: The\n  smallest.\n.O?", "Line 3: “?” is not a cell"),
        ("0 1 0\n0 2 0", "Line 2: “2” is not a cell"),
        ("#DIV/0!,1,0\n0,0,1", "Line 1: “D” is not a cell"),
        ("!Rule: Lief\nOOO", "Line 1: “Lief” is not a two-state rule"),
        (
            "Generation 1:\n3 2\n.*.\n.*.",
            "Line 2: This says 3×2, rows first, but the picture is 2×3.",
        ),
        ("Generation 1:\n2 2\n.*\n.?", "Line 4: “?” is not a cell"),
        ("xs4_3", "The apgcode is damaged or cut short."),
        ("xq4_153y", "The apgcode is damaged or cut short."),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "starts with xs, xp or xq"),
        ("x = 3, y = 3\n.B$2.B$3B!", "“B” is a cell of a multi-state pattern"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_cause(text, message):
    with pytest.raises(Refusal) as refusal:
        read_pattern(text, REQUEST)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        *("# A heading", "#N Glider\n#C A spaceship", "!Name: Glider", "!!!", "#Life 1.05\n###"),
        *("x = 3, y = 3, rule = B3/S23", "b", "$$$", "B! said he", "---", "0", "[]", ",", "xq4_0"),
        *("Generation 1:", "Generation 1:\n4 8", "#P 0 0", "#N Glider bo$2bo$3o!", "box", "baby!"),
    ],
)
def test_text_that_is_not_understood_is_no_empty_board(text):
    with pytest.raises(Refusal):
        read_pattern(text, REQUEST)


@pytest.mark.parametrize(
    "text", ["...", "000\n000", "!", "x = 0, y = 0", "x = 3, y = 1\n3b", "#Life 1.06", "xs0_0"]
)
def test_an_empty_board_can_still_be_asked_for(text):
    assert cells_in(text) == set()


@pytest.mark.parametrize(
    "unit",
    [
        "?",
        "\u0301",
        "\n",
        "#a\n",
        "b",
        "O",
        "x=",
        "1 1\n",
        "0,",
        "(1,2)",
        "[0,1]",
        "0,2 ",
        "true,",
        "//ab\n",
        "[",
        " ",
    ],
)
def test_the_largest_bad_text_is_refused_quickly_and_briefly(unit):
    text = unit * ((REQUEST.file_bytes - 1) // len(unit.encode())) + "?"
    with at_once(), pytest.raises(Refusal) as refusal:
        read_pattern(text, REQUEST)
    assert len(str(refusal.value)) < 200


def test_every_given_case_is_read(anonymous):
    cases = map(json.loads, outside_data("typed-inputs.jsonl").read_text().splitlines())
    ours = [case for case in cases if case["path"].startswith("life/")]
    assert ours
    for case in ours:
        url = f"/api/v1/{case['path']}"
        if "file" in case:
            data = case["file"].encode(case["encoding"])
            headers = {"Accept-Language": case["language"]}
            reply = anonymous.post(
                url, data, content_type="application/octet-stream", headers=headers
            )
        else:
            reply = anonymous.post(url, case["body"])
        assert reply.json().items() >= case["expect"].items(), case


AWKWARD = [
    "Rule: x",
    "!Name: y",
    "Position: 1,2",
    "x = 1, y = 1",
    "3o!",
    "###",
    "グライダー",
    "R 2",
]
WORDS = st.sampled_from([*AWKWARD, "Generation 1:", "Life 1.06", "xq4_153", "#P 1 1"])


@seed(12)
@settings(max_examples=100)
@given(
    cells=st.sets(st.tuples(st.integers(-6, 6), st.integers(-6, 6)), max_size=12),
    rule=st.sampled_from(list(NAMED_RULES)),
    edges=st.sampled_from(["", ":P13,14", ":T15,13"]),
    name=WORDS | st.just(""),
    comments=st.lists(WORDS, max_size=3).map(tuple),
)
def test_whatever_is_written_reads_back_the_same(cells, rule, edges, name, comments):
    pattern = replace(pattern_of(cells, rule + edges), name=name, comments=comments)
    for file_format in jobs.FORMATS.values():
        again = read_pattern(file_format.write(pattern, REQUEST), REQUEST)
        assert (as_set(again.cells), again.rule) == (cells, pattern.rule)
        assert (again.name, again.comments) == (name, comments)


def test_an_exported_file_survives_being_pasted_on_one_line():
    text = jobs.digest(f"#CXRLE Pos=4,5\n{GLIDER}", "Ant", "Day & Night:T30,20").rle
    assert jobs.convert(text.replace("\n", " "), "rle") == text


def board(rows, columns, marks, gap):
    dead, live = marks
    return "\n".join(
        gap.join(live if y == 1 and x < 3 else dead for x in range(columns)) for y in range(rows)
    )


@pytest.mark.parametrize(("marks", "gap"), [("01", " "), ("01", ""), ("01", ","), (".*", "")])
@pytest.mark.parametrize(("rows", "columns"), [(10, 10), (10, 11), (3, 11), (3, 4)])
def test_a_size_above_a_picture_is_never_cells(rows, columns, marks, gap):
    sizes = [
        *("{r}", "{c}", "{r}\n{c}", "{c}\r\n{r}\r\n", "{r} {c}", "{c} {r}", "{r};{c};;", "{r}x{c}"),
        *("{r},,\n{c},,", "rows: {r}\ncols: {c}", "Size {c} by {r}", "Generation 1:\n{r}\n{c}"),
        *("Blinker\n{r} {c}", "Blinker\n{r}\n{c}", "# Blinker\n{r}\n\n{c}"),
    ]
    for size in sizes:
        text = f"{size.format(r=rows, c=columns)}\n{board(rows, columns, marks, gap)}"
        pattern = read_pattern(text, REQUEST)
        grid = pattern.rule.grid
        assert (len(pattern.cells), grid.height, grid.width) == (3, rows, columns), size


@pytest.mark.parametrize("gap", ["", " "])
def test_a_wrong_size_is_refused_and_not_drawn(gap):
    with pytest.raises(Refusal, match="Line 1: This says 11×11"):
        read_pattern(f"11\n11\n{board(10, 10, '01', gap)}", REQUEST)


@pytest.mark.parametrize(
    ("text", "population"),
    [
        *(
            ("11\n11", 4),
            ("10\n11\n01", 4),
            ("1\n1\n1", 3),
            ("1\n11\n111", 6),
            ("111\n..1\n.1.", 5),
        ),
        *(("1,1,,\n1,1,,", 4), ("1,,\n,1,\n,,1", 3), ("110\n011\n010", 5), ("3\no$o!", 4)),
    ],
)
def test_numbers_that_are_no_size_stay_in_the_pattern(text, population):
    pattern = read_pattern(text, REQUEST)
    assert (len(pattern.cells), pattern.rule.grid) == (population, None)


@pytest.mark.parametrize("above", ["", "x;y\n", '"X","Y"\r\n', "x\ty\n", "Glider;\n;\nx;y\n"])
@pytest.mark.parametrize(
    "row", ["{};{}\n", '"{}";"{}"\r\n', "{},{},,\n", "{}\t{}\n", "{}.0,{}.0\n", "{}; {};\n;;\n"]
)
def test_cells_saved_by_a_spreadsheet(above, row):
    text = above + "".join(row.format(*cell) for cell in sorted(GLIDER_CELLS))
    assert as_set(read_pattern(text, REQUEST).cells) == set(GLIDER_CELLS)


@pytest.mark.parametrize(
    "text",
    ["y;x\n0;1\n-3;2", ",x,y\n0,1,0\n1,2,-3", "id\tx\ty\n1\t1\t0\n2\t2\t-3", "sep=;\n1;0\n2;-3"],
)
def test_a_header_says_which_column_is_which(text):
    assert as_set(read_pattern(text, REQUEST).cells) == {(1, 0), (2, -3)}


@pytest.mark.parametrize(
    ("text", "line"),
    [("x;y\n1;0\n1,5;2", 3), ("x;y\n#DIV/0!;0\n1;2", 2), ("1,2\n#N/A,0", 2), ("x,y\n", 1)],
)
def test_a_row_that_is_no_cell_is_refused_by_its_line(text, line):
    with pytest.raises(Refusal, match=f"Line {line}"):
        read_pattern(text, REQUEST)


@pytest.mark.parametrize("title", ["", "Generation 1:\n"])
@pytest.mark.parametrize(
    "size",
    [
        *("4行8列", "４行８列", "4 行 8 列", "4行×8列", "4行、8列", "4行\n8列", "行数：4 列数：8"),
        *("縦4横8", "4 rows, 8 columns", "4 rows x 8 cols", "rows 4 cols 8"),
    ],
)
def test_a_size_may_name_its_rows_and_columns(title, size):
    pattern = read_pattern(f"{title}{size}\n........\n....*...\n...**...\n........", REQUEST)
    assert (str(pattern.rule), pattern.population) == ("B3/S23:P8,4", 3)
