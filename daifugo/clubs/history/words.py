"""What organisers write in headings and cells, in English, Japanese and Chinese."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

from config.core.input.names import folded
from daifugo.engine import MAX_PLAYERS, Title

T = TypeVar("T")


class Holds(Enum):
    """What a column holds, if not a player."""

    DATE = auto()
    # When a form was sent. It dates a round that has no date of its own.
    TIMESTAMP = auto()
    TIME = auto()
    SEASON = auto()
    PLAYERS = auto()
    VOID = auto()
    REMARKS = auto()


def _table(words: dict[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, spellings in words.items() for word in spellings.split()}


_HEADINGS = _table(
    {
        Holds.DATE: "date dates day when played playedat playedon dateplayed datetime gamedate"
        " 日付 日にち 日時 日 月日 年月日 日程 開催日 対局日 対戦日 実施日 活動日 日期 比赛日期",
        Holds.TIMESTAMP: "timestamp タイムスタンプ 时间戳记 提交时间",
        Holds.TIME: "time 時刻 時間 开始时间 时间",
        Holds.SEASON: "season term シーズン 期 学期 年度 赛季",
        Holds.PLAYERS: "players playercount 人数 参加人数",
        Holds.VOID: "void 無効 已作废",
        Holds.REMARKS: "# no number id round game set table night weekday total sum note notes memo"
        " comment comments remarks venue location 番号 回 回戦 回数 試合 ラウンド ゲーム 対局 局 卓"
        " 曜日 合計 計 メモ 備考 場所 会場 序号 局数 轮次 桌 星期 合计 备注 地点",
    }
)
_TITLES = _table(
    {
        Title.DAIFUGO: "daifugo daifugō president tycoon 大富豪 总统 大亨",
        Title.FUGO: "fugo fugō vicepresident rich 富豪 副总统 富人",
        Title.HEIMIN: "heimin citizen commoner neutral 平民 公民 百姓",
        Title.HINMIN: "hinmin vicescum poor 貧民 贫民 小跟班 穷人",
        Title.DAIHINMIN: "daihinmin scum beggar last lastplace loser 大貧民 ド貧民 最下位 ビリ"
        " 大贫民 垫底 乞丐 最后一名",
    }
)
_ORDINALS = [
    "first winner 一 優勝 トップ 冠军",
    "second runnerup 二 亚军",
    "third 三 季军",
    "fourth 四",
    "fifth 五",
    "sixth 六",
    "seventh 七",
    "eighth 八",
]
_PLACES = _table({place: f"{place} {words}" for place, words in enumerate(_ORDINALS, 1)})
_AROUND_A_PLACE = re.compile(
    r"(?:place|rank|position|player|name|no|p|#|第|順位)?(.+?)(?:(?<=\d)(?:st|nd|rd|th))?(?:place|位|着|名|等)?"
)
_POINTS = re.compile(r"(?:points|得点|得分)([1-8])")
_ORDERS = {"order", "finishingorder", "names", "result", "results", "順位", "着順", "結果", "名次"}
_TOTALS = {
    "total",
    "totals",
    "sum",
    "average",
    "合計",
    "小計",
    "総計",
    "計",
    "平均",
    "合计",
    "总计",
}
_DITTOS = {'"', "〃", "″", "′′", "々", "同", "同上", "同日", "↑", "↓", "ditto"}
_ABSENT = {"x", "×", "✕", "/", "n/a", "na", "absent", "欠", "欠席", "休", "休み", "不参加", "缺席"}
_NO = {"", "0", "no", "false", "いいえ", "否"}
_DASHES = "-‐–—―−ーｰ－"
# What a spreadsheet leaves of a formula that failed.
_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")


@lru_cache(maxsize=1024)
def _word(cell: str) -> str:
    """Without case, width, spaces, or a remark in brackets: "Date (JST)" is "date"."""
    return re.sub(r"(?<=.)\(.*\)$|\.0+$|[\s_.:/]|(?<=[a-z])-", "", folded(cell[:60]))


def heading_of(cell: str) -> Holds | None:
    return _HEADINGS.get(_word(cell))


@lru_cache(maxsize=1024)
def place_of(cell: str) -> int | None:
    """From "2", "2nd", "Second place" or "２位"."""
    if _word(cell) in _PLACES:
        return _PLACES[_word(cell)]
    match = _AROUND_A_PLACE.fullmatch(_word(cell))
    return _PLACES.get(match[1]) if match else None


def title_of(cell: str) -> Title | None:
    """A table has several commoners, so their headings may be numbered."""
    return _TITLES.get(_word(cell).rstrip("1234"))


def rank_of(cell: str) -> int | None:
    """A place, or for a title a number above every place that sorts as it does."""
    title = title_of(cell)
    if title in (None, Title.DAIFUGO):
        return 1 if title else place_of(cell)
    return MAX_PLAYERS + list(Title).index(title)


def points_place_of(cell: str) -> int | None:
    """From the heading "Points 2"."""
    match = _POINTS.fullmatch(_word(cell))
    return int(match[1]) if match else None


def whole_number(cell: str) -> int | None:
    match = re.fullmatch(r"([-+]?[0-9]{1,6})(?:\.0+)?[人点分]?", folded(cell).replace("−", "-"))
    return int(match[1]) if match else None


def is_order(cell: str) -> bool:
    """One heading over all the names."""
    return _word(cell) in _ORDERS


def is_total(cell: str) -> bool:
    return _word(cell) in _TOTALS


def is_dash(cell: str) -> bool:
    """Or blank."""
    return not cell.strip(_DASHES)


def is_as_above(cell: str) -> bool:
    return is_dash(cell) or cell.casefold() in _DITTOS


def is_absent(cell: str) -> bool:
    return is_dash(cell) or folded(cell) in _ABSENT


def is_yes(cell: str) -> bool:
    return not is_dash(cell) and _word(cell) not in _NO


def is_error(cell: str) -> bool:
    return bool(_ERROR.fullmatch(cell))
