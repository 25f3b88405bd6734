"""The part of the table that everyone sees alike, drawn from a spectator's view."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from cards.bits import to_codes
from daifugo import engine
from daifugo.models import Game
from daifugo.pages.evenings.news import News
from daifugo.pages.summary import Player, Summary, players_of
from daifugo.pages.table.cues import cue_of, reseating_banner
from daifugo.pages.table.regions import render_region
from daifugo.selectors.visibility import Entry, GameView
from daifugo.wording.narration import Line, entry_meanings, narrate
from daifugo.wording.titles import WordedTitle, worded

# A page that has missed more than these fetches its log.
LINES_SENT = 6
FEW_CARDS = 2
AS_TEXT = "\ufe0e"  # makes a suit's symbol show as text, not as an emoji
Cards = tuple[str, ...]


class SeatBox(NamedTuple):
    player: Player
    cards: int
    points: int | str
    state: engine.SeatState
    title: WordedTitle | None  # from the last round
    to_act: bool
    leads: bool

    @property
    def nearly_out(self) -> bool:
        return self.cards <= FEW_CARDS

    @property
    def shows_state(self) -> bool:
        return self.state is not engine.SeatState.PLAYING and not self.to_act

    @property
    def shows_title(self) -> bool:
        return self.title is not None and not self.player.away


class Pile(NamedTuple):
    """The top play. Just after a clear it is the play that won, which nobody has seen yet."""

    cards: Cards = ()
    name: str = ""
    beaten: tuple[Cards, ...] = ()
    cleared: bool = False
    exchanging: bool = False


class Conditions(NamedTuple):
    reverse: bool
    revolution: bool
    jack_back: bool
    locked_suits: str
    number_lock: bool
    turns_reversed: bool
    sealed: bool = False
    countering: bool = False
    out_if_unbeaten: bool = False
    rank_to_match: str = ""
    towards_four: int = 0
    jokers_weakest: bool = False

    @classmethod
    def of(cls, now: engine.SeatView) -> "Conditions":
        pile = now.pile
        suits = "".join(suit.symbol + AS_TEXT for suit in pile.locked_suits)
        return cls(
            reverse=pile.reverse,
            revolution=pile.revolution,
            jack_back=pile.jack_back,
            locked_suits=suits,
            number_lock=pile.number_lock,
            turns_reversed=now.direction < 0,
            sealed=now.sealed,
            countering=now.countering,
            out_if_unbeaten=now.out_if_unbeaten,
            rank_to_match=pile.rank_to_match,
            towards_four=pile.towards_four,
            jokers_weakest=pile.reverse and now.rules.joker_reverses,
        )


class Board:
    """Streams share one for each version and language, so these regions are looked up once."""

    def __init__(self, game: Game) -> None:
        self.view = GameView(game, guest=None, seat=None)
        self.summary = Summary.of(game)
        self.players = players_of(game)
        self.names = [player.name for player in self.players]
        self.has_gifts = any(entry["action"] == "give" for entry in game.recent)

    @cached_property
    def regions(self) -> dict[str, SafeString]:
        conditions = Conditions.of(self.view.round)
        return {
            "bar": render_region("daifugo/table/bar.html", game=self.summary),
            "evening": render_region("daifugo/evenings/strip.html", news=News.of(self.view.game)),
            "pile": render_region("daifugo/table/pile.html", pile=self._pile()),
            "conditions": render_region("daifugo/table/conditions.html", conditions=conditions),
            "totals": self._totals(),
        }

    @cached_property
    def seats(self) -> list[SafeString]:
        now, game = self.view.round, self.view.game
        points: Sequence[int | str] = [""] * len(self.players) if game.is_branch else game.points
        titles = {
            seat: worded(engine.title_for(at, len(points)), now.rules.titles)
            for at, seat in enumerate(self._last_order())
        }
        rows = enumerate(zip(self.players, now.counts, points, now.states, strict=True))
        boxes = (SeatBox(*row, titles.get(n), n == now.turn, n == now.leader) for n, row in rows)
        return [self.seat(box) for box in boxes]

    @cached_property
    def seating(self) -> dict[str, Any]:
        """For the script, which follows each person from one round's seat to the next's."""
        game = self.view.game
        return {
            "round": game.rounds_before + game.round,
            "people": [seat.participant_id for seat in game.players],
            "banner": reseating_banner() if game.parsed_rules.reseat else None,
        }

    def seat(self, box: SeatBox) -> SafeString:
        return render_region("daifugo/table/seat.html", box=box)

    @cached_property
    def log(self) -> list[SafeString]:
        return [self.log_line(entry) for entry in self.view.recent[-LINES_SENT:]]

    def log_line(self, entry: Entry) -> SafeString:
        game = self.view.game
        return render_region(
            "daifugo/table/log_line.html",
            line=self.line(entry),
            round=game.rounds_before + entry["round"],
            cue=cue_of(entry),
            meanings=entry_meanings(entry, game.parsed_rules),
        )

    def line(self, entry: Entry) -> Line:
        """With tuples for its lists, since a region's context must be hashable."""
        line = narrate(entry, self.names)
        return replace(line, cards=tuple(line.cards), notes=tuple(line.notes))

    def this_round(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry["round"] == self.view.game.round]

    def _last_order(self) -> Sequence[int]:
        """The seats as the last finished round placed them, which may be the one on the table."""
        game = self.view.game
        if game.results and len(game.results) == game.round:
            return [result["seat"] for result in game.results[-1]]
        return self.view.round.previous

    def _totals(self) -> SafeString:
        if self.summary.is_branch:  # It keeps no score.
            return SafeString()
        totals = zip(self.players, self.view.game.points, strict=True)
        seated = (total for total in totals if not total[0].is_open)
        best_first = tuple(sorted(seated, key=lambda total: -total[1]))
        return render_region("daifugo/table/totals.html", totals=best_first)

    def _pile(self) -> Pile:
        now, entries = self.view.round, self.this_round(self.view.recent)
        trick = _latest_trick(entries)
        taken = to_codes(now.taken)
        beaten = tuple(tuple(c for c in each["cards"] if c not in taken) for each in trick[-3:-1])
        if now.pile.top and now.pile_seat is not None:
            return Pile(tuple(now.pile.top.words), self.names[now.pile_seat], beaten)
        if trick:
            top = trick[-1]
            return Pile(tuple(top["cards"]), self.names[top["seat"]], beaten, cleared=True)
        return Pile(exchanging=now.phase is engine.Phase.EXCHANGE)


def _latest_trick(entries: list[Entry]) -> list[Entry]:
    """The plays that are on the pile, or that were when it last cleared."""
    tricks: list[list[Entry]] = [[]]
    for entry in entries:
        if entry["action"] == engine.Action.PLAY:
            tricks[-1].append(entry)
        if engine.Effect.CLEAR in entry["effects"]:
            tricks.append([])
    return next(filter(None, reversed(tricks)), [])
