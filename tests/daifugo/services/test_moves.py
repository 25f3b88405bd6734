from random import Random
from uuid import uuid4

import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from config.core.accounts.guests import create_guest
from config.core.errors import Conflict, Forbidden, NotFound, Refusal
from daifugo import engine
from daifugo.models import DealtCard, Game, Status
from daifugo.selectors.games import get_game
from daifugo.selectors.integrity import differences
from daifugo.services import game_cache
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.moves import apply_move, make_move
from daifugo.services.steps.changes import changing, commit, copy_of
from tests.support.played import DEALS, FIRST_ROUND, after, new_game
from tests.support.rounds import random_move, rule_sets

parse = engine.Move.parse


@pytest.fixture
def game(guest):
    return new_game(guest, round_count=2, deals=DEALS[:2], leader=0)


def test_the_deal_is_rows_that_point_at_the_card_table(guest):
    game = new_game(guest, preset="party")
    dealt = DealtCard.objects.filter(round__game=game)
    assert sorted(dealt.values_list("card_id", flat=True)) == list(range(54))
    with pytest.raises(IntegrityError):
        DealtCard.objects.create(round=game.rounds.get(), seat=0, card_id=0)


def test_a_move_is_a_row_and_raises_the_version(game, guest):
    moved = make_move(game_id=game.pk, guest=guest, move=parse("play 9s"))
    row = game.moves.get()
    assert (row.number, row.round, row.seat, row.action, row.cards) == (1, 1, 0, "play", ["S9"])
    assert moved.version == get_game(game.pk).version == game.version + 1


@pytest.mark.parametrize(
    ("move", "options", "error", "code"),
    [
        ("play H5", {}, Refusal, "not_in_hand"),
        ("pass", {}, Refusal, "must_lead"),
        ("give S4", {}, Conflict, "wrong_phase"),
        ("play H5", {"seat": 1}, Conflict, "not_your_turn"),
        ("play S4", {"seat": 2}, Forbidden, "not_your_seat"),
        ("play S4", {"version": 99}, Conflict, "stale_version"),
    ],
)
def test_a_refused_move_changes_nothing(game, guest, move, options, error, code):
    with pytest.raises(error) as refused:
        make_move(game_id=game.pk, guest=guest, move=parse(move), **options)
    assert refused.value.code == code
    assert (get_game(game.pk).version, game.moves.count()) == (game.version, 0)


def test_a_stranger_cannot_move(game):
    with pytest.raises(Forbidden):
        make_move(game_id=game.pk, guest=create_guest(), move=parse("play S4"))


def test_of_two_moves_on_one_reading_of_the_game_the_second_is_dropped(game):
    apply_move(game=game, move=parse("play S4"))
    with pytest.raises(Conflict):
        apply_move(game=game, move=parse("play S9"))
    assert [move.cards for move in game.moves.all()] == [["S4"]]


def test_the_next_round_is_dealt_as_soon_as_one_ends(game):
    game = after(game, *FIRST_ROUND)
    assert (game.round, game.state.phase, game.points) == (2, "exchange", [2, 1])
    placed = game.placings.order_by("place").values("seat", "points")
    assert list(placed) == [{"seat": 0, "points": 2}, {"seat": 1, "points": 1}]
    tribute = game.moves.last()
    assert (tribute.effects, tribute.automatic, tribute.cards) == (["tribute"], True, ["CA"])


def test_the_game_ends_with_its_last_round(guest):
    game = after(new_game(guest, deals=DEALS[:1], leader=0), *FIRST_ROUND)
    assert (game.status, game.turn, game.due_at) == (Status.FINISHED, None, None)
    with pytest.raises(Conflict, match="over"):
        make_move(game_id=game.pk, guest=guest, move=engine.PASS)


@pytest.mark.parametrize("games", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_under_any_rules_the_saved_game_equals_its_replay(guest, games):
    @settings(max_examples=games, phases=[Phase.generate])  # Shrinking whole games is slow.
    @given(rule_sets, st.integers(2, 8), st.integers(0, 2**32))
    def play(rules, players, seed):
        rng, seats = Random(seed), [SeatPlan(name="Aki")] * players
        game = create_game(host=guest, seats=seats, rules=rules, round_count=2, rng=rng)
        while not game.is_over:
            apply_move(game=game, move=random_move(game.state, rng), rng=rng)
            game = get_game(game.pk)
        assert differences(game) == []
        for places in game.results:
            assert sorted(place["seat"] for place in places) == list(range(players))

    play()


@pytest.fixture
def submit(game, guest, django_capture_on_commit_callbacks):
    def submit(move, **options):
        with django_capture_on_commit_callbacks(execute=True):
            return make_move(game_id=game.pk, guest=guest, move=parse(move), **options)

    return submit


def test_a_move_need_not_read_the_game_that_this_process_saved(submit, game):
    submit(FIRST_ROUND[0])
    with CaptureQueriesContext(connection) as queries:
        submit(FIRST_ROUND[1])
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    assert not [sql for sql in reads if "FOR NO KEY UPDATE" not in sql]  # That only locks.


def test_a_cached_game_that_was_deleted_elsewhere_is_not_found(submit, game):
    submit(FIRST_ROUND[0])
    Game.objects.filter(pk=game.pk).delete()
    with pytest.raises(NotFound):
        submit(FIRST_ROUND[1])


def test_only_the_latest_games_are_cached(submit, game):
    moved = submit(FIRST_ROUND[0])
    assert game_cache.get(game.pk) is moved
    for _ in range(game_cache.GAMES_KEPT):
        game_cache.remember(game_id=uuid4(), game=moved)
    assert game_cache.get(game.pk) is None


def test_the_plain_sql_stores_every_column_as_the_orm_would(game):
    moved = after(game, *FIRST_ROUND)
    stored = Game.objects.values().get()
    moved.save()
    assert Game.objects.values().get() == stored
    assert [move.entry for move in moved.moves.all()] == moved.recent


def test_a_move_is_judged_by_what_another_process_saved_meanwhile(submit, game):
    seen = submit(FIRST_ROUND[0])
    current = after(seen, FIRST_ROUND[1])  # This process is not told.
    with pytest.raises(Conflict, match="moved on"):
        submit(FIRST_ROUND[1], version=seen.version)
    assert submit(FIRST_ROUND[2]).version == current.version + 1
    assert not list(differences(get_game(game.pk)))


def test_whatever_column_a_change_touches_is_saved(guest):
    game = new_game(guest)
    with changing(game.pk) as changed:
        changed.round_count, changed.players[1].name = 7, "Benjamin"
    after = copy_of(changed)
    after.evening.bot_delay_ms = 5
    commit(after, before=changed)
    stored = get_game(game.pk)
    assert (stored.round_count, stored.names[1], stored.evening.bot_delay_ms) == (7, "Benjamin", 5)
