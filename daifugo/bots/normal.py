"""The default opponent: instant rules of thumb.

It splits its hand into the fewest sets and stairs, and prices each by counting the unseen cards
that beat it. A group that will stand wins a lead, and a weak one uses a lead up. It makes the move
that leaves the best balance.
"""

from math import comb, exp
from random import Random

from cards.bits import NATURALS
from daifugo.bots.base import Budget, History
from daifugo.bots.candidates import Candidate, as_move, candidates
from daifugo.bots.endings import sure_finish, unanswerable
from daifugo.bots.worlds import any_world
from daifugo.engine import Effect, Move, Play, Rules, SeatView, Shape
from daifugo.engine.effects import CLEARING, powers, put_on
from daifugo.engine.hands import OF_RANK, jokers_in, of_ranks, without
from daifugo.engine.plays import sets_in, stairs_in
from daifugo.engine.results import foul_of

# Prices, in leads.
GROUP = -1.0  # every group needs a turn
FOLLOWS = 0.6  # ...but a strong one can be shed on someone else's lead
STANDS = 1.3  # ...and one that stands earns the next lead
JOKER = 1.3
SHEDS = 0.4  # a power that gets rid of another card
ONLY_FOULS_LEFT = -4.0
LEAD = 0.7
LEAD_NEAR_THE_END = 1.8

_SHEDDING = frozenset({Effect.SEVEN_PASS, Effect.TEN_DISCARD, Effect.QUEEN_BOMBER})


def normal(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    options = candidates(any_world(view))
    if len(options) == 1:
        return as_move(options[0])
    return as_move(sure_finish(view) or max(options, key=_Appraiser(view).worth_of_move))


def groups_of(rules: Rules, hand: int) -> list[Play]:
    """The natural cards as few sets and stairs, taking the most useful stairs first."""
    naturals = hand & NATURALS

    def ranks_left(stairs: Play) -> int:
        return sum(1 for of_rank in OF_RANK if naturals & ~stairs.cards & of_rank)

    whole_ranks = {play.low: play for play in sets_in(naturals)}
    stairs = min(stairs_in(rules, naturals), key=ranks_left, default=None)
    if stairs and ranks_left(stairs) < len(whole_ranks):
        return [stairs, *groups_of(rules, naturals & ~stairs.cards)]
    return list(whole_ranks.values())


class _Appraiser:
    def __init__(self, view: SeatView) -> None:
        self.view, self.rules = view, view.rules
        self.unseen = [(view.unseen & of_rank).bit_count() for of_rank in OF_RANK]
        self.rivals = [n for seat, n in enumerate(view.counts) if n and seat != view.seat]
        self.prices: dict[tuple[Play, bool], tuple[float, float]] = {}

    def worth_of_move(self, option: Candidate) -> float:
        view, table = self.view, self.view.table
        left = without(view.hand, option.cards)
        if not isinstance(option, Play):
            return self._worth_of_hand(left & ~of_ranks(option.ranks), table.revolution)[0]
        after, effects = put_on(self.rules, table, option)
        worth, weak_groups = self._worth_of_hand(left, after.revolution)
        stands = 1 if unanswerable(view, table, option) else self._price(option, after.reverse)[1]
        if table.pile and view.pile_seat == view.seat:
            stands = 0  # the lead is ours anyway
        urgent = weak_groups <= 1 or (table.pile and min(self.rivals) <= 2)
        sheds = SHEDS * option.size * len(_SHEDDING.intersection(effects))
        return worth + sheds + stands * (LEAD_NEAR_THE_END if urgent else LEAD)

    def _worth_of_hand(self, hand: int, revolution: bool) -> tuple[float, int]:
        """Its worth, and how many of its groups are unlikely to stand."""
        groups = groups_of(self.rules, hand)
        prices = [self._price(group, revolution) for group in groups]
        worth = JOKER * jokers_in(hand) + sum(price for price, _ in prices)
        if (
            self.rules.forbidden_finish
            and hand
            and all(foul_of(self.rules, revolution, group) for group in groups)
        ):
            worth += ONLY_FOULS_LEFT
        return worth, sum(stands < 0.5 for _, stands in prices)

    def _price(self, group: Play, reverse: bool) -> tuple[float, float]:
        """A group's worth, and the chance that it stands."""
        if (group, reverse) not in self.prices:
            low = max(group.low, 0)
            weaker, stronger = self.unseen[:low], self.unseen[group.high + 1 :]
            if reverse:
                weaker, stronger = stronger, weaker
            effects = powers(self.rules, group)
            stands = self._chance(group, stronger) if CLEARING.isdisjoint(effects) else 1
            follows = sum(weaker) / (sum(self.unseen) + 1) / group.size
            worth = GROUP + FOLLOWS * follows + STANDS * stands
            self.prices[group, reverse] = worth + SHEDS * len(_SHEDDING & set(effects)), stands
        return self.prices[group, reverse]

    def _chance(self, group: Play, stronger: list[int]) -> float:
        if group.shape is Shape.STAIRS:
            return exp(-sum(stronger) / 20 / (group.size - 2))
        in_one_hand = len(self.rivals) ** (1 - group.size)
        answers = sum(comb(count, group.size) for count in stronger) * in_one_hand
        return exp(-0.8 * answers - 0.25 * jokers_in(self.view.unseen))
