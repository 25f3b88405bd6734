"""One seat's decision, as the network sees it: the moves' chances, and their playouts."""

from collections import defaultdict
from functools import cached_property

import numpy as np

from cards.bits import CARDS
from daifugo.bots.base import Array, History
from daifugo.bots.candidates import Candidate
from daifugo.bots.determinization import deal_unseen, with_facts
from daifugo.bots.kernel.compiler import fastest
from daifugo.bots.kernel.encoding import (
    Encoded,
    decode_move,
    encode_move,
    encode_rules,
    encode_view,
)
from daifugo.bots.kernel.features.scene import read, rival_at
from daifugo.bots.kernel.inference import add_likelihoods
from daifugo.bots.kernel.layout import PICK_LAST, RIVALS, STATE, WORKSPACE, blank
from daifugo.bots.kernel.playouts import make_firsts, play_out
from daifugo.bots.kernel.policy import evaluate, load_weights
from daifugo.bots.kernel.replay import replay
from daifugo.engine import SeatView
from daifugo.engine.hands import TWO, joined

MOST_PICKS = 8  # of the partial ones that are followed up
DEALS_PER_WORLD = 10  # that are weighed, for each that is played out

Chances = dict[Encoded, float]
# Moves, best first, each with how far its policy score trails the best.
Ranked = list[tuple[Candidate, float]]


class Decision:
    """`ranked` runs anywhere. `places` is too slow until the kernel is loaded."""

    def __init__(self, view: SeatView, history: History) -> None:
        self.view, self.history = view, history
        self.rules, self.weights = encode_rules(view.rules), load_weights()
        seen, self.evidence = replay(self.rules, view, history)
        self.state, self.work = encode_view(view, seen), blank(WORKSPACE)

    def ranked(self, most: int | None = None) -> Ranked:
        """The policy's favourite moves, or all of them."""
        pick = self.view.pick
        ranked = _best_first(self._picks(pick.most) if pick else self._chances())[:most]
        gaps = np.log(ranked[0][1]) - np.log([chance for _, chance in ranked])
        moves = (decode_move(self.view, *move) for move, _ in ranked)
        return list(zip(moves, gaps.tolist(), strict=True))

    def places(self, moves: list[Candidate], worlds: int, rng: np.random.Generator) -> Array:
        """The seat's place, from 0, by guess at the hidden hands and by move."""
        states = self.worlds(self.likely_hands(worlds, rng), len(moves))
        fastest(make_firsts)(self.rules, states, np.array([encode_move(move) for move in moves]))
        return self.played_out(states, rng)

    def worlds(self, hands: Array, columns: int = 1) -> Array:
        """A grid of states, with a row for each row of hands."""
        states = np.empty((len(hands), columns), STATE)
        states[:] = self.state
        states["hands"][:, :, : hands.shape[1]] = hands[:, None]
        return states

    def played_out(self, states: Array, rng: np.random.Generator) -> Array:
        seat, seed = self.view.seat, int(rng.integers(1 << 30))
        assert seat is not None
        fastest(play_out)(self.rules, self.weights, self.work, states, seat, seed)
        return states["places"][:, :, seat]

    def likely_hands(self, worlds: int, rng: np.random.Generator) -> Array:
        """So many rows, drawn from many more by how well they explain the rivals' moves."""
        hands = deal_unseen(self.view, self.odds, rng, worlds * DEALS_PER_WORLD)
        # With this noise added, the best fits are a weighted draw that repeats no row.
        fits = rng.gumbel(size=len(hands))
        fastest(add_likelihoods)(self.rules, self.weights, self.work, self.evidence, hands, fits)
        return hands[fits.argsort()[-worlds:]]

    def _chances(self) -> Chances:
        work = self.work
        fastest(evaluate)(self.rules, self.weights, self.state, work)
        moves = zip(work.cards.tolist(), work.kinds.tolist(), strict=True)
        return dict(zip(moves, work.chances[: work.moves].tolist(), strict=False))

    def _picks(self, most: int) -> Chances:
        """Whole answers to a choice, which the policy makes a card at a time."""
        whole, begun = defaultdict[Encoded, float](float), {(0, PICK_LAST): 1.0}
        while begun:
            likeliest, begun = _best_first(begun)[:MOST_PICKS], defaultdict(float)
            for (so_far, _), its_chance in likeliest:
                self.state.picked = so_far
                for (card, kind), chance in self._chances().items():
                    picked = joined(so_far, card)
                    done = kind == PICK_LAST or picked.bit_count() == most
                    (whole if done else begun)[picked, PICK_LAST] += its_chance * chance
        self.state.picked = 0
        return whole

    @cached_property
    def odds(self) -> Array:
        """By seat and card, how likely one place in that hand is to hold that card."""
        view, weights = self.view, self.weights
        fastest(read)(self.rules, self.state, work := blank(WORKSPACE))
        scene = np.unpackbits(work.scene.astype("<i8").view(np.uint8), bitorder="little")
        scores = (np.maximum(scene @ weights.belief, 0) @ weights.holder).reshape(RIVALS + 1, -1)
        if view.pile.revolution:
            scores[:, : TWO + 1] = scores[:, TWO::-1].copy()
        slots = np.full(len(view.counts) + 1, RIVALS)
        room = np.full(RIVALS + 1, view.unseen.bit_count())
        for slot in range(RIVALS):
            if (seat := rival_at(self.state, slot)) >= 0:
                slots[seat], room[slot] = slot, view.counts[seat]
                room[-1] -= room[slot]
        chances = np.exp(scores - scores.max(0))
        odds: Array = (chances / chances.sum(0) + 1e-3) / np.maximum(room, 1)[:, None]
        by_card = odds.take(slots, 0).take(np.arange(len(CARDS)) // 4, 1)
        return with_facts(by_card, view, self.history)


def _best_first(chances: Chances) -> list[tuple[Encoded, float]]:
    return sorted(chances.items(), key=lambda pair: -pair[1])
