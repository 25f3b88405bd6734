"""What is the same for every move of a decision: the hand, the pile, the rivals and the rules."""

from daifugo.bots.kernel.features.hand import hand_summary, in_order, one_of, ranks_word
from daifugo.bots.kernel.features.move import after_picking, kind_word, read_move
from daifugo.bots.kernel.features.threats import threats_word, trumps_word
from daifugo.bots.kernel.hands import without
from daifugo.bots.kernel.layout import RIVALS, RULE_WORDS, KernelRules, State, Workspace
from daifugo.bots.kernel.pile import openings
from daifugo.bots.kernel.primitives import count, highest
from daifugo.bots.kernel.referee import after, to_act
from daifugo.engine.hands import SPADE_THREE


def rival_at(state: State, slot: int) -> int:
    """The seat in one of the `RIVALS` slots, or -1."""
    seat, found, rivals = to_act(state), -1, 0
    for _ in range(state.players - 1):
        seat = after(state, seat)
        if state.hands[seat]:
            if rivals == slot or rivals > slot == RIVALS - 1:
                found = seat
            rivals += 1
    return found


def _standing(state: State, seat: int) -> int:
    first, last = state.previous[seat] == 0, state.previous[seat] == state.players - 1
    return one_of(state.wealth[seat] + 2, 4) | int(first) << 5 | int(last) << 6


def _read_rivals(state: State, work: Workspace) -> None:
    waiting, line = 0, state.line >> 4
    while line:
        waiting, line = waiting | 1 << (line & 15) - 1, line >> 4
    work.scene[4] = work.scene[5] = 0
    for slot in range(RIVALS):
        seat = rival_at(state, slot)
        work.scene[8 + slot] = in_order(state.history[seat], state.revolution) if seat >= 0 else 0
        if seat >= 0:
            held = count(state.hands[seat])
            word = (
                one_of(held - 1 if held <= 12 else 12 + (held - 13) // 3, 15)
                | _standing(state, seat) << 16
                | (waiting >> seat & 1) << 23
                | (state.passed >> seat & 1) << 24
                | (seat == state.pile_seat) << 25
                | (seat == state.leader and not state.choices) << 26
                | (state.choices != 0 and seat == state.takers[state.choices - 1]) << 27
            )
            work.scene[4 + slot // 2] |= word << 32 * (slot % 2)


def _pile_word(state: State, seat: int) -> int:
    pile = state.pile
    return int(
        (kind_word(pile, state.revolution) if pile else 1 << 22)
        | state.revolution << 23
        | state.jack_back << 24
        | state.number_lock << 25
        | state.clearing << 26
        | (state.pile_seat == seat) << 27
        | (pile != 0 and state.hands[state.pile_seat] == 0) << 28
        | one_of(state.players - count(state.out) - 2, 6) << 29
        | one_of(highest(state.line) // 4, 4) << 36
        | one_of(state.passes // 4, 4) << 41
        | (state.top > 0) << 46
        | one_of(state.players - 2, 6) << 47
        | 1 << 54
    )


def _phase_word(state: State) -> int:
    """The open choice, and the rarer conditions of a trick."""
    word: int = (
        state.countering << 10
        | state.out_if_unbeaten << 11
        | state.sealed << 12
        | state.must_match << 13
        | min(state.stacked, 3) << 14
    )
    if state.choices:
        to_pick = state.mosts[state.choices - 1] - count(state.picked)
        word |= 1 << state.phases[state.choices - 1] | one_of(to_pick, 3) << 6
    return word


def read(rules: KernelRules, state: State, work: Workspace) -> None:
    """Fill in the scene, and the words of the listed moves."""
    seat, revolution, pile, scene = to_act(state), state.revolution, state.pile, work.scene
    unseen = without(without(rules.deck, state.gone), state.hands[seat])
    hand, unseen = after_picking(state, state.hands[seat], unseen, state.picked)
    mine, theirs = in_order(hand, revolution), in_order(unseen, revolution)
    scene[0] = ranks_word(mine) | _standing(state, seat) << 54 | (hand & SPADE_THREE) << 61
    scene[1] = ranks_word(theirs) | (unseen & SPADE_THREE) << 62
    scene[2] = hand_summary(rules, mine, theirs, revolution)[0]
    scene[3], scene[6], scene[7] = _pile_word(state, seat), 0, _phase_word(state)
    _read_rivals(state, work)
    if pile:
        reverse = revolution ^ state.jack_back
        threats = threats_word(rules, state, hand, unseen, pile, reverse, state.suit_lock)[0]
        triggers = openings(rules, pile, revolution, state.countering)
        scene[6] = threats | trumps_word(rules, hand, unseen, triggers)
    for at in range(RULE_WORDS):
        scene[8 + RIVALS + at] = rules.words[revolution, at]
    for at in range(work.moves):
        read_move(rules, state, work, at, hand, unseen)
