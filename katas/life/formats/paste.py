"""What is copied along with a pattern: a forum's or Markdown's tags, Excel's `sep=`, a title.

Each is emptied or made a comment, so that the other lines keep their numbers.
"""

import re

from katas.life.formats import columns, grid, lif, source

_FLAGS = re.MULTILINE | re.IGNORECASE
_OPENING_TAG = re.compile(r"\n(?:```\w*+|\[code\]|code: *+select all|sep=[,; ]$)", _FLAGS)
_CLOSING_TAG = re.compile(r"\[/(?:code|CODE)\]")

# Two letters together that are neither a picture's marks nor RLE's.
_HAS_WORD = r"(?=.{0,200}?[^\W\d_box口ー]{2})"
_NOT_CELLS = rf"(?!true|false){_HAS_WORD}"
_TITLE = re.compile(
    rf"(\s*+){_NOT_CELLS}(?!rule\b)([^\W\d_][^\W_]*+(?:[ '’()-]++[^\W_]*+){{0,20}}+):?"
    r"[ ,;]*+$(?=\s*+\S)",
    _FLAGS,
)
_POINT_BELOW = re.compile(rf"\s*+{lif.POINT}", _FLAGS)
_SLASHES = re.compile(rf"^ *+//{_HAS_WORD} *+", _FLAGS)
# An entry of the Life Lexicon: its name between colons, then prose down to the picture.
_LEXICON = re.compile(rf"(\s*+):([^:\n]{{1,80}}+):.*+((?:\n{_HAS_WORD}.*+){{0,200}}+)", _FLAGS)


def unwrapped(text: str) -> str:
    text = _CLOSING_TAG.sub("", source.blank(text, _OPENING_TAG))
    return _with_comments(text[: source.HEAD]) + text[source.HEAD :]


def _with_comments(head: str) -> str:
    if entry := _LEXICON.match(head):
        above, name, prose = entry.groups()
        return f"{above}#N {name}" + "\n" * prose.count("\n") + head[entry.end() :]
    title = _TITLE.match(head)
    if title and not grid.has_header(head) and not columns.HEADER.match(head, title.start(2)):
        below = head[title.end() :]
        # Above two numbers, words may be columns in another order, such as `row col`.
        if grid.has_header(below) or not _POINT_BELOW.match(below):
            head = f"{title[1]}#N {title[2]}{below}"
    return _SLASHES.sub("#C ", head)
