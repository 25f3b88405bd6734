"""The match that can see a small gain: two bots take the same seat in the same rounds.

Each deal is played from every seat, so from every title. The rivals have no clock and the same
dice, so two rounds differ only once the two bots have. The gain is that of one round: it leaves
out the better cards that a better place earns in the next.
"""

from random import Random
from statistics import fmean

from daifugo.bots import BOTS, Budget
from daifugo.engine import deal, start_round
from daifugo.workshop.arena import margin_of_mean, play_round


def at_budget(name, budget):
    """The bot with a budget and dice of its own, whatever the table's are."""

    def bot(view, history, rng, tables_budget):
        return BOTS[name](view, history, Random(len(history)), budget)

    return bot


RIVAL = at_budget("hard", Budget(playouts=0))


def gains(bot, other, rules, players, seed, rival=RIVAL):
    """For each seat of one deal, the points that `bot` made there less those that `other` did."""
    rng = Random(seed)
    dealt, previous = deal(rules, players, rng), rng.sample(range(players), players)

    def points(player, seat):
        start, events = start_round(rules, dealt, previous)
        seated = [player if each == seat else rival for each in range(players)]
        end = play_round(start, events, seated, Random(seed), Budget())
        return next(result.points for result in end.results if result.seat == seat)

    return [points(bot, seat) - points(other, seat) for seat in range(players)]


def mean_gain(bot, other, rules, players, seeds, rival=RIVAL):
    """The mean gain a round, and its 95% margin."""
    by_deal = [fmean(gains(bot, other, rules, players, seed, rival)) for seed in seeds]
    return fmean(by_deal), margin_of_mean(by_deal)
