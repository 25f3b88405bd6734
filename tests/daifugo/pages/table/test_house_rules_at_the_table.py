import json
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.accounts.guests import create_guest
from daifugo import engine
from daifugo.engine.text.sentences import sentence
from daifugo.models import Game, Move, Seat
from daifugo.pages.table.fragments import fragment_of
from daifugo.pages.table.scene import Scene
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.services.moves import apply_move
from daifugo.services.seats import set_auto_pass, set_away
from tests.support.played import DEALS, FIRST_ROUND, after, last_preview, new_game, played_out
from tests.support.records import as_first_released

FOUR_STOP = [
    rule.to_json()
    for entry in engine.CATALOGUE.values()
    if entry.name == "4止め"
    for rule in entry.rules
]


def rule(power, name="Ours"):
    return {"house_rules": [{"name": name, "when": {"rank": "A"}, "then": [{"do": power}]}]}


def table(guest, rules, *hands, **options):
    """Aki is the guest and leads. Every other seat is a guest of its own."""
    names = ("Aki", "Ben", "Chie")[: len(hands) or 2]
    options = {"deals": [[hand.split() for hand in hands]], "leader": 0} | options
    game = new_game(guest, names, rules=rules, **options)
    for seat in range(1, len(names)):
        Seat.objects.filter(game=game, number=seat).update(guest=create_guest())
    return get_game(game.pk)


def html(game, seat):
    return fragment_of(Scene(game, None if seat is None else game.players[seat].guest))


def data(game, seat):
    return json.loads(re.search(r"<script.*?>(.*?)</script>", html(game, seat))[1])


@pytest.mark.parametrize(
    ("power", "must", "prompt"),
    [
        ("take", False, "Ours: you may take 1 card from the play beneath."),
        ("take", True, "Ours: you may take 1 card from the play beneath."),
        ("give", True, "Ours: give Chie 1 card."),
        ("give_back", False, "Ours: you may pass 1 card back to Aki."),
        ("give_back", True, "Ours: pass 1 card back to Aki."),
        ("discard", True, "Ours: discard 1 card."),
        ("bomb", True, "Ours: you may name 1 rank for everyone to discard."),
    ],
)
def test_each_choice_has_its_own_prompt(guest, power, must, prompt):
    game = table(guest, rule(power) | {"must_choose": must}, "S4 S5", "HA H6 H7", "D5 D6")
    game = after(game, "play S4", "play HA")
    assert data(game, 1)["prompt"] == prompt
    assert ('id="offer-S4"' in html(game, 1)) == (power == "take")
    assert ('id="decline"' in html(game, 1)) == ("may" in prompt)
    assert "offer-" not in html(game, 0)


def test_a_rule_is_previewed_called_and_explained_and_its_name_stays_text(guest):
    game = table(guest, rule("reverse", name='"><img src=x> %(a)s'), "SA S5", "H6 H7")
    rules = game.parsed_rules
    meaning = str(sentence(rules.house_rules[0], rules))
    assert last_preview(data(game, 0)).endswith(f"%(a)s — {meaning}")
    shown = html(after(game, "play SA"), None)
    assert "<img" not in shown
    assert 'data-call="&quot;&gt;&lt;img src=x&gt; %(a)s"' in shown
    assert f'<small class="meaning">{meaning}</small>' in shown


def test_of_two_rules_with_one_name_only_the_one_that_fired_is_explained(guest):
    game = table(guest, {"house_rules": FOUR_STOP}, "S8 S5", "H4 D4 H7")
    shown = html(after(game, "play S8", "play H4 D4"), None)
    assert re.findall(r'"meaning">(.*?)<', shown) == [
        "Two 4s may go on a single 8, and clear the pile."
    ]


def twins(first, second):
    """Two rules about aces with one name: the first clears, and the second reverses."""
    return [
        {"name": "Twin", "when": {"rank": "A"}, "then": [{"do": power}], **condition}
        for power, condition in (("clear", first), ("reverse", second))
    ]


BY_ORDER = twins({"order": "revolution"}, {"order": "normal"})
BY_PILE = twins({"on": {"rank": "5"}}, {"on": {"rank": "4"}})


def meanings_on(page):
    return re.findall(r'"meaning">(.*?)<', page)


@pytest.mark.parametrize("house", [BY_ORDER, BY_PILE])
def test_rules_that_differ_only_in_order_or_pile_are_told_apart(client, guest, house):
    game = after(table(guest, {"house_rules": house}, "S4 S5", "HA H6"), "play S4")
    rules = game.parsed_rules
    other, fired = (str(sentence(each, rules)) for each in rules.house_rules)
    assert last_preview(data(game, 1)) == f"Twin — {fired}"
    game = after(game, "play HA")
    assert meanings_on(html(game, None)) == [fired]
    game = after(game, "pass", "play H6")
    asked = {"pile": "S4", "cards": "HA", "house_rules": list(map(json.dumps, house))}
    for page in (
        client.get(f"/games/{game.pk}/panels/log/"),
        client.get(f"/games/{game.pk}/replay/1/"),
    ):
        assert meanings_on(page.text) == [fired]
    verdict = client.get("/judge/", asked, headers={"HX-Request": "true"}).text
    assert (fired in verdict, other in verdict) == (True, False)


@pytest.mark.parametrize(
    ("house", "moves", "said"),
    [
        (FOUR_STOP, ("S8", "H4 D4"), ["Two 4s may go on a single 8, and clear the pile."]),
        (BY_ORDER, ("S5", "HA"), []),
    ],
)
def test_a_move_saved_with_names_alone_is_explained_only_where_that_is_sure(
    client, guest, house, moves, said
):
    game = table(guest, {"house_rules": house}, "S8 S5", "H4 D4 HA")
    game = after(game, *(f"play {cards}" for cards in moves))
    move = Move.objects.get(number=2)
    del move.outcome["fired"], game.recent[-1]["fired"]
    move.save()
    Game.objects.update(recent=game.recent)
    assert meanings_on(client.get(f"/games/{game.pk}/panels/log/").text) == said
    assert differences(get_game(game.pk)) == []


def test_a_move_saved_with_the_wrong_rule_fails_verification(guest):
    game = after(table(guest, {"house_rules": BY_ORDER}, "SA S5", "H4 H6"), "play SA")
    Move.objects.update(outcome=Move.objects.get().outcome | {"fired": [0]})
    assert list(map(str, differences(game))) == ["Move 1 differs from the replay."]


@pytest.mark.parametrize("played_by", ["person", "auto-pass", "bot"])
def test_a_pause_for_a_counter_looks_and_lasts_alike_whatever_the_hand(guest, played_by):
    now, seen = timezone.now(), []
    for hand in ("H4 D4 H7", "H4 D6 H7"):
        game = table(guest, {"house_rules": FOUR_STOP}, "S8 S5", hand, turn_seconds=60)
        ben = {"game_id": game.pk, "guest": game.players[1].guest, "seat": 1}
        set_auto_pass(**ben, on=played_by == "auto-pass")
        set_away(**ben, away=played_by == "bot")
        game = apply_move(game=get_game(game.pk), move=engine.Move.parse("play S8"), now=now)
        own = rf'{game.pk}|data-patience="\d+"|"secondsLeft": [\d.]+|"people": \[.*?\]'
        shown = re.sub(own, "", html(game, 0))
        seen.append((game.due_at, game.deadline, shown))
        assert data(game, 0)["prompt"] == "Ben’s chance to counter…"
    assert seen[0] == seen[1]
    assert (game.due_at == now + timedelta(seconds=60)) == (played_by != "bot")


def test_a_blind_exchange_shows_the_tribute_only_afterwards_and_only_to_the_pair(guest):
    game = table(guest, {"blind_exchange": True}, deals=DEALS, round_count=3)
    game = after(game, *FIRST_ROUND)
    assert data(game, 0)["prompt"] == "Choose 1 card for Ben. The tribute comes after."
    assert "ace of clubs" not in html(game, 0)
    game = after(game, "give D4")
    assert 'data-code="CA" class="fresh"' in html(game, 0)
    assert "Received the tribute: A♣" in html(game, 1)
    assert not re.search("ace of clubs|A♣", html(game, None))


def test_a_cataclysm_is_told_as_a_swap(guest):
    deals = [DEALS[0], [["DA", "DK"], ["C6", "C7"]]]
    game = after(table(guest, {"cataclysm": True}, deals=deals, round_count=2), *FIRST_ROUND)
    assert "you and Ben have swapped hands" in html(game, 0)
    assert "handed Aki the whole hand" in html(game, None)


def test_the_leader_is_told_which_three_must_open(guest):
    rules = {"first_lead": "diamond_three", "lead_holds_card": True}
    game = table(guest, rules, "S4 S5", "D3 H7", leader=None)
    assert data(game, 1)["prompt"] == "Your lead: play 3♦, alone or with others."


@pytest.mark.parametrize(("preset", "title"), [("tycoon", "Beggar"), ("president", "Scum")])
def test_a_game_of_the_first_release_keeps_its_presets_name(client, guest, preset, title):
    game = played_out(guest, players=2, preset=preset, round_count=1)
    stored = as_first_released(game.parsed_rules)
    assert "titles" not in stored
    Game.objects.update(rules=stored)
    assert str(engine.PRESETS[preset].name) in client.get(game.get_absolute_url()).text
    assert title in client.get(f"/games/{game.pk}/replay/1/").text
    assert get_game(game.pk).parsed_rules == engine.rules_for(preset, {"max_set": 0})
