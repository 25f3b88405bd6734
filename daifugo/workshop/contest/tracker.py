"""One seat's view of a round that a contest server referees.

The engine needs every hand to apply a move, and the server shows only ours. So before each move the
unseen cards are shared out in any way that lets it be made, and only the seat's view is kept.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from cards.bits import NATURALS, indexes
from config.core.errors import Refusal
from config.core.text import Phrase, phrase
from daifugo.engine import (
    PASS,
    Deal,
    Event,
    Move,
    Round,
    SeatView,
    apply,
    rules_for,
    start_round,
    view_of,
)
from daifugo.engine.dealing import swaps
from daifugo.engine.hands import JOKER_BITS, bits_of
from daifugo.engine.referee import Referee
from daifugo.workshop.contest.wire import Status

RULES = rules_for("uecda")
_DECK = NATURALS | JOKER_BITS[RULES.jokers]
_WRONG_CARDS = phrase("the cards held")


class OutOfStep(Refusal):
    def __init__(self, about: Phrase) -> None:
        why = phrase("The server and the uecda rules disagree about %(about)s.", about=about)
        super().__init__("out_of_step", why)


class Tracker:
    """`view` and `history` are what a bot is given."""

    def __init__(self, dealt: Status) -> None:
        self.seat = seat = dealt.seat
        # The rich are shown their hand with the tribute in it, and never told which cards it was.
        owed = {rich: count for rich, _, count in swaps(RULES, dealt.previous)}.get(seat, 0)
        if dealt.turn is not None or not all(dealt.counts):
            raise OutOfStep(phrase("the deal"))
        if dealt.hand.bit_count() != dealt.counts[seat] + owed:
            raise OutOfStep(phrase("the deal"))
        known = {} if owed else {seat: dealt.hand}
        hands = _share_out(_DECK, dealt.counts, known)
        state, tributes = start_round(RULES, Deal(hands), dealt.previous)
        self.view: SeatView = view_of(state, seat)
        self.history: list[Event] = [each.seen_by(None if owed else seat) for each in tributes]
        if owed:
            self.view = replace(self.view, hand=dealt.hand, gifts=())
            while self.view.turn != seat:
                self._give(None)

    @property
    def state(self) -> Round:
        """The round with made-up cards in the other hands."""
        return self._imagine(0)

    def begin_play(self, status: Status) -> None:
        """Finish the exchange: the first hand shown after it tells what came and went."""
        while pick := self.view.pick:
            if pick.seat == self.seat:
                self._give(self.view.hand & ~status.hand)
            else:
                self._give(status.hand & ~self.view.hand if pick.to == self.seat else None)
        if status.turn is None:
            raise OutOfStep(phrase("whose turn it is"))
        referee = Referee(self.state)
        referee.lead(status.turn)
        self.view = view_of(referee.state(), self.seat)

    def confirm(self, status: Status) -> None:
        """Stop rather than let a bot choose from a view that is wrong."""
        view = self.view
        if status.turn != view.turn:
            raise OutOfStep(phrase("whose turn it is"))
        if (status.hand, status.counts) != (view.hand, view.counts):
            raise OutOfStep(_WRONG_CARDS)
        if status.revolution != view.pile.revolution:
            raise OutOfStep(phrase("the order of the ranks"))

    def see_pile(self, top: Move) -> None:
        """The server shows the pile after each move: if it is unchanged, that was a pass."""
        pile = self.view.pile.top
        self._follow(PASS if pile and pile.cards == top.cards else top)

    def _give(self, cards: int | None) -> None:
        """None stands for a gift between two others, for which any of the giver's cards will do."""
        pick = self.view.choices[0]
        if cards is None:
            cards = bits_of(islice(indexes(pick.offer(self.state.hands[pick.seat])), pick.most))
        self._follow(Move(pick.action, cards))

    def _follow(self, move: Move) -> None:
        state = self._imagine(move.cards)
        try:
            state, event = apply(state, move)
        except Refusal as error:
            raise OutOfStep(phrase("the move “%(move)s”", move=str(move))) from error
        self.view = view_of(state, self.seat)
        self.history.append(event.seen_by(self.seat))

    def _imagine(self, shown: int) -> Round:
        """A round in which the seat that is to act holds the cards shown, if it can."""
        view = self.view
        known = {self.seat: view.hand}
        if view.turn is not None and view.turn != self.seat:
            known[view.turn] = shown & view.unseen
        return view.imagine(_share_out(view.unseen, view.counts, known))


def _share_out(cards: int, counts: Sequence[int], known: dict[int, int]) -> tuple[int, ...]:
    """Hands of these sizes: the cards that each is known to hold, filled up from the rest."""
    hands = [known.get(seat, 0) for seat in range(len(counts))]
    lacking = [count - hand.bit_count() for hand, count in zip(hands, counts, strict=True)]
    if min(lacking) < 0:
        raise OutOfStep(_WRONG_CARDS)
    rest = indexes(cards & ~sum(hands))
    return tuple(
        hand | bits_of(islice(rest, count)) for hand, count in zip(hands, lacking, strict=True)
    )
