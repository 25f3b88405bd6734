"""A round as compact JSON. The rules are stored apart, once for the game.

So that old snapshots keep opening, a new field needs a default, and goes last in its row.
"""

from collections.abc import Callable, Mapping
from typing import Any

from cards.bits import to_codes
from cards.card import Rank
from daifugo.engine.choices import Choice, Phase
from daifugo.engine.hands import read_hand
from daifugo.engine.judging.readings import read_play
from daifugo.engine.pile import Pile
from daifugo.engine.results import Exit, Reason
from daifugo.engine.rules.effects import Effect
from daifugo.engine.rules.rule_set import Rules
from daifugo.engine.state import Gift, Round


def _text(cards: int) -> str:
    # A hand needs 54 bits, more than a JSON number is sure to keep.
    return " ".join(to_codes(cards))


def _exits(rows: list[list[Any]]) -> tuple[Exit, ...]:
    return tuple(Exit(seat, Reason(reason)) for seat, reason in rows)


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


def _pile(row: list[Any]) -> Pile:
    top, *rest = row[: len(Pile._fields)]
    return Pile(top and read_play(top), *rest)


def _choice(row: list[Any]) -> Choice:
    phase, *rest = row[: len(Choice._fields)]
    choice = Choice(Phase(phase), *rest)
    return choice._replace(house_rules=tuple(choice.house_rules))


# Each stored key and its field of `Round`. Every release has stored the pile under "table".
_FIELDS = {"table" if name == "pile" else name: name for name in Round._fields if name != "rules"}
_WRITERS: dict[str, Callable[[Any], Any]] = {
    "hands": lambda hands: [_text(hand) for hand in hands],
    "table": lambda pile: [pile.top and " ".join(pile.top.words), *pile[1:]],
    "gone": _text,
    "taken": _text,
    "gifts": lambda gifts: [[giver, to, _text(cards)] for giver, to, cards in gifts],
}
_READERS: dict[str, Callable[[Any], Any]] = {
    "hands": lambda hands: tuple(map(read_hand, hands)),
    "table": _pile,
    "gone": read_hand,
    "taken": read_hand,
    "gifts": lambda rows: tuple(Gift(giver, to, read_hand(cards)) for giver, to, cards in rows),
    "choices": lambda rows: tuple(map(_choice, rows)),
    "pending": lambda effects: tuple(map(Effect, effects)),
    "out": _exits,
    "places": _exits,
    "previous": tuple,
    "line": tuple,
    "skipped": tuple,
}


def to_snapshot(state: Round) -> dict[str, Any]:
    return {key: _WRITERS.get(key, _plain)(getattr(state, name)) for key, name in _FIELDS.items()}


def from_snapshot(rules: Rules, snapshot: Mapping[str, Any]) -> Round:
    """A field that the snapshot lacks takes its default, and one that `Round` lacks is ignored."""
    fields = {
        name: _READERS.get(key, _plain)(snapshot[key])
        for key, name in _FIELDS.items()
        if key in snapshot
    }
    state = Round(rules, **fields)
    if "skips" not in snapshot and state.pile.top and Effect.FIVE_SKIP in state.pending:
        # Release 1.0.0 counted the 5s only once the choices were made.
        return state._replace(skips=state.pile.top.count_of(Rank.FIVE))
    return state
