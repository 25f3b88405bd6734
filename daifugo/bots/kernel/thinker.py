"""The kernel as a bot uses it: one seat's decision, its moves' chances, and their playouts."""

from collections import defaultdict

import numpy as np

from cards.bits import CARDS
from daifugo.bots.base import History
from daifugo.bots.candidates import Candidate
from daifugo.bots.features import Array
from daifugo.bots.kernel.evidence import weigh
from daifugo.bots.kernel.layout import DESK, PICK_LAST, RIVALS, STATE, blank
from daifugo.bots.kernel.packing import Packed, pack_move, pack_rules, pack_view, unpack_move
from daifugo.bots.kernel.policy import consider, load_weights, play_out
from daifugo.bots.kernel.retracing import retrace
from daifugo.bots.kernel.senses import rival_at
from daifugo.bots.search import GoOn, Ranked, Trust
from daifugo.bots.worlds import deal_unseen, with_facts
from daifugo.engine import (
    Move,
    Rules,
    SeatView,
    apply,
    legal_plays,
    staged_deal,
    start_round,
    view_of,
)
from daifugo.engine.hands import TWO, joined

MOST_PICKS = 8  # of the partial ones that are followed up
DEALS_PER_WORLD = 10  # that are weighed, for each that is played out

Chances = dict[Packed, float]


class KernelThinker:
    trust = Trust(places_per_score=0.012, doubt=0.05, most_moves=6, widest_gap=18)

    def __init__(self, view: SeatView, history: History) -> None:
        self.view, self.book, self.weights = view, pack_rules(view.rules), load_weights()
        told, self.evidence = retrace(self.book, view, history)
        self.state, self.desk = pack_view(view, told), blank(DESK)
        self.options = self._consider()
        self.odds = with_facts(self._guess(), view, history)

    def by_instinct(self) -> Ranked:
        pick = self.view.pick
        ranked = _ranked(self._picks(pick.most) if pick else self.options)
        gaps = np.log(ranked[0][1]) - np.log([chance for _, chance in ranked])
        moves = (unpack_move(self.view, *move) for move, _ in ranked)
        return list(zip(moves, gaps.tolist(), strict=True))

    def places(
        self, moves: list[Candidate], worlds: int, rng: np.random.Generator, go_on: GoOn
    ) -> Array:
        states = np.empty((worlds, len(moves)), STATE)
        states[:] = self.state
        hands = self.likely_hands(worlds, rng)
        states["hands"][:, :, : hands.shape[1]] = hands[:, None]
        firsts, seed = np.array([pack_move(move) for move in moves]), int(rng.integers(1 << 30))
        play_out(self.book, self.weights, self.desk, states, firsts, seed)
        return states["places"][:, :, self.view.seat]

    def likely_hands(self, worlds: int, rng: np.random.Generator) -> Array:
        """So many rows, drawn from many more by how well they explain the rivals' moves."""
        hands = deal_unseen(self.view, self.odds, rng, worlds * DEALS_PER_WORLD)
        # With this noise added, the best fits are a weighted draw that repeats no row.
        fits = rng.gumbel(size=len(hands))
        weigh(self.book, self.weights, self.desk, self.evidence, hands, fits)
        return hands[fits.argsort()[-worlds:]]

    def _consider(self) -> Chances:
        desk = self.desk
        consider(self.book, self.weights, self.state, desk)
        moves = zip(desk.cards.tolist(), desk.kinds.tolist(), strict=True)
        return dict(zip(moves, desk.chances[: desk.options].tolist(), strict=False))

    def _picks(self, most: int) -> Chances:
        """Whole answers to a choice, which the policy makes a card at a time."""
        whole, begun = defaultdict[Packed, float](float), {(0, PICK_LAST): 1.0}
        while begun:
            likeliest, begun = _ranked(begun)[:MOST_PICKS], defaultdict(float)
            for (so_far, _), its_chance in likeliest:
                self.state.picked = so_far
                for (card, kind), chance in self._consider().items():
                    picked = joined(so_far, card)
                    done = kind == PICK_LAST or picked.bit_count() == most
                    (whole if done else begun)[picked, PICK_LAST] += its_chance * chance
        self.state.picked = 0
        return whole

    def _guess(self) -> Array:
        """By seat and card, how likely one place in that hand is to hold that card."""
        view, weights = self.view, self.weights
        scene = np.unpackbits(self.desk.scene.astype("<i8").view(np.uint8), bitorder="little")
        scores = (np.maximum(scene @ weights.guess, 0) @ weights.holder).reshape(RIVALS + 1, -1)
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
        return odds.take(slots, 0).take(np.arange(len(CARDS)) // 4, 1)


def _ranked(chances: Chances) -> list[tuple[Packed, float]]:
    return sorted(chances.items(), key=lambda pair: -pair[1])


def loaded() -> type[KernelThinker]:
    """The class, once a trial decision has had every entry compiled, or read from the cache."""
    start, _ = start_round(Rules(), staged_deal(Rules(), ["S3 S4", "S5"]), leader=0)
    # With a move to retrace, or the first real turn would pay for loading `make`.
    after, event = apply(start, Move.of(legal_plays(start)[0]))
    trial = KernelThinker(view_of(after, 1), [event])
    trial.places([trial.by_instinct()[0][0]], 1, np.random.default_rng(), lambda: True)
    return KernelThinker
