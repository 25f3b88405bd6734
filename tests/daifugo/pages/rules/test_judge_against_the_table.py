"""The judge's page and REST, told how a table stands, say what that table says."""

from random import Random

import pytest

from cards.bits import to_codes
from daifugo import bots, engine
from daifugo.engine.hands import read_hand
from daifugo.engine.plays import all_plays
from daifugo.engine.rules.leads import opening_cards
from daifugo.pages.rules.forms.rules import rules_query
from tests.support.house_rules import house_rules

pytestmark = pytest.mark.django_db

# What an option needs beside it for its example to mean anything.
WITH = {
    "lead_holds_card": {"first_lead": "diamond_three"},
    "stairs_revolution": {"stairs_revolution": 4},
    "joker_starts_lock": {"suit_lock": True},
    "equal_rank": {"equal_rank": "match"},
    "four_clears": {"equal_rank": "yes"},
    "max_set": {"max_set": 4},
    "stairs_jokers": {"stairs_jokers": "inside"},
}
OF_GIFTS = ("exchange", "rich_give")
EXAMPLES = [key for key, option in engine.OPTIONS.items() if option.example and key not in OF_GIFTS]


def question(state, words):
    """As a player would fill the page in, from what the table shows."""
    pile = state.pile
    ticks = {
        "revolution_now": pile.revolution,
        "jack_back_now": pile.jack_back,
        "suits_locked": pile.suit_lock,
        "numbers_locked": pile.number_lock,
        "sealed": state.sealed,
        "countering": state.countering,
    }
    return {
        "cards": " ".join(words),
        "pile": " ".join(pile.to_json()["pile"]),
        "locked": pile.to_json()["locks"]["suits"],
        "opening": to_codes(state.opening),
        **{name: "on" for name, on in ticks.items() if on},
        **rules_query(state.rules),
    }


def on_the_page(client, asked):
    page = client.get("/judge/", asked, headers={"HX-Request": "true"})
    assert page.status_code == 200
    assert [each.code for each in page.context["remarks"] if each.code.startswith("no_")] == []
    return page


@pytest.mark.parametrize("key", EXAMPLES)
def test_every_example_of_the_rules_page_is_legal_and_does_what_it_does_at_a_table(client, key):
    option = engine.OPTIONS[key]
    changes = {key: True} if option.kind is engine.Kind.SWITCH else {}
    rules = engine.rules_for("basic", changes | WITH.get(key, {}))
    pile = engine.Pile(revolution=rules.joker_reverses)
    state = engine.Round(rules, hands=(), pile=pile, opening=opening_cards(rules))
    for play in option.example:
        cards, spare = read_hand(play.split()), read_hand(["C7"])
        state = state._replace(hands=(cards | spare, spare), line=(0, 1), choices=())
        page = on_the_page(client, question(state, play.split()))
        state, event = engine.apply(state, engine.Move.read("play", play))
        verdict = page.context["verdict"]
        assert "✓ Legal" in page.text
        assert verdict.reading == event.play
        assert verdict.effects == tuple(e for e in event.effects if e is not engine.Effect.CLEAR)


# Each play of a pair turns the order, which the judge cannot tell from the pile alone.
ON_A_PAIR = {
    "name": "Again",
    "when": {},
    "on": {"min": 2, "max": 2},
    "then": [{"do": "revolution"}],
}
SEALING = {"name": "Seal", "when": {"rank": "K"}, "then": [{"do": "seal"}]}
RULES = engine.rules_for(
    "party",
    {
        "partial_lock": True,
        "number_lock": True,
        "first_lead": "diamond_three",
        "lead_holds_card": True,
        "house_rules": [ON_A_PAIR, SEALING, *house_rules("four_stop", "six_cut", "queen_unlock")],
    },
)


def kind_of(state):
    pile = state.pile
    partly_locked = pile.top and pile.suit_lock not in (0, pile.top.suits)
    flags = {
        "revolution": pile.revolution,
        "jack_back": pile.jack_back,
        "suit_lock": pile.suit_lock,
        "partly_locked": partly_locked,
        "number_lock": pile.number_lock,
        "sealed": state.sealed,
        "countering": state.countering,
        "opening": state.opening,
    }
    return frozenset(name for name, on in flags.items() if on)


def positions():
    """One of each kind that some rounds reach."""
    found = {}
    for seed in range(20):
        rng = Random(seed)
        state = engine.start_round(RULES, engine.deal(RULES, 3, rng))[0]
        while not state.over:
            if not state.choices:
                found.setdefault(kind_of(state), state)
            view = engine.view_of(state, state.turn)
            state = engine.apply(state, bots.BOTS["easy"](view, (), rng, bots.Budget()))[0]
    return found


def at_the_table(state, play):
    try:
        engine.check(state, engine.Move.of(play))
    except engine.IllegalMove as why:
        return why.code, ()
    groups = engine.view_of(state, state.turn).legal_plays
    return None, next(r.effects for group in groups for r in group.readings if r.play == play)


@pytest.mark.slow
def test_any_state_that_a_table_reaches_can_be_told(client):
    found, rng = positions(), Random(0)
    assert len(frozenset().union(*found)) == 8
    for state in found.values():
        held = all_plays(RULES, state.hands[state.turn])
        for play in {*engine.legal_plays(state)[-2:], *rng.choices(held, k=2)}:
            code, effects = at_the_table(state, play)
            asked = question(state, play.words) | {"settled": "on"}
            verdict = on_the_page(client, asked).context["verdict"]
            assert (verdict.code, verdict.effects) == (code, effects)
            sent = state.pile.to_json() | {
                "cards": play.words,
                "rules": RULES.to_json(),
                "countering": state.countering,
                "sealed": state.sealed,
                "opening": next(iter(to_codes(state.opening)), None),
            }
            reply = client.post("/api/v1/daifugo/judge/", sent, "application/json").json()
            assert (reply["code"], tuple(reply["effects"])) == (code, effects)
            assert "remarks" not in reply
