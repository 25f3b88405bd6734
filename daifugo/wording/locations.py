"""Saying where in a history or a record a refusal arose."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from config.core.errors import Refusal
from config.core.text import Phrase, phrase


@contextmanager
def blaming(place: Phrase) -> Iterator[None]:
    """Put the place before any refusal, and raise it as bad input even if it was a conflict."""
    try:
        yield
    except Refusal as error:
        why = phrase("%(place)s: %(why)s", place=place, why=error.message)
        raise Refusal(error.code, why) from error


def at_move(number: int) -> AbstractContextManager[None]:
    return blaming(phrase("Move %(number)d", number=number))


def in_round(number: int) -> AbstractContextManager[None]:
    return blaming(phrase("Round %(number)d", number=number))


def in_earlier_game(number: int) -> AbstractContextManager[None]:
    return blaming(phrase("Earlier game %(number)d", number=number))
