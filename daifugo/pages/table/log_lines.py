"""A line of the table's log. Each is sent with six versions, and many differ only in the name."""

import json
from collections.abc import Sequence
from dataclasses import replace

from django.utils.safestring import SafeString

from daifugo import engine
from daifugo.pages.table.cues import cue_of
from daifugo.pages.table.regions import blank, draw_afresh, fill, kept
from daifugo.selectors.visibility import Entry
from daifugo.wording.narration import Line, entry_meanings, narrate


def line_of(entry: Entry, names: Sequence[str]) -> Line:
    """One that can be a key of `draw`."""
    line = narrate(entry, names)
    return replace(
        line, cards=tuple(line.cards), notes=tuple(line.notes), effects=tuple(line.effects)
    )


def log_line(
    entry: Entry, names: Sequence[str], rules: engine.Rules, rounds_before: int, language: str
) -> SafeString:
    deed = json.dumps(entry | {"number": blank("number"), "round": 0})
    html = _drawn(deed, len(names), rules, language)
    seats = {f"seat{seat}": name for seat, name in enumerate(names)}
    return fill(html, number=entry["number"], round=rounds_before + entry["round"], **seats)


@kept
def _drawn(deed: str, players: int, rules: engine.Rules, language: str) -> SafeString:
    entry = json.loads(deed)
    return draw_afresh(
        "table/log_line",
        line=narrate(entry, [blank(f"seat{seat}") for seat in range(players)]),
        round=blank("round"),
        cue=cue_of(entry),
        meanings=entry_meanings(entry, rules),
    )
