import pytest

from config.core.accounts.guests import create_guest, delete_guest
from config.core.errors import Conflict, Forbidden
from daifugo import limits
from daifugo.models import Game, Participant, Placing, Status
from daifugo.selectors.games import games_of, get_current_game, get_game
from daifugo.selectors.integrity import differences
from daifugo.selectors.sheets import sheet_of
from daifugo.services import seats
from daifugo.services.deleting import delete_game
from daifugo.services.evenings.host_actions import change_evening
from daifugo.services.evenings.queueing import queue, sit_out
from daifugo.services.moves import apply_move
from tests.support.evenings import first_move, last_order, open_table, play_round, titled

pytestmark = pytest.mark.django_db


def scores(game):
    return {str(line.who): (line.rounds, line.points) for line in sheet_of(game).lines}


def test_a_latecomer_plays_from_the_next_round_in_the_middle_of_the_order(guest):
    first, _ = open_table(4)
    assert queue(game_id=first.pk, guest=guest, name="Emi").seats_of(guest) == []
    game = play_round(first)
    order, first = last_order(first), get_game(first.pk)
    assert (first.status, first.next_game_id) == (Status.FINISHED, game.pk)
    assert titled(game) == [*order[:2], "Emi", *order[2:]]
    assert (game.seats_of(guest), game.points) == ([4], [*first.points, 0])
    assert game.recent[0]["seat"] == game.names.index(order[-1])  # The tribute.
    assert differences(first) == differences(play_round(game)) == []


def test_asking_again_changes_nothing_and_a_taken_name_gets_a_number(guest):
    game, _ = open_table(2)
    once = queue(game_id=game.pk, guest=guest, name="Ben")
    for name in ("Ben", "Benjamin"):
        assert queue(game_id=game.pk, guest=guest, name=name).version == once.version
    queue(game_id=game.pk, guest=guest, name="Emi", another=True)
    assert play_round(game).names == ["Aki", "Ben", "Ben 2", "Emi"]


def test_in_a_waiting_room_the_queue_is_a_seat(guest):
    room, people = open_table(2)
    Game.objects.update(status=Status.WAITING, round=0, due_at=None)
    room.rounds.all().delete()
    seats.free_seat(game_id=room.pk, guest=people["Aki"], seat=1)
    assert queue(game_id=room.pk, guest=guest, name="Emi").seats_of(guest) == [1]


def test_someone_sits_out_and_comes_back_with_their_points():
    first, people = open_table(3)
    sit_out(game_id=first.pk, guest=people["Ben"])
    without = play_round(first)
    earned = scores(without)["Ben"][1]
    assert titled(without) == [name for name in last_order(first) if name != "Ben"]
    assert list(games_of(people["Ben"])) == list(games_of(people["Aki"])) == [without]
    queue(game_id=first.pk, guest=people["Ben"], name="Ben")  # By the old link.
    back = play_round(without)
    assert (back.names, back.points[2]) == (["Aki", "Chie", "Ben"], earned)
    assert {name: rounds for name, (rounds, _) in scores(back).items()} == {
        "Aki": 2,
        "Ben": 1,
        "Chie": 2,
    }


def test_a_change_of_mind_makes_no_new_game():
    game, people = open_table(3)
    sit_out(game_id=game.pk, guest=people["Ben"])
    queue(game_id=game.pk, guest=people["Ben"], name="Ben")
    assert play_round(game).pk == game.pk


def test_only_the_host_deals_someone_else_out(guest):
    game, people = open_table(3)
    for asker, seat in ((people["Ben"], 2), (guest, None)):
        with pytest.raises(Forbidden):
            sit_out(game_id=game.pk, guest=asker, seat=seat)
    sit_out(game_id=game.pk, guest=people["Aki"], seat=2)
    assert play_round(game).names == ["Aki", "Ben"]


def test_a_bot_joins_someone_who_is_left_alone():
    game, people = open_table(2)
    sit_out(game_id=game.pk, guest=people["Ben"])
    game = play_round(game)
    assert [(seat.name, seat.bot) for seat in game.players] == [("Aki", ""), ("Kuma", "normal")]


def test_a_ninth_person_waits_until_last_place_gives_way(guest):
    game, people = open_table(8)
    queue(game_id=game.pk, guest=guest, name="Ito")
    assert play_round(game).pk == game.pk
    change_evening(game_id=game.pk, guest=people["Aki"], last_gives_way=True)
    following = play_round(game)
    assert [each.name for each in following.bench.values()] == last_order(game)[-1:]
    assert "Ito" in following.names


@pytest.mark.parametrize(
    ("rounds", "names"), [(None, ["Aki", "Chie"]), (3, ["Aki", "Ben", "Chie"])]
)
def test_a_leavers_seat_goes_unless_the_game_has_a_fixed_length(rounds, names):
    game, people = open_table(3, round_count=rounds)
    seats.leave(game_id=game.pk, guest=people["Ben"])
    assert play_round(game).names == names


def test_the_table_lives_while_anyone_is_on_the_bench(guest):
    game, people = open_table(1, bots=["easy"])
    queue(game_id=game.pk, guest=guest, name="Emi")
    game = seats.leave(game_id=game.pk, guest=people["Aki"])
    assert (game.status, game.evening.host_id) == (Status.PLAYING, guest.pk)
    with pytest.raises(Conflict, match="Other people"):
        delete_game(game_id=game.pk, guest=guest)
    assert seats.leave(game_id=game.pk, guest=guest).status == Status.ABANDONED


def test_an_evening_takes_only_so_many_people(guest, monkeypatch):
    monkeypatch.setattr(limits, "EVENING_PARTICIPANTS", 2)
    with pytest.raises(Conflict, match="takes no more"):
        queue(game_id=open_table(2)[0].pk, guest=guest, name="Emi")


def test_a_result_row_says_who_really_played():
    game, people = open_table(2, bots=["easy"])
    seats.set_away(game_id=game.pk, guest=people["Aki"], seat=0, away=True)
    game = get_game(game.pk)
    apply_move(game=game, move=first_move(game))
    seats.set_away(game_id=game.pk, guest=people["Aki"], seat=0, away=False)
    play_round(play_round(game))
    rows = Placing.objects.order_by("round", "seat").values_list("played_by", flat=True)
    assert list(rows) == ["stand_in", "person", "bot", "person", "person", "bot"]


def test_a_deleted_guest_leaves_the_sheet_whole_and_no_name():
    first, people = open_table(3)
    sit_out(game_id=first.pk, guest=people["Ben"])
    before = scores(play_round(first))
    delete_guest(guest=people["Ben"])
    game = get_current_game(first.pk)
    assert scores(game) == {name.replace("Ben", "Player 2"): each for name, each in before.items()}
    assert (game.bench, get_game(first.pk).players[1].name) == ({}, "")


def test_deleting_any_game_of_an_evening_deletes_all_of_it():
    first, people = open_table(1, bots=["easy"])
    change_evening(game_id=first.pk, guest=people["Aki"], bots=["easy", "easy"])
    play_round(first)
    queue(game_id=open_table(2)[0].pk, guest=create_guest(), name="Emi")
    delete_game(game_id=first.pk, guest=people["Aki"])
    assert (Game.objects.count(), Participant.objects.count()) == (1, 3)


def test_each_who_deleted_their_data_has_one_label_of_their_own():
    first, people = open_table(4)
    sit_out(game_id=first.pk, guest=people["Aki"])
    second = play_round(first)
    play_round(second)
    for name in ("Aki", "Chie"):
        delete_guest(guest=people[name])
    assert get_game(first.pk).names == ["Player 1", "Ben", "Player 3", "Dan"]
    assert get_game(second.pk).names == ["Ben", "Player 3", "Dan"]
    assert set(scores(play_round(second))) >= {"Player 1", "Ben", "Player 3", "Dan"}


def test_someone_who_shared_the_phone_keeps_their_name():
    game, people = open_table(2)
    queue(game_id=game.pk, guest=people["Ben"], name="Cousin", another=True)
    game = play_round(play_round(game))
    delete_guest(guest=people["Ben"])
    assert get_game(game.pk).names == ["Aki", "Player 2", "Cousin"]
    assert not Participant.objects.filter(guest=people["Ben"].pk).exists()
