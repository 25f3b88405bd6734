"""Telling apart the people at one table."""

import unicodedata
from collections.abc import Iterable

from config.core.input.limits import NAME_LENGTH


def folded(name: str) -> str:
    """The same for names that read alike."""
    return unicodedata.normalize("NFKC", name).casefold()


def names_for(name: str, taken: Iterable[str]) -> list[str]:
    """Aki, "Aki 2" and so on, up to the first that is free."""
    names, used = [name], {each.casefold() for each in taken}
    while names[-1].casefold() in used:
        number = f" {len(names) + 1}"
        names.append(name[: NAME_LENGTH - len(number)] + number)
    return names
