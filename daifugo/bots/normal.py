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
from daifugo.bots.determinization import any_world
from daifugo.bots.endings import sure_finish, unanswerable
from daifugo.engine import Do, Move, Pile, Play, Rules, SeatView, Shape
from daifugo.engine.hands import OF_RANK, OF_SUIT, jokers_in, without
from daifugo.engine.pile import put_on
from daifugo.engine.plays import sets_in, stairs_in
from daifugo.engine.results import foul_of

# What a hand is worth, in leads.
GROUP = -1.0  # every group needs a turn
FOLLOWS = 1.0  # a strong group may be shed on someone else's lead
STANDS = 0.7  # a group that stands earns the next lead
LAST = 0.8  # the share of the worst group's cost that is saved by playing it last
JOKER = 1.5
SHEDS = 0.4  # a power that gets rid of another card
ONLY_FOULS_LEFT = -4.0
# What it is worth that a play stands.
LEAD_WON = 0.4
LEAD_KEPT = 0.1
NEAR_THE_END = 1.2  # more, with at most one weak group left
BLOCKS = 0.3  # more, when a rival is about to go out
GOES_OUT = 4.0  # more, when standing puts its player out
NOT_COUNTERED = 0.75  # the chance that a play clears the pile, where a counter is unseen
THREAT = 0.7  # how fast the chance of standing falls with each way to beat a play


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
        self.unseen = _by_rank(view.unseen)
        self.rivals = [n for seat, n in enumerate(view.counts) if n and seat != view.seat]
        self.has_fouls = self.rules.forbidden_finish or Do.FOUL in self.rules.compiled.powers
        self.prices: dict[tuple[Play, bool], tuple[float, float]] = {}

    def worth_of_move(self, option: Candidate) -> float:
        view, pile = self.view, self.view.pile
        if not isinstance(option, Play):
            left = view.pick.leaves(view.hand, option) if view.pick else view.hand
            return self._worth_of_hand(left, pile.revolution)[0]
        after, _, impact = put_on(self.rules, pile, option, view.sealed, view.countering)
        worth, weak_groups = self._worth_of_hand(without(view.hand, option.cards), after.revolution)
        lead = LEAD_WON if pile.top else LEAD_KEPT
        lead += NEAR_THE_END * (weak_groups <= 1) + BLOCKS * (min(self.rivals) <= 2)
        if pile.top and view.pile_seat == view.seat:
            lead = 0  # it is ours anyway
        lead += GOES_OUT * (Do.GO_OUT_IF_UNBEATEN in impact.counts)
        stands = 1.0
        if not unanswerable(view, option):
            stands = NOT_COUNTERED if impact.clears else self._chance_now(option, after)
        sheds = SHEDS * option.size * impact.sheds
        return worth + sheds + stands * lead

    def _worth_of_hand(self, hand: int, revolution: bool) -> tuple[float, int]:
        """Its worth, and how many of its groups are unlikely to stand."""
        groups = groups_of(self.rules, hand)
        prices = [self._price(group, revolution) for group in groups]
        worth = JOKER * jokers_in(hand) + sum(price for price, _ in prices)
        worth -= LAST * min([0, *(price for price, _ in prices)])
        lead = Pile(revolution=revolution)
        if self.has_fouls and hand and all(foul_of(self.rules, lead, group) for group in groups):
            worth += ONLY_FOULS_LEFT
        return worth, sum(stands < 0.5 for _, stands in prices)

    def _price(self, group: Play, reverse: bool) -> tuple[float, float]:
        """A group's worth, and the chance that it stands."""
        if (group, reverse) not in self.prices:
            stronger = _stronger(self.unseen, group, reverse)
            impact = self.rules.compiled.impact(group, None, reverse)
            stands = 1 if impact.clears else self._chance(group, stronger)
            follows = 1 - sum(stronger) / (sum(self.unseen) + 1)
            worth = GROUP + FOLLOWS * follows + STANDS * stands
            self.prices[group, reverse] = worth + SHEDS * impact.sheds, stands
        return self.prices[group, reverse]

    def _chance_now(self, play: Play, after: Pile) -> float:
        """The chance that a play stands in this trick, given its locks and lock-outs."""
        view = self.view
        suits = sum(OF_SUIT[suit] for suit in after.locked_suits) or NATURALS
        stronger = _stronger(_by_rank(view.unseen & suits), play, after.reverse)
        locked_out = view.passed if self.rules.pass_lock else 0
        idle = sum(count for seat, count in enumerate(view.counts) if locked_out >> seat & 1)
        return float(self._chance(play, stronger) ** (1 - idle / sum(self.rivals)))

    def _chance(self, group: Play, stronger: list[int]) -> float:
        if group.shape is Shape.STAIRS:
            return exp(-sum(stronger) / 20 / (group.size - 2))
        in_one_hand = len(self.rivals) ** (1 - group.size)
        answers = sum(comb(count, group.size) for count in stronger) * in_one_hand
        return exp(-THREAT * answers - 0.25 * jokers_in(self.view.unseen))


def _by_rank(cards: int) -> list[int]:
    return [(cards & of_rank).bit_count() for of_rank in OF_RANK]


def _stronger(by_rank: list[int], play: Play, reverse: bool) -> list[int]:
    if play.shape is Shape.JOKERS:
        return []
    return by_rank[: max(play.low, 0)] if reverse else by_rank[play.high + 1 :]
