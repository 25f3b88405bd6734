"""What makes a play, and what beats what."""

import pytest

from config.core.errors import Refusal
from daifugo.engine import Rules, compare, judge, rules_for

STAIRS = {"stairs": True, "stairs_overlap": True}


def reading(cards, pile="", *, table=None, **options):
    """The reading that the cards take, or the code of their refusal."""
    verdict = judge(Rules(**options), cards, pile, **table or {})
    return " ".join(verdict.reading.words) if verdict.legal else verdict.code


def test_ranks_run_from_three_up_to_two_and_then_the_joker():
    ladder = ["C3", "C4", "C5", "C6", "C7", "C8", "C9", "C10", "CJ", "CQ", "CK", "CA", "C2", "JK"]
    for at, weaker in enumerate(ladder):
        for stronger in ladder[at + 1 :]:
            assert reading(stronger, weaker) == stronger
            assert reading(weaker, stronger) == "too_weak"


def test_suits_never_rank():
    assert reading("S9", "C9") == reading("C9", "S9") == "too_weak"


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("H7 S7", "S7 H7"),
        ("S7 H8", "not_a_play"),
        ("", "no_cards"),
        ("H7 JK", "H7 JK=S7"),
        ("S7 JK JK", "S7 JK=H7 JK=D7"),
        ("S7 JK=C7", "S7 JK=C7"),
        ("S7 JK=S7", "bad_reading"),
        ("S7 JK=H8", "bad_reading"),
        ("S7 JK=H7 JK=H7", "bad_reading"),
        ("S7 H7 D7 JK JK", "S7 H7 D7 JK=C7 JK"),
        ("S7 H7 D7 C7 JK JK", "S7 H7 D7 C7 JK JK"),
        ("JK=S7", "bad_reading"),
        ("JK JK", "JK JK"),
    ],
)
def test_a_set_is_one_rank_and_a_joker_takes_a_suit_that_it_lacks(cards, expected):
    assert reading(cards) == expected


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("S5 S3 S4", "S3 S4 S5"),
        ("HK HA H2", "HK HA H2"),
        ("HA H2 H3", "not_a_play"),
        ("S3 S4", "not_a_play"),
        ("S3 S4 H5", "not_a_play"),
        ("S3 S4 S6", "not_a_play"),
        ("S4 JK S6", "S4 JK=S5 S6"),
        ("S4 S5 JK=S3", "JK=S3 S4 S5"),
        ("S5 JK JK", "S5 JK=H5 JK=D5"),
        ("S5 JK=S4 JK", "JK=S4 S5 JK=S6"),
        ("SA S2 JK", "JK=SK SA S2"),
        ("SA S2 JK=S+", "bad_reading"),
    ],
)
def test_stairs_are_three_or_more_in_a_row_of_one_suit(cards, expected):
    assert reading(cards, **STAIRS) == expected


def test_stairs_are_no_play_when_off():
    assert reading("S3 S4 S5") == "not_a_play"


def test_the_default_reading_is_the_first_that_is_legal():
    assert reading("S5 JK JK", "H3 H4 H5", **STAIRS) == "S5 JK=S6 JK=S7"
    assert reading("S9 JK", "S4 C4", table={"locks": {"suits": ["S", "C"]}}) == "S9 JK=C9"


def test_joker_beyond_ends_allows_one_step_past_either_end():
    beyond = {**STAIRS, "joker_beyond_ends": True}
    assert reading("SA S2 JK", "HK HA H2", **beyond) == "SA S2 JK=S+"
    assert reading("SA S2 JK", "HK HA H2", **STAIRS) == "too_weak"
    assert reading("S3 S4 JK", table={"revolution": True}, **beyond) == "JK=S- S3 S4"
    assert reading("S2 JK=S+ JK", **beyond) == "JK=SA S2 JK=S+"


def test_without_stairs_overlap_every_card_must_be_stronger():
    assert reading("H4 H5 H6", "S3 S4 S5", **STAIRS) == "H4 H5 H6"
    assert reading("H5 H6 H7", "S3 S4 S5", stairs=True) == "too_weak"
    assert reading("H6 H7 H8", "S3 S4 S5", stairs=True) == "H6 H7 H8"
    assert reading("H4 H5 H6", "S6 S7 S8", table={"revolution": True}, stairs=True) == "too_weak"


@pytest.mark.parametrize(
    ("revolution", "jack_back", "expected"),
    [
        (False, False, "too_weak"),
        (True, False, "S4"),
        (False, True, "S4"),
        (True, True, "too_weak"),
    ],
)
def test_exactly_one_of_revolution_and_jack_back_reverses(revolution, jack_back, expected):
    assert reading("S4", "H9", table={"revolution": revolution, "jack_back": jack_back}) == expected


def test_jokers_alone_win_under_any_order_and_lock_and_have_no_effect():
    table = {"revolution": True, "locks": {"suits": ["H"], "number": True}}
    assert reading("JK", "H3", table=table) == "JK"
    assert reading("JK JK", "H3 S3", table=table) == "JK JK"
    assert reading("JK", "JK") == "too_weak"
    assert judge(rules_for("party"), "JK", "H7").effects == ()


@pytest.mark.parametrize(
    ("cards", "pile", "table", "code", "sentence"),
    [
        ("S9", "S4 H4", {}, "wrong_count", "A pair is on the pile: play two cards."),
        ("S9 H9", "S4", {}, "wrong_count", "A single card is on the pile: play one card."),
        ("S7 S8 S9", "S4 H4 D4", {}, "wrong_shape", "A set is on the pile: play 3 cards of one"),
        ("S9 H9 D9", "S4 S5 S6", {}, "wrong_shape", "Stairs are on the pile: play 3 cards in a"),
        ("S9", "HK", {}, "too_weak", "Too weak: play higher than K."),
        (
            "SK",
            "H9",
            {"revolution": True},
            "too_weak",
            "the order is reversed, so play lower than 9",
        ),
        ("SK", "H2", {}, "too_weak", "Only a joker can beat this pile."),
        ("S2", "JK", {}, "too_weak", "Only 3♠ can beat this pile."),
        ("S9", "H4", {"locks": {"suits": ["H"]}}, "suit_locked", "The suits are locked: play ♥."),
        ("S9", "H4", {"locks": {"number": True}}, "number_locked", "the next rank is 5."),
    ],
)
def test_a_refusal_says_why(cards, pile, table, code, sentence):
    verdict = judge(rules_for("party"), cards, pile, **table)
    assert (verdict.legal, verdict.code) == (False, code)
    assert sentence in str(verdict.detail)


def test_a_verdict_tells_the_reading_the_effects_and_the_foul():
    assert judge(rules_for("party"), "8♠ joker", "S4 H4").to_json() == {
        "legal": True,
        "code": None,
        "detail": None,
        "reading": ["S8", "JK=H8"],
        "effects": ["eight_cut"],
        "foul": True,
    }


@pytest.mark.parametrize(
    ("arguments", "field", "code"),
    [
        ({"cards": "S99"}, "cards", "unreadable_card"),
        ({"cards": "S4 S4"}, "cards", "duplicate_card"),
        ({"cards": "S4", "pile": "S5 H9"}, "pile", "not_a_play"),
        ({"cards": "S4", "locks": {"suits": ["X"]}}, "locks", "unreadable_suit"),
    ],
)
def test_the_judge_names_the_input_that_it_cannot_use(arguments, field, code):
    with pytest.raises(Refusal) as caught:
        judge(Rules(), **arguments)
    assert (caught.value.field, caught.value.code) == (field, code)


@pytest.mark.parametrize(
    ("a", "b", "usually", "in_revolution"),
    [
        ("S2", "HA", "a", "b"),
        ("S9", "H9", "equal", "equal"),
        ("S3", "JK", "b", "b"),
        ("JK", "JK", "equal", "equal"),
        ("JK JK", "S3 H3", "a", "a"),
        ("S4 S5 S6", "H3 H4 H5", "a", "b"),
        ("SA S2 JK", "HK HA H2", "equal", "equal"),
        ("SA S2 JK=S+", "HK HA H2", "a", "b"),
        ("S4", "S5 H5", None, None),
        ("S4 S5 S6", "S9 H9 D9", None, None),
    ],
)
def test_compare(a, b, usually, in_revolution):
    assert (compare(a, b), compare(a, b, revolution=True)) == (usually, in_revolution)


@pytest.mark.parametrize("revolution", [False, True])
@pytest.mark.parametrize(("jokers", "other"), [("JK", "S2"), ("JK", "H3"), ("JK JK", "S9 H9")])
def test_compare_agrees_with_the_judge_where_jokers_reverse(jokers, other, revolution):
    rules = Rules(jokers=2, revolution=True, joker_reverses=True)
    for a, b in ((jokers, other), (other, jokers)):
        beats = judge(rules, a, pile=b, revolution=revolution).legal
        assert compare(a, b, revolution, joker_reverses=True) == ("a" if beats else "b")
    assert compare(jokers, jokers, revolution, joker_reverses=True) == "equal"
