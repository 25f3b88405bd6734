"""Cells that a spreadsheet saved in columns, rewritten line for line as Life 1.06."""

import re

from katas.life.formats import source

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_TOP = re.compile(r"(?:[\s,;]*+#.*+){0,200}+(?:[\s,;]*\n)?", _FLAGS)
# A first column may number the rows.
HEADER = re.compile(
    r' *+(?P<index>"?(?:id|no\.?|index)?"? *+[,;] *+|(?:id|no\.?|index) ++)?'
    r'(?:"?x"?[ ,;]++"?y|(?P<swapped>"?y"?[ ,;]++"?x))"?[ ,;]*+$(?=[\s,;]*+[^\s,;])',
    _FLAGS,
)
_FIRST_OF_THREE = re.compile(r"^\d++[ ,]++(?=[^ ,\n]++[ ,])", _FLAGS)
_TWO_FIELDS = re.compile(r"^([^ ,\n#]++)([ ,]++)([^ ,\n]++)$", _FLAGS)
_NUMBER = r'"?[-+]?\d++(?:\.0++)?"?'
_ROWS = re.compile(rf"(?: *+{_NUMBER}(?: *+[,;] *+| ++){_NUMBER}[ ,;]*+(?:\n[\s,;]*+|\Z))++")
# With empty cells after them, pairs of 0 and 1 are the rows of a picture.
_PADDED = re.compile(r"[,;] *+$", _FLAGS)
_BEYOND_BITS = re.compile(r"[-2-9]|1[01]")
_FROM_A_SHEET = re.compile(r'[;".]|, *+$', _FLAGS)
_SPARE = re.compile(r'"|\.0++(?!\d)|(?<![ ,;])[ ,;]++$|^[ ,;]++', _FLAGS)


def as_points(text: str) -> str:
    """Any other text comes back as it is."""
    top = _TOP.match(text, 0, source.HEAD)
    assert top is not None
    if header := HEADER.match(text, top.end()):
        rows = _plain(text[header.end() :])
        if header["index"]:
            rows = _FIRST_OF_THREE.sub("", rows)
        if header["swapped"]:
            rows = _TWO_FIELDS.sub(r"\3\2\1", rows)
        return f"{_SPARE.sub('', top[0])}#Life 1.06{rows}"
    end = len(text) if len(text) <= source.HEAD else text.rfind("\n", 0, source.HEAD) + 1
    rows = text[top.end() : end]
    is_picture = _PADDED.search(rows) and not _BEYOND_BITS.search(rows)
    if _FROM_A_SHEET.search(rows) and _ROWS.fullmatch(rows) and not is_picture:
        return _SPARE.sub("", top[0]) + _plain(text[top.end() :])
    return text


def _plain(rows: str) -> str:
    return _SPARE.sub("", rows).replace(";", ",")
