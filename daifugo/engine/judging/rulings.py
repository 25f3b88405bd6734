"""Verdicts held to the rules' own deck and options. `judge` takes any position as it is given."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cards.bits import NATURALS
from cards.notation import split_cards
from config.core.errors import Refusal
from config.core.text import Phrase, phrase
from daifugo.engine.hands import jokers_in, read_hand, show
from daifugo.engine.judging.readings import Words, read_play, read_words
from daifugo.engine.judging.verdicts import Verdict, judge, read_suits
from daifugo.engine.pile import Pile, can_be_countered, completes_four
from daifugo.engine.plays import SET, Play
from daifugo.engine.rules.catalogue import house_rule_label
from daifugo.engine.rules.effects import CLEARING, Effect
from daifugo.engine.rules.house_rules import Do
from daifugo.engine.rules.impacts import Impact, also_clearing
from daifugo.engine.rules.leads import opening_cards
from daifugo.engine.rules.rule_set import Rules

# Like `Words`, but never an iterator, since these are read twice.
Written = str | Sequence[str]

# What can be in force when a play is made, and whether some rules can bring it about.
_CONDITIONS: dict[Effect, Callable[[Rules], object]] = {
    Effect.REVOLUTION: lambda r: Do.REVOLUTION in r.compiled.powers,
    Effect.JACK_BACK: lambda r: Do.BACK in r.compiled.powers,
    Effect.SUIT_LOCK: lambda r: r.locks_suits,
    Effect.NUMBER_LOCK: lambda r: r.number_lock or r.tight_lock,
    Effect.SEAL: lambda r: Do.SEAL in r.compiled.powers,
    Effect.COUNTER: lambda r: r.compiled.can_counter,
    Effect.EQUAL_MATCH: lambda r: r.equal_rank == "match",
}
_OUTLAST_A_PILE = frozenset({Effect.REVOLUTION, Effect.SEAL})
_TOGGLES = frozenset({Effect.REVOLUTION, Effect.JACK_BACK})
_ENDS = {Do.END_BACK: (Effect.JACK_BACK,), Do.UNLOCK: (Effect.SUIT_LOCK, Effect.NUMBER_LOCK)}


class Remark(NamedTuple):
    code: str
    detail: Phrase | str


class Ruling(NamedTuple):
    verdict: Verdict
    remarks: tuple[Remark, ...]

    def to_json(self) -> dict[str, Any]:
        remarks = [{"code": code, "detail": str(detail)} for code, detail in self.remarks]
        return self.verdict.to_json() | ({"remarks": remarks} if remarks else {})


_MADE = {
    Effect.REVOLUTION: Remark(
        "pile_revolution", phrase("The pile made a revolution, so one is in force.")
    ),
    Effect.JACK_BACK: Remark(
        "pile_jack_back", phrase("The pile started jack-back, so it is in force.")
    ),
}
_UNDID = {
    Effect.REVOLUTION: Remark(
        "pile_revolution_undone", phrase("The pile undid a revolution, so none is in force.")
    ),
    Effect.JACK_BACK: Remark(
        "pile_jack_back_undone", phrase("The pile ended jack-back, so it is not in force.")
    ),
}


def possible_conditions(rules: Rules) -> list[Effect]:
    """What these rules can have in force when a play is made."""
    return [condition for condition, possible in _CONDITIONS.items() if possible(rules)]


def rule_on(
    rules: Rules,
    cards: Written,
    pile: Written = (),
    revolution: bool = False,
    jack_back: bool = False,
    locks: Mapping[str, Any] | None = None,
    countering: bool = False,
    sealed: bool = False,
    opening: str | None = None,
    must_match: bool = False,
    stacked: int = 0,
) -> Ruling:
    """As `judge`, but the cards must fit the deck, and a state that cannot be gets a remark."""
    locks = locks or {}
    state = (revolution, jack_back, locks, countering, sealed, opening, must_match, stacked)
    verdict = judge(rules, cards, pile, *state)
    suits = split_cards(locks.get("suits") or ())
    said = (revolution, jack_back, suits, locks.get("number"), sealed, countering, must_match)
    in_force = [condition for condition, on in zip(_CONDITIONS, said, strict=True) if on]
    remarks = tuple(_doubts(rules, in_force, opening, stacked, read_pile(rules, pile, in_force)))
    return _held_to_deck(rules, Ruling(verdict, remarks), cards, pile)


def read_pile(rules: Rules, pile: Words, in_force: Collection[Effect] = ()) -> Play | None:
    """The play on the pile, if any. Its jokers are read once, before it can turn the order."""
    try:
        words = split_cards(pile)
        return read_play(words, rules, _pile(None, in_force).reverse) if words else None
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, "pile") from refusal


def rule_after(
    rules: Rules,
    cards: Written,
    pile: Play | None,
    in_force: Collection[Effect] = (),
    undone: Collection[Effect] = (),
    *,
    suits: Written = (),
    opening: str | None = None,
    stacked: int = 0,
    settled: bool = False,
) -> Ruling:
    """The ruling once the pile has had its own effects, with a remark on each.

    A revolution or jack-back that the pile toggles is taken to be on, unless it is among `undone`.
    A suit lock is on `suits`, or else on all of the pile's. If the pile is `settled`, `in_force`
    is all that came of it: what a play did can depend on the one beneath, which is not told.
    `stacked` is as in a `Pile`.
    """
    laid = pile.words if pile else []
    notes: Sequence[Remark] = ()
    if pile and not settled:
        pile, in_force, notes = _after(rules, pile, {*in_force}, undone, stacked)
        stacked = stacked if pile else 0
    verdict = judge(
        rules,
        cards,
        **_pile(pile, in_force, read_suits(suits))._replace(stacked=stacked).to_json(),
        countering=Effect.COUNTER in in_force,
        sealed=Effect.SEAL in in_force,
        opening=opening,
    )
    remarks = (*notes, *_doubts(rules, in_force, opening, stacked, pile))
    return _held_to_deck(rules, Ruling(verdict, remarks), cards, laid)


def _after(
    rules: Rules, pile: Play, in_force: set[Effect], undone: Collection[Effect], stacked: int
) -> tuple[Play | None, set[Effect], list[Remark]]:
    """The top play and the conditions that are left after the pile's own effects, and remarks."""
    impact = rules.compiled.impact(pile, None, Effect.REVOLUTION in in_force)
    if rules.four_clears and completes_four(pile, stacked):
        impact = also_clearing(impact)
    seals = Do.SEAL in impact.counts
    toggled = [effect for effect in impact.effects if effect in _TOGGLES]
    if Effect.SEAL in in_force and not seals:
        toggled = [effect for effect in toggled if effect is not Effect.REVOLUTION]
    ended = {effect for effect in toggled if effect in undone}
    ended |= {effect for do in impact.counts for effect in _ENDS.get(do, ())}
    notes = {effect: (_UNDID if effect in ended else _MADE)[effect] for effect in toggled}
    for effect in _CONDITIONS:
        if effect in in_force & ended:
            why = phrase("The pile ended this: %(condition)s.", condition=effect.label)
            notes.setdefault(effect, Remark("pile_ended", why))
    in_force = {*in_force, *toggled} - ended
    if seals:
        in_force.add(Effect.SEAL)
        notes[Effect.SEAL] = Remark(
            "pile_sealed", phrase("The pile stopped all later revolutions.")
        )
    if not impact.clears:
        return pile, in_force, list(notes.values())
    if can_be_countered(rules, _pile(pile, in_force)):
        why = phrase("The pile clears (%(power)s) unless it is countered.", power=_cut(impact))
        return pile, in_force | {Effect.COUNTER}, [*notes.values(), Remark("pile_countering", why)]
    lasting = [note for effect, note in notes.items() if effect in _OUTLAST_A_PILE]
    why = phrase("The pile cleared (%(power)s), so this play is a lead.", power=_cut(impact))
    return None, in_force & _OUTLAST_A_PILE, [*lasting, Remark("pile_cleared", why)]


def _cut(impact: Impact) -> Phrase | str:
    """The name of what makes a play clear the pile."""
    effect = next(effect for effect in impact.effects if effect in CLEARING)
    return house_rule_label(impact.asking(Do.CLEAR)[0]) if effect is Effect.CUT else effect.label


def _pile(top: Play | None, in_force: Collection[Effect], suits: int = 0) -> Pile:
    revolution, jack_back, suit_lock, number_lock, *_ = (each in in_force for each in _CONDITIONS)
    locked = suits or (top.suits if top else 0)
    must_match = Effect.EQUAL_MATCH in in_force
    return Pile(top, revolution, jack_back, locked if suit_lock else 0, number_lock, must_match)


def _doubts(
    rules: Rules, in_force: Collection[Effect], opening: str | None, stacked: int, top: Play | None
) -> Iterator[Remark]:
    lead = top is None
    for condition, possible in _CONDITIONS.items():
        if condition in in_force and not possible(rules):
            why = phrase(
                "%(condition)s is not in these rules, but was taken to be in force.",
                condition=condition.label,
            )
            yield Remark(f"no_{condition}", why)
    if stacked and not rules.four_clears:
        why = phrase("These rules do not count up to four of a rank, so the stack was ignored.")
        yield Remark("no_four_clears", why)
    if (stacked or Effect.EQUAL_MATCH in in_force) and not (top and top.shape is SET):
        yield Remark("no_set", phrase("Only a set on the pile can be matched or stacked on."))
    if lead and set(in_force) - _OUTLAST_A_PILE - {Effect.COUNTER, Effect.EQUAL_MATCH}:
        yield Remark("no_pile", phrase("Jack-back and locks end when the pile clears."))
    elif lead and Effect.COUNTER in in_force:
        yield Remark("no_pile", phrase("On a lead there is nothing to counter."))
    if opening and not (lead and read_hand([opening]) & opening_cards(rules)):
        why = phrase("These rules would not ask for that card here, but it was taken as needed.")
        yield Remark("no_opening", why)


def _held_to_deck(rules: Rules, ruling: Ruling, cards: Words, pile: Words) -> Ruling:
    """Refuse cards that the deck lacks. If the play is illegal anyway, only remark on that."""
    fault = _deck_fault(rules, read_words(cards)[0], read_words(pile)[0])
    if fault is None:
        return ruling
    if ruling.verdict.legal:
        return ruling._replace(verdict=Verdict(False, fault.code, fault.detail))
    return ruling._replace(remarks=(fault, *ruling.remarks))


def _deck_fault(rules: Rules, cards: int, pile: int) -> Remark | None:
    if both := cards & pile & NATURALS:
        why = phrase(
            "%(cards)s cannot be in both the pile and the play: the deck has one of each card.",
            cards=show(both),
        )
        return Remark("duplicate_card", why)
    try:
        rules.check_jokers(jokers_in(cards) + jokers_in(pile))
    except Refusal as refusal:
        return Remark(refusal.code, refusal.message)
    return None
