"""The rule itself, applied to many cells at once: one cell to a bit, sums by logic gates.

Only bitwise operators are used, so the same code serves NumPy arrays and Python's long integers.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, TypeVar

from katas.life.engine.rules import CONWAY, Rule

if TYPE_CHECKING:  # The exercise runs where there is no NumPy.
    from katas.life.engine.pattern import Words

Bits = TypeVar("Bits", int, "Words")


def add(first: Bits, second: Bits, third: Bits) -> tuple[Bits, Bits]:
    """The ones and the twos of three bits' sum."""
    odd = first ^ second
    return odd ^ third, (first & second) | (odd & third)


def next_cells(
    rule: Rule, alive: Bits, ones: tuple[Bits, Bits, Bits], twos: tuple[Bits, Bits, Bits]
) -> Bits:
    """The next generation, from the sums of each row of every cell's 3×3 block."""
    one, carry = add(*ones)
    pairs, fours = add(*twos)
    two, carry = pairs ^ carry, pairs & carry
    four = fours ^ carry
    if rule.births == CONWAY.births and rule.survivals == CONWAY.survivals:
        # A block of three, or a block of four around a live cell.
        return (two ^ four) & (one ^ four) & (one | alive)

    digits = [(~digit, digit) for digit in (one, two, four, fours & carry)]
    states = (~alive, alive)
    result = alive ^ alive
    for total, state in _living_blocks(rule):
        match = digits[0][total & 1] & digits[1][total >> 1 & 1]
        match &= digits[2][total >> 2 & 1] & digits[3][total >> 3]
        result |= match if state is None else match & states[state]
    return result


def next_rows(rule: Rule, west: Words, middle: Words, east: Words) -> Words:
    """The next generation of all rows but the first and last, given each cell's side neighbours."""
    ones, twos = add(west, middle, east)
    return next_cells(
        rule, middle[1:-1], (ones[:-2], ones[1:-1], ones[2:]), (twos[:-2], twos[1:-1], twos[2:])
    )


@cache
def _living_blocks(rule: Rule) -> list[tuple[int, bool | None]]:
    """The block totals that leave the centre alive, each with the state it needs, if any."""
    kept = {count + 1 for count in rule.survivals}
    return [
        (total, None if total in kept & rule.births else total in kept)
        for total in kept | rule.births
    ]
