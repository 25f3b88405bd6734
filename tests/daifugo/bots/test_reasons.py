"""Every hint is true. Each reason is read as a player would, and tried on the real hands."""

from itertools import chain
from random import Random

import pytest

from cards.bits import NATURALS, to_codes
from daifugo.bots import Advice, hint
from daifugo.bots.advice import reason_for
from daifugo.engine import (
    PASS,
    Action,
    Move,
    Pile,
    Reason,
    Round,
    apply,
    check,
    compare,
    judge,
    legal_plays,
    view_of,
)
from daifugo.engine.hands import JOKER_BITS, without
from daifugo.engine.pile import put_on
from daifugo.engine.rules.effects import CLEARING
from tests.support.house_rules import house_rules
from tests.support.rounds import Position, as_move, random_move
from tests.support.seeded import seeded_rounds


@pytest.mark.parametrize(
    ("hands", "before", "move", "reason"),
    [
        # It spends the best card.
        ("H10 S3 S4 | H4 S5 D6 C7 HJ", ["H10"], "HJ", "only_play"),
        # The revolution weakens the only card left.
        ("S5 H5 D5 C5 SK | H4 H6 H9 DJ", [], "S5 H5 D5 C5", "fight_for_lead"),
        # It keeps the weaker card.
        ("H10 SQ | H4 H6 H9", [], "SQ", "looks_good"),
        # The player who is close to going out is locked out, and then is not.
        ("S4 S6 S3 D6 | H6 | DK DQ D4 D3 | C4 C6 CJ", ["S4", "pass"], "DK", "fight_for_lead"),
        ("S4 S6 S3 D6 | DK DQ D4 D3 | H6 | C4 C6 CJ", ["S4"], "DK", "block"),
    ],
)
def test_a_reason_is_given_only_where_it_is_true(hands, before, move, reason):
    table = Position(hands, "basic", pass_lock=True).then(*before)
    assert reason_for(table.view(), check(table.state, as_move(move))) == reason


def test_a_pick_after_which_the_pile_clears_on_a_lucky_play_takes_its_player_out():
    powers = [{"do": do} for do in ("discard", "clear", "go_out_if_unbeaten")]
    lucky = {"name": "Lucky", "when": {"rank": "5"}, "then": powers}
    table = Position("S5 S6 S9 | H4 | D4", house_rules=[lucky]).then("S5")
    assert reason_for(table.view(), as_move("discard")) == "go_out"


class Case:
    """A move that was advised, and the round before and after it."""

    def __init__(self, state, move):
        self.state, self.move, self.seat = state, move, state.turn
        self.after, self.event = apply(state, move)
        self.hand, self.left = state.hands[self.seat], self.after.hands[self.seat]
        if move.ranks:  # Going out after a bomb is no part of what the bomb costs.
            self.left |= dict(self.event.laid_down).get(self.seat, 0)
        if self.event.received:  # Nor is a blind exchange's tribute known when choosing.
            self.left = without(self.hand, move.cards)
        self.spent = without(self.hand, self.left)
        self.plays = legal_plays(state)
        self.unseen = without(
            without(NATURALS | JOKER_BITS[state.rules.jokers], state.gone), self.hand
        )

    def exit_by(self, move):
        return dict(apply(self.state, move)[1].exits).get(self.seat)

    def plays_of(self, cards, pile, countering=False):
        alone = Round(self.state.rules, (cards,), line=(0,), pile=pile, countering=countering)
        return legal_plays(alone)

    def answers_on(self, pile):
        """What the unseen cards could play. On a play that clears, that is the counters."""
        pile = pile._replace(must_match=False)  # One pass ends that.
        return self.plays_of(self.unseen, pile, not CLEARING.isdisjoint(self.event.effects))

    @property
    def pile(self):
        """As the play leaves it, had the pile not cleared."""
        state = self.state
        return put_on(state.rules, state.pile, self.event.play, state.sealed, state.countering)[0]

    def stronger(self, a, b, reverse):
        return compare(a, b, reverse, joker_reverses=self.state.rules.joker_reverses)

    def comparisons(self):
        """For each card spent, how it stands to each card kept, in each order that will hold."""
        orders = {self.state.pile.reverse, self.after.pile.reverse, self.after.pile.revolution}
        for reverse in orders:
            yield [
                [self.stronger(spent, kept, reverse) for spent in to_codes(self.spent)]
                for kept in to_codes(self.left)
            ]

    def splits(self, cards):
        groups = self.plays_of(self.hand & NATURALS, Pile())
        return any(group.cards & cards and group.cards & ~cards for group in groups)


def leads(state, seat):
    return state.turn == seat and not state.pile.top and not state.choices


def nobody_answers(state, seat):
    """The round once the others have had their say, or None if one of them could play."""
    while not state.over and not state.choices and state.pile.top:
        if state.turn != seat and legal_plays(state):
            return None
        state = apply(state, PASS)[0]
    return state


def goes_out_unanswered(state, seat):
    """Some run of plays takes this seat out fairly, and nobody else can play on the way."""
    while state.choices:
        if state.choices[0].least:
            return False
        state = apply(state, Move(state.choices[0].action))[0]
    lead = nobody_answers(state, seat) if state.hands[seat] else state
    if lead and not lead.hands[seat]:
        return dict(lead.out)[seat] is Reason.WENT_OUT
    plays = sorted(legal_plays(lead), key=lambda play: -play.size) if lead else []
    return any(goes_out_unanswered(apply(lead, Move.of(play))[0], seat) for play in plays)


def goes_out_if_all_pass(state, seat):
    while state.hands[seat] and state.pile.top and not state.over:
        state = apply(state, random_move(state, Random(0)) if state.choices else PASS)[0]
    return dict(state.out).get(seat) is Reason.WENT_OUT


def strength(code, reverse, rules):
    if code == "JK" and reverse and rules.joker_reverses:
        return -1
    return sum(compare(code, f"S{rank}", reverse) == "a" for rank in [*range(2, 11), *"JQKA"])


def revolution_helps(case):
    was, now, rules = case.state.pile, case.after.pile, case.state.rules
    gains = [
        strength(c, now.reverse, rules) - strength(c, was.reverse, rules)
        for c in to_codes(case.left)
    ]
    lasts = now.reverse == now.revolution != was.revolution
    return lasts and sum(gains) > 0 and sum(gain > 0 for gain in gains) > len(gains) / 2


def the_next_hint_sheds(case):
    picked = apply(case.after, hint(view_of(case.after, case.seat)).move)[0]
    return case.after.choices and picked.hands[case.seat].bit_count() < case.left.bit_count()


def few_beat_it(case):
    beaters = {c for p in case.answers_on(case.pile) for c in to_codes(p.cards)}
    return len(beaters) <= case.unseen.bit_count() / 4


def blocks(case):
    in_line = [case.after.hands[seat].bit_count() for seat in case.after.line if seat != case.seat]
    size = min((play.size for play in case.answers_on(case.pile)), default=case.event.size)
    return any(count <= 2 and (count < size or few_beat_it(case)) for count in in_line)


def locks(case):
    unlocked = case.pile._replace(suit_lock=0, number_lock=False)
    fewer = len(case.answers_on(case.pile)) < len(case.answers_on(unlocked))
    return fewer and {"suit_lock", "number_lock"} & set(case.event.effects)


def keeps_the_best(case):
    return all(any(set(row) == {"b"} for row in rows) for rows in case.comparisons())


def spends_the_weakest(case):
    return case.spent and all("a" not in row for rows in case.comparisons() for row in rows)


def would_foul(case):
    words, revolution = case.event.play.words, case.state.pile.revolution
    return case.left and judge(case.state.rules, words, revolution=revolution).foul


def only_play(case):
    return {play.cards for play in case.plays} == {case.move.cards}


CLAIMS = {
    "no_play": lambda c: not c.plays,
    "avoid_foul": lambda c: c.plays and all(c.exit_by(Move.of(p)).is_foul for p in c.plays),
    "take_the_lead": lambda c: c.state.pile_seat == c.seat and leads(c.after, c.seat),
    "pass_to_go_out": lambda c: c.exit_by(c.move) is Reason.WENT_OUT,
    "keep_together": lambda c: c.plays and all(c.splits(play.cards) for play in c.plays),
    "save_strength": lambda c: c.left == c.hand,
    "forced_foul": lambda c: c.exit_by(c.move).is_foul and only_play(c),
    "go_out": lambda c: c.exit_by(c.move) is Reason.WENT_OUT,
    "sure_finish": lambda c: goes_out_unanswered(c.after, c.seat),
    "out_if_unbeaten": lambda c: goes_out_if_all_pass(c.after, c.seat),
    "counter": lambda c: c.state.countering and c.move.action is Action.PLAY,
    "revolution": revolution_helps,
    "clear": lambda c: leads(c.after, c.seat),
    "unbeatable": lambda c: (end := nobody_answers(c.after, c.seat)) and leads(end, c.seat),
    "shed_foul": would_foul,
    "use_power": the_next_hint_sheds,
    "block": blocks,
    "lock": locks,
    "fight_for_lead": few_beat_it,
    "lead_weak": lambda c: not c.state.pile.top and spends_the_weakest(c),
    "only_play": only_play,
    "shed": keeps_the_best,
    "shed_several": lambda c: c.spent.bit_count() > 1,
    "pick_to_finish": lambda c: c.exit_by(c.move) is Reason.WENT_OUT,
    "pick_nothing": lambda c: c.after.hands == c.state.hands,
    "pick_weakest": spends_the_weakest,
    "pick_spare": lambda c: c.spent and not c.splits(c.spent),
    "take_matching": lambda c: (
        c.move.action is Action.TAKE
        and {code[1:] for code in c.event.words} & {code[1:] for code in to_codes(c.hand)}
    ),
    "bomb_theirs": lambda c: c.move.ranks and c.seat not in dict(c.event.bombed),
    "looks_good": lambda c: True,  # It claims nothing but that the move is legal.
}


# Positions for the reasons that random play seldom reaches.
RARE = [
    ("S2 | C4",),
    ("SK S4 | C2", "SK"),
    ("S5 H5 D5 C5 S3 H4 D6 C7 S9 | HK DA C2 SQ HJ D10 H7 S4 C9",),
    ("S4 H4 D3 | H6 D9 CK SJ",),
    ("SQ S6 H6 D6 | H2 D2 CK", "SQ"),
    ("SQ S2 H2 D2 JK | HA DA CK", "SQ"),
    ("S7 H7 D7 S3 H4 D5 C9 | H2 D2 CK",),
    ("S6 H6 D6 S3 | S7 H7 D7 C3 H4 D9 | H2 D2 C2 CK", "S6 H6 D6"),
    ("S8 S5 S9 | H4 D4 H6 CJ | D5 D9", "S8"),
    ("SK S5 S9 | HA HK H6 | D5 D9", "SK", "HA"),
]
RARE_RULES = {
    "queen_bomber": True,
    "house_rules": house_rules("lucky_seven", "four_stop", "ace_take"),
}


def advice_in(rounds, rng):
    """Each hint, and now and then another move, since a review may favour any."""
    rare = [Position(hands, "basic", **RARE_RULES).then(*moves) for hands, *moves in RARE]
    rare.append(Position("S7 H7 D7 S3 | H2", "uecda", **RARE_RULES).then("S7 H7 D7", "pass"))
    for state in chain((each.state for each in rare), seeded_rounds(rounds)):
        while not state.over:
            view = view_of(state, state.turn)
            move, reason = hint(view)
            yield reason, Case(state, move)
            if rng.random() < 0.3:
                move = random_move(state, rng)
                yield reason_for(view, check(state, move) or move), Case(state, move)
            state = apply(state, move)[0]


@pytest.mark.parametrize("rounds", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_every_hint_is_true_under_any_rules(rounds):
    met = set()
    for reason, case in advice_in(rounds, Random(0)):
        assert CLAIMS[reason](case), (reason, case.move, case.state)
        assert str(reason.label).startswith("Pass") == (case.move.action is Action.PASS)
        met.add(reason)
    assert met == set(Advice)
