"""The one way in: bytes or text in any supported format, told apart by content."""

import gzip
import io
import re
import zlib
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from config.core.errors import Refusal
from config.core.input.files import decode
from config.core.text import phrase
from katas.life.engine.budget import MAX_COORDINATE, Budget
from katas.life.engine.pattern import Cells, Pattern, as_cells, bounds_of, in_reading_order
from katas.life.engine.rules import CONWAY, Grid, read_rule
from katas.life.formats import (
    apgcode,
    columns,
    coordinates,
    grid,
    lif,
    paste,
    plaintext,
    rle,
    source,
)
from katas.life.formats.source import Drawing, UnreadablePattern

LONGEST_NAME = 80
LONGEST_COMMENT = 200
_MOST_COMMENTS = 200

_SPACES = "\t\v\f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
_PLAIN = (
    {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
    | dict.fromkeys([*_SPACES, *map(chr, range(0x2000, 0x200B))], " ")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\x1a", "")
    | {"\r": "\n", "\u2212": "-", "…": "..."}
)

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_NAME = re.compile(r"^ *(?:#N |! *Name:)(.*)", _FLAGS)
_NOTE = re.compile(
    rf"^ *(?:#[CDO](?!XRLE)|!!(?=!*+{plaintext.KEYED})|!(?!{plaintext.KEYED}|$)) ?(.*)", _FLAGS
)
_OTHER_FORMAT = re.compile(r"\A\s*+(?:(?P<Macrocell>\[M2\])|(?P<MCell>#MCell))", _FLAGS)
_VERSION = re.compile(r"^ *#Life *1\.0([56])", _FLAGS)
_STARTS_WITH_POINT = re.compile(rf"\s*+{lif.POINT}", _FLAGS)
_RUN = re.compile(r"[$b]|[0-9]o|[2-9][xyz]|[oxyz*.]!", _FLAGS)
# Cells copied from a spreadsheet, where an empty one is dead.
_SHEET = re.compile(r"(?=[^\t]*+\t)(?:(?:TRUE|FALSE|\S)?(?:\t|\r?\n))++(?:TRUE|FALSE|\S)?")


def read_pattern(data: bytes | str, budget: Budget, rule: str = "") -> Pattern:
    """`rule`, if given, replaces the file's own."""
    text = _text_of(data, budget)
    head = text[: source.HEAD]
    drawing = _reader_for(head)(text, budget)
    chosen = read_rule(_tidy(rule)) if rule.strip() else drawing.rule or CONWAY
    chosen = replace(chosen, grid=chosen.grid or drawing.grid)
    if max(-int(drawing.cells.min(initial=0)), int(drawing.cells.max(initial=0))) > MAX_COORDINATE:
        raise source.too_far()
    cells = _place(drawing, chosen.grid, bool(rule.strip())) if chosen.grid else drawing.cells
    name = _NAME.search(head)
    notes = islice(_NOTE.finditer(head), _MOST_COMMENTS)
    return Pattern(
        in_reading_order(cells),
        chosen,
        one_line(name[1]).strip()[:LONGEST_NAME] if name else "",
        tuple(one_line(note[1]).rstrip() for note in notes),
    )


def one_line(text: str) -> str:
    """Text that cannot break out of a comment, or upset a terminal."""
    return "".join(char if char.isprintable() else " " for char in text[:LONGEST_COMMENT])


def _text_of(data: bytes | str, budget: Budget) -> str:
    budget.check_file(len(data))
    if isinstance(data, bytes):
        data = decode(_unzip(data, budget) if data.startswith(b"\x1f\x8b") else data)
    if data.strip() and _SHEET.fullmatch(data, 0, source.HEAD):
        data = data.replace("\t", ",")
    text = _tidy(data)
    budget.check_lines(text.count("\n"))
    text = rle.unfolded(columns.as_points(paste.unwrapped(text)))
    if not text.strip():
        raise UnreadablePattern("empty_pattern", phrase("The pattern is empty."), "pattern")
    return text


def _tidy(text: str) -> str:
    return source.replaced(text.replace("\r\n", "\n"), _PLAIN)


def _unzip(data: bytes, budget: Budget) -> bytes:
    try:
        with gzip.open(io.BytesIO(data)) as file:
            content = file.read(budget.file_bytes + 1)
    except (OSError, EOFError, zlib.error):
        message = phrase("The gzip file is damaged or cut short.")
        raise UnreadablePattern("unreadable_pattern", message, "pattern") from None
    budget.check_file(len(content))
    return content


def _reader_for(text: str) -> Callable[[str, Budget], Drawing]:
    if other := _OTHER_FORMAT.match(text):
        message = phrase(
            "%(format)s files are not supported: save the pattern as RLE.", format=other.lastgroup
        )
        raise UnreadablePattern("unsupported_format", message, "pattern")
    if rle.HEADER.search(text) or text.strip() == "!":
        return rle.read
    body = source.blank(text)
    if version := _VERSION.search(text):
        return lif.read_105 if version[1] == "5" else lif.read_106
    if grid.has_header(text):
        return grid.read
    if apgcode.CODE.match(body):
        return apgcode.read
    if _STARTS_WITH_POINT.match(body):
        return lif.read_106
    if coordinates.START.match(body):
        return coordinates.read
    if not body.lstrip().startswith("!") and _RUN.search(source.blank(body, source.BANG_COMMENT)):
        return rle.read
    return lif.read_105 if lif.BLOCK.search(text) else plaintext.read


def _place(drawing: Drawing, grid: Grid, imposed: bool) -> Cells:
    """Stated coordinates are kept. Otherwise, as in Golly, the drawing goes in the middle."""
    bounds = bounds_of(drawing.cells)
    if bounds is None:
        return drawing.cells
    width, height = drawing.size
    moves = [(0, 0) if drawing.positioned else (-(width // 2), -(height // 2))]
    # A declared size may be wrong, and a file's position says nothing about another's grid.
    if imposed or not drawing.positioned:
        moves.append((-bounds.x - bounds.width // 2, -bounds.y - bounds.height // 2))
    left, top = grid.corner
    for across, down in moves:
        fits_across = left <= bounds.x + across <= left + grid.width - bounds.width
        if fits_across and top <= bounds.y + down <= top + grid.height - bounds.height:
            return drawing.cells + as_cells((across, down))
    message = phrase(
        "The pattern does not fit the grid, which runs from (%(left)d, %(top)d) "
        "to (%(right)d, %(bottom)d).",
        left=left,
        top=top,
        right=left + grid.width - 1,
        bottom=top + grid.height - 1,
    )
    raise Refusal("outside_grid", message, "pattern")
