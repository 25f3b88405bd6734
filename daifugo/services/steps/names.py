"""Telling apart the people at one table."""

from collections.abc import Iterable

from config.core.input.limits import NAME_LENGTH
from config.core.input.names import folded


def names_for(name: str, taken: Iterable[str]) -> list[str]:
    """Aki, "Aki 2" and so on, up to the first that is free."""
    names, used = [name], {folded(each) for each in taken}
    while folded(names[-1]) in used:
        number = f" {len(names) + 1}"
        names.append(name[: NAME_LENGTH - len(number)] + number)
    return names
