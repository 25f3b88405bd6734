"""What people will remember of a finished round, in a few sentences."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from config.core.text import Phrase, phrase
from daifugo.engine import Effect, Reason
from daifugo.wording.narration import Place

MOST = 3

# A move's seat and its effects.
Deed = tuple[int, Sequence[str]]


def highlights(
    order: Sequence[Place], deeds: Iterable[Deed], *, was_first: int | None, was_last: int | None
) -> list[Phrase]:
    """The rarest come first. `was_first` and `was_last` are seats, by the round before."""
    names = {place.seat: place.name for place in order}
    told = (*_fortunes(order, was_first, was_last), *_upheavals(deeds, names))
    return list(islice(dict.fromkeys(told), MOST))


def _fortunes(
    order: Sequence[Place], was_first: int | None, was_last: int | None
) -> Iterator[Phrase]:
    first, last = order[0], order[-1]
    is_a_ladder = len(order) > 2  # Between two, every change is from last to first.
    if any(each.reason == Reason.GEKOKUJO for each in order):
        yield phrase("%(name)s overthrew the whole table", name=first.name)
    elif first.seat == was_last and is_a_ladder:
        yield phrase("%(name)s climbed from last to first", name=first.name)
    elif first.seat == was_first:
        yield phrase("%(name)s stayed on top", name=first.name)
    if fallen := next((each for each in order if each.reason == Reason.MIYAKO_OCHI), None):
        yield phrase("%(name)s fell from the capital", name=fallen.name)
    elif last.seat == was_first and is_a_ladder:
        yield phrase("%(name)s fell from first to last", name=last.name)


def _upheavals(deeds: Iterable[Deed], names: Mapping[int, str]) -> Iterator[Phrase]:
    for seat, effects in deeds:
        if Effect.REVOLUTION in effects:
            yield phrase("%(name)s started a revolution", name=names[seat])
        elif Effect.COUNTER_REVOLUTION in effects:
            yield phrase("%(name)s turned the revolution back", name=names[seat])
