from contextlib import suppress
from random import Random

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from config.core.errors import Refusal
from katas.poker.entries import read_line
from katas.poker.judge import Entry, deal, judge
from katas.poker.lines import judge_lines
from tests.katas.exercism import exercism_cases
from tests.support.needs import outside_data


def judged(line):
    return judge(read_line(line))


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH", "White wins. - with high card: A"),
        ("Black: 2H 4S 4C 2D 4H  White: 2S 8S AS QS 3S", "Black wins. - with full house"),
        ("Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C KH", "Black wins. - with high card: 9"),
        ("Black: 2H 3D 5S 9C KD  White: 2D 3H 5C 9S KH", "Tie."),
        ("4H 4S TH 3C 2D 4C 4D 9S 8D 7C", "Black wins. - with pair: 10"),
        ("AS 2H 3D 4C 5S 2S 3H 4D 5C 6S", "White wins. - with straight: 6"),
        ("A: 2S 4H B: 9S 9H C: 8S 8H", "B wins. - with pair: 9"),
        ("A: 9D 9C B: 9S 9H C: 8S 2H", "A and B tie. - with pair"),
        ("2S 4S 6S 8S TS", "hand: flush, cards: '2♠', '4♠', '6♠', '8♠' and '10♠'"),
    ],
)
def test_verdicts(line, verdict):
    assert judged(line).verdict == verdict


def test_two_card_reports():
    assert judged("A♦︎ K♥️").report == ["hand: straight, cards: 'A♦' and 'K♥'"]
    assert judged("6C 7D AH JD").report == [
        "cards1 hand: straight, cards: '6♣' and '7♦', judge: win",
        "cards2 hand: high card, cards: 'A♥' and 'J♦', judge: lose",
    ]
    assert judged("Aki: 6C 7D Ben: 6H 7S").report == [
        "Aki hand: straight, cards: '6♣' and '7♦', judge: draw",
        "Ben hand: straight, cards: '6♥' and '7♠', judge: draw",
    ]


def test_japanese_joins_the_cards_with_to():
    with translation.override("ja"):
        assert judged("AD KH").verdict == "hand: straight, cards: 'A♦' と 'K♥'"


def test_the_deciding_cards_are_the_winners():
    assert list(map(str, judged("9S 9H 8S 8H").deciding_cards)) == ["9♠", "9♥"]
    assert judged("9S 9H 8S 2H").deciding_cards == []


def test_a_card_in_two_hands_is_judged_with_a_warning():
    judgement = judged("AS KS AS AH")
    assert judgement.winners == [0]
    assert judgement.warnings == ["A♠ is in more than one hand: one deck could not deal this."]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Mary Ann: AS KS Jo Smith Jr.: 2H 3H", ["Mary Ann", "Jo Smith Jr."]),
        ("AS: AH KH KC: 2H 3H", ["AS", "KC"]),
        ("Aki: AS KS  KC Jones: 2H 3H", ["Aki", "KC Jones"]),
        ("あき：Ｓ１０、ＳＪ　べん：♡２、♡３", ["あき", "べん"]),
        ("black:\tas\tks\tWHITE:\t2h\t3h", ["Black", "White"]),
        ("Aki: AS,KS; Ben: 2H,3H;", ["Aki", "Ben"]),
        ("\x1b[2JAki: AS KS", ["\ufffd[2JAki"]),
    ],
)
def test_any_names_may_stand_before_the_colons(line, names):
    assert [hand.name for hand in judged(line).hands] == names


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Black: 2H 3D 5S 9C White: 2C 3H 4S 8C AH", "Black: .* has 4 cards"),
        ("Black: 2H 3D 5S 9C KD QD White: 2C 3H 4S 8C AH", "Black: .* has 6 cards"),
        ("Black: 2H 3D 5S 9C KD White: 2C 3H 4S 8C", "White: .* has 4 cards"),
        ("Black: 2H 3D 5X 9C KD White: 2C 3H 4S 8C AH", "Black: “5X” is not a card"),
        ("Black: 2H 3D 5S 9C KD White: 2C 3H", "cannot be compared"),
        ("2H 3D 5S", "Found 3 cards"),
        ("hello", "“hello” is not a card"),
        ("A: AS KS " * 11, "1 to 10 hands, not 11"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(Refusal, match=cause):
        judged(line)


def test_a_bad_line_is_numbered_and_hides_no_other():
    first, bad, last = judge_lines("AS KS\r\n\r\nAS AS\r\n2S 2H\r\n")
    assert str(bad.refusal) == "Line 3: Hand 1: A♠ is in the hand twice."
    assert (first.number, first.judgement.hands[0].category) == (1, "straight flush")
    assert (last.number, last.judgement.hands[0].category) == (4, "pair")


def test_a_deal_comes_from_one_deck():
    hands = judge(deal(5, 10, Random(1))).hands
    assert len({card for hand in hands for card in hand.cards}) == 50


PIECES = st.sampled_from(["AS ", "2h ", "10♦", "JK", ":", " ", "  ", ",", "\n", "Aki", "%s"])


@given(st.text() | st.lists(PIECES).map("".join))
def test_no_text_raises_anything_but_a_refusal(text):
    with suppress(Refusal):
        for line in judge_lines(text):
            assert line.judgement.report if line.judgement else str(line.refusal).startswith("Line")


def test_the_first_hand_wins_376_of_eulers_deals():
    lines = list(judge_lines(outside_data("euler54-poker.txt").read_text()))
    assert len(lines) == 1000
    assert sum(line.judgement.winners == [0] for line in lines) == 376


def test_exercisms_cases():
    cases = exercism_cases("poker")
    assert len(cases) == 37
    for case in cases:
        hands = case["input"]["hands"]
        winners = judge([Entry("", hand) for hand in hands]).winners
        assert [hands[index] for index in winners] == case["expected"], case["description"]
