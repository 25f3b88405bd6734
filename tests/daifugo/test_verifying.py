from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from daifugo import engine
from daifugo.management.commands import verify_games
from daifugo.models import DealtCard, Game, Move
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.seats import leave
from tests.support.played import DEALS, FIRST_ROUND, after, in_second_round, new_game


def found_in(game):
    return [str(difference) for difference in differences(get_game(game.pk))]


def test_a_game_is_sound_at_every_stage(guest):
    waiting = create_game(host=guest, seats=[SeatPlan(), SeatPlan()], rules=engine.rules_for())
    assert found_in(waiting) == []
    game = new_game(guest, round_count=2, deals=DEALS[:2], leader=0)
    assert found_in(game) == []
    for move in (*FIRST_ROUND, "give D4", "play C6"):
        game = after(game, move)
        assert found_in(game) == []
    assert found_in(leave(game_id=game.pk, guest=guest)) == []


@pytest.mark.parametrize(
    ("rows", "change", "told"),
    [
        (Game.objects, {"snapshot": {}}, "The stored snapshot differs from the replay."),
        (
            Game.objects,
            {"snapshot": {"hands": ["Z9"]}},
            "The stored snapshot differs from the replay.",
        ),
        (
            Game.objects,
            {"snapshot": {"hands": [7]}},
            "The stored snapshot differs from the replay.",
        ),
        (Game.objects, {"recent": [{}]}, "The stored recent differs from the replay."),
        (Game.objects, {"recent": []}, "The stored recent differs from the replay."),
        (Game.objects, {"move_count": 6}, "The stored move_count differs from the replay."),
        (Game.objects, {"status": "finished"}, "The stored status differs from the replay."),
        (Game.objects, {"results": []}, "The stored results differs from the replay."),
        (
            Move.objects.filter(number=1),
            {"effects": ["eight_cut"]},
            "Move 1 differs from the replay.",
        ),
        (Move.objects.filter(number=4), {"cards": ["C6"]}, "Move 4 differs from the replay."),
        (
            DealtCard.objects.filter(card__code="S9"),
            {"seat": 1},
            "It cannot be replayed. Move 1: You do not hold 9♠.",
        ),
    ],
)
def test_each_kind_of_damage_is_named(guest, rows, change, told):
    game = in_second_round(guest)
    rows.all().update(**change)
    assert found_in(game) == [told]


def rewritten(game, snapshot=dict, entry=dict, result=dict):
    """The game as a release with other fields would have stored it."""
    results = [list(map(result, places)) for places in game.results]
    Game.objects.update(
        snapshot=snapshot(game.snapshot), recent=list(map(entry, game.recent)), results=results
    )
    for row in game.moves.all():
        Move.objects.filter(pk=row.pk).update(outcome=entry(row.outcome))
    return game


def lacking(*names):
    return lambda stored: {name: value for name, value in stored.items() if name not in names}


def test_a_game_saved_before_a_field_existed_is_sound(guest):
    def older(snapshot):
        return lacking("direction", "passes", "pending")(snapshot) | {"table": [None]}

    assert found_in(rewritten(in_second_round(guest), older, lacking("skipped", "bombed"))) == []


def test_a_game_saved_with_a_field_that_is_not_known_is_sound(guest):
    def more(stored):
        return stored | {"taken": []}

    def longer(snapshot):
        [choice] = snapshot["choices"]
        return more(snapshot) | {"table": [*snapshot["table"], 0], "choices": [[*choice, 0]]}

    game = after(new_game(guest, round_count=2, deals=DEALS[:2], leader=0), *FIRST_ROUND)
    assert found_in(rewritten(game, longer, more, more)) == []


def test_a_lost_field_that_held_something_is_a_difference(guest):
    assert found_in(rewritten(in_second_round(guest), lacking("gifts"), lacking("to"))) == [
        "Move 4 differs from the replay.",
        "The stored snapshot differs from the replay.",
        "The stored recent differs from the replay.",
    ]


def test_a_move_that_lands_during_the_check_is_no_difference(guest):
    read_earlier = in_second_round(guest)
    after(read_earlier, "play C6")
    assert differences(read_earlier) == []


def test_the_command_reports_each_game_that_differs(guest, monkeypatch):
    monkeypatch.setattr(verify_games, "BATCH", 2)
    monkeypatch.setattr(verify_games.command, "prepare_database", lambda: None)
    games, out = [in_second_round(guest) for _ in range(3)], StringIO()
    call_command("verify_games", stdout=out)
    assert out.getvalue() == "Replayed 3 games; 0 differed.\n"

    Game.objects.filter(pk=games[1].pk).update(recent=[])
    with pytest.raises(CommandError, match="Replayed 3 games; 1 differed"):
        call_command("verify_games", stdout=out)
    assert out.getvalue().endswith(f"\n{games[1].pk}: The stored recent differs from the replay.\n")
