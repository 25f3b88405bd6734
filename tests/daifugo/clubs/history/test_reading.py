from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from config.core.errors import Refusal
from daifugo.clubs import limits
from daifugo.clubs.history.dates import Order
from daifugo.clubs.history.likeness import near
from daifugo.clubs.history.reading import Choices, check_unread, read

NOW = datetime(2026, 12, 1, tzinfo=UTC)
ROUNDS = [("2026-04-01", "Aki Ben Chie"), ("2026-04-01", "Ben Aki"), ("2026-04-15", "Chie Aki Ben")]
NAMES = "Date,1st,2nd,3rd\n2026-04-01,Aki,Ben,Chie\n2026-04-01,Ben,Aki,\n2026-04-15,Chie,Aki,Ben\n"
PLACES = "Date,Aki,Ben,Chie\n2026-04-01,1,2,3\n2026-04-01,2,1,\n2026-04-15,2,3,1\n"


def lines(text, members=(), **choices):
    data = text.encode() if isinstance(text, str) else text
    return read(data, Choices(**choices), NOW, members).lines


def rounds(text, **choices):
    return [
        (str(line.played_at.date()), " ".join(place.name for place in line.places))
        for line in lines(text, **choices)
    ]


def dated(*cells):
    return "Date,1,2\n" + "".join(f'"{cell}",Aki,Ben\n' for cell in cells)


def days(*cells, **choices):
    return [day for day, _names in rounds(dated(*cells), **choices)]


def refusal(text, **choices):
    with pytest.raises(Refusal) as raised:
        lines(text, **choices)
    return raised.value


@pytest.mark.parametrize("clean", [NAMES, PLACES])
@pytest.mark.parametrize(
    "save",
    [
        str,
        lambda text: "Friday club, 2026, spring\nDate:,1 May 2026,by Aki\n,,,\n" + text,
        lambda text: "sep=;\n" + text.replace(",", ";"),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: text.replace("\n", "\r\n,,,\r\n\r\n").encode("utf-8-sig"),
        lambda text: text.replace("Date", "日付").replace(",", " , ").encode("cp932"),
        lambda text: text.translate(str.maketrans("0123456789-", "０１２３４５６７８９／")),
        lambda text: text.replace("Date", "DATE (JST)").replace("st", "ST"),
        lambda text: text.replace("\n2026-04-01", "\n〃").replace("〃", "2026-04-01", 1),
        lambda text: text.replace("\n2026-04-01", "\n").replace("\n", "\n2026-04-01\n", 1),
        lambda text: text.replace("\n", ",rain\n").replace("rain", "Weather", 1) + "Total,9,9,9",
        lambda text: text.replace("\n2", "\n,7,2").replace("Date", ",No.,Date"),
        lambda text: text.replace(",\n", ",-\n").replace("Date", ""),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(clean, save):
    assert rounds(save(clean)) == ROUNDS


@pytest.mark.parametrize(
    "header",
    [
        "日付,1位,2位,3位",
        "日期,第一名,第二名,第三名",
        "when,Winner,Second place,Last",
        "date,order",
        "",
    ],
)
def test_headings_for_names(header):
    assert rounds(NAMES.replace("Date,1st,2nd,3rd", header)) == ROUNDS


def test_titles_close_up_at_a_small_table():
    text = "日付,大貧民,貧民,平民,富豪,大富豪\n2026/4/1,D,C,,B,A\n,F,E,C、D,B,A\n,C,,B,,A"
    assert [names for _day, names in rounds(text)] == ["A B C D", "A B C D E F", "A B C"]
    assert rounds("日付,A,B,C,D\n2026/4/1,大貧民,欠,大富豪,平民")[0][1] == "C D A"


def test_a_member_may_be_called_what_a_heading_is():
    text = "Date,Time,007,Tycoon\n2026-04-01,1,2,3"
    assert rounds(text, members={"time"})[0][1] == "Time 007 Tycoon"


@pytest.mark.parametrize(
    "cell",
    [
        *("2026/4/1", "2026.04.01", "20260401", "46113", "2026-04-01 00:00:00", "2026/4/1(水)"),
        *("2026年4月1日", "２０２６年４月１日（水）", "2026年4月1日 水曜日", "26年4月1日"),
        *("R8.4.1", "r08/04/01", "令和8年4月1日", "1 Apr 2026", "Wed, April 1st, 2026", "1-Apr-26"),
    ],
)
def test_spellings_of_a_date(cell):
    (line,) = lines(dated(cell))
    assert (line.played_at.date(), line.whole_day) == (date(2026, 4, 1), True)


@pytest.mark.parametrize(
    "cell",
    [
        *("2026/4/1 19:30", "2026年4月1日 19時30分", "2026/04/01 午後7:30", "46113.8125"),
        *("2026/04/01 7:30:00 午後 GMT+9", "2026-04-01T10:30:00Z", "April 1, 2026, 7:30 pm"),
    ],
)
def test_a_time_is_in_the_senders_zone_unless_it_names_one(cell):
    (line,) = lines(dated(cell), time_zone=ZoneInfo("Asia/Tokyo"))
    assert (line.played_at, line.whole_day) == (datetime(2026, 4, 1, 10, 30, tzinfo=UTC), False)


def test_it_asks_only_where_day_and_month_could_be_swapped():
    asked = refusal(dated("3/3/2026", "01/04/2026"))
    assert (asked.code, asked.example) == ("ambiguous_dates", "01/04/2026")
    assert asked.readings == {Order.MONTH: date(2026, 1, 4), Order.DAY: date(2026, 4, 1)}
    assert days("01/04/2026", date_order=Order.DAY) == ["2026-04-01"]
    assert days("01.04.2026", "15.04.2026") == ["2026-04-01", "2026-04-15"]
    assert days("4/1/2026", "4/15/2026") == ["2026-04-01", "2026-04-15"]
    assert days("26/4/1", date_order=Order.YEAR) == ["2026-04-01"]
    assert "Row 3" in str(refusal(dated("13/4/2026", "4/15/2026", "14/4/2026")))


def test_dates_with_no_year_follow_on_from_the_first():
    assert refusal(dated("4月1日")).code == "year_missing"
    term = ["2025-04-01", "2025-12-20", "2026-01-10", "2026-03-03"]
    assert days("4/1", "12/20", "1/10", "3/3", year=2025) == term
    assert days("2025/4/1", "12月20日", "Jan 10", "3月3日") == term
    assert days("3/3", "1/10", "12/20", "11/1", "4/1", year=2026)[::2] == [
        term[3],
        term[1],
        term[0],
    ]


@pytest.mark.parametrize(
    ("clean", "row", "why"),
    [
        (NAMES, "2026-02-30,Aki,Ben", "“2026-02-30” is not a date"),
        (NAMES, "April 2026,Aki,Ben", "is not a date"),
        (NAMES, "7,Aki,Ben", "is not a date"),
        (NAMES, "2026-04-01 25:00,Aki,Ben", "is not a time of day"),
        (NAMES, "2062-04-01,Aki,Ben", "is in the future"),
        (NAMES, ",Aki", "from 2 to 8 players"),
        (NAMES, ",Aki,,Ben", "Nobody has place 2"),
        (NAMES, ",Aki,Ben,Chie,Dan", "“Dan” has no heading"),
        (NAMES, ",Aki,#REF!", "formula’s error"),
        (NAMES, ",Aki," + "x" * 31, "at most 30"),
        (NAMES, ',Aki,"Ben\n,Ben,Aki', "never ends"),
        (PLACES, ",1,1,2", "cannot share"),
        (PLACES, ",2,1,0", "Chie has “0”"),
        (PLACES, ",1,2,4", "Nobody has place 3"),
    ],
)
def test_a_bad_row_is_named_as_the_spreadsheet_numbers_it(clean, row, why):
    said = str(refusal(f"Title\n\n{clean}{row}\n"))
    assert "Row 7" in said
    assert why in said


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
@pytest.mark.parametrize("heading", ["日付", "", "いつ"])
@pytest.mark.parametrize(
    ("header", "cells"), [("さくら,みお,けんた", "1,2,3"), ("1位,2位,3位", "さくら,みお,けんた")]
)
def test_a_bad_date_in_the_first_rows_is_never_taken_for_a_header(encoding, heading, header, cells):
    good = "2026/5/1"
    for first in (
        ["2026/4/31"],
        [""],
        ["未定"],
        ["", "4/31"],
        [good, "2026/4/31"],
        ["?", good, "?"],
    ):
        rows = [f"{heading},{header}", *(f"{day},{cells}" for day in (*first, good))]
        said = str(refusal("\n".join(rows).encode(encoding)))
        named = [at for at in range(1, 6) if f"Row {at}:" in said]
        assert named == [at for at, day in enumerate(first, 2) if day != good]


def test_a_short_file_in_shift_jis_keeps_its_names():
    text = "日付,さくら,みお,けんた\n2026/4/30,1,2,3\n2026/5/1,2,1,3\n2026/5/3,3,2,1\n"
    for encoding in ("cp932", "utf-8", "utf-16"):
        assert rounds(text.encode(encoding))[0][1] == "さくら みお けんた"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no_rounds"),
        ("Date,1st,2nd\n", "no_rounds"),
        ("1st,2nd,3rd\nAki,Ben,Chie", "no_dates"),
        ("Date,East,West\n2026-04-01,Aki,Ben", "no_players"),
        ("2026-04-31,1,2,3\n2026-05-01,2,1,3", "no_players"),
        ("2026-04-31,Aki,Ben\n2026-05-01,Ben,Aki", "no_players"),
        ("2026-05-01,2,1,3", "no_players"),
    ],
)
def test_a_file_that_is_no_list_of_rounds_says_what_it_lacks(text, code):
    assert refusal(text).code == code


def test_a_workbook_or_too_much_is_refused_unread():
    with pytest.raises(Refusal, match="Save its sheet as CSV"):
        check_unread(b"PK\x03\x04\x14\x00")
    with pytest.raises(Refusal, match="at most 20000 rounds"):
        check_unread(b"\xff\r" * 2 * limits.IMPORT_ROUNDS)
    check_unread(NAMES.encode() + b",,,\r\n" * 2 * limits.IMPORT_ROUNDS)


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("Chei", ["Chie"]),
        ("Jose", ["José"]),
        ("サクラちゃん", ["さくら"]),
        ("田中", ["田中 太郎"]),
        ("Ken", []),
        ("Player 2", []),
    ],
)
def test_near_matches(name, found):
    assert near(name, ["Chie", "José", "さくら", "田中 太郎", "Ben", "Player 1"]) == found


def test_a_short_name_is_near_its_other_spellings_and_no_other_name():
    club = ["髙橋", "山﨑", "渡邉", "齋藤", "小澤", "濱田", "伊藤", "阿部", "みお", "张伟"]
    written = ["高橋", "山崎", "渡辺", "斉藤", "小沢さん", "浜田", "伊東", "安倍", "ミヲ", "張伟"]
    assert [near(name, club) for name in written] == [[name] for name in club]
    assert [near(name, written) for name in club] == [[name] for name in written]
    assert [near(name, club) for name in ("高田", "山本", "佐藤", "みか")] == [[]] * 4
