"""A review's findings, as its page shows them."""

from typing import Any, NamedTuple, Self

from config.core.text import Phrase
from daifugo import bots, engine
from daifugo.models import Game, Review
from daifugo.pages.replay.chart import chart_of
from daifugo.pages.replay.frames import entry_seen_by
from daifugo.selectors.reviews import BEST_MOVES, Finding, shown_findings
from daifugo.wording.narration import narrate

REVIEW_SHOWN = ("game_id", "round", "seat", "done", "total", "complete")
_MATTERED = ("key", "foul", "before_foul")


class CandidateRow(NamedTuple):
    move: engine.Move
    expected_place: float
    is_close: bool  # It is not the best, but cannot be told from it.
    played: bool


class CandidateTable(NamedTuple):
    """The best few moves, and the one played wherever it stands."""

    rows: list[CandidateRow]

    @classmethod
    def of(cls, candidates: list[dict[str, Any]], played: engine.Move) -> Self:
        rows = []
        for at, each in enumerate(candidates):
            move, is_close = engine.Move.read(**each["move"]), at > 0 and each["within_noise"]
            if at < BEST_MOVES or move == played:
                rows.append(CandidateRow(move, each["expected_place"], is_close, move == played))
        return cls(rows)

    @property
    def has_close(self) -> bool:
        return any(row.is_close for row in self.rows)


def findings_context(game: Game, review: Review, seen_by: int | None) -> dict[str, Any]:
    # Links and records number a game's moves; this page counts those of its round.
    earlier = game.moves.filter(round__lt=review.round).count()

    def shown(finding: Finding, stored: Finding) -> Finding:
        played, cause = engine.Move.read(**finding["played"]), finding["caused_by"]
        return finding | {
            "position": finding["number"] - earlier,
            "played": played,
            "better": finding["better"] and engine.Move.read(**finding["better"]),
            "reason": _reason(finding["reason"]),
            "candidates": CandidateTable.of(stored.get("candidates", []), played),
            "caused_by": cause and _cause(game, cause["number"], earlier, seen_by),
        }

    findings = list(map(shown, shown_findings(review), review.findings))
    ranking = [result["seat"] for result in game.results[review.round - 1]]
    return {
        "chart": chart_of(findings, len(ranking), ranking.index(review.seat) + 1),
        "review": {name: getattr(review, name) for name in REVIEW_SHOWN},
        "reviewed": game.names[review.seat],
        "seen_by": seen_by,
        "findings": findings,
        "key_findings": [each for each in findings if any(map(each.get, _MATTERED))],
    }


def _cause(game: Game, number: int, earlier: int, seen_by: int | None) -> dict[str, Any]:
    line = narrate(entry_seen_by(game.moves.get(number=number), seen_by), game.names)
    return {"line": line, "position": number - earlier}


def _reason(code: str | None) -> Phrase | None:
    """Why the better move is better. Not "a good move", which would seem to praise the mistake."""
    return bots.Advice(code).label if code and code != bots.Advice.LOOKS_GOOD else None
