from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from cards.templatetags.cards import spoken, written
from config.core.errors import Refusal
from katas.poker.judge import Entry, deal, judge
from katas.poker.lines import PATIENCE, judge_lines
from tests.support.clients import Visitor
from tests.support.timing import at_once

BLACK, WHITE = "2H 3D 5S 9C KD", "2C 3H 4S 8C AH"
ROW = f"{BLACK},{WHITE}"


def hands(text):
    [line] = judge_lines(text)
    assert line.refusal is None
    return line.judgement.hands


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"AH KH{mark}QS QC{mark}2D 7C"
            for mark in (",", "、", "\t", "|", ";", " / ", "；", "  ")
        ),
        *(f"AH KH{mark}QS QC{mark}2D 7C" for mark in (" vs ", " VS. ", " v ", "対", " and ")),
        *(f"AH{mark}KH | QS{mark}QC | 2D{mark}7C" for mark in (", ", "\t", "/", "-")),
        "AH,KH QS,QC 2D,7C",
        "AhKh QsQc 2d7c",
        "1\thearts\t13\thearts | QS QC | 2D 7C",
        "[Ah, Kh] [Qs, Qc] [2d, 7c]",
        "(AH KH)(QS QC)(2D 7C)",
        '"AH,KH","QS,QC","2D,7C",,',
        '[["AH", "KH"], ["QS", "QC"], ["2D", "7C"]]',
        "AH KH, QS QC vs 2D 7C",
        "| AH KH | QS QC | 2D 7C |",
        "AH KH | QS QC | 2D 7C  # note: a bad beat",
        "ace of hearts, king of hearts; スペードの12 クラブのQ; 方块2梅花7",
    ],
)
def test_the_grouping_decides(line):
    assert [hand.codes for hand in hands(line)] == [["HA", "HK"], ["SQ", "CQ"], ["D2", "C7"]]


@pytest.mark.parametrize("mark", [",", ", ", "\t", ";", "|", '","', "  "])
def test_a_mark_after_every_card_groups_nothing(mark):
    assert [len(hand.cards) for hand in hands(f"{BLACK} {WHITE}".replace(" ", mark))] == [5, 5]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2H 3D 5S 9C | KD 2C 3H 4S 8C AH", "Black: .* has 4 cards"),
        (f"{BLACK} vs AH KH", "cannot be compared"),
        ("AH KH QS QC 2D 7C", "Found 6 cards"),
        ("AH KH, QS QX", "White: “QX” is not a card"),
        ("Aki: AS,KS,QS Ben: 2H,3H", "Aki: .* has 3 cards"),
        ("AS 大王", "without jokers"),
        ("AS " * 100, "too many words"),
        ("AS " * 1000, "at most 2000 characters"),
    ],
)
def test_a_grouping_that_makes_no_hands_is_refused(line, cause):
    [judged] = judge_lines(line)
    with pytest.raises(Refusal, match=cause) as refused:
        raise judged.refusal
    assert "JK" not in str(refused.value)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        *(
            (f"Aki: AS KS{mark}Ben: 2H 3H", ["Aki", "Ben"])
            for mark in (" vs ", " vs. ", "|", ";", " / ", ",", "\t", " and ", " 対 ")
        ),
        ('"Aki: AS KS","Ben: 2H 3H"', ["Aki", "Ben"]),
        ('{"Aki": ["AS", "KS"], "Ben": ["2H", "3H"]}', ["Aki", "Ben"]),
        ("[Aki: AsKs] [Ben: 2h3h]", ["Aki", "Ben"]),
        ("V Smith: AS KS v V Jones: 2H 3H", ["V Smith", "V Jones"]),
        ("Aki: AS KS | KC Jones: 2H 3H", ["Aki", "KC Jones"]),
        ("Aki: Ace of Spades, King of Spades The Rock: 2H 3H", ["Aki", "The Rock"]),
        ("张三：♠A，♠K；王 五：♥2，♥3", ["张三", "王 五"]),
        ("対馬: AS KS 和田: 2H 3H 和: 4H 5H", ["対馬", "和田", "和"]),
        ("#1: AS KS (Ben) O'Neil: 2H 3H Team #3: 4H 5H", ["#1", "(Ben) O'Neil", "Team #3"]),
    ],
)
def test_names_are_parted_from_the_hand_before(line, names):
    assert [(hand.name, len(hand.cards)) for hand in hands(line)] == [(name, 2) for name in names]


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        (f"Black,White\n{ROW}", "White"),
        (f"White,Black\n{ROW}", "Black"),
        (f'"Aki","Ben"\r\n{ROW}\r\n"Aki","Ben"\r\n', "Ben"),
        (f"hand1,hand2\n{ROW}", "White"),
        (f"Black White\n{BLACK} {WHITE}", "White"),
        (f"Friday\n\n,\nPlayer 1,Player 2\n{ROW}\n,\n", "White"),
        (f"No.\t黒\t白\tWinner\n1\t{BLACK}\t{WHITE}\t白", "白"),
        (f"Name,Cards,Name,Cards,Remarks\nAki,{BLACK},Ben,{WHITE},checked", "Ben"),
        (f"```\n{ROW}\n```", "White"),
        (f",Aki,Ben,Cy\n0,{BLACK},,{WHITE}", "Cy"),
        (f"| Aki | Ben |\n|---|---|\n| {BLACK} | {WHITE} |", "Ben"),
        (f"# AS KS\n  // and so on\n{ROW}\nWhite wins. - with high card: A", "White"),
    ],
)
def test_headers_and_comments_are_not_bad_lines(text, winner):
    assert [hand.name for hand in hands(text) if hand.outcome == "win"] == [winner]


@pytest.mark.parametrize(
    ("line", "winner"),
    [
        *((f"{label}{BLACK} {WHITE}", "White") for label in ("1. ", "12) ", "(3) ", "1: ", "1\t")),
        *((f"{label}{ROW}", "White") for label in ("1,", "Game 1: ", "Round 2,", "１．")),
        *(
            (f"{label}Aki: {BLACK} Ben: {WHITE}", "Ben")
            for label in ("1) ", "1. ", "1,", "Input: ", "Game #1: ")
        ),
        (f"Black {BLACK} White {WHITE}", "White"),
        (f"white = {BLACK}, black={WHITE}", "Black"),
        (f"Aki,{BLACK},Ben Lee,{WHITE}", "Ben Lee"),
        (f"7,Aki,{BLACK},Ben,{WHITE}", "Ben"),
        (f"黒 {BLACK} vs 白 {WHITE}", "白"),
        (f"{BLACK} {WHITE} => Black wins", "White"),
        (f"Aki: {BLACK} Ben: {WHITE} -> Ben wins. - with high card: Ace", "Ben"),
        (f"Idx,White,Black\n1,{ROW}", "Black"),
        (f"1: {BLACK} 2: {WHITE}", "2"),
        (f"Game 1: {BLACK} Game 2: {WHITE}", "Game 2"),
    ],
)
def test_a_row_may_be_labelled_and_names_need_no_colon(line, winner):
    black, white = hands(line)
    assert [" ".join(hand.codes) for hand in (black, white)] == ["H2 D3 S5 C9 DK", "C2 H3 S4 C8 HA"]
    assert (white.name, white.outcome) == (winner, "win")
    assert black.name in ("Black", "White", "Aki", "黒", "1", "Game 1")


def test_a_label_before_one_hand_is_its_name():
    assert [hand.name for hand in hands(f"Game 1: {BLACK}")] == ["Game 1"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("10,AH,KH,QS,QC", "“10” is not a card"),
        ("Aki: AH KH QS QC", "has 4 cards"),
        ("Aki: Ben: AH KH", "Aki: "),
        ("AX KH, QS QX, 2D 7C", "“AX” is not a card"),
        ("AH KH => QS QC wins", "is not a card"),
        (f"Black 2H 3X 5S 9C KD White {WHITE}", "Black: “3X” is not a card"),
    ],
)
def test_a_slip_is_not_taken_for_a_label_or_a_name(line, cause):
    [judged] = judge_lines(line)
    assert cause in str(judged.refusal)


def outcomes(text):
    return [
        (line.number, line.refusal.code if line.refusal else line.judgement.verdict.split()[0])
        for line in judge_lines(text)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("H1,H2\nAH KH,QS QC", [(2, "Black")]),
        (f"Friday\nS1,C1,S2,C2,S3,C3,S4,C4,S5,C5\n{BLACK} {WHITE}", [(3, "White")]),
        ("S1,C1,S2,C2,S3,C3,S4,C4,S5,C5\n1,10,1,11,1,13,1,12,1,1", [(2, "unreadable_card")]),
        ("c1\tc2\tc3\tc4\nAH\tKH\tQS\tQC", [(2, "Black")]),
        ("H1,H2\nS5,S9", [(1, "header_or_cards"), (2, "hand:")]),
        ("H1,H2", [(1, "hand:")]),
        ("H1,S1\nH1,H2", [(1, "hand:"), (2, "hand:")]),
    ],
)
def test_numbered_columns_are_not_judged_as_cards(text, expected):
    assert outcomes(text) == expected


@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        ("Carl,Dee", [(4, "Dee")]),
        (f"Carl;Dee\n{BLACK};{WHITE}\nAki,Ben", [(4, "Dee"), (6, "Ben")]),
        ("Hand 1,Hand 2", [(4, "White")]),
        *((bad, [(3, "unreadable_card"), (4, "Ben")]) for bad in ("fold,fold", "2X 3X,4X 5X")),
    ],
)
def test_a_later_header_names_the_rows_below_it(middle, expected):
    assert outcomes(f"Aki,Ben\n{ROW}\n{middle}\n{ROW}") == [(2, "Ben"), *expected]


@pytest.mark.parametrize("first", ["ZZ YY", "AS,ZZ", "Aki: xx, Ben: yy", "oops"])
def test_a_bad_first_line_is_no_header(first):
    bad, good = judge_lines(f"\n# Friday\n{first}\n\n{ROW}")
    assert (bad.number, bad.judgement, good.number, good.refusal) == (3, None, 5, None)


def test_bad_lines_among_as_many_good_ones_stop_nothing():
    assert sum(bool(line.judgement) for line in judge_lines("AS ZZ\nAS KS\n" * 100)) == 100


def test_a_file_of_another_kind_is_given_up():
    *bad, last = judge_lines("AS ZZ\n" * 100)
    assert (len(bad), last.refusal.code) == (PATIENCE, "too_many_bad_lines")


@pytest.mark.parametrize("language", ["en", "ja", "zh-hans"])
def test_whatever_is_printed_of_a_showdown_reads_back(language):
    rng = Random(1)
    deals = [deal(rng.choice([2, 5]), rng.randint(1, 10), rng) for _ in range(40)]
    ties = [[Entry("", BLACK)] * 2, [Entry("", WHITE)] * 2 + [Entry("", BLACK)]]
    with translation.override(language):
        for judgement in map(judge, deals + ties):
            cards = [hand.cards for hand in judgement.hands]
            for show in (written, spoken):
                named = "  ".join(f"{hand.name}: {show(hand.cards)}" for hand in judgement.hands)
                for line in (named, " | ".join(map(show, cards))):
                    read = next(judge_lines(line)).judgement
                    assert [hand.cards for hand in read.hands] == cards, line
                    assert read.verdict == judgement.verdict
            # A report either shows the cards, or follows them and adds nothing.
            _dealt, *again = judge_lines("\n".join([named, *judgement.report]))
            shown = cards if "cards:" in judgement.report[0] else []
            assert [line.judgement.hands[0].cards for line in again] == shown


HOPELESS = {
    "marks": "a" + "\u0301" * 12_000 + "\u0316" * 12_000,
    "lines of marks": ("a" + "\u0301" * 999 + "\u0316" * 999 + "\n") * 150,
    "bad lines": "AS ZZ\n" * 2000,
    "too many lines": "AS KS\n" * 250_000,
    "one line": "AS " * 600_000,
    "many words": ("a, " * 660 + "\n") * 900,
    "many marks": ("a,a;a|a/a(a'a\t" * 140 + "\n") * 900,
    "many names": ("a a:" * 490 + "\n") * 900,
    "ligatures": ("\ufdfa," * 900 + "\n") * 250,
    "many headers": ("abc,xyz " * 240 + "\n" + "AS,KS " * 240 + "\n") * 400,
    "comments": "#\n" * 600_000,
    "wide errors": ("😀" * 30 + ": AS " + "😀" * 30 + "\n") * 2000,
}


@pytest.mark.django_db
@pytest.mark.parametrize(
    "way", ["rest", *(pytest.param(way, marks=pytest.mark.slow) for way in ("typed", "uploaded"))]
)
@pytest.mark.parametrize("kind", HOPELESS)
def test_hopeless_input_is_answered_briefly_and_at_once(anonymous, kind, way):
    visitor, text = Visitor(), HOPELESS[kind]
    send = {
        "rest": lambda text: anonymous.post("/api/v1/poker/lines/", {"text": text}),
        "typed": lambda text: visitor.post("/poker/lines/", {"text": text}),
        "uploaded": lambda text: visitor.post(
            "/poker/lines/", {"file": SimpleUploadedFile("hands.txt", text.encode())}
        ),
    }[way]
    send("?")  # The first request loads templates and tables.
    with at_once():
        reply = send(text)
    assert len(reply.content) < 10_000
    assert reply.status_code in (400, 413) or reply.json()["lines"][0]["code"]


@pytest.mark.parametrize("cards", ["2D 7D 9D JD KD", "2D 7D"])
@pytest.mark.parametrize("gap", [" ", ", ", ",", "\t", ";", " | "])
@pytest.mark.parametrize(
    "name",
    ["Mia", "Al", "Jo", "Adam", "Jack", "Mary Ann", "O'Neil", "Player 1", "José", "翔", "太郎"],
)
def test_a_name_may_stand_before_a_lines_only_hand(name, gap, cards):
    [hand] = hands(gap.join([name, *cards.split()]))
    assert (hand.name, str(hand.category)) == (name, "flush")


@pytest.mark.parametrize(
    "line",
    ["Mia = 2D 7D", "Mia - 2D 7D", "Mia [2D, 7D]", '"Mia","2D 7D"', "Mia 2d7d", "1,Mia,2D,7D,,"],
)
def test_the_marks_around_that_name_are_not_part_of_it(line):
    assert [hand.name for hand in hands(line)] == ["Mia"]


@pytest.mark.parametrize(
    ("line", "blamed"),
    [
        ("AsKx QhQc", "“AsKx”"),
        ("ZZ KH QS", "“ZZ”"),
        ("Mia 2D ZZ", "“ZZ”"),
        ("Mia 2D 7D 9D", "3"),
        ("Mia 2D 7D oops", "“oops”"),
        ("Aki: AH KH vs Ben: QS QC oops", "“oops”"),
        ("Aki: AH KH vs Ben: QS QC oops no way", "“oops”"),
        ("Aki: AH KH Ben Smith: QS QC oops", "“oops”"),
        ("Aki: AH KH vs Ben: QS QC QD", "Ben: "),
        ("Aki: AH KH Ben Smith: QS", "Ben Smith: "),
        ("Aki: AH KH oops vs Ben: QS QC", "“oops”"),
        (f"Aki: AH KH vs Ben: {WHITE}", "cannot be compared"),
        (f"Aki: AH KH ZZ 2C 3C Ben: {WHITE}", "“ZZ”"),
    ],
)
def test_an_error_blames_what_is_wrong(line, blamed):
    [judged] = judge_lines(line)
    assert blamed in str(judged.refusal)


def test_names_may_follow_their_hands():
    found = hands("Hand 1,Name 1,Hand 2,Name 2\nAH KH,Aki,QS QC,Ben")
    assert [(hand.name, hand.codes[0]) for hand in found] == [("Aki", "HA"), ("Ben", "SQ")]


def test_a_stray_word_is_blamed_where_names_have_no_colons():
    [judged] = judge_lines("Aki AH KH vs Ben QS QC oops")
    assert "Ben: “oops”" in str(judged.refusal)


@pytest.mark.parametrize(
    ("text", "blamed"),
    [
        ("Aki,Ben\nfold,QS QC", "Aki: “fold”"),
        ("Aki,Ben\nQS QC,fold", "“fold”"),
        ("Aki\tBen\n欠席\tQS QC", "Aki: “欠席”"),
        ("No,Aki,Ben\n1,sat out,QS QC", "Aki: “sat”"),
        ("Aki,Ben,Cy\nAH KH,fold,QS QC", "“fold”"),
        ("Aki,Ben,Cy\nfold,gone,QS QC", "“fold”"),
        ("Aki,Ben,Cy,Dee\nfold,AH KH,gone,QS QC", "Aki: “fold”"),
        ("Hand 1,Hand 2\nfold,QS QC", "“fold”"),
    ],
)
def test_a_word_in_a_column_of_hands_names_nobody(text, blamed):
    [judged] = judge_lines(text)
    assert str(judged.refusal).startswith("Line 2: ")
    assert blamed in str(judged.refusal)


@pytest.mark.parametrize("header", ["Player,Hand", "Who,Cards", "Name,Holding", "Player 1,Hand 1"])
def test_a_word_beside_a_column_of_hands_is_still_a_name(header):
    assert [hand.name for hand in hands(f"{header}\nMia,QS QC")] == ["Mia"]
