import pytest

from config.core.errors import Refusal
from daifugo.engine import PASS, Move
from daifugo.engine.hands import read_hand
from daifugo.engine.judging.readings import read_play
from daifugo.workshop.contest import wire
from tests.daifugo.workshop.contest.stand_in import grid

PLAYS = {
    "S3": {(0, 1): 1},
    "D2 C2": {(2, 13): 1, (3, 13): 1},
    "JK": {(0, 14): 2},
    "H8 JK=C8": {(1, 6): 1, (3, 6): 2},
    "S4 JK=S5 S6": {(0, 2): 1, (0, 3): 2, (0, 4): 1},
    "JK=H- H3 H4": {(1, 0): 2, (1, 1): 1, (1, 2): 1},
    "CA C2 JK=C+": {(3, 12): 1, (3, 13): 1, (3, 14): 2},
    "S9 H9 D9 C9 JK": {(0, 7): 1, (1, 7): 1, (2, 7): 1, (3, 7): 1, (4, 7): 2},
}


def marked(cells):
    return {divmod(at, 15): value for at, value in enumerate(cells) if value}


def cells_of(marks):
    return [marks.get(divmod(at, 15), 0) for at in range(120)]


@pytest.mark.parametrize(("words", "marks"), PLAYS.items())
def test_a_play_and_its_cells(words, marks):
    assert marked(wire.write_play(read_play(words))) == marks
    assert wire.read_pile(cells_of(marks)) == Move.read("play", words)


def test_a_lone_joker_stands_for_nothing_wherever_it_lies():
    assert wire.read_pile(cells_of({(2, 6): 2})) == Move.read("play", "JK")


def test_no_cards_are_a_pass():
    assert wire.read_pile(wire.write_cards(0)) == PASS


def test_a_joker_is_given_from_the_row_without_a_suit():
    assert marked(wire.write_cards(read_hand("H4 JK"))) == {(1, 2): 1, (4, 1): 2}


def test_the_greeting_is_the_version_then_the_name_in_network_order():
    sent = wire.GRID.pack(*wire.greeting("Ab"))
    assert sent == (b"\0\0\x4e\x66".ljust(60, b"\0") + b"\0\0\0A\0\0\0b").ljust(480, b"\0")


@pytest.mark.parametrize("name", ["", "fifteen-letters", "大富豪", "a\nb"])
def test_a_name_that_the_server_cannot_show_is_refused(name):
    with pytest.raises(Refusal, match="1 to 14 ASCII"):
        wire.greeting(name)


@pytest.mark.parametrize(("dealing", "previous", "turn"), [(1, (3, 4, 2, 0, 1), None), (0, (), 2)])
def test_player_numbers_become_seats(dealing, previous, turn):
    counts, ranks, seated = [2, 5, 6, 7, 8], [4, 0, 1, 3, 2], [3, 0, 4, 1, 2]
    cells = grid(["D3", "JK"], [dealing, 0, 0, 4, 0, 0, 1], counts + ranks + seated)
    assert wire.read_status(cells, player=0) == wire.Status(
        seat=1,
        hand=read_hand("D3 JK"),
        counts=(7, 2, 8, 5, 6),
        previous=previous,
        turn=turn,
        revolution=True,
    )


@pytest.mark.parametrize(
    "marks", [{(0, 0): 1}, {(0, 14): 1}, {(4, 1): 1}, {(0, 1): 3}, {(0, 1): 2, (1, 1): 2}]
)
def test_cards_outside_the_deck_are_refused(marks):
    with pytest.raises(wire.BadMessage, match="one deck"):
        wire.read_pile(cells_of(marks))
