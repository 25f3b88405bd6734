"""A game's rounds for its admin page, a few at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Count, Max

from cards.bits import to_codes
from daifugo.models import Game, Round
from daifugo.selectors.visibility import redacted
from daifugo.wording.narration import Line, Place, narrate, places

ROUNDS_A_PAGE = 10
MOVES_A_PAGE = 600

Hands = list[tuple[str, list[str]]]


@dataclass(frozen=True)
class RoundSheet:
    """`deal` and `hands` are empty while they are secret."""

    number: int
    started: bool
    places: list[Place]
    deal: Hands
    hands: Hands
    lines: list[Line]


def page_of_rounds(game: Game, number: str | None) -> Page[Round]:
    """The page with the round of this number, or else the latest. Long rounds make short pages."""
    counts = game.moves.order_by().values("round").annotate(moves=Count("*"))
    longest = counts.aggregate(most=Max("moves"))["most"] or 1
    per_page = max(1, min(ROUNDS_A_PAGE, MOVES_A_PAGE // longest))
    wanted = int(number) if number and number.isdecimal() else game.round
    pages = Paginator(game.rounds.prefetch_related("dealt"), per_page)
    return pages.get_page((max(wanted, 1) - 1) // per_page + 1)


def round_sheets(game: Game, rounds: Sequence[Round], *, reveal: bool) -> list[RoundSheet]:
    lines, names = defaultdict(list), game.names
    moves = game.moves.filter(round__in=[row.number for row in rounds])
    for move in moves.order_by("round", "number"):
        if move.number <= game.move_count:
            entry = move.entry if reveal else redacted(game, move.entry, ())
            lines[move.round].append(narrate(entry, names))
    return [_sheet(game, row, lines[row.number], reveal) for row in rounds]


def _sheet(game: Game, row: Round, lines: list[Line], reveal: bool) -> RoundSheet:
    finished = row.number <= len(game.results)
    open_now = reveal and not finished and row.number == game.round
    return RoundSheet(
        number=row.number,
        started=row.number <= game.round,
        places=places(game.results[row.number - 1], game.names, game.parsed_rules.titles)
        if finished
        else [],
        deal=_named(game, row.deal(len(game.players)).hands) if finished or reveal else [],
        hands=_named(game, game.state.hands) if open_now else [],
        lines=lines,
    )


def _named(game: Game, hands: tuple[int, ...]) -> Hands:
    return list(zip(game.names, map(to_codes, hands), strict=True))
