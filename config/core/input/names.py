"""Comparing the names that people type."""

import unicodedata

# Variation selectors, keycaps, zero-width characters and byte-order marks ride along when pasted.
INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u20e3\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))


def folded(name: str) -> str:
    """The same for names that read alike: "ann", "Ann" and "Ａｎｎ"."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(INVISIBLE).casefold().split())
