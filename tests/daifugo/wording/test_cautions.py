"""A rule that is said never to fire is held to that by the engine."""

import random
from dataclasses import replace

import pytest

from cards.bits import NATURALS
from daifugo import engine
from daifugo.engine import Do, HouseRule, Pattern, Power
from daifugo.engine.hands import JOKER_BITS, jokers_in
from daifugo.engine.pile import can_be_countered, playable
from daifugo.engine.plays import all_plays
from daifugo.engine.rules.patterns import matching
from daifugo.wording.cautions import caution
from daifugo.wording.needs import option_caution

SKIP = (Power(Do.SKIP),)


def ours(when, on=None, **more):
    return HouseRule("Ours", when, on, then=SKIP, **more)


def cards(rank, count=None):
    return Pattern(rank, None if rank == "JK" else "set", count, count)


def under(preset, rule, **changes):
    return replace(engine.rules_for(preset, changes), house_rules=(rule,))


@pytest.mark.parametrize(
    ("preset", "rule", "why", "fix"),
    [
        ("president", ours(cards("JK")), "no such play", {"jokers": 1}),
        ("basic", ours(cards(None, 6)), "no such play", {"jokers": 2}),
        ("tycoon", ours(Pattern(shape="stairs")), "no such play", {"stairs": True}),
        ("party", ours(Pattern("5", "stairs", min=2)), "no such play", {}),
        ("party", ours(Pattern("5", min=2, suits=("S",))), "no such play", {}),
        ("basic", ours(cards("3"), cards("JK", 2), beats=True), "no such pile", {"jokers": 2}),
        ("basic", ours(cards("JK"), cards("JK"), beats=True), "deck cannot", {"jokers": 2}),
        ("party", ours(cards("4", 4), cards("4", 3), beats=True), "deck cannot", {}),
        ("president", ours(cards("6"), order="revolution"), "revolution", {"revolution": True}),
        ("basic", ours(cards("9"), cards("8")), "always clears", {}),
        ("basic", ours(cards("9", 2), cards("5", 1)), "cannot go on", {}),
        ("basic", ours(cards("4"), cards("9"), order="normal"), "cannot go on", {}),
        ("basic", ours(cards("9"), cards("9")), "cannot go on", {"equal_rank": "yes"}),
    ],
)
def test_a_rule_that_can_never_fire_is_told_why(preset, rule, why, fix):
    found = caution(rule, under(preset, rule))
    assert (found.never, found.fix) == (True, fix)
    assert why in str(found.text)
    assert not fix or caution(rule, under(preset, rule, **fix)) is None


@pytest.mark.parametrize(
    ("rule", "changes"),
    [
        (ours(cards("4"), cards("9"), order="normal"), {"jack_back": True}),
        (ours(cards("3", 3), cards("K", 1)), {"sandstorm": True}),
        (ours(cards("6"), order="revolution"), {"coup": True}),
        (ours(Pattern(shape="stairs")), {"emperor": True}),
    ],
)
def test_another_option_may_open_the_way(rule, changes):
    assert caution(rule, under("president", rule)).never
    assert caution(rule, under("president", rule, **changes)) is None


def test_an_entry_says_which_option_it_wants():
    rule = engine.CATALOGUE["four_stop"].rules[0]
    found = caution(rule, under("president", rule))
    assert (found.never, str(found.remedy)) == (False, "Switch on “8-cut”")


def test_a_rule_that_only_shares_an_entrys_name_wants_nothing():
    rule = ours(cards("K"))._replace(name="4止め")
    assert caution(rule, under("president", rule)) is None


@pytest.mark.parametrize(
    ("key", "value", "remedies"),
    [
        ("lead_holds_card", True, ["first_lead"]),
        ("blind_exchange", True, ["exchange"]),
        ("stairs_overlap", True, ["stairs"]),
        ("stairs_effects", True, ["stairs"]),
        ("stairs_revolution", 4, ["stairs"]),
        ("joker_beyond_ends", True, ["stairs", "jokers"]),
        ("spade_three", True, ["jokers"]),
        ("joker_starts_lock", True, ["suit_lock", "jokers"]),
        ("foul_follows_back", True, ["jack_back"]),
    ],
)
def test_an_option_that_refines_another_is_led_to_it(key, value, remedies):
    rules, taken = engine.Rules(**{key: value}, forbidden_finish=("strongest",)), []
    while found := option_caution(engine.OPTIONS[key], rules):
        rules, taken = replace(rules, **found.fix), [*taken, *found.fix]
    assert taken == remedies


def test_no_preset_has_an_option_that_never_fires():
    for preset in engine.PRESETS.values():
        assert not any(option_caution(each, preset.rules) for each in engine.OPTIONS.values())


def test_no_entry_is_warned_about_when_it_has_what_it_wants():
    for entry in engine.CATALOGUE.values():
        rules = engine.Rules(**entry.wants, house_rules=entry.rules)
        assert [caution(rule, rules) for rule in entry.rules] == [None] * len(entry.rules)


def random_pattern(rng):
    rank = rng.choice([None, "3", "4", "8", "8", "J", "2", "JK"])
    least = rng.choice([None, 1, 1, 2, 3, 4, 5])
    return Pattern(
        rank=rank,
        shape=None if rank == "JK" else rng.choice([None, "set", "set", "stairs"]),
        min=least,
        max=rng.choice([None, least]),
        suits=rng.choice([(), (), (), ("S",), ("H", "D")]),
        natural=rng.random() < 0.2,
    )


def random_rules(rng):
    on = random_pattern(rng) if rng.random() < 0.8 else None
    order = rng.choice([None, "normal", "revolution"])
    rule = ours(random_pattern(rng), on, order=order, beats=rng.random() < 0.3)
    keys = ("revolution", "jack_back", "eight_cut", "sandstorm", "spade_three", "emperor")
    keys += ("stairs", "stairs_effects", "stairs_overlap", "joker_beyond_ends")
    other = rng.choice(["four_stop", "twos_clear", "two_back", "king_skip"])
    return engine.Rules(
        jokers=rng.randrange(3),
        equal_rank=rng.choice(["no", "no", "yes"]),
        house_rules=(rule, *engine.CATALOGUE[other].rules),
        **{key: rng.random() < 0.4 for key in keys},
    )


def fires_somewhere(rule, rules):
    """Tries the rest of the deck on every pile that could lie on the table, in every order."""
    compiled = rules.compiled
    every = all_plays(rules, NATURALS | JOKER_BITS[rules.jokers])
    wanted = {play for play in every if matching(rule.when, play, rules)}
    tops = [play for play in every if matching(rule.on, play, rules)] if rule.on else [None]
    piles = (
        engine.Pile(top, revolution, back)
        for top in (tops if wanted else ())
        for revolution in {False, Do.REVOLUTION in compiled.powers}
        for back in {False, Do.BACK in compiled.powers}
    )
    useful = sum(1 << at for at in range(52) if any(play.cards >> at & 1 for play in wanted))
    for pile in piles:
        laid = pile.top.cards if pile.top else 0
        clears = bool(laid) and compiled.impact(pile.top, None, pile.revolution).clears
        if clears and not can_be_countered(rules, pile):
            continue
        rest = useful & ~laid | JOKER_BITS[rules.jokers - jokers_in(laid)]
        for play in wanted.intersection(playable(rules, pile, rest, clears)):
            if rule in compiled.impact(play, pile.top, pile.revolution).house_rules.values():
                return True
    return False


@pytest.mark.parametrize("samples", [25, pytest.param(400, marks=pytest.mark.slow)])
def test_the_engine_never_fires_what_is_said_never_to(samples):
    rng, said, missed = random.Random(samples), 0, 0
    for _ in range(samples):
        rules = random_rules(rng)
        rule = rules.house_rules[0]
        never, fires = caution(rule, rules) is not None, fires_somewhere(rule, rules)
        assert not (never and fires), rules
        said += never
        missed += not (never or fires)
    assert samples / 4 < said < samples
    assert missed <= said / 10
