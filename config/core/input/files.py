"""Text files as people save them."""

import chardet

from config.core.errors import Refusal
from config.core.text import phrase

# Windows saves Shift_JIS as cp932, and GB 18030 holds all of GBK.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    *("cp932", "gb18030", "cp1252"),
)


def decode(data: bytes, language: str | None = None) -> str:
    """The file's text, with no byte-order mark and every line ending in `\\n`.

    chardet takes Shift_JIS that is nearly all kana for Windows-1252, so for a sender whose
    `language` is Japanese it is told which of the two to expect.
    """
    is_japanese = language == "ja"
    encoding = chardet.detect(
        data,
        include_encodings=ENCODINGS,
        exclude_encodings=["cp1252"] if is_japanese else None,
        max_bytes=len(data) + 1,
        no_match_encoding="cp932" if is_japanese else None,
        compat_names=False,
    )["encoding"]
    # A file that was cut short may end in half a character.
    text = encoding and data.decode(encoding, errors="replace")
    if text is None or "\0" in text:
        message = phrase("This is not a text file. If it should be one, save it as UTF-8.")
        raise Refusal("not_text", message)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
