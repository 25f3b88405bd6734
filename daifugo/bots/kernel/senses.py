"""What the policy reads: a scene, and what each option would leave, as words of bits.

All of it is what the mover can see. Ranks run weakest first under the revolution in force, so that
what is learned of a 2 also holds for a 3 in a revolution. The weights depend on every bit here.
"""

from cards.bits import FIRST_JOKER, NATURALS
from daifugo.bots.kernel.compiling import count, highest, inner, lowest
from daifugo.bots.kernel.hands import (
    ONE_SUIT,
    at_least,
    by_rank,
    jokers_in,
    ranks_in,
    upended,
    without,
)
from daifugo.bots.kernel.layout import (
    ALONE,
    BOMB,
    DISCARD,
    GIVE,
    PASS,
    RIVALS,
    SKIP,
    Book,
    Desk,
    State,
    is_stairs,
    jokers_of,
    low_of,
    size_of,
    suits_of,
)
from daifugo.bots.kernel.referee import after, to_act
from daifugo.bots.kernel.table import fired_by, is_foul, locks_after, order_after
from daifugo.engine.hands import SPADE_THREE


@inner
def one_of(value: int, most: int) -> int:
    """One of `most` + 1 bits."""
    return 1 << max(0, min(value, most))


@inner
def in_order(cards: int, revolution: int) -> int:
    return upended(cards) if revolution else cards


@inner
def ranks_word(cards: int) -> int:
    """For each rank held, one of four bits by its count; then the jokers."""
    counts = by_rank(cards)
    one, two, three, four = (
        at_least(counts, 1),
        at_least(counts, 2),
        at_least(counts, 3),
        counts >> 2 & ONE_SUIT,
    )
    naturals = one ^ two | (two ^ three) << 1 | (three ^ four) << 2 | four << 3
    return naturals | jokers_in(cards) << FIRST_JOKER


@inner
def _in_stairs(book: Book, hand: int) -> int:
    """The cards to keep for stairs, if that takes no more turns than sets do."""
    naturals = hand & NATURALS
    starts = naturals & naturals >> 4 & naturals >> 8
    if not (starts and book.stairs):
        return 0
    stairs = starts | starts << 4 | starts << 8
    turns = count(stairs & ~(stairs << 4)) + count(ranks_in(naturals & ~stairs))
    return stairs if turns <= count(ranks_in(naturals)) else 0


@inner
def _groups_word(book: Book, hand: int, revolution: int) -> int:
    """A hand's sets, where its stairs lie, and whether a joker would make more."""
    stairs = _in_stairs(book, hand)
    word, rest = ranks_word(hand & ~stairs), hand & NATURALS & ~stairs
    if stairs:
        word |= (
            1 << 54 + lowest(stairs) // 12
            | (ranks_in(stairs) & book.cutting[revolution] != 0) << 58
        )
        word |= (count(stairs) > 3) << 59 | (stairs & stairs >> 16 != 0) << 60
    if book.stairs and hand > NATURALS:
        singles = rest & ~(at_least(by_rank(rest), 2) * 15)
        word |= (singles & (singles >> 4 | singles >> 8) != 0) << 61
        word |= (stairs & (rest >> 8 | rest << 8) != 0) << 62
    return word


@inner
def _beatable(mine: int, theirs: int, jokers: int) -> int:
    """The ranks of the sets that the unseen cards can beat, with so many jokers."""
    found = 0
    for size in range(1, 5):
        top = highest(at_least(theirs, max(1, size - jokers)))
        below = ONE_SUIT if size <= jokers else (1 << max(top, 0)) - 1
        found |= (at_least(mine, size) ^ at_least(mine, size + 1)) & below
    return found


@inner
def prospects(book: Book, hand: int, unseen: int, revolution: int) -> tuple[int, int]:
    """A hand's sets and stairs in brief, and how many can be beaten. Cards come `in_order`."""
    stairs = _in_stairs(book, hand)
    mine, theirs = by_rank(hand & ~stairs), by_rank(unseen)
    sets, runs = at_least(mine, 1), count(stairs & ~(stairs << 4))
    weak = _beatable(mine, theirs, 0) & ~book.cutting[revolution]
    unsafe = count(_beatable(mine, theirs, jokers_in(unseen)) & ~book.cutting[revolution])
    fair = count(ranks_in(hand & ~in_order(book.fouling[revolution], revolution) & ~stairs))
    second = weak & weak - 1
    word = (
        one_of(count(sets) + runs, 9)
        | one_of(count(weak), 7) << 10
        | one_of(count(sets & ~weak) + jokers_in(hand), 5) << 18
        | one_of(unsafe, 3) << 24
        | one_of(count(weak & ~at_least(mine, 2)), 5) << 28
        | one_of(runs, 2) << 34
        | one_of(fair + runs, 2) << 37
        | one_of(count(hand), 8) << 40
        | (1 << (lowest(second) >> 2) if second else 0) << 49
    )
    return word, unsafe + runs


@inner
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


@inner
def _standing(state: State, seat: int) -> int:
    first, last = state.previous[seat] == 0, state.previous[seat] == state.players - 1
    return one_of(state.wealth[seat] + 2, 4) | int(first) << 5 | int(last) << 6


@inner
def _read_rivals(state: State, desk: Desk) -> None:
    waiting, line = 0, state.line >> 4
    while line:
        waiting, line = waiting | 1 << (line & 15) - 1, line >> 4
    desk.scene[4] = desk.scene[5] = 0
    for slot in range(RIVALS):
        seat = rival_at(state, slot)
        desk.scene[9 + slot] = in_order(state.told[seat], state.revolution) if seat >= 0 else 0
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
            desk.scene[4 + slot // 2] |= word << 32 * (slot % 2)


@inner
def _answerers(book: Book, state: State, size: int) -> tuple[int, int, int]:
    """Of the rivals who could answer so many cards: how many, their cards, and the fewest."""
    me, seats, cards, fewest = to_act(state), 0, 0, 99
    barred = state.passed if book.pass_lock else 0
    for seat in range(state.players):
        held = count(state.hands[seat])
        if seat != me and held >= size and not barred >> seat & 1:
            seats, cards, fewest = seats + 1, cards + held, min(fewest, held)
    return seats, cards, fewest


@inner
def _kind_word(kind: int, revolution: int) -> int:
    """23 bits."""
    low = low_of(kind)
    if revolution and low < ALONE:
        low = 12 - low - (size_of(kind) - 1) * is_stairs(kind)
    return one_of(low + 1, 14) | one_of(size_of(kind) - 1, 5) << 15 | is_stairs(kind) << 21


@inner
def _answers(book: Book, cards: int, kind: int, reverse: int, lock: int, jokers: int) -> int:
    """Where these cards, in the usual order, can beat a play: a bit for each way."""
    low, size, cards = low_of(kind), size_of(kind), cards & NATURALS
    if low == ALONE:
        return 0
    if is_stairs(kind):
        cards &= lock * ONE_SUIT if lock else NATURALS
        whole, gapped = cards, NATURALS
        for step in range(1, size):
            gapped, whole = gapped & cards >> 4 * step | whole, whole & cards >> 4 * step
        ways, lead = gapped if jokers else whole, 1 if book.stairs_overlap else size
    else:
        counts, lead = by_rank(cards & lock * ONE_SUIT if count(lock) == size else cards), 1
        needed = max(1, size - jokers)
        ways = at_least(counts, needed) | at_least(counts, needed + 1) << 1
        ways |= at_least(counts, needed + 2) * 12
    if reverse:
        return ways & (1 << 4 * max(0, low - lead + 1)) - 1
    return ways & -1 << 4 * min(low + lead, 13)


@inner
def _tops(mine: int, theirs: int, reverse: int) -> bool:
    """Whether the mover has an answer that none of theirs beats."""
    if reverse:
        return mine != 0 and (theirs == 0 or lowest(mine) >> 2 <= lowest(theirs) >> 2)
    return mine != 0 and highest(mine) >> 2 >= highest(theirs) >> 2


@inner
def _contest(
    book: Book, state: State, hand: int, unseen: int, kind: int, reverse: int, lock: int
) -> tuple[int, bool]:
    """Who could beat a play on the pile, also if its suits were locked; and whether none could."""
    size = size_of(kind)
    seats, cards, fewest = _answerers(book, state, size)
    theirs = _answers(book, unseen, kind, reverse, lock, 0)
    mine = _answers(book, hand, kind, reverse, lock, 0)
    wild = jokers_in(unseen) >= size and low_of(kind) < ALONE
    wild |= _answers(book, unseen, kind, reverse, lock, jokers_in(unseen)) != 0
    wild |= low_of(kind) == ALONE and unseen & SPADE_THREE != 0 and book.beats != 0
    threats = count(theirs)
    word = (
        one_of(threats if threats < 5 else 3 + threats // 2, 11)
        | one_of(seats, 4) << 12
        | one_of(8 * cards // max(1, count(unseen)), 8) << 17
        | one_of(fewest - size, 4) << 26
        | one_of(count(ranks_in(mine)), 3) << 31
        | one_of(highest(threats * cards * 8 // max(1, count(unseen))), 6) << 35
        | wild << 42
        | _tops(mine, theirs, reverse) << 43
        | (lock != 0) << 44
    )
    if book.locks_suits and not lock:
        theirs = _answers(book, unseen, kind, reverse, suits_of(kind), 0)
        mine = _answers(book, hand, kind, reverse, suits_of(kind), 0)
        word |= one_of(count(theirs), 7) << 45 | one_of(count(mine), 3) << 53
        word |= _tops(mine, theirs, reverse) << 57
    return word, seats == 0 or not (threats or wild)


@inner
def _play_words(
    book: Book, state: State, left: int, unseen: int, cards: int, kind: int
) -> tuple[int, int, int, bool]:
    """What a play does, who could beat it, the revolution after it, and whether it must stand."""
    fired = fired_by(book, state, kind)
    lock, number_lock, skips = locks_after(book, state, kind, fired)
    revolution, jack_back = order_after(book, state, fired)
    contest, stands = 0, True
    if not fired & book.clear:
        contest, stands = _contest(book, state, left, unseen, kind, revolution ^ jack_back, lock)
    word = (
        _kind_word(kind, state.revolution)
        | (jokers_of(kind) != 0) << 22
        | (revolution != state.revolution) << 23
        | jack_back << 24
        | (lock != state.suit_lock) << 25
        | number_lock << 26
        | (fired & book.clear != 0) << 27
        | (fired & book.reverse != 0) << 28
        | (skips | fired & book.counted[SKIP] != 0) << 29
        | (fired & book.counted[GIVE] != 0) << 30
        | (fired & book.counted[DISCARD] != 0) << 31
        | (fired & book.counted[BOMB] != 0) << 32
        | (left == 0 and is_foul(book, state, cards, fired)) << 33
    )
    return word, contest, revolution, stands


@inner
def _read_option(book: Book, state: State, desk: Desk, at: int, hand: int, unseen: int) -> None:
    cards, kind, revolution = desk.cards[at], desk.kinds[at], state.revolution
    if kind < PASS and state.phases[state.choices - 1] == BOMB:
        cards, unseen = hand & cards * 15, unseen & ~(cards * 15)
    left, contest, stands = without(hand, cards), 0, False
    if kind > PASS:
        word, contest, revolution, stands = _play_words(book, state, left, unseen, cards, kind)
    elif desk.cards[at]:
        word = 2 << (lowest(in_order(desk.cards[at], revolution)) >> 2) | 1 << 34
        word |= one_of(count(unseen & 15 << (lowest(desk.cards[at]) & ~3)), 4) << 45
    else:
        word = 1 << 35
    kept = in_order(left, revolution)
    outlook, risks = prospects(book, kept, in_order(unseen, revolution), revolution)
    desk.words[at, 0] = (
        word
        | (left & ranks_in(cards) * 15 != 0) << 36
        | (cards & _in_stairs(book, hand) != 0) << 37
        | (cards & SPADE_THREE != 0) << 38
        | (stands << min(risks, 3)) << 39
        | (cards & 4 != 0) << 43
        | 1 << 44
    )
    desk.words[at, 1], desk.words[at, 2] = outlook, contest
    desk.words[at, 3] = _groups_word(book, kept, revolution)


@inner
def read(book: Book, state: State, desk: Desk) -> None:
    """Fill in the scene, and the words of the options on the desk."""
    seat, revolution, pile, choice = to_act(state), state.revolution, state.pile, state.choices - 1
    hand = state.hands[seat]
    unseen = without(without(book.deck, state.gone), hand)
    phase = 0
    if state.choices:
        to_pick = state.mosts[choice] - count(state.picked)
        phase = 1 << state.phases[choice] | one_of(to_pick, 3) << 4
        bombed = state.picked * 15 if state.phases[choice] == BOMB else 0
        hand, unseen = hand & ~bombed if bombed else without(hand, state.picked), unseen & ~bombed
    mine, theirs = in_order(hand, revolution), in_order(unseen, revolution)
    contest = 0
    if pile:
        reverse = revolution ^ state.jack_back
        contest = _contest(book, state, hand, unseen, pile, reverse, state.suit_lock)[0]
    desk.scene[0] = ranks_word(mine) | _standing(state, seat) << 54 | (hand & SPADE_THREE) << 61
    desk.scene[1] = ranks_word(theirs) | (unseen & SPADE_THREE) << 62
    desk.scene[2] = prospects(book, mine, theirs, revolution)[0]
    desk.scene[3] = (
        (_kind_word(pile, revolution) if pile else 1 << 22)
        | revolution << 23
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
        | phase << 55
    )
    _read_rivals(state, desk)
    desk.scene[6] = contest
    desk.scene[7], desk.scene[8] = book.words[revolution, 0], book.words[revolution, 1]
    for at in range(desk.options):
        _read_option(book, state, desk, at, hand, unseen)
