"""Every refusal is true. Each sentence is read as a player would, and tried on the engine."""

import re
from dataclasses import replace
from functools import cached_property, lru_cache
from random import Random

import pytest

from cards.bits import CARDS, NATURALS, RANKS, indexes, to_cards
from cards.card import Rank
from config.core.errors import Refusal
from daifugo.engine import (
    PASS,
    Action,
    Move,
    Phase,
    Round,
    Shape,
    check,
    house_rule_label,
    judge,
    legal_plays,
    replay,
    rules_for,
    view_of,
)
from daifugo.engine.hands import JOKER_BITS, bits_of, read_hand, without
from daifugo.engine.plays import all_plays
from daifugo.engine.text.sentences import sentence as meaning
from tests.support.house_rules import house_rules
from tests.support.rounds import Position, random_play
from tests.support.seeded import seeded_rounds

LADDER = ["-", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "+"]
SUITS = "♠♥♦♣"


@pytest.mark.parametrize(
    ("preset", "options", "pile", "cards", "code", "sentence"),
    [
        ("basic", {}, "S5 S6 S7", "H5 H6 H7", "too_weak", "the stairs must start above 5."),
        ("basic", {"stairs_overlap": False}, "S5 S6 S7", "H6 H7 H8", "too_weak", "start above 7."),
        ("party", {}, "JK JK", "HA", "wrong_count", "does not beat two jokers. Nothing does."),
        ("federation", {}, "SK SA S2", "C4 C5 C6", "too_weak", "the stairs must start above K."),
        ("basic", {}, "SK SA S2", "C4", "wrong_shape", "Nothing can beat this pile."),
        ("basic", {}, "S2 H2", "C4", "wrong_count", "Nothing can beat this pile."),
        ("party", {}, "S2 H2", "C4", "wrong_count", "Only two jokers can beat this pile."),
        ("party", {}, "S2 JK", "C4 D4", "too_weak", "Nothing can beat this pile."),
        ("party", {"sandstorm": True}, "JK", "C4", "too_weak", "Only 3♠ or three 3s can beat"),
        ("president", {}, "S2", "C4 D4", "wrong_count", "Nothing can beat this pile."),
        ("basic", {}, "", "SA S2 S3", "not_a_play", "in stairs, 2 is not next to 3."),
    ],
)
def test_a_refusal_asks_for_nothing_that_the_deck_lacks(
    preset, options, pile, cards, code, sentence
):
    verdict = judge(rules_for(preset, options), cards, pile)
    assert verdict.code == code
    assert sentence in str(verdict.detail)


def test_a_player_with_one_joker_is_not_told_that_they_have_none():
    assert str(Position("S4 JK | H5").refusal("JK JK")) == "You hold only one joker."


class Case:
    """A refused move, or a dimmed card, and everything in the deck that could have been played."""

    def __init__(self, state, move, tried):
        self.state, self.move, self.tried = state, move, tried
        self.hand, self.pile = state.hands[state.turn], state.pile.top
        self.reverse = state.pile.reverse
        self.cards = to_cards(move.cards)
        self.shapes = state.rules.stairs, state.rules.emperor

    def answers_under(self, *house_rules):
        rules, pile = self.state.rules, self.state.pile
        return answers_in_the_deck(rules, house_rules, pile, self.state.countering)

    @property
    def answers(self):
        return self.answers_under(*self.state.rules.house_rules)

    @property
    def names(self):
        """What a sentence would call the answers."""
        plain = self.answers_under()
        return {name_of(play) if play in plain else "a house rule" for play in self.answers}

    @cached_property
    def ordinary(self):
        """The answers that are no trump, and need no house rule."""
        storm = self.state.rules.sandstorm
        return [
            play
            for play in self.answers_under()
            if play.shape is not Shape.JOKERS and not (storm and name_of(play) == "three 3s")
        ]

    def asks_for(self, meets, among=None):
        """Doing as told can work, nothing else does but a trump, and the player did not do it."""
        tried = [play for play in self.tried if among is None or among(play)]
        return (
            bool(self.ordinary)
            and all(map(meets, self.ordinary))
            and bool(tried)
            and not any(map(meets, tried))
        )

    def like_the_pile(self, play):
        return (play.shape, play.size) == (self.pile.shape, self.pile.size)

    def asks_for_shape(self, shape, size):
        return (self.pile.shape, self.pile.size) == (shape, size) and self.asks_for(
            lambda play: (play.shape, play.size) == (shape, size)
        )

    def asks_for_rank(self, meets):
        return self.asks_for(lambda play: meets(ranks_of(play)), self.like_the_pile)

    def is_tight(self, at, step):
        """The very next rank will do, so the sentence asks for no more than the rules."""
        # Stairs in a locked suit may need the very cards that are on the pile.
        locked_stairs = self.pile.shape is Shape.STAIRS and self.state.pile.suit_lock
        # So may a set of the pile's own rank.
        own_rank = [at + step] == list(ranks_of(self.pile))
        reached = any(at + step in ranks_of(play) for play in self.ordinary)
        return locked_stairs or own_rank or reached

    def makes_no_play(self):
        return not any(
            play.cards == self.move.cards for play in all_plays(self.state.rules, self.hand)
        )


@lru_cache(maxsize=8)
def answers_in_the_deck(rules, house_rules, pile, countering):
    deck = without(NATURALS | JOKER_BITS[rules.jokers], pile.top.cards)
    rules = replace(rules, house_rules=house_rules)
    return set(legal_plays(Round(rules, (deck,), line=(0,), pile=pile, countering=countering)))


def ranks_of(play):
    return range(play.low + 1, play.high + 2)  # as places on LADDER


def name_of(play):
    if play.shape is Shape.JOKERS:
        return ("a joker", "two jokers")[play.size - 1]
    if play.count_of(Rank.THREE) == play.size == 3:
        return "three 3s"
    return "3♠" if play.cards == read_hand("S3") else None


def above(case, rank, or_equal=False):
    at = LADDER.index(rank) - or_equal
    return not case.reverse and case.asks_for_rank(lambda r: min(r) > at) and case.is_tight(at, 1)


def below(case, rank, or_equal=False):
    at = LADDER.index(rank) + or_equal
    return case.reverse and case.asks_for_rank(lambda r: max(r) < at) and case.is_tight(at, -1)


def next_rank(case, rank):
    at = LADDER.index(rank)
    return case.state.pile.number_lock and case.asks_for_rank(lambda r: list(r) == [at])


def locked_suits(case, suits, partly=False):
    wanted = sum(1 << SUITS.index(suit) for suit in suits)

    def meets(play):
        more_allowed = partly or is_emperor(play)
        return play.suits & wanted == wanted if more_allowed else play.suits == wanted

    wrong_suits = [play for play in case.tried if case.like_the_pile(play) and not meets(play)]
    return wrong_suits and case.ordinary and all(map(meets, case.ordinary))


def is_emperor(play):
    return play.shape is Shape.STAIRS and play.suits.bit_count() == len(SUITS)


def must_open(case, card):
    def holds_it(cards):
        return card in map(str, to_cards(cards))

    plays = [play.cards for play in legal_plays(case.state)]
    return plays and all(map(holds_it, plays)) and not holds_it(case.move.cards)


def only_counters(case):
    everyone_passed = replay(case.state, [PASS] * len(case.state.line))[0]
    return (everyone_passed.over or not everyone_passed.pile.top) and not case.answers_under()


def takes_only(case, cards):
    offered = {str(card) for card in to_cards(case.state.choices[0].cards)}
    return offered == set(cards.split()) and not offered >= set(map(str, case.cards))


def stronger_stairs(case):
    lows = {play.low for play in case.ordinary}
    return lows and not any(p.low in lows for p in case.tried if case.like_the_pile(p))


def picked(case):
    return len(case.cards) + len(case.move.ranks)


def sizes_allowed(case):
    choice = case.state.choices[0]
    return range(choice.least, choice.most + 1)


def but_for(case, **lifted):
    """The cards make no play, and would with that limit lifted."""
    freer = all_plays(replace(case.state.rules, **lifted), case.hand)
    return case.makes_no_play() and any(play.cards == case.move.cards for play in freer)


FREE_STAIRS = {"stairs_jokers": "any", "stairs_without_twos": False}
CLAIMS = {
    r"A single card is on the pile: play one card\.": lambda c: c.asks_for_shape("set", 1),
    r"A pair is on the pile: play two cards\.": lambda c: c.asks_for_shape("set", 2),
    r"A set is on the pile: play (\d) cards of one rank\.": (
        lambda c, size: c.asks_for_shape("set", int(size))
    ),
    r"Stairs are on the pile: play (\d+) cards in a row of one suit\.": (
        lambda c, size: (
            c.asks_for_shape("stairs", int(size)) and not any(map(is_emperor, c.ordinary))
        )
    ),
    r"Stairs are on the pile: play four cards in a row, of one suit or one of each\.": (
        lambda c: c.asks_for_shape("stairs", 4) and c.state.rules.stairs and c.state.rules.emperor
    ),
    r"An emperor is on the pile: play four cards in a row, one of each suit\.": (
        lambda c: c.asks_for(is_emperor) and is_emperor(c.pile)
    ),
    r"This pile is about to clear: only a counter can go on it\.": only_counters,
    r"Too weak: play (\w+) or higher\.": lambda c, rank: above(c, rank, or_equal=True),
    r"Too weak: the order is reversed, so play (\w+) or lower\.": (
        lambda c, rank: below(c, rank, or_equal=True)
    ),
    r"Too weak: play higher than (\w+)\.": lambda c, r: c.pile.shape == "set" and above(c, r),
    r"Too weak: the order is reversed, so play lower than (\w+)\.": (
        lambda c, rank: c.pile.shape == "set" and below(c, rank)
    ),
    r"Too weak: the stairs must start above (\w+)\.": above,
    r"Too weak: the order is reversed, so the stairs must stay below (\w+)\.": below,
    r"Too weak: play stronger stairs\.": stronger_stairs,
    r"The suits are locked: play (.+)\.": locked_suits,
    r"The suits are partly locked: the play must hold (.+)\.": (
        lambda c, suits: locked_suits(c, suits, partly=True)
    ),
    r"The numbers are locked: the next rank is (\w+)\.": next_rank,
    r"Only (.+) can beat this pile\.": lambda c, names: c.names == set(re.split(", | or ", names)),
    r"Nothing can beat this pile\.": lambda c: not c.answers,
    r"That does not beat (a joker|two jokers)\. Nothing does\.": (
        lambda c, name: name_of(c.pile) == name and not c.answers
    ),
    r".+ is not a play: a play is cards of one rank\.": (
        lambda c: c.makes_no_play() and c.shapes == (False, False)
    ),
    r".+ is not a play: a play is one rank, or four in a row with one of each suit .*": (
        lambda c: c.makes_no_play() and c.shapes == (False, True)
    ),
    r".+ is not a play: a play is one rank, three or more in a row of one suit, or four .*": (
        lambda c: c.makes_no_play() and c.shapes == (True, True)
    ),
    r".+ is not a play: a play is one rank, or three or more in a row of one suit\.": (
        lambda c: c.makes_no_play() and c.shapes == (True, False)
    ),
    r".+ is not a play: in stairs, 2 is not next to 3\.": (
        lambda c: c.makes_no_play() and {"2", "3"} <= {card.code[1:] for card in c.cards}
    ),
    r".+ is not a play: a set holds at most four cards\.": lambda c: but_for(c, max_set=0),
    r".+ is not a play: stairs may hold no joker\.": lambda c: (
        but_for(c, **FREE_STAIRS) and c.state.rules.stairs_jokers == "none"
    ),
    r".+ is not a play: a joker may not be at either end of stairs\.": (
        lambda c: but_for(c, **FREE_STAIRS) and c.state.rules.stairs_jokers == "inside"
    ),
    r".+ is not a play: stairs may hold no 2\.": lambda c: but_for(c, stairs_without_twos=False),
    r"The rank was matched: play (\w+) again, or pass\.": (
        lambda c, rank: c.state.can_pass and c.asks_for(lambda play: LADDER[play.low + 1] == rank)
    ),
    r"Too weak: the order is reversed, so jokers alone are the weakest play\.": (
        lambda c: (
            c.reverse
            and c.state.rules.joker_reverses
            and any(p.shape is Shape.JOKERS for p in c.tried)
        )
    ),
    r"Choose at least one card to play\.": lambda c: not c.cards,
    r"You do not hold (.+)\.": (
        lambda c, cards: not set(cards.split()) & set(map(str, to_cards(c.hand)))
    ),
    r"You hold only one joker\.": lambda c: sum(card.is_joker for card in to_cards(c.hand)) == 1,
    r"You lead, so you cannot pass: play anything\.": (
        lambda c: not c.pile and set(legal_plays(c.state)) == set(all_plays(c.state.rules, c.hand))
    ),
    r"The round’s first play must hold (.+)\.": must_open,
    r"You can take only from (.+)\.": takes_only,
    r"(Give|Discard) exactly (\d+) cards?\.": (
        lambda c, verb, n: (
            verb.lower() == c.move.action and list(sizes_allowed(c)) == [int(n)] != [picked(c)]
        )
    ),
    r"Name at most (\d+) ranks?\.": lambda c, n: sizes_allowed(c)[-1] == int(n) < picked(c),
    r"Choose at most (\d+) cards?\.": lambda c, n: sizes_allowed(c)[-1] == int(n) < picked(c),
}


REVOLUTION = ("S4 H4 D4 C4", "pass")
RARE = [
    ({}, "SA S2 S3 | H5"),
    ({}, "S5 S6 S7 D4 | H5 H6 H7", "S5 S6 S7"),
    ({}, "S3 S4 JK D4 | H3 H4 JK", "JK=S- S3 S4"),
    ({}, "JK JK D4 | H5", "JK JK"),
    ({}, "S4 H4 D4 C4 S5 S6 S7 D3 | H9 H10 HJ", *REVOLUTION, "S5 S6 S7"),
    ({}, "S4 H4 D4 C4 S5 H5 D5 D3 | H9 D9 C9 CK", *REVOLUTION, "S5 H5 D5"),
    ({"equal_rank": "yes"}, "S4 H4 D4 C4 S5 D3 | H9", *REVOLUTION, "S5"),
    ({"partial_lock": True}, "S4 H4 DK CK | H9 D9 C3", "S4 H4", "H9 D9"),
    ({"emperor": True}, "S9 H10 DJ CQ D3 | H9 D5", "S9 H10 DJ CQ"),
    ({"emperor": True, "stairs": False}, "S9 H10 DJ CQ D3 | H9 D5", "S9 H10 DJ CQ"),
    ({"first_lead": "diamond_three", "lead_holds_card": True}, "D3 S5 | H5"),
    ({"house_rules": house_rules("four_stop")}, "S8 S5 | H4 H9", "S8"),
    ({"house_rules": house_rules("ace_take")}, "S8 S5 | HA H9", "S5", "HA"),
    ({"queen_bomber": True}, "SQ S5 | H4", "SQ"),
    ({"equal_rank": "match"}, "S7 S3 | H7 H3 | D9 C3", "S7", "H7"),
    ({"joker_reverses": True}, "S4 H4 D4 C4 S9 D3 | JK H10", *REVOLUTION, "S9"),
    ({"max_set": 4}, "S7 H7 D7 C7 JK | H3"),
    ({"stairs_jokers": "none"}, "S4 JK S6 | H3"),
    ({"stairs_jokers": "inside"}, "S4 S5 JK | H3"),
    ({"stairs_without_twos": True}, "SK SA S2 | H3"),
]


def moves_to_try(state, own, rng):
    hand = list(indexes(state.hands[state.turn]))
    jumbles = [bits_of(rng.sample(hand, min(len(hand), size))) for size in range(4)]
    if state.phase is Phase.BOMB:
        return [Move(Action.BOMB, ranks=tuple(rng.sample(RANKS, size))) for size in range(4)]
    if state.phase is Phase.PLAY:
        strays = [1 << rng.randrange(52), JOKER_BITS[2], state.hands[state.turn]]
        plays = map(Move.of, rng.sample(own, min(len(own), 10)))
        return [PASS, *plays, *(Move(Action.PLAY, cards) for cards in jumbles + strays)]
    return [Move(state.choices[0].action, cards) for cards in jumbles]


def refusals_in(state, rng):
    """Sentences, each with its case: those of moves made at random, and the dimmed cards'."""
    own = all_plays(state.rules, state.hands[state.turn])
    for move in moves_to_try(state, own, rng):
        try:
            check(state, move)
        except Refusal as refusal:
            tried = [
                p for p in own if p.cards == move.cards and move.stand_ins in ((), p.stand_ins)
            ]
            yield str(refusal), Case(state, move, tried)
    for card, why in view_of(state, state.turn).blocked.items():
        bit = 1 << CARDS.index(card)
        yield str(why), Case(state, Move(Action.PLAY, bit), [p for p in own if p.cards & bit])


def positions(rounds, rng):
    """A few that random play seldom reaches, then the first answer to each play of some rounds."""
    for options, hands, *moves in RARE:
        yield Position(hands, "federation", **options).then(*moves).state
    for start in seeded_rounds(rounds):
        for state, _, _ in random_play(start, rng):
            if not state.passes:
                yield state


def without_quotes(refusal, case):
    """A refusal may end by quoting house rules. Each must let something go on this pile."""
    sentence, *quotes = refusal.partition(" See the rules for ")[0].split(" “")
    for quote in quotes:
        rules = case.state.rules
        quoted = [
            rule
            for rule in rules.house_rules
            if quote == f"{house_rule_label(rule.name)}”: {meaning(rule, rules)}"
        ]
        assert case.answers_under(*quoted) > case.answers_under(), (refusal, case.state.pile)
    return sentence


@pytest.mark.parametrize("rounds", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_every_refusal_is_true_under_any_rules(rounds):
    met, rng = set(), Random(0)
    for state in positions(rounds, rng):
        for refusal, case in refusals_in(state, rng):
            sentence = without_quotes(refusal, case)
            claim = next((claim for claim in CLAIMS if re.fullmatch(claim, sentence)), None)
            assert claim, sentence
            said = re.fullmatch(claim, sentence).groups()
            assert CLAIMS[claim](case, *said), (sentence, case.move, state.pile, state.rules)
            met.add(claim)
    assert met == set(CLAIMS)


def test_a_refusal_counts_the_house_rules_that_it_does_not_quote():
    beats = [
        {"name": f"Rule {rank}", "when": {"rank": rank}, "on": {"rank": "JK"}, "beats": True}
        for rank in "4567"
    ]
    verdict = judge(rules_for("basic", {"house_rules": beats}), "S9", "JK")
    assert str(verdict.detail).count("“Rule ") == 2
    assert str(verdict.detail).endswith(" See the rules for 2 more like these.")
