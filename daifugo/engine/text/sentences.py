"""A house rule's data as a sentence: "Two 4s may go on a single 8, and clear the pile."

It lives here, and not in `daifugo.wording`, because refusals quote it. Each part is a phrase with
named slots, so that a translation can put them in its own order.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from config.core.text import Phrase, phrase, plural
from daifugo.engine.rules.house_rules import HouseRule, Pattern, Power
from daifugo.engine.rules.rule_set import Rules
from daifugo.engine.text.pattern_words import Plays, describe, rank_name

# Counts that make `plural` choose a verb's form: "clears the pile" or "clear the pile".
_AGREES_WITH_ONE, _BARE = 1, 2

# By whether the rule beats the pile, names a pile, and has powers.
_CLAUSES = {
    (True, True, True): phrase("%(play)s may go on %(pile)s, and %(deeds)s"),
    (True, True, False): phrase("%(play)s may go on %(pile)s"),
    (True, False, True): phrase("%(play)s may go on any pile, and %(deeds)s"),
    (True, False, False): phrase("%(play)s may go on any pile"),
    (False, True, True): phrase("%(play)s played on %(pile)s %(deeds)s"),
    (False, False, True): phrase("%(play)s %(deeds)s"),
}
_ORDERS = {
    "normal": phrase("outside a revolution, %(rule)s"),
    "revolution": phrase("in a revolution, %(rule)s"),
}


@dataclass(frozen=True, slots=True)
class _Capitalised:
    text: Phrase

    def __str__(self) -> str:
        text = str(self.text)
        return text[:1].upper() + text[1:]


def sentence(rule: HouseRule, rules: Rules) -> Phrase:
    """`rules` say whether it reaches into stairs, and whether its choices may be declined."""
    play = describe(rule.when, rules)
    # After "may go on", every verb is bare.
    form = _AGREES_WITH_ONE if play.singular and not rule.beats else _BARE
    deeds = [_deed(power, rule.when, rules, form) for power in rule.then]
    said = _clause(rule, play, describe(rule.on, rules) if rule.on else None, deeds)
    if rule.order:
        said = phrase(_ORDERS[rule.order].message, rule=said)
    return phrase("%(house_rule)s.", house_rule=_Capitalised(said))


def _clause(rule: HouseRule, play: Plays, pile: Plays | None, deeds: Sequence[Phrase]) -> Phrase:
    slots = {"play": play.words} | ({"pile": pile.words} if pile else {})
    if deeds:
        slots["deeds"] = _listed(deeds)
    return phrase(_CLAUSES[rule.beats, bool(pile), bool(deeds)].message, **slots)


def _listed(deeds: Sequence[Phrase]) -> Phrase:
    first, *rest = deeds
    if len(rest) > 1:
        return phrase("%(deed)s, %(more_deeds)s", deed=first, more_deeds=_listed(rest))
    return phrase("%(deed)s and %(last_deed)s", deed=first, last_deed=rest[0]) if rest else first


def _cards(count: int) -> Phrase:
    return plural("%(count)d card", "%(count)d cards", count)


def _players(count: int) -> Phrase:
    return plural("%(count)d player", "%(count)d players", count)


def _ranks(count: int) -> Phrase:
    return plural("%(count)d rank", "%(count)d ranks", count)


# What a power counts: a fixed number of them, and one for each matching card.
_Unit = tuple[Callable[[int], Phrase], Phrase]
_CARDS: _Unit = (_cards, phrase("one card per %(matching)s"))
_UNITS: dict[str, _Unit] = {
    "skip": (_players, phrase("one player per %(matching)s")),
    "bomb": (_ranks, phrase("one rank per %(matching)s")),
}

# fmt: off
_DEEDS = {
    "clear": plural("clears the pile", "clear the pile", 1),
    "revolution": plural("makes a revolution", "make a revolution", 1),
    "back": plural("turns the order upside down until the pile clears",
                   "turn the order upside down until the pile clears", 1),
    "reverse": plural("reverses the direction of play", "reverse the direction of play", 1),
    "seal": plural("bars any later revolution that round",
                   "bar any later revolution that round", 1),
    "end_back": plural("ends jack-back", "end jack-back", 1),
    "unlock": plural("ends any lock", "end any lock", 1),
    "skip": plural("skips %(some)s", "skip %(some)s", 1),
    "give": plural("lets you hand the next player up to %(some)s",
                   "let you hand the next player up to %(some)s", 1),
    "give_back": plural("lets you hand the previous player up to %(some)s",
                        "let you hand the previous player up to %(some)s", 1),
    "discard": plural("lets you discard up to %(some)s", "let you discard up to %(some)s", 1),
    "bomb": plural("lets you name up to %(some)s for everyone to discard",
                   "let you name up to %(some)s for everyone to discard", 1),
    "take": plural("lets you take up to %(some)s from the play beneath",
                   "let you take up to %(some)s from the play beneath", 1),
    "go_out": plural("takes you out at once, whatever you still hold",
                     "take you out at once, whatever you still hold", 1),
    "go_out_if_unbeaten": plural("takes you out if unbeaten", "take you out if unbeaten", 1),
    "foul": plural("counts as a foul when played last", "count as a foul when played last", 1),
}
_UNDER_MUST_CHOOSE = _DEEDS | {
    "give": plural("makes you hand the next player %(some)s",
                   "make you hand the next player %(some)s", 1),
    "give_back": plural("makes you hand the previous player %(some)s",
                        "make you hand the previous player %(some)s", 1),
    "discard": plural("makes you discard %(some)s", "make you discard %(some)s", 1),
}
# fmt: on


def _deed(power: Power, when: Pattern, rules: Rules, form: int) -> Phrase:
    verb = (_UNDER_MUST_CHOOSE if rules.must_choose else _DEEDS)[power.do]
    assert verb.counted
    return plural(verb.message, verb.counted[0], form, some=_amount(power, when))


def _amount(power: Power, when: Pattern) -> Phrase:
    fixed, each = _UNITS.get(power.do, _CARDS)
    if power.count:
        return fixed(power.count)
    if when.max == (when.min or 1):
        return fixed(when.max)
    return phrase(each.message, matching=rank_name(when.rank))


def opening(when: Pattern, rules: Rules) -> Phrase:
    """How the sentence will start, for a rule that does nothing yet."""
    return phrase("%(play)s…", play=_Capitalised(describe(when, rules).words))
