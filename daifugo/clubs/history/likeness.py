"""Names that may be two spellings of one person's."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from config.core.input.names import folded

MOST_OFFERED = 3
# "Aki" and "Akii" are 0.86 alike, and "Chie" and "Chei" 0.75. "Ben" and "Ken" are 0.67.
NEAR = 0.75
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
# In each group: old, variant and simplified forms, or what sounds alike in names (伊藤, 伊東).
_SAME_CHARACTERS = (
    "高髙 崎﨑嵜碕埼 辺邊邉边部倍 斉斎齋齊斋齐 沢澤泽 浜濱濵滨 島嶋嶌岛 吉𠮷 富冨 広廣广 国國"
    " 柳栁 徳德 恵惠 真眞 竜龍龙 滝瀧 関關关 瀬瀨 黒黑 栄榮荣 蔵藏 来來 寿壽 万萬 条條 峰峯 野埜"
    " 桑桒 土圡 船舩 淵渕渊 薮藪 桧檜 曽曾 館舘 岩巌巖 槙槇 亜亞 実實 礼禮 弥彌 遥遙 凛凜 橋槗桥"
    " 張张 陳陈 劉刘 楊杨 黄黃 趙赵 呉吳吴 孫孙 馬马 鄭郑 鈴铃 長长 藤東东 坂阪酒 川河 地池 太大"
    " 阿安 荒新 桜櫻樱 けゖゕ の之乃 おを"
)
_TO_ONE_FORM = {ord(each): group[0] for group in _SAME_CHARACTERS.split() for each in group}
_HONORIFIC = re.compile(r"(?<=.)(さん|くん|君|ちゃん|さま|様|氏|先輩|先生|同学|老师)$")


@lru_cache(maxsize=1024)
def outline(name: str) -> str:
    """Without accents, spaces, punctuation or an honorific, and in one form of each character."""
    plain = _HONORIFIC.sub("", folded(name).translate(_TO_HIRAGANA)).translate(_TO_ONE_FORM)
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", plain))) or plain


def near(name: str, others: Iterable[str]) -> list[str]:
    """The most alike first."""
    own = outline(name)
    scores = {other: _likeness(own, outline(other)) for other in others}
    alike = [other for other, score in scores.items() if score >= NEAR]
    return sorted(alike, key=lambda other: -scores[other])[:MOST_OFFERED]


def _likeness(one: str, other: str) -> float:
    short, long = sorted((one, other), key=len)
    digits = [re.sub(r"\D", "", each) for each in (short, long)]
    if all(digits) and digits[0] != digits[1]:  # "Player 1" is not "Player 2".
        return 0
    matcher = SequenceMatcher(None, short, long)
    ratio = matcher.ratio() if matcher.quick_ratio() >= NEAR else 0
    # A surname or a given name alone: 田中 for 田中太郎.
    is_part = len(short.encode()) > 2 and (long.startswith(short) or long.endswith(short))
    return max(ratio, NEAR if is_part else 0)
