"""The operations that compiled code does with `intrinsics`, as plain Python does them."""

from daifugo.bots.base import Array


def count(bits: int) -> int:
    return int(bits).bit_count()


def lowest(bits: int) -> int:
    """The index of the lowest bit. There must be one."""
    return highest(bits & -bits)


def highest(bits: int) -> int:
    """The index of the highest bit, or -1."""
    return int(bits).bit_length() - 1


def add_rows(total: Array, rows: Array, picks: Array, scales: Array, size: int) -> None:
    """Add some rows of a layer's weights to `total`, each by its scale."""
    total += (scales[:size, None] * rows[picks[:size]]).sum(0)
