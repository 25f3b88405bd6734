"""How a legal move changes a round: the order of resolution, step by step."""

from collections.abc import Sequence
from functools import lru_cache

from cards.bits import NATURALS, RANKS
from cards.card import Rank
from daifugo.engine.choices import Choice, Phase, choices_of
from daifugo.engine.hands import best_cards, joined, of_ranks, without
from daifugo.engine.moves import Action
from daifugo.engine.pile import Pile, can_be_countered, put_on
from daifugo.engine.plays import Play
from daifugo.engine.results import Exit, Reason, foul_of, in_place_order
from daifugo.engine.rules.effects import CLEARING, Effect, Effects
from daifugo.engine.rules.house_rules import Do
from daifugo.engine.rules.impacts import NO_IMPACT, Impact
from daifugo.engine.rules.leads import leading_card
from daifugo.engine.state import Gift, Round, turn_order

DEADLOCK_PASSES = 20

_CLEAR, _EQUAL_SKIP = Effect.CLEAR, Effect.EQUAL_SKIP
_SKIP, _REVERSE, _SEAL = Do.SKIP, Do.REVERSE, Do.SEAL
_GO_OUT, _IF_UNBEATEN = Do.GO_OUT, Do.GO_OUT_IF_UNBEATEN
_EMPTY_PILES = (Pile(), Pile(revolution=True))
_REPORTS = ("happened", "just_skipped", "bombed", "fired", "laid_down", "received")


class Referee:
    """A working copy of a round, changed in place by moves that are known to be legal.

    `apply` checks a move and runs one of these for it. Bots use one to try a move unchecked.
    Beside the fields of a `Round`, it collects what an event reports.
    """

    __slots__ = (*Round._fields, *_REPORTS, "order")

    def __init__(self, state: Round) -> None:
        # fmt: off
        (self.rules, hands, self.previous, self.leader, self.line, self.pile, self.pile_seat,
         self.direction, self.passed, self.skipped, self.passes, self.choices, self.pending,
         self.out, self.places, self.gone, self.gifts, self.skips, self.countering,
         self.out_if_unbeaten, self.sealed, self.taken, self.opening) = state
        # fmt: on
        self.hands = list(hands)
        self.order = turn_order(self.rules, self.previous, len(hands))
        self.happened: Effects = ()
        self.just_skipped: tuple[int, ...] = ()
        self.bombed: tuple[tuple[int, int], ...] = ()
        self.fired: tuple[int, ...] = ()
        self.laid_down: tuple[tuple[int, int], ...] = ()
        self.received = 0

    def state(self) -> Round:
        # fmt: off
        return tuple.__new__(Round, (  # twice as fast as Round(...)
            self.rules, tuple(self.hands), self.previous, self.leader, self.line, self.pile,
            self.pile_seat, self.direction, self.passed, self.skipped, self.passes, self.choices,
            self.pending, self.out, self.places, self.gone, self.gifts, self.skips,
            self.countering, self.out_if_unbeaten, self.sealed, self.taken, self.opening))
        # fmt: on

    def play(self, play: Play) -> None:
        rules, seat, before = self.rules, self.line[0], self.pile
        self.pile, effects, impact = put_on(rules, before, play, self.sealed, self.countering)
        self.happened = self.pending = effects
        self.hands[seat] = hand = without(self.hands[seat], play.cards)
        self.gone = joined(self.gone, play.cards)
        self.pile_seat, self.passes, self.skipped = seat, 0, ()
        self.countering = self.out_if_unbeaten = False
        self.skips = int(_EQUAL_SKIP in effects) if effects else 0
        if before.top is None:
            self.leader, self.opening = seat, 0
        if not rules.pass_lock:
            self.passed = 0
        foul = None if hand else foul_of(rules, before, play)
        if impact is not NO_IMPACT:
            self.fired = impact.fired(effects, fouled=foul is not None)
            self._use_powers(seat, impact, before.top)
        if not self.hands[seat]:
            self._settle(seat, foul)
        elif self.choices:
            self._ask(seat)
        else:
            self._move_on(seat)

    def _use_powers(self, seat: int, impact: Impact, beneath: Play | None) -> None:
        powers = impact.counts
        self.skips += powers.get(_SKIP, 0)
        self.out_if_unbeaten = _IF_UNBEATEN in powers
        self.sealed |= _SEAL in powers
        if _REVERSE in powers:
            self.direction = -self.direction
        if _GO_OUT in powers:
            self._lay_down(seat)
        if impact.choices and self.hands[seat]:
            offer = beneath.cards & NATURALS & ~self.taken if beneath else 0
            self.choices = choices_of(self.rules, impact, seat, offer)

    def pass_turn(self) -> None:
        line = self.line
        excused = self.pile.must_match
        if excused:
            self.pile = self.pile._replace(must_match=False)
        if not (excused and self.rules.pass_lock):
            self.passed |= 1 << line[0]
        self.passes += 1
        self.line = line[1:]
        self.happened = ()
        if self.passes == DEADLOCK_PASSES:
            self.happened += (Effect.DEADLOCK,)
            self._end_with_those_left(Reason.DEADLOCK)
        elif not self.line:
            self._clear()

    def pick(self, cards: int = 0, ranks: tuple[Rank, ...] = ()) -> None:
        """Answer the open choice: with ranks for a bomb, else with cards."""
        choice = self.choices[0]
        self.choices, self.happened = self.choices[1:], ()
        if choice.phase is Phase.EXCHANGE:
            self._exchange(choice, cards)
            return
        seat = choice.seat
        if choice.to is not None:
            self._give(seat, choice.to, cards)
        elif choice.phase is Phase.TAKE:
            self.hands[seat] |= cards
            self.gone &= ~cards
            self.taken |= cards
        elif choice.phase is Phase.BOMB:
            self._bomb(of_ranks(ranks))
        else:
            self.hands[seat] = without(self.hands[seat], cards)
            self.gone = joined(self.gone, cards)
        self._ask(seat)

    def open_round(self, seat: int) -> None:
        """The first lead, which may have to hold the card that won it."""
        self.lead(seat)
        if self.rules.lead_holds_card:
            self.opening = self.hands[seat] & leading_card(self.rules, self.previous)

    def lead(self, seat: int) -> None:
        """Open a trick, with the lead at this seat or the next one still in."""
        still_in = self._others(seat)
        if self.hands[seat]:
            still_in.insert(0, seat)
        self.leader = still_in[0]
        self.line = tuple(still_in) if self.rules.lead_pass else (self.leader,)

    def _others(self, seat: int) -> list[int]:
        hands = self.hands
        return [other for other in seats_after(seat, self.direction, self.order) if hands[other]]

    def _give(self, seat: int, to: int, cards: int) -> None:
        if cards:
            self.hands[seat] = without(self.hands[seat], cards)
            self.hands[to] = joined(self.hands[to], cards)
            self.gifts += (Gift(seat, to, cards),)

    def _exchange(self, choice: Choice, cards: int) -> None:
        rich, poor = choice.seat, choice.to
        assert poor is not None
        if self.rules.blind_exchange:
            self.received = best_cards(self.hands[poor], choice.most)
            self._give(poor, rich, self.received)
        self._give(rich, poor, cards)
        self.happened = (Effect.EXCHANGE,)
        if not self.choices:
            card = leading_card(self.rules, self.previous)
            self.open_round(holder(card, self.hands, otherwise=self.leader))

    def _ask(self, seat: int) -> None:
        """Open the player's next choice, or settle the play if there is none."""
        hand = self.hands[seat]
        if not (hand and self.choices):
            self.choices = ()
            self._settle(seat)
            return
        choice = self.choices[0]
        on_offer = len(RANKS) if choice.names_ranks else choice.offer(hand).bit_count()
        to = None
        if choice.action is Action.GIVE:
            to = self._others(seat)[-1 if choice.backward else 0]
        self.choices = (choice._replace(most=min(choice.most, on_offer), to=to), *self.choices[1:])

    def _bomb(self, cards: int) -> None:
        self.bombed = tuple((s, hand & cards) for s, hand in enumerate(self.hands) if hand & cards)
        for seat, lost in self.bombed:
            self.hands[seat] ^= lost
            self.gone |= lost

    def _lay_down(self, seat: int) -> None:
        if hand := self.hands[seat]:
            self.laid_down = ((seat, hand),)
            self.hands[seat], self.gone = 0, joined(self.gone, hand)

    def _settle(self, seat: int, foul: Reason | None = None) -> None:
        """The play and its choices are done: the round ends, or goes on."""
        emptied = self._go_out(seat, foul)
        if self.places:
            return
        if emptied and self.rules.finish_clears:
            self.pending, self.skips = (), 0
            self._clear()
        else:
            self._move_on(seat)

    def _go_out(self, seat: int, foul: Reason | None = None) -> list[int]:
        """Put out each seat whose hand is empty, and return those. This may end the round."""
        left = {each.seat for each in self.out}
        order = (seat, *seats_after(seat, self.direction, self.order))
        emptied = [each for each in order if not self.hands[each] and each not in left]
        if emptied:
            had_winner = any(each.reason is Reason.WENT_OUT for each in self.out)
            self.out += tuple(Exit(each, foul or Reason.WENT_OUT) for each in emptied)
            self.happened += (Effect.FOUL if foul else Effect.WENT_OUT,)
            if self.previous and not foul and not had_winner:
                self._first_finish(emptied[0])
        if not self.places and len(self.out) >= len(self.hands) - 1:
            self._end_with_those_left(Reason.LEFT_WITH_CARDS)
        return emptied

    def _first_finish(self, winner: int) -> None:
        """The round's first legal finish may overthrow the ranks, or put the champion out."""
        champion = self.previous[0]
        if self.rules.gekokujo and winner == self.previous[-1]:
            self.happened += (Effect.GEKOKUJO,)
            self._end(tuple(Exit(seat, Reason.GEKOKUJO) for seat in reversed(self.previous)))
        elif self.rules.miyako_ochi and self.hands[champion]:
            self.happened += (Effect.MIYAKO_OCHI,)
            self.hands[champion] = 0
            self.out += (Exit(champion, Reason.MIYAKO_OCHI),)

    def _move_on(self, seat: int) -> None:
        """After a play, clear the pile, or else list in `line` the seats that may answer."""
        effects, skips = self.pending, self.skips
        self.pending, self.skips = (), 0
        if effects and not CLEARING.isdisjoint(effects):
            self._offer_counter(seat)
            return
        hands, passed = self.hands, self.passed
        after = seats_after(seat, self.direction, self.order)
        line = [other for other in after if hands[other] and not passed >> other & 1]
        if skips:
            self.skipped = self.just_skipped = tuple(line[:skips])
            del line[:skips]
        if self.rules.beat_own_play and hands[seat]:
            line.append(seat)
        self.line = tuple(line)
        if not line:
            self._clear()

    def _offer_counter(self, seat: int) -> None:
        """Ask everyone for a counter: to ask only those who hold one would give them away."""
        if can_be_countered(self.rules, self.pile):
            self.line, self.countering = tuple(self._others(seat)), True
        else:
            self._clear()

    def _clear(self) -> None:
        seat = self.leader if self.pile_seat is None else self.pile_seat
        if self.out_if_unbeaten and self.hands[seat]:
            self._lay_down(seat)
            self.happened += (Effect.GO_OUT,)
            self._go_out(seat)
            if self.places:
                return
        self.lead(seat)
        self.pile = _EMPTY_PILES[self.pile.revolution]
        self.pile_seat, self.passed, self.skipped = None, 0, ()
        self.countering = self.out_if_unbeaten = False
        self.happened += (_CLEAR,)

    def _end_with_those_left(self, reason: Reason) -> None:
        held = sorted((hand.bit_count(), seat) for seat, hand in enumerate(self.hands) if hand)
        self._end(in_place_order(self.out, (Exit(seat, reason) for _, seat in held)))

    def _end(self, places: tuple[Exit, ...]) -> None:
        self.places, self.line, self.pending = places, (), ()
        self.skips, self.countering, self.out_if_unbeaten = 0, False, False
        self.happened += (Effect.ROUND_OVER,)


@lru_cache(maxsize=1 << 12)
def seats_after(seat: int, direction: int, order: tuple[int, ...]) -> tuple[int, ...]:
    """The other seats, in turn order."""
    at, players = order.index(seat), len(order)
    return tuple(order[(at + step * direction) % players] for step in range(1, players))


def holder(card: int, hands: Sequence[int], otherwise: int) -> int:
    return next((seat for seat, hand in enumerate(hands) if hand & card), otherwise)
