"""History, results and warnings in words, for the table, the replay, admin and the terminal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cards.notation import read_cards
from config.core.text import Phrase, phrase, plural
from daifugo.engine import (
    Action,
    Effect,
    Event,
    Reason,
    Rules,
    SeatView,
    Title,
    house_rule_label,
)
from daifugo.engine.events import BLANK_ENTRY
from daifugo.engine.text.sentences import sentence
from daifugo.wording.titles import WordedTitle, worded

# These are told in other words: by who went out, who was skipped, the name of a house rule,
# or the line itself.
_IMPLIED = {
    Effect.TRIBUTE,
    Effect.EXCHANGE,
    Effect.WENT_OUT,
    Effect.FOUL,
    Effect.MIYAKO_OCHI,
    Effect.ROUND_OVER,
    Effect.BEATS,
    Effect.CUT,
    Effect.SKIP,
    Effect.GIVE,
    Effect.GIVE_BACK,
    Effect.DISCARD,
    Effect.BOMB,
    Effect.TAKE,
    Effect.GO_OUT,
}


@dataclass(frozen=True)
class Line:
    """One history entry: who, the deed (none for a play), the cards, and what came of it."""

    number: int
    seat: int
    name: str
    deed: Phrase | None
    cards: Sequence[str]
    notes: Sequence[Phrase | str]


@dataclass(frozen=True)
class Place:
    place: int
    seat: int
    name: str
    title: WordedTitle
    points: int
    reason: Reason


def narrate(entry: Mapping[str, Any], names: Sequence[str]) -> Line:
    entry = {**BLANK_ENTRY, **entry}
    effects = [Effect(code) for code in entry["effects"]]
    return Line(
        number=entry["number"],
        seat=entry["seat"],
        name=names[entry["seat"]],
        deed=_deed(entry, names),
        cards=entry["cards"] or [],
        notes=list(_notes(entry, effects, names)),
    )


def meanings(fired: Iterable[int], rules: Rules) -> tuple[Phrase, ...]:
    """The sentences of the house rules at these positions."""
    return tuple(sentence(rules.house_rules[at], rules) for at in fired)


def entry_meanings(entry: Mapping[str, Any], rules: Rules) -> tuple[Phrase, ...]:
    """The sentences that a log gives under a history entry."""
    return meanings(entry.get("fired") or _surely_fired(entry, rules), rules)


def _surely_fired(entry: Mapping[str, Any], rules: Rules) -> Iterator[int]:
    """Release 1.1.0 stored names alone. One that could mean either of two rules gives neither."""
    for name in entry.get("house_rules", ()):
        play = Event.from_json(entry).play
        possible = rules.compiled.house_rules_about(play) if play else []
        named = [at for at in possible if rules.house_rules[at].name == name]
        if len(named) == 1:
            yield named[0]


def places(
    results: Sequence[Mapping[str, Any]], names: Sequence[str], titles: str = "daifugo"
) -> list[Place]:
    """A round's stored results, first place to last. `titles` is the value of that option."""
    return [
        Place(
            place=at,
            seat=r["seat"],
            name=names[r["seat"]],
            title=worded(Title(r["title"]), titles),
            points=r["points"],
            reason=Reason(r["reason"]),
        )
        for at, r in enumerate(results, 1)
    ]


def foul_warning(view: SeatView) -> Phrase:
    """What a foul would cost now: earlier fouls stay below it, and an overthrow would undo it."""
    exits = [reason for _, reason in view.out]
    if view.rules.gekokujo and view.previous and Reason.WENT_OUT not in exits:
        return phrase("Going out like this is a foul.")
    if any(reason.is_foul for reason in exits):
        return phrase("Going out like this is a foul, and puts you below everyone still in.")
    return phrase("Going out like this is a foul, and puts you in last place.")


def _deed(entry: Mapping[str, Any], names: Sequence[str]) -> Phrase | None:
    match Action(entry["action"]):
        case Action.PLAY:
            return None
        case Action.PASS:
            return phrase("passed")
        case Action.DISCARD:
            return phrase("discarded") if entry["count"] else phrase("discarded nothing")
        case Action.TAKE:
            return phrase("took") if entry["count"] else phrase("took nothing")
        case Action.BOMB:
            ranks = " ".join(entry["ranks"])
            return phrase("bombed %(ranks)s", ranks=ranks) if ranks else phrase("bombed nothing")
        case Action.GIVE:
            return _gift(entry, names[entry["to"]])


def _gift(entry: Mapping[str, Any], name: str) -> Phrase:
    if Effect.CATACLYSM in entry["effects"]:
        return phrase("handed %(name)s the whole hand", name=name)
    if Effect.TRIBUTE in entry["effects"] and Effect.EXCHANGE not in entry["effects"]:
        return plural(
            "paid %(name)s a tribute of %(count)d card",
            "paid %(name)s a tribute of %(count)d cards",
            entry["count"],
            name=name,
        )
    if not entry["count"]:
        return phrase("gave nothing")
    return plural(
        "gave %(name)s %(count)d card", "gave %(name)s %(count)d cards", entry["count"], name=name
    )


def _notes(
    entry: Mapping[str, Any], effects: Sequence[Effect], names: Sequence[str]
) -> Iterator[Phrase | str]:
    if entry["automatic"] and Effect.TRIBUTE not in effects:
        yield phrase("Out of time")
    yield from map(house_rule_label, entry["house_rules"])
    yield from (effect.label for effect in effects if effect not in _IMPLIED)
    for seat in entry["skipped"]:
        yield phrase("%(name)s is skipped", name=names[seat])
    for hit in entry["bombed"]:
        yield phrase("%(name)s lost %(cards)s", name=names[hit["seat"]], cards=_shown(hit["cards"]))
    for hand in entry["laid_down"]:
        cards = _shown(hand["cards"])
        yield phrase("%(name)s laid down %(cards)s", name=names[hand["seat"]], cards=cards)
    if entry["received"] is None:
        yield phrase("Received the tribute")
    elif entry["received"]:
        yield phrase("Received the tribute: %(cards)s", cards=_shown(entry["received"]))
    for each in entry["exits"]:
        reason = Reason(each["reason"]).label
        if each["seat"] == entry["seat"]:  # The line already starts with that name.
            yield reason
        else:
            yield phrase("%(name)s — %(reason)s", name=names[each["seat"]], reason=reason)


def _shown(codes: Sequence[str]) -> str:
    return " ".join(map(str, read_cards(codes)))
