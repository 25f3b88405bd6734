"""The fixed baseline that other bots are measured against. Do not make it stronger."""

from random import Random

from daifugo.bots.base import Budget, History
from daifugo.engine import PASS, Move, Play, SeatView, Shape
from daifugo.engine.hands import bits_of, jokers_in, weakest_first
from daifugo.engine.judging.readings import preference


def easy(view: SeatView, history: History, rng: Random, budget: Budget) -> Move:
    """Always play if it can: fewest jokers, then the weakest rank, then the most cards.

    It gives and discards all that it may, and takes nothing.
    """
    reverse = view.pile.reverse
    if pick := view.pick:
        weakest = weakest_first(pick.offer(view.hand) & view.hand, view.pile.revolution)
        return Move(pick.action, bits_of(weakest[: pick.most]))

    def cost(play: Play) -> tuple[object, ...]:
        rank = -play.high if reverse else play.low
        alone = play.shape is Shape.JOKERS
        return jokers_in(play.cards), alone, rank, -play.size, preference(play, reverse), play.cards

    return Move.of(min(view.plays, key=cost)) if view.plays else PASS
