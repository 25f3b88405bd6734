"""Text files as people save them."""

from math import inf

from charset_normalizer import from_bytes

from config.core.errors import Refusal
from config.core.text import phrase

# Windows saves Shift_JIS as cp932, and GB 18030 holds all of GBK.
ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    *("cp932", "gb18030", "cp1252"),
]


def decode(data: bytes) -> str:
    """The file's text, with no byte-order mark and every line ending in `\\n`."""
    # The likeliest comes first. Cards and names are no prose, so none is dropped for looking odd.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    texts = [each for each in readings if "\0" not in str(each)]
    if not texts:
        message = phrase("This is not a text file. If it should be one, save it as UTF-8.")
        raise Refusal("not_text", message)
    text = str(max(texts, key=lambda each: "utf_8" in each.could_be_from_charset))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
