"""Run-length encoding: `3o2b$` is three live cells, two dead ones and the end of a row."""

import re
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from config.core.text import phrase
from katas.life.engine.budget import MAX_COORDINATE, Budget
from katas.life.engine.pattern import Bounds, Cells, Pattern, as_cells
from katas.life.formats import source
from katas.life.formats.source import Drawing

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
# On a header's line, the rule ends at the first word that can only be runs.
_RUNS = r"(?:[\w.*]*+[$!]|(?:\d*+[bo.*xyz])++(?!\S))"
_RULE_TEXT = rf"(?:[^ ,\n]++| (?!{_RUNS})|,(?! *+[a-z]++ *+=)){{0,100}}+"
HEADER = re.compile(
    rf"^ *+(?=(?:x|y|rule) *=)(?:(?:rule *= *+{_RULE_TEXT}|[a-z]++ *= *[-+]?\d*)[ ,]*)++", _FLAGS
)
_SIZES = [re.compile(rf"\b{axis} *= *(\d{{1,18}})\b", _FLAGS) for axis in "xy"]
_RULE = re.compile(rf"\brule *= *+(?P<rule>{_RULE_TEXT})", _FLAGS)
_LINE_START = re.compile(r" (?=#[CDNOPR]|x *+= *+\d++ *+, *+y *+=)", _FLAGS)
_POSITIONS = [
    re.compile(r"^ *#CXRLE\b.*?\bPos *= *([-+]?\d+) *, *([-+]?\d+)", _FLAGS),
    re.compile(r"^ *#[PR] +([-+]?\d+) +([-+]?\d+) *$", _FLAGS),
]
_STRAY = re.compile(r"[^0-9bo$.*a \n]", _FLAGS)
_LIVE_LETTER = re.compile(r"[ac-z]", _FLAGS)
_HIGHLIGHTS = "xyz"  # Files mark some of their live cells with these.
_COUNT_OR_ROW = re.compile(r"[0-9$]")
_OTHER_STATE = re.compile(r"[B-NP-X]|[p-y]A")
_CUT_SHORT = re.compile(r"[0-9](?=[ \n]*\Z)")
_NAME_LINE = re.compile(r"^#N .*", re.MULTILINE)
# Where the comments start and end in what `write` wrote.
COMMENT_MARK = "\n#C "
HEADER_MARK = "\nx = "
_COMMENT_LINE = re.compile(f"{COMMENT_MARK}(.+)")
_LINE = re.compile(r".{0,69}[bo$!]")

_DEAD = np.frombuffer(b"bB.", dtype=np.uint8)
_LIFELESS = "0123456789bB.$ \n"
_ROW_END = ord("$")


def unfolded(text: str) -> str:
    """A file whose lines were joined into one would be all comment: part them again."""
    line = text.strip()
    is_joined = line.startswith("#") and "\n" not in line and len(line) < source.HEAD
    return _LINE_START.sub("\n", line) if is_joined else text


def read(text: str, budget: Budget) -> Drawing:
    if header := HEADER.search(text, 0, source.HEAD):
        # Above the header, `!` starts a comment as in plaintext; it cannot be the end yet.
        text = source.blank(text[: header.start()], source.BANG_COMMENT) + text[header.start() :]
    body, ended, after = source.blank(text).partition("!")
    head, rest = body[: source.HEAD], body[source.HEAD :]
    lines = head.count("\n") + 1
    notes = "\n".join(text[: source.HEAD].split("\n")[:lines])  # what follows the end says nothing
    rule = source.rule_at(_RULE.search(head) or source.RULE_LINE.search(notes))
    width, height = (int(size[1]) if (size := axis.search(head)) else 0 for axis in _SIZES)
    body = HEADER.sub("", head) + rest
    _check(body, bool(ended), bool(header))
    # A header whose runs were lost, or a stray `b` or `$`, is not an empty board.
    is_whole = (ended or body.strip() or not width) if header else (ended and not after.strip())
    if not is_whole and not body.strip(_LIFELESS):
        raise source.no_cells()
    cells = _decode("".join(body.split()).encode(), budget)
    position = next(filter(None, (spelling.search(notes) for spelling in _POSITIONS)), None)
    if position:
        cells += [source.coordinate(number) for number in position.groups()]
    return Drawing(cells, bool(position), (width, height), rule)


def _check(body: str, ended: bool, has_header: bool) -> None:
    # `B` is a dead cell in a file typed in capitals, but beside `A` or dots it is a second state.
    has_states = "A" in body or ("B" in body and "." in body and "O" not in body)
    if has_states and (state := _OTHER_STATE.search(body)):
        cause = phrase(
            "“%(text)s” is a cell of a multi-state pattern; only two states are supported.",
            text=state[0],
        )
        raise source.unreadable(state, cause)
    is_surely_rle = has_header or _COUNT_OR_ROW.search(body)
    if stray := _STRAY.search(_in_usual_letters(body) if is_surely_rle else body):
        cause = phrase(
            "“%(text)s” is not RLE, which has b for a dead cell, o for a live one, "
            "and $ to end a row.",
            text=source.quote(stray),
        )
        raise source.unreadable(stray, cause)
    if not ended and (count := _CUT_SHORT.search(body)):
        raise source.unreadable(count, phrase("The pattern stops in the middle of a run."))


def _in_usual_letters(body: str) -> str:
    """The first live letter may be any. Another is a slip of the finger, unless a highlight."""
    first = _LIVE_LETTER.search(body)
    for letter in _HIGHLIGHTS + (first[0] if first else ""):
        body = body.replace(letter.lower(), "o").replace(letter.upper(), "o")
    return body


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


def renamed(written: str, name: str) -> str:
    """What `write` wrote for a named pattern, under another name."""
    return _NAME_LINE.sub(lambda line: f"#N {name}", written, count=1)


def comments_of(written: str) -> list[str]:
    return _COMMENT_LINE.findall(written)


def recommented(written: str, changes: Mapping[str, str]) -> str:
    """What `write` wrote, with these comments replaced. One that is emptied loses its line."""

    def line(old: re.Match[str]) -> str:
        comment = changes.get(old[1], old[1])
        return comment and COMMENT_MARK + comment

    return _COMMENT_LINE.sub(line, written)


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
