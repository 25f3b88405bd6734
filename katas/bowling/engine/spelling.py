"""The many ways in which people type a line, brought to plain items such as `X`, `(8)/` or `10`."""

import re
from typing import NamedTuple

from cards.notation import tidy
from config.core.errors import Refusal
from config.core.text import phrase
from katas.bowling.engine.game import FRAMES

MAX_MARKS = 500

# Sheets ring a split. These are read before `tidy`, which would take the ring off.
_RINGED = str.maketrans(
    {
        ringed: f"({pins})"
        for digits in ("①②③④⑤⑥⑦⑧⑨", "❶❷❸❹❺❻❼❽❾", "➀➁➂➃➄➅➆➇➈", "➊➋➌➍➎➏➐➑➒")
        for pins, ringed in enumerate(digits, 1)
    }
)
# A mark's name in the site's languages.
_WORDS = {
    word: mark
    for mark, words in {
        "X": "STRIKE ストライク 全中 ▶◀ ►◄",
        "/": "SPARE スペア 补中",
        "-": "MISS GUTTER ミス(0本) ミス ガター ガーター 未击中 洗沟",
        "F": "FOUL ファウル ファール 犯规",
    }.items()
    for word in words.split()
}
# What keyboards, phones and word processors put in place of a character.
_LOOKALIKES = str.maketrans(
    {
        lookalike: plain
        for plain, lookalikes in {
            "X": "×✕✖✗✘❌❎☒☓⧓⨉⨯╳\N{CYRILLIC CAPITAL LETTER HA}\N{GREEK CAPITAL LETTER CHI}",
            "/": "\\∕⁄╱⧸⟋◢",
            "-": "‐‒–—―−ー─━➖",
            "0": "O〇",
            "10": "🔟",
            "|": "│┃¦",
            "": "\N{COMBINING ENCLOSING KEYCAP}",
        }.items()
        for lookalike in lookalikes
    }
)

_WORD = re.compile("|".join(map(re.escape, sorted(_WORDS, key=len, reverse=True))))
# Round brackets group too, except around the one digit of a split.
_BETWEEN_GROUPS = re.compile(r"[\[\]{}【】〔〕|;]|\((?!\d\))|(?<!\(\d)\)")
_ITEM = re.compile(r"[^\s,、・·\"'`“”‘’「」]+")
_LETTERED_SPLIT = re.compile(r"^(\d)S|S(\d)")
# A label before the marks: `Ann:`, `Game 2:` or `rolls =`. A word of marks, such as `X`, is none.
_LABEL = re.compile(r"^\s*(?![XFGO]+\b)[^\W\d_]+(?: \w+)?\s*[:=]")
_TOTAL = re.compile(r"=\s*([0-9]{1,3})\s*$")
_DECIMAL = re.compile(r"\d+\.0")
# Items in which `10` can only be one ball.
_TENS = {"101010": ["10", "10", "10"], "10-": ["X-"]}
_PADDED_STRIKE = re.compile(r"(?:(10) |10-|X ?)(?:0|-|NULL|NONE)|X-0")


class Spelt(NamedTuple):
    """The items between each pair of brackets or bars, and the total that the line claims."""

    groups: list[list[str]]
    total: int | None

    @property
    def items(self) -> list[str]:
        return [item for group in self.groups for item in group]


def spell(text: str, strike: str = "X") -> Spelt:
    """`strike` is how the line writes one, such as `X_`. Any other underscore is a miss."""
    if len(text) > MAX_MARKS:
        message = phrase("A line of marks has at most %(most)d characters.", most=MAX_MARKS)
        raise Refusal("too_long", message, "marks")
    text = _WORD.sub(lambda word: _WORDS[word[0]], tidy(text.translate(_RINGED)).upper())
    total = _TOTAL.search(text)
    marks = _LABEL.sub("", _TOTAL.sub("", text)).translate(_LOOKALIKES)
    marks = marks.replace(strike, "X").replace("_", "-")
    groups = filter(None, map(_ITEM.findall, _BETWEEN_GROUPS.split(marks)))
    return Spelt(_unpadded(list(map(_plain, groups))), int(total[1]) if total else None)


def _plain(group: list[str]) -> list[str]:
    if all(map(_DECIMAL.fullmatch, group)):
        return [item.removesuffix(".0") for item in group]
    items = (_LETTERED_SPLIT.sub(r"(\1\2)", item) for item in group)
    return [plain for item in items for plain in _TENS.get(item, [item])]


def _unpadded(groups: list[list[str]]) -> list[list[str]]:
    """Drop the 0 that pads a strike in a list of frames, as in `[10, 0], [7, 3]`.

    It is a real ball in a list of one group, and in the tenth frame or its bonus balls.
    """
    kept = len(groups) if len(groups) in (1, FRAMES, FRAMES + 1) else None
    strikes = (_PADDED_STRIKE.fullmatch(" ".join(group)) for group in groups)
    return [
        [strike[1] or "X"] if strike and number != kept else group
        for number, (group, strike) in enumerate(zip(groups, strikes, strict=True), 1)
    ]
