"""The header row of a spreadsheet of showdowns, and what it says of the rows below."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise, product

from cards.notation import is_card, split_cards
from config.core.errors import Refusal
from config.core.text import phrase
from katas.poker.entries import read_line, read_name, tidy_line
from katas.poker.judge import Entry
from katas.poker.labels import holds_cards

# Rows of title may stand above the header.
_DEEPEST = 5
_DELIMITERS = "\t|;,"
# A heading that is nobody's name, such as "Hand 1" or "プレイヤーA".
_GENERIC = re.compile(
    r"(?<![a-z])(?:hand|card|player|poker|showdown|p(?=\d)|black\W+white)s?(?![a-z])"
    r"|手札|カード|プレイヤー|ポーカー|手牌|玩家|扑克",
    re.IGNORECASE,
)
# A column that holds no hand.
_ASIDE = re.compile(
    r"|id|no\.?|n|number|line|round|game|deal|date|time|winner|result|verdict|expected|notes?"
    r"|comments?|remarks?|memo|description|source|category|outcome|score"
    r"|番号|日付|勝者|結果|備考|メモ|序号|编号|日期|赢家|胜者|结果|备注",
    re.IGNORECASE,
)
# A column that names the hand beside it.
_NAMES = re.compile(r"names?[ _]?\d*|名前|名字|姓名", re.IGNORECASE)
_NUMBERED = re.compile(r"\b([SHDC])([0-9]{1,2})\b", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"\b[SHDC](?:[0-9]{1,2}|[TJQKA])\b", re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    """`depth` counts its rows, with any title. A file with no header has one of no rows."""

    depth: int = 0
    text: str = ""
    delimiter: str = ","
    headings: Sequence[str] = ()

    @classmethod
    def of(cls, line: str, depth: int = 1) -> Header:
        row = tidy_line(line)
        delimiter = next((mark for mark in _DELIMITERS if mark in row), ",")
        return cls(depth, line, delimiter, _cells(row, delimiter))

    @classmethod
    def find(cls, lines: Sequence[str]) -> Header:
        """The last row that looks like a header, of those above the first card."""
        header = cls()
        with suppress(Refusal):
            for depth, line in enumerate(lines[:_DEEPEST], 1):
                row, found = tidy_line(line), cls.of(line, depth)
                if holds_cards(row):
                    below = tidy_line("".join(lines[depth : depth + 1]))
                    is_header = below and _counts_columns(row) and not _SUIT_FIRST.search(below)
                    return found if is_header else header
                if ":" not in row and (len(found.headings) > 1 or _GENERIC.search(row)):
                    header = found
        return header

    @classmethod
    def between(cls, line: str, below: str) -> Header | None:
        """A header further down, where a bad row is likelier: it must fit the row below."""
        with suppress(Refusal):
            row, below, found = tidy_line(line), tidy_line(below), cls.of(line)
            if (
                len(set(found.headings)) > 1
                and len(found.headings) == len(_cells(below, found.delimiter))
                and not any(heading[:1].isdecimal() or ":" in heading for heading in found.headings)
                and not holds_cards(row)
                and holds_cards(below)
            ):
                return found
        return None

    def read(self, line: str) -> list[Entry]:
        """A row's hands, named after their columns where those are headed with names."""
        cells = _cells(tidy_line(line), self.delimiter) if len(self.headings) > 1 else []
        if not cells or len(cells) != len(self.headings):
            return read_line(line)
        columns = [
            (heading, cell)
            for heading, cell in zip(self.headings, cells, strict=True)
            if cell and not _is_aside(heading, cell)
        ]
        if columns and _NAMES.fullmatch(columns[-1][0]) and holds_cards(columns[0][1]):
            columns = _names_first(columns)
        parts = (f"{cell}:" if _NAMES.fullmatch(heading) else cell for heading, cell in columns)
        entries = read_line(" | ".join(parts) or line)
        if misread := _taken_for_a_name(columns, entries):
            return misread
        if len(entries) != len(columns):
            columns = [(heading, cell) for heading, cell in columns if holds_cards(cell)]
        if len(entries) != len(columns):
            return entries
        return [
            Entry(entry.name or _name_in(heading), entry.cards)
            for entry, (heading, _cell) in zip(entries, columns, strict=True)
        ]


def check_first_row(line: str) -> None:
    """Above cards that also put the suit first, `H1,H2` may be either."""
    if _counts_columns(tidy_line(line)):
        message = phrase(
            "This could be a header or cards. Delete it if it is a header, or write an ace as A."
        )
        raise Refusal("header_or_cards", message)


def _counts_columns(row: str) -> bool:
    """Whether all that reads as a card counts up from 1, as in `H1,H2` and `S1,C1,S2,C2`."""
    found = [(letter, int(number)) for letter, number in _NUMBERED.findall(row)]
    letters = list(dict.fromkeys(letter for letter, _number in found))
    if ":" in row or len(found) < 2 or len(found) != sum(map(is_card, split_cards(row))):
        return False
    numbers = range(1, len(found) // len(letters) + 1)
    return len(numbers) > 1 and sorted(found) == sorted(product(letters, numbers))


def _cells(row: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def _names_first(columns: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """For a sheet in which each name follows its hand."""
    ordered: list[tuple[str, str]] = []
    start = 0
    for index, column in enumerate(columns):
        if _NAMES.fullmatch(column[0]):
            ordered += [column, *columns[start:index]]
            start = index + 1
    return ordered


def _taken_for_a_name(columns: list[tuple[str, str]], entries: list[Entry]) -> list[Entry]:
    """A word in a column of hands and the hand that it would name, for the judge to refuse."""
    for (heading, cell), (beside, hand) in pairwise(columns):
        word = read_name(cell.rstrip(":"))
        is_name = word and any(word in entry.name for entry in entries)
        if is_name and _are_rivals(heading, beside) and not holds_cards(cell) and holds_cards(hand):
            return [Entry(_name_in(heading), cell), Entry(_name_in(beside), hand)]
    return []


def _are_rivals(left: str, right: str) -> bool:
    """`Aki,Ben` and `Hand 1,Hand 2` head two hands, where `Player,Hand` heads one."""
    if _NAMES.fullmatch(left):
        return False
    return bool(_name_in(left) and _name_in(right)) or left[:-1] == right[:-1]


def _is_aside(heading: str, cell: str) -> bool:
    """A column with no heading may be a spreadsheet's row numbers, or one more hand."""
    return bool(_ASIDE.fullmatch(heading)) and (bool(heading) or cell.isdecimal())


def _name_in(heading: str) -> str:
    return "" if _GENERIC.search(heading) or _NUMBERED.fullmatch(heading) else read_name(heading)
