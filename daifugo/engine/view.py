"""What one seat may see. `view_of` is the allow-list, and all else here derives from its result."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from cards.bits import CARDS, NATURALS, indexes, to_codes
from cards.card import Card
from config.core.text import Phrase, phrase
from daifugo.engine.choices import Choice, Phase
from daifugo.engine.enums import Code
from daifugo.engine.hands import JOKER_BITS, weakest_first, without
from daifugo.engine.judging.readings import preference
from daifugo.engine.judging.resolving import must_open, refusal
from daifugo.engine.pile import Pile, playable, put_on
from daifugo.engine.plays import Play, all_plays
from daifugo.engine.results import Exit, Reason, foul_of
from daifugo.engine.rules.effects import Effects
from daifugo.engine.rules.impacts import Impact
from daifugo.engine.rules.rule_set import Rules, kept_with_rules
from daifugo.engine.state import Gift, Round, turn_order
from daifugo.engine.view_size import fit_a_view


class SeatState(Code):
    PLAYING = "playing", phrase("Playing")
    PASSED = "passed", phrase("Passed")
    LOCKED_OUT = "locked_out", phrase("Locked out")
    SKIPPED = "skipped", phrase("Skipped")
    OUT = "out", phrase("Out")
    FOULED = "fouled", phrase("Fouled")
    FALLEN = "fallen", phrase("Fell from the capital")


_EXIT_STATES = {Reason.WENT_OUT: SeatState.OUT, Reason.MIYAKO_OCHI: SeatState.FALLEN}


class Reading(NamedTuple):
    """One way to play some cards. `foul` is set only if it would empty the hand on a foul."""

    play: Play
    effects: Effects
    foul: Reason | None
    fired: tuple[int, ...] = ()  # the house rules that would fire, by position
    house_rules: tuple[str, ...] = ()  # and by name

    def to_json(self, *, named: bool = True) -> dict[str, Any]:
        effects = [effect.value for effect in self.effects]
        shown = {"cards": self.play.words, "effects": effects, "foul": self.foul is not None}
        key, rules = ("house_rules", self.house_rules) if named else ("fired", self.fired)
        return shown | ({key: list(rules)} if rules else {})


class LegalPlay(NamedTuple):
    """A playable group of cards, with the default reading first."""

    cards: int
    readings: tuple[Reading, ...]

    def to_json(self, *, named: bool = True) -> dict[str, Any]:
        readings = [reading.to_json(named=named) for reading in self.readings]
        return {"cards": to_codes(self.cards), "readings": readings}


@dataclass(frozen=True, kw_only=True)
class SeatView:
    """The fields that `Round` also has mean the same here. `seat` is None for a spectator."""

    rules: Rules
    seat: int | None
    hand: int
    gifts: tuple[Gift, ...]  # only those given or received by this seat
    counts: tuple[int, ...]
    previous: tuple[int, ...]
    phase: Phase
    turn: int | None
    leader: int | None  # None during the exchange, when it could tell who holds a three
    line: tuple[int, ...]
    pile: Pile
    pile_seat: int | None
    direction: int
    passed: int
    skipped: tuple[int, ...]
    passes: int
    choices: tuple[Choice, ...]
    pending: Effects
    out: tuple[Exit, ...]
    places: tuple[Exit, ...]
    gone: int
    can_pass: bool
    skips: int = 0
    countering: bool = False
    out_if_unbeaten: bool = False
    sealed: bool = False
    taken: int = 0
    opening: int = 0  # only for the seat that holds it

    @property
    def to_play(self) -> bool:
        return self.phase is Phase.PLAY and self.turn == self.seat

    @property
    def order(self) -> tuple[int, ...]:
        return turn_order(self.rules, self.previous, len(self.counts))

    @property
    def pick(self) -> Choice | None:
        """The open choice, whoever owes it."""
        return self.choices[0] if self.choices else None

    @cached_property
    def unseen(self) -> int:
        """The cards that others may hold."""
        deck = NATURALS | JOKER_BITS[self.rules.jokers]
        return without(without(deck, self.gone), self.hand)

    @property
    def sorted_hand(self) -> list[Card]:
        """Weakest first, under the order in force."""
        return [CARDS[index] for index in weakest_first(self.hand, self.pile.reverse)]

    @property
    def states(self) -> list[SeatState]:
        passed = SeatState.LOCKED_OUT if self.rules.pass_lock else SeatState.PASSED
        seats = range(len(self.counts))
        states = {seat: passed for seat in seats if self.passed >> seat & 1}
        states |= dict.fromkeys(self.skipped, SeatState.SKIPPED)
        states |= {seat: _EXIT_STATES.get(reason, SeatState.FOULED) for seat, reason in self.out}
        return [states.get(seat, SeatState.PLAYING) for seat in seats]

    @cached_property
    def plays(self) -> list[Play]:
        """Every reading of every legal play; none unless this seat is to play."""
        if not self.to_play:
            return []
        return playable(self.rules, self.pile, self.hand, self.countering, self.opening)

    @cached_property
    def legal_plays(self) -> list[LegalPlay]:
        """The same, grouped by the cards used: fewest cards first, then weakest."""
        reverse = self.pile.reverse
        groups: dict[int, list[Reading]] = {}
        for play in sorted(self.plays, key=lambda play: preference(play, reverse)):
            groups.setdefault(play.cards, []).append(self._reading(play))
        order = {card: at for at, card in enumerate(weakest_first(self.hand, reverse))}
        return sorted(
            (LegalPlay(cards, tuple(found)) for cards, found in groups.items()),
            key=lambda group: (
                group.cards.bit_count(),
                sorted(map(order.__getitem__, indexes(group.cards))),
            ),
        )

    def _reading(self, play: Play) -> Reading:
        foul = foul_of(self.rules, self.pile, play) if play.cards == self.hand else None
        _, effects, impact = put_on(self.rules, self.pile, play, self.sealed, self.countering)
        fired = _fired(self.rules, impact, effects, foul is not None) if impact.house_rules else ()
        return Reading(play, effects, foul, *fired)

    @property
    def blocked(self) -> dict[Card, Phrase | str]:
        """For each card in hand that is in no legal play, why not; nothing unless it is to play."""
        if not self.to_play:
            return {}
        usable = {CARDS[index] for play in self.plays for index in indexes(play.cards)}
        plays = all_plays(self.rules, self.hand)
        return {
            CARDS[index]: self._why_not([play for play in plays if play.cards >> index & 1])
            for index in indexes(self.hand & (NATURALS | JOKER_BITS[1]))
            if CARDS[index] not in usable
        }

    def _why_not(self, plays: Sequence[Play]) -> Phrase | str:
        if self.opening:
            return must_open(self.opening).message
        return refusal(self.rules, self.pile, plays, self.countering).message

    def imagine(self, hands: Sequence[int]) -> Round:
        """The round as it would be if the seats held these hands."""
        shared = {name: getattr(self, name) for name in Round._fields if name != "hands"}
        return Round(hands=tuple(hands), **shared)._replace(leader=self.leader or 0)

    def to_json(self) -> dict[str, Any]:
        pick = self.pick
        seats = zip(self.counts, self.states, strict=True)
        # Gifts can grow a hand until its plays no longer fit in a reply with the names of their
        # house rules. The rules are then given by position, which is shorter.
        named = not self.rules.house_rules or fit_a_view(self.rules, self.plays)
        return self.pile.to_json() | {
            "turn": self.turn,
            "leader": self.leader,
            "direction": self.direction,
            "order": list(self.order),
            "phase": Phase.PLAY.value if self.places else self.phase.value,
            "pick": pick.to_json() if pick else None,
            "countering": self.countering,
            "pile_seat": self.pile_seat,
            "seat": self.seat,
            "hand": [card.code for card in self.sorted_hand],
            "legal_plays": [group.to_json(named=named) for group in self.legal_plays],
            "can_pass": self.can_pass,
            "seats": [{"cards": count, "state": state.value} for count, state in seats],
            "gone": to_codes(self.gone),
        }


@kept_with_rules
def _fired(
    rules: Rules, impact: Impact, effects: Effects, fouled: bool
) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """The positions and names of the house rules that fire. Thousands of readings share a few."""
    positions = impact.fired(effects, fouled=fouled)
    return positions, rules.house_rule_names(positions)


def view_of(state: Round, seat: int | None) -> SeatView:
    phase = state.phase
    turn = None if state.over else state.turn
    return SeatView(
        rules=state.rules,
        seat=seat,
        hand=0 if seat is None else state.hands[seat],
        gifts=tuple(gift for gift in state.gifts if seat in (gift.giver, gift.to)),
        counts=tuple(hand.bit_count() for hand in state.hands),
        previous=state.previous,
        phase=phase,
        turn=turn,
        leader=None if phase is Phase.EXCHANGE else state.leader,
        line=state.line,
        pile=state.pile,
        pile_seat=state.pile_seat,
        direction=state.direction,
        passed=state.passed,
        skipped=state.skipped,
        passes=state.passes,
        choices=state.choices,
        pending=state.pending,
        out=state.out,
        places=state.places,
        gone=state.gone,
        can_pass=turn == seat and state.can_pass,
        skips=state.skips,
        countering=state.countering,
        out_if_unbeaten=state.out_if_unbeaten,
        sealed=state.sealed,
        taken=state.taken,
        opening=state.opening if turn == seat else 0,
    )


class SeatFacts(NamedTuple):
    name: str | None  # None for an open seat
    bot: str | None = None
    points: int = 0
    away: bool = False
    yours: bool = False
    program: bool = False  # held by someone's program
    temperature: float = 0  # by which its bot is loosened


@dataclass(frozen=True, kw_only=True)
class GameFacts:
    """What a round does not know of its game. `recent` must already be as the seat may see it."""

    seats: Sequence[SeatFacts]
    id: str = ""
    version: int = 1
    status: str = "playing"
    staged: bool = False
    locked: bool = False
    round: int = 1
    rounds: int | None = 1
    turn_seconds: int | None = None
    deadline: str | None = None
    hints: bool = False
    host: bool = False
    auto_pass: bool = False
    rematch: str | None = None
    next_game: str | None = None
    recent: Sequence[dict[str, Any]] = ()
    results: Sequence[Sequence[dict[str, Any]]] = ()


def rest_view(view: SeatView, facts: GameFacts) -> dict[str, Any]:
    """The view that REST sends. It needs no Django, so a bot off the site gets the very same."""
    shown = view.to_json()
    seats = [
        in_round | seat._asdict() | {"open": seat.name is None}
        for in_round, seat in zip(shown["seats"], facts.seats, strict=True)
    ]
    lists = {"seats": seats, "recent": list(facts.recent), "results": list(facts.results)}
    return shown | vars(facts) | lists | {"rules": view.rules.to_json()}
