from daifugo.wording.narration import narrate
from tests.support.played import DEALS, FIRST_ROUND, after, new_game


def last_notes(game):
    return [str(note) for note in narrate(game.recent[-1], game.names).notes]


def test_going_out_does_not_repeat_the_movers_name(guest):
    game = after(new_game(guest, deals=DEALS[:1], leader=0), *FIRST_ROUND)
    assert last_notes(game) == ["went out"]


def test_someone_whom_the_move_put_out_is_named(guest):
    deal = [["SQ", "S4"], ["H5"], ["D6", "D7"]]
    game = new_game(
        guest, ("Aki", "Ben", "Chie"), rules={"queen_bomber": True}, deals=[deal], leader=0
    )
    assert last_notes(after(game, "play SQ", "bomb 5")) == ["Ben lost 5♥", "Ben — went out"]
