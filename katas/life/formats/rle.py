"""Run-length encoding: `3o2b$` is three live cells, two dead ones and the end of a row."""

import re

import numpy as np
from numpy.typing import NDArray

from config.core.text import phrase
from katas.life.engine.budget import MAX_COORDINATE, Budget
from katas.life.engine.pattern import Bounds, Cells, Pattern, as_cells
from katas.life.formats import source
from katas.life.formats.source import Drawing

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
HEADER = re.compile(r"^ *(?=(?:x|y|rule) *=)(?:(?:rule *=.*|[a-z]++ *= *[-+]?\d*)[ ,]*)++", _FLAGS)
_SIZES = [re.compile(rf"\b{axis} *= *(\d{{1,18}})\b", _FLAGS) for axis in "xy"]
_RULE = re.compile(r"\brule *=(?P<rule>.*?)(?:, *[a-z]++ *=|$)", _FLAGS)
_OLD_RULE = re.compile(r"^ *#r +(?P<rule>[^\s/]*/\S*+) *$", _FLAGS)
_POSITIONS = [
    re.compile(r"^ *#CXRLE\b.*?\bPos *= *([-+]?\d+) *, *([-+]?\d+)", _FLAGS),
    re.compile(r"^ *#[PR] +([-+]?\d+) +([-+]?\d+) *$", _FLAGS),
]
_STRAY = re.compile(r"[^0-9bo$.*a \n]", _FLAGS)
_OTHER_STATE = re.compile(r"[B-NP-X]")
_CUT_SHORT = re.compile(r"[0-9](?=[ \n]*\Z)")
_LINE = re.compile(r".{0,69}[bo$!]")

_DEAD = np.frombuffer(b"bB.", dtype=np.uint8)
_ROW_END = ord("$")


def read(text: str, budget: Budget) -> Drawing:
    if header := HEADER.search(text):
        # Above the header, `!` starts a comment as in plaintext; it cannot be the end yet.
        text = source.blank(text[: header.start()], source.BANG_COMMENT) + text[header.start() :]
    body, ended, _ = source.blank(text).partition("!")
    lines = body.count("\n") + 1
    notes = "\n".join(text.split("\n", lines)[:lines])  # whatever follows the end says nothing
    rule = source.rule_at(_RULE.search(body) or _OLD_RULE.search(notes))
    width, height = (int(size[1]) if (size := axis.search(body)) else 0 for axis in _SIZES)
    body = source.blank(body, HEADER)
    _check(body, bool(ended))
    cells = _decode("".join(body.split()).encode(), budget)
    position = next(filter(None, (spelling.search(notes) for spelling in _POSITIONS)), None)
    if position:
        cells += [source.coordinate(number) for number in position.groups()]
    return Drawing(cells, bool(position), (width, height), rule)


def _check(body: str, ended: bool) -> None:
    # `B` is a dead cell in a file typed in capitals, but beside `A` it is a second state.
    if "A" in body and (state := _OTHER_STATE.search(body)):
        cause = phrase(
            "“%(text)s” is a cell of a multi-state pattern; only two states are supported.",
            text=state[0],
        )
        raise source.unreadable(state, cause)
    if stray := _STRAY.search(body):
        cause = phrase(
            "“%(text)s” is not RLE, which has b for a dead cell, o for a live one, "
            "and $ to end a row.",
            text=source.quote(stray),
        )
        raise source.unreadable(stray, cause)
    if not ended and (count := _CUT_SHORT.search(body)):
        raise source.unreadable(count, phrase("The pattern stops in the middle of a run."))


def _decode(body: bytes, budget: Budget) -> Cells:
    tags, counts = _runs(np.frombuffer(body, dtype=np.uint8))
    ends_row = tags == _ROW_END
    live = ~ends_row & ~np.isin(tags, _DEAD)
    budget.check_cells(int(counts[live].sum(dtype=float)))
    ys = _running_total(counts * ends_row)
    across = counts * ~ends_row
    if np.bincount(ends_row.cumsum(), weights=across).max(initial=0) > 2 * MAX_COORDINATE:
        raise source.too_far()
    # The total across all rows may wrap around; the difference within one row is still right.
    ends = across.cumsum()
    row_starts = np.concatenate(([0], ends[ends_row]))[ends_row.cumsum()]
    lengths = counts[live]
    firsts = (ends - row_starts)[live] - lengths.cumsum()
    xs = np.repeat(firsts, lengths) + np.arange(lengths.sum())
    return np.column_stack((xs, np.repeat(ys[live], lengths)))


def _runs(chars: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """Each run's tag and count. A missing count, or 0 as in Golly, means 1."""
    places = np.flatnonzero((chars < ord("0")) | (chars > ord("9")))
    digits = np.diff(places, prepend=-1) - 1
    counts = np.zeros(len(places), dtype=np.uint64)
    if digits.max(initial=0) > len(str(MAX_COORDINATE)):
        raise source.too_far()
    for power in range(digits.max(initial=0)):
        longer = digits > power
        counts[longer] += (chars[places[longer] - power - 1] - ord("0")) * np.uint64(10**power)
    if counts.max(initial=0) > 2 * MAX_COORDINATE:
        raise source.too_far()
    return chars[places], counts.clip(1).astype(np.int64)


def _running_total(counts: NDArray[np.int64]) -> NDArray[np.int64]:
    if counts.sum(dtype=float) > 2 * MAX_COORDINATE:
        raise source.too_far()
    return counts.cumsum()


def write(pattern: Pattern) -> str:
    x, y, width, height = pattern.bounds or Bounds(0, 0, 0, 0)
    lines = [
        f"#CXRLE Pos={x},{y}",
        *([f"#N {pattern.name}"] if pattern.name else []),
        *(f"#C {comment}".rstrip() for comment in pattern.comments),
        f"x = {width}, y = {height}, rule = {pattern.rule}",
        *_LINE.findall(_encode(pattern.cells - as_cells((x, y))) + "!"),
    ]
    return "\n".join(lines) + "\n"


def _encode(cells: Cells) -> str:
    xs, ys = cells.T
    rows_down = np.diff(ys, prepend=0)
    gaps = np.where(rows_down > 0, xs, np.diff(xs, prepend=-1) - 1)
    starts = np.flatnonzero((rows_down > 0) | (gaps > 0) | (np.arange(len(cells)) == 0))
    # Each run of live cells comes with the row ends and dead cells before it.
    words = np.empty((len(starts), 3), dtype=object)
    runs = (rows_down[starts], gaps[starts], np.diff(starts, append=len(cells)))
    for column, (tag, counts) in enumerate(zip("$bo", runs, strict=True)):
        different, places = np.unique(counts, return_inverse=True)
        spelled = [f"{count}{tag}" if count > 1 else tag * count for count in different.tolist()]
        words[:, column] = np.array(spelled, dtype=object)[places]
    return "".join(words.ravel().tolist())
