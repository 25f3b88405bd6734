"""The moves worth weighing in a position, for the bots and solvers that run on the engine."""

from itertools import combinations, islice

from cards.bits import FIRST_JOKER, NATURALS, RANKS, indexes
from daifugo.engine import PASS, Action, Choice, Do, Move, Phase, Pile, Play, Round, Rules
from daifugo.engine.hands import JOKER_BITS, OF_RANK, bits_of, jokers_in, weakest_first
from daifugo.engine.pile import playable
from daifugo.engine.plays import STAIRS, sets_in
from daifugo.engine.referee import Referee
from daifugo.engine.results import foul_of
from daifugo.engine.rules.rule_set import kept_with_rules

# A play stays a `Play`, since a search has no time to read it back from a `Move`.
Candidate = Play | Move

# How many of the weakest cards are tried, by the number to pick.
_POOL = {1: 9, 2: 7}
# As many as six queens offer. The counts of house rules add up, and could offer hundreds.
MOST_COMBINATIONS = 84
_GO_OUT = Do.GO_OUT


def to_act(position: Round) -> int:
    return position.choices[0].seat if position.choices else position.line[0]


def unseen_by(position: Round, seat: int) -> int:
    hand, gone = position.hands[seat], position.gone
    jokers = position.rules.jokers - jokers_in(hand) - jokers_in(gone)
    return NATURALS & ~(hand | gone) | JOKER_BITS[jokers]


def as_move(candidate: Candidate) -> Move:
    return Move.of(candidate) if isinstance(candidate, Play) else candidate


def make(referee: Referee, candidate: Candidate) -> None:
    if isinstance(candidate, Play):
        referee.play(candidate)
    elif referee.choices:
        referee.pick(candidate.cards, candidate.ranks)
    else:
        referee.pass_turn()


def candidates(position: Round) -> list[Candidate]:
    """Never empty. It looks at no hand but that of the seat to act."""
    if position.choices:
        return [*_picks(position, position.choices[0])]
    rules, pile, hand = position.rules, position.pile, position.hands[position.line[0]]
    plays = playable(rules, pile, hand, position.countering, position.opening)
    if not plays or (position.out_if_unbeaten and position.pile_seat == position.line[0]):
        return [PASS]
    if _GO_OUT in rules.compiled.powers and (out := _way_out(rules, pile, plays)):
        return [out]
    if last := [play for play in plays if play.cards == hand]:
        if fair := [play for play in last if not foul_of(rules, pile, play)]:
            return [fair[0]]
        if pile.top is None and len(plays) == len(last):
            return [last[0]]
        plays = [play for play in plays if play.cards != hand]
    if len(plays) > 1:
        plays = _one_of_each_kind(rules, pile, hand, plays)
    return [*plays, PASS] if pile.top else [*plays]


def _way_out(rules: Rules, pile: Pile, plays: list[Play]) -> Play | None:
    """A play whose power puts its player out, whatever is left in the hand."""
    impact = rules.compiled.impact
    outs = (play for play in plays if _GO_OUT in impact(play, pile.top, pile.revolution).counts)
    return next(outs, None)


def _one_of_each_kind(rules: Rules, pile: Pile, hand: int, plays: list[Play]) -> list[Play]:
    """Of plays that differ only in suits that do not matter, keep the one that spoils least."""
    naturals = hand & NATURALS
    runs = naturals & naturals >> 4 & naturals >> 8 if rules.stairs else 0
    stairs = runs | runs << 4 | runs << 8
    precious = stairs | _trump_cards(rules)
    locking = pile.top.suits if rules.locks_suits and pile.top else None
    matched_by, house = rules.compiled.matched_by, rules.compiled.house
    kept: dict[object, Play] = {}
    for play in plays:
        shape, size, low, _, suits, cards, stand_ins = play
        if shape is STAIRS:
            if stand_ins and any(
                naturals >> 4 * at + suit & 1 for at, suit in stand_ins if at >= 0
            ):
                continue
            kept[play] = play
        elif not (stand_ins and locking is None and naturals & OF_RANK[low] & ~cards & ~stairs):
            house_rules = house and house & matched_by(play)
            kind = low, size, cards >> FIRST_JOKER, suits == locking, house_rules
            rival = kept.setdefault(kind, play)
            if (cards & precious).bit_count() < (rival.cards & precious).bit_count():
                kept[kind] = play
    return list(kept.values()) or plays


@kept_with_rules
def _trump_cards(rules: Rules) -> int:
    """The cards that some rule lets on a pile by themselves."""
    compiled = rules.compiled
    singles = sets_in(NATURALS, size=1)
    return sum(play.cards for play in singles if compiled.matched_by(play) & compiled.can_beat)


def _picks(position: Round, choice: Choice) -> list[Move]:
    hand, revolution = position.hands[choice.seat], position.pile.revolution
    if choice.names_ranks:
        return _bombs(hand, unseen_by(position, choice.seat), choice.most, revolution)
    action, offer = choice.action, choice.offer(hand)
    if choice.phase is Phase.TAKE:
        best = weakest_first(offer, revolution)[::-1]
        takes = [*(best[:count] for count in range(choice.most + 1)), *zip(best)]
        return [Move(action, cards) for cards in dict.fromkeys(map(bits_of, takes))]
    if choice.most == offer.bit_count():
        return [Move(action, offer)]
    pool = weakest_first(offer, revolution)[: _POOL.get(choice.most, choice.most + 2)]
    picks = [bits_of(cards) for cards in islice(combinations(pool, choice.most), MOST_COMBINATIONS)]
    if not choice.least:
        picks += [bits_of(pool[:count]) for count in range(choice.most)]
    return [Move(action, cards) for cards in dict.fromkeys(picks)]


def _bombs(hand: int, unseen: int, most: int, revolution: bool) -> list[Move]:
    def ranks_in(cards: int) -> list[int]:
        return sorted({index // 4 for index in indexes(cards & NATURALS)}, reverse=revolution)

    mine = ranks_in(hand)
    if hand <= NATURALS and len(mine) <= most:
        picks = [tuple(mine)]
    else:
        theirs = [at for at in ranks_in(unseen) if not hand & OF_RANK[at]]
        pool = mine[: most + 1] + theirs[-2:]
        picks = [(), *((at,) for at in mine[:5] + theirs[-3:])]
        picks += islice(combinations(pool, min(most, len(pool))), MOST_COMBINATIONS)
    named = (tuple(RANKS[at] for at in sorted(pick)) for pick in picks)
    return [Move(Action.BOMB, ranks=ranks) for ranks in dict.fromkeys(named)]
