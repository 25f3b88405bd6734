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
_HONORIFIC = re.compile(r"(?<=.)(さん|くん|君|ちゃん|さま|様|氏|先輩|先生|同学|老师)$")


@lru_cache(maxsize=1024)
def outline(name: str) -> str:
    """Without accents, spaces, punctuation or an honorific, and in one kind of kana."""
    plain = _HONORIFIC.sub("", folded(name).translate(_TO_HIRAGANA))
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
