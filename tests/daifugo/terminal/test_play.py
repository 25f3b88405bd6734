import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from config.core import command
from config.core.accounts import guests
from daifugo import engine
from daifugo.management.commands.play import LOCAL_GUEST
from daifugo.models import Game
from daifugo.selectors.integrity import differences
from daifugo.services.games import SeatPlan, create_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def play(monkeypatch):
    """Runs the command with these lines typed, and gives what it printed."""
    monkeypatch.setattr(command, "prepare_database", lambda: None)
    monkeypatch.setenv("COLUMNS", "200")

    def run(*typed, flags=""):
        monkeypatch.setattr("sys.stdin", StringIO("".join(f"{line}\n" for line in typed)))
        call_command("play", *flags.split(), stdout=(out := StringIO()))
        return out.getvalue()

    return run


def stage(*deals, preset="basic", name="Aki", **changes):
    """An unfinished game of the terminal's guest, who leads against one easy bot."""
    return create_game(
        host=guests.guest_named(LOCAL_GUEST),
        seats=[SeatPlan(name=name), SeatPlan(bot="easy")],
        rules=engine.rules_for(preset, {"exchange": "one"} | changes),
        round_count=len(deals),
        deals=[[hand.split() for hand in deal] for deal in deals],
        leader=0,
        bot_delay_ms=0,
    )


def moves_of(game):
    return [str(move.event.move) for move in game.moves.filter(seat=0)]


def test_a_game_is_played_through_the_exchange_to_its_scoreboard(play):
    game = stage(["S4 S9", "H5 H6"], ["D4 DK", "C5 C6 CA"])
    shown = play("9s", "1", "D4", "DK", "CA")
    assert moves_of(game) == ["play S9", "play S4", "give D4", "play DK", "play CA"]
    assert "Tanuki paid Aki a tribute of 1 card A♣" in shown
    assert re.search(r"Final scores.*1\. +Aki +4.*2\. +Tanuki +2", shown, re.DOTALL)
    assert differences(Game.objects.get()) == []


def test_every_party_prompt_is_asked(play):
    game = stage(["S7 S10 SQ D3 D4 DK HK", "C3 C4 C6"], preset="party")
    play("SQ", "6", "S10", "pass", "S7", "D3")
    assert moves_of(game) == ["play SQ", "bomb 6", "play S10", "discard", "play S7", "give D3"]


def test_a_joker_is_asked_about_only_when_its_reading_matters(play):
    game = stage(["S4 S5 JK D9", "H3 H4"])
    assert "[2] JK=3♠ 4♠ 5♠" in play("S4 S5 JK", "2")
    assert moves_of(game) == ["play S4 S5 JK=S3"]
    stage(["S4 JK D9", "H3 H5"])
    assert "Which reading?" not in play("S4 JK")


def test_a_foul_needs_a_yes(play):
    game = stage(["S2", "H3"])
    assert "is a foul" in play("S2", "n")
    assert moves_of(game) == []
    assert "foul: went out on a 2" in play("S2", "y")


def test_a_foul_with_one_of_two_jokers_read_needs_a_yes_too(play):
    game = stage(["S5 JK JK", "H3"], preset="party")
    assert "is a foul" in play("S5 JK=S4 JK", "n")
    assert moves_of(game) == []


def test_mistakes_are_explained_and_change_nothing(play):
    game = stage(["S4 H9", "H5 H6"], name="[red]Aki")
    shown = play("pass", "S4 H9", "SK", "7", "what", "rules", "hint", "", "quit", "S4")
    for text in (
        "You lead, so you cannot pass",
        "is not a play",
        "You do not hold K♠.",
        "That number is not on the list.",
        "“what” is not a card",
        "8-cut: An 8 clears the pile",
        "[red]Aki",
        "The game is saved.",
    ):
        assert text in shown
    assert re.search(r"Play (4♠|9♥) — \w", shown)
    assert "5♥" not in shown
    assert moves_of(game) == []


def test_a_game_goes_on_where_it_was_left(play):
    game = stage(["S10 D3 D4", "C3 C4"], preset="party")
    play("S10")
    assert "10-discard: type cards" in play("D3")
    assert moves_of(game) == ["play S10", "discard D3"]


def test_flags_start_a_new_game_with_any_options(play):
    stage(["S4", "H5"])
    rules = "--rule suit-lock --rule eight_cut=off --rule jokers=0 --rule points=3,-1 "
    rules += "--rule forbidden_finish=joker,weakest --rule next_lead=winner"
    play(flags=f"--preset tycoon {rules} --players 5 --bot easy --name Chie --delay-ms 0")
    game = Game.objects.latest("created_at")
    changes = {"suit_lock": True, "eight_cut": False, "jokers": 0, "points": [3, -1]}
    changes |= {"forbidden_finish": ["joker", "weakest"], "next_lead": "winner"}
    assert game.parsed_rules == engine.rules_for("tycoon", changes)
    assert [seat.bot or seat.name for seat in game.players] == ["Chie", *["easy"] * 4]


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--rule wild", "no option called “wild”"),
        ("--rule coup=maybe", "coup must be true or false"),
        ("--rule jokers", "jokers must be one of: 0, 1, 2"),
        ("--preset poker", "no preset called “poker”"),
        ("--players 99999999999", "2 to 8 players"),
        ("--bot clever", "no bot called “clever”"),
        ("--rounds 0", "from 1 to 100"),
    ],
)
def test_a_bad_flag_is_refused_in_one_line(play, flags, why):
    with pytest.raises(CommandError, match=why):
        play(flags=flags)
    assert not Game.objects.exists()


def entry(key):
    return engine.CATALOGUE[key].to_json()["rules"]


def test_a_take_is_asked_with_the_cards_on_offer(play):
    game = stage(["S4 SA D3", "H5 C3"], house_rules=entry("ace_take"))
    shown = play("S4", "SA", "S4", "H5", "rules")
    assert "A♠ · Ace pick-up" in shown
    assert "Ace pick-up: type cards to take from 5♥ (up to 1), or pass." in shown
    assert "You can take only from 5♥." in shown
    assert "Ace pick-up: A play with any aces lets you take" in shown
    assert moves_of(game) == ["play S4", "play SA", "take H5"]


def test_a_counter_is_asked_for(play):
    game = stage(["S7 S4 H4 D9", "H8 C3 C5"], house_rules=entry("four_stop"))
    shown = play("S7", "D9", "1")
    assert "The pile clears unless someone counters" in shown
    assert "Two 4s may go on a single 8, and clear the pile." in shown
    assert moves_of(game) == ["play S7", "play S4 H4"]


def test_a_choice_that_cannot_be_declined_offers_no_pass(play):
    stage(["S10 D3 D4", "C3 C4"], preset="party", must_choose=True)
    assert "type the cards to discard (1)." in play("S10")


def test_house_rules_are_added_by_key_or_as_json(play):
    ours = '{"name":"Ours","when":{"rank":"K"},"beats":true}'
    play(flags=f"--preset federation_match --house-rule omen --house-rule {ours} --delay-ms 0")
    names = [rule.name for rule in Game.objects.get().parsed_rules.house_rules]
    assert names == ["シックスカード", "Joker pair clears", "オーメン", "Ours"]
    assert Game.objects.get().round_count == 12
    with pytest.raises(CommandError, match="neither a house rule"):
        play(flags="--house-rule nonsense")
