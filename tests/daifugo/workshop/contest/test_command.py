import json
import socket
from io import StringIO
from statistics import stdev

import pytest
from django.core.management import CommandError, call_command

from config.core.errors import Refusal
from daifugo.engine import Action
from daifugo.workshop.contest.connection import join
from tests.daifugo.workshop.bots import PATIENT, bot_file
from tests.daifugo.workshop.contest.stand_in import Match, grid, packed, receive, serving

HAND = ["D3", "S4", "S5", "S6", "S7", "H9", "H10", "CJ", "CQ", "CK", "JK"]
PEOPLE = [11, 11, 11, 10, 10, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4]
DEAL = packed(0, *grid(HAND, [1], PEOPLE))


def turn(player=1, hand=HAND, revolution=0):
    return packed(*grid(hand, [0, 0, 0, player, 1, 0, revolution], PEOPLE))


def pile(*words, then=0):
    return packed(*grid(words), then)


def uecda(*args):
    out, err = StringIO(), StringIO()
    call_command("uecda", "--bot", "easy", *map(str, args), stdout=out, stderr=err)
    return out.getvalue().splitlines(), err.getvalue().splitlines()


def complaint(*args):
    with pytest.raises(CommandError) as caught:
        uecda(*args)
    assert caught.value.returncode == 2
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_it_reports_each_round_and_the_mean():
    match = Match(3)
    with serving(match) as port:
        out, err = uecda("--port", port)
    points = [each.points for each in match.results]
    mean, spread = sum(points) / 3, 4.3 * stdev(points) / 3**0.5
    assert bytes(match.greeting[15:25]) == b"dojo-easy\0"
    assert err == []
    assert out == [
        "Joined as player 3.",
        *(f"Round {n}: {each.title.label}" for n, each in enumerate(match.results, 1)),
        f"Rounds scored: 3. Mean points: {mean:.2f} ± {spread:.2f}. Rejected moves: 0.",
    ]


def test_an_outside_bot_joins_by_its_import_path():
    match = Match(1)
    with serving(match) as port:
        out, _ = uecda("--port", port, "--bot", "daifugo.bots.easy:easy")
    assert bytes(match.greeting[15:30]) == b"dojo-daifugo.b\0"
    assert out[-1].startswith(f"Rounds scored: 1. Mean points: {match.results[0].points}.00. ")


@pytest.mark.posix
def test_a_bot_file_plays_and_its_forfeits_cost_no_match(tmp_path):
    path = bot_file(tmp_path, "アキ", "assert view['pile'] and view['history'][-1]['round'] == 1")
    match = Match(2)
    with serving(match) as port:
        out, err = uecda("--port", port, "--bot", path, *PATIENT)
    assert bytes(match.greeting[15:23]) == b"dojo-??\0"
    assert out[-1].startswith("Rounds scored: 2.")
    assert out[-1].endswith("Rejected moves: 0.")
    assert "アキ forfeited" in err[0]
    logged = [json.loads(each.read_text()) for each in tmp_path.glob("*/*.json")]
    assert {len(each["view"]["pile"]) for each in logged} == {0}


def test_it_names_a_rejected_move():
    match = Match(1, refuse=Action.PLAY)
    with serving(match) as port:
        out, err = uecda("--port", port)
    assert err == [f"Round 1: the server rejected “{match.refused[0]}”."]
    assert out[-1].endswith("Rejected moves: 1.")


BAD_SERVERS = {
    "hangs up at once": (b"", "closed the connection"),
    "hangs up within a grid": (DEAL[:100], "closed the connection"),
    "hangs up within a round": (DEAL + turn(), "closed the connection"),
    "is a web server": (b"HTTP/1.1 400 Bad Request\r\n", "does not speak UECda 20070"),
    "seats nobody": (packed(0, *grid()), "five players"),
    "deals too many": (packed(0, *grid(HAND, [1], [99, *PEOPLE[1:]])), "one deck"),
    "miscounts our hand": (packed(0, *grid(HAND[1:], [1], PEOPLE)), "about the deal"),
    "deals twice": (DEAL + DEAL[4:], "whose turn"),
    "asks a sixth player": (DEAL + turn(5), "player number"),
    "swaps our cards": (DEAL + turn(hand=["C3", *HAND[1:]]), "cards held"),
    "starts in revolution": (DEAL + turn(revolution=1), "order of the ranks"),
    "skips a player": (DEAL + turn() + pile() + turn(3), "whose turn"),
    "allows a non-play": (DEAL + turn() + pile("C4", "H6"), "“play C4 H6”"),
    "plays our card for another": (DEAL + turn() + pile("S4"), "“play S4”"),
    "ends the round early": (DEAL + turn() + pile("C4", then=1), "when the round ends"),
    "sends an unknown signal": (DEAL + turn() + pile("C4", then=7), "unknown signal"),
}


@pytest.mark.parametrize(("sent", "cause"), BAD_SERVERS.values(), ids=BAD_SERVERS)
def test_a_bad_server_gets_one_clear_line(sent, cause):
    def script(link):
        receive(link)
        link.sendall(sent)

    with serving(script) as port:
        assert cause in complaint("--port", port)


def test_no_server():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = unused.getsockname()[1]
        said = complaint("--port", port)
    assert said.startswith(f"Cannot reach a contest server at 127.0.0.1:{port}: ")


def test_a_full_server_never_answers():
    with socket.create_server(("127.0.0.1", 0)) as full:
        joining = join(*full.getsockname(), "dojo", seconds=0.05)
        with pytest.raises(Refusal, match="did not answer"), joining:
            pass


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--port", 70000], "1 to 65535"),
        (["--bot", "wizard"], "no bot called “wizard”"),
        (["--think-ms", 0], "at least 1"),
        (["--name", "a-name-too-long"], "1 to 14"),
    ],
)
def test_bad_options_are_refused_before_connecting(args, cause):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        assert cause in complaint("--port", ours.getsockname()[1], *args)
