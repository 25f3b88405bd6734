"""A seat handed back: who may, when, and that no step of it shows anyone a hand."""

from datetime import timedelta

import pytest
from django.utils import timezone

from config.core.accounts.guests import create_guest
from config.core.errors import Refusal
from daifugo import limits
from daifugo.live.updates import Update
from daifugo.models import Claim, Presence, Status
from daifugo.pages.table.fragments import fragment_of
from daifugo.pages.table.scene import Scene
from daifugo.selectors.games import games_of, get_current_game, get_game
from daifugo.selectors.visibility import GameView, redacted
from daifugo.services import games, seats
from daifugo.services.evenings import claims, host_actions, pauses, presence, queueing
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.hints import hint_for
from daifugo.services.moves import apply_move
from tests.support.clients import Visitor, api_client
from tests.support.evenings import RULES, first_move, open_table, play_round

pytestmark = pytest.mark.django_db


def refusal(service, game, guest, **fields):
    with pytest.raises(Refusal) as refused:
        service(game_id=game.pk, guest=guest, **fields)
    return refused.value.code


def hand_back(game, approver, new=None, **which):
    new = new or create_guest()
    claim = claims.claim_seat(game_id=game.pk, guest=new, **which).pk
    claims.approve(game_id=game.pk, guest=approver, claim=claim)
    return new, claim


def hand(game, guest):
    return GameView.of(get_current_game(game.pk), guest).to_json()["hand"]


def room(*guests):
    plans = [SeatPlan(name=name, guest=each) for name, each in zip("AB", guests, strict=False)]
    return create_game(host=guests[0], seats=[*plans, SeatPlan(), SeatPlan()], rules=RULES)


def test_in_a_waiting_room_it_is_theirs_at_once_and_can_be_undone_after_the_start():
    host, old = create_guest(), create_guest()
    game = room(host, old)
    new, claim = hand_back(game, host, seat=1)
    assert (get_game(game.pk).seats_of(new), get_game(game.pk).seats_of(old)) == ([1], [])
    seats.start_now(game_id=game.pk, guest=host)
    assert hand(game, new)
    claims.undo(game_id=game.pk, guest=old, claim=claim)
    assert not hand(game, new)
    assert not hand(game, old)


def test_a_claim_ends_with_the_seat_that_it_was_for():
    host, old = create_guest(), create_guest()
    game = room(host, old)
    _, claim = hand_back(game, host, seat=1)
    seats.free_seat(game_id=game.pk, guest=host, seat=1)
    seats.join(game_id=game.pk, guest=create_guest(), name="Chie")
    assert refusal(claims.undo, game, old, claim=claim) == "not_found"


@pytest.mark.parametrize("round_count", [None, 3])
def test_a_bot_finishes_the_round_and_they_are_dealt_the_next_with_their_points(round_count):
    game, guests = open_table(round_count=round_count, hints=True)
    game = play_round(game)
    points, participant = game.points[0], game.players[0].participant
    assert (game.state.phase, game.turn) == ("exchange", 0)
    new, _ = hand_back(game, guests["Ben"], seat=0)

    game = get_game(game.pk)
    assert game.players[0].bot
    assert game.due_at
    assert game.evening.is_host(new)
    assert not hand(game, new)
    assert not hand(game, guests["Aki"])
    assert refusal(seats.set_away, game, new, seat=0, away=False) == "not_seated"
    with pytest.raises(Refusal):
        hint_for(game=game, guest=new)
    gift = apply_move(game=game, move=first_move(game)).recent[-1]
    assert gift["cards"]
    assert redacted(game, gift, game.seats_of(new))["cards"] is None

    game = play_round(game)
    assert hand(game, new)
    assert not game.players[0].bot
    assert game.points[0] >= points > 0
    participant.refresh_from_db()
    assert (game.players[0].participant, participant.guest) == (participant, new)


def test_in_a_pause_it_is_theirs_for_the_deal():
    game, guests = open_table(bot_delay_ms=100)
    assert play_round(game).paused
    new, _ = hand_back(game, guests["Aki"], seat=1)
    pauses.deal_now(game_id=game.pk, guest=guests["Aki"])
    assert hand(game, new)


def test_after_the_last_round_they_can_play_again_and_nothing_is_undone():
    game, guests = open_table(round_count=1)
    new, claim = hand_back(game, guests["Aki"], seat=1)
    assert play_round(game).status == Status.FINISHED
    assert refusal(claims.undo, game, guests["Ben"], claim=claim) == "game_over"
    again = games.rematch(game_id=game.pk, guest=new)
    assert again.seats_of(new) == [1]
    assert not again.players[1].bot


@pytest.mark.parametrize("before_the_stop", [True, False])
def test_a_round_that_was_stopped_stays_hidden(before_the_stop):
    game, guests = open_table()
    new = create_guest()
    if before_the_stop:
        hand_back(game, guests["Aki"], new, seat=1)
    host_actions.stop(game_id=game.pk, guest=guests["Aki"])
    host_actions.play_more(game_id=game.pk, guest=guests["Aki"], round_count=None)
    if not before_the_stop:
        hand_back(game, guests["Aki"], new, seat=1)
        play_round(game)
    assert not GameView.of(get_game(game.pk), new).to_json()["hand"]
    assert hand(game, new)
    assert not get_current_game(game.pk).players[1].bot


def test_an_undo_gives_back_ones_own_hand_and_never_the_others():
    game, guests = open_table()
    old, dealt = guests["Ben"], hand(game, guests["Ben"])
    _, claim = hand_back(game, guests["Aki"], seat=1)
    assert list(games_of(old)) == [game]
    claims.undo(game_id=game.pk, guest=old, claim=claim)
    assert hand(game, old) == dealt
    assert not get_game(game.pk).players[1].bot

    new, claim = hand_back(game, guests["Aki"], seat=1)
    play_round(game)
    assert refusal(claims.undo, game, new, claim=claim) == "not_your_claim"
    claims.undo(game_id=game.pk, guest=old, claim=claim)
    assert not hand(game, old)
    assert not hand(game, new)
    play_round(game)
    assert hand(game, old)
    assert not hand(game, new)


def test_a_seat_claimed_twice_in_a_round_shows_its_hand_only_to_whom_it_was_dealt():
    game, guests = open_table()
    second, first_claim = hand_back(game, guests["Aki"], seat=1)
    _, claim = hand_back(game, guests["Aki"], seat=1)
    claims.undo(game_id=game.pk, guest=second, claim=claim)
    assert not hand(game, second)
    _, claim = hand_back(game, guests["Aki"], seat=1)
    claims.undo(game_id=game.pk, guest=guests["Ben"], claim=first_claim)
    claims.undo(game_id=game.pk, guest=second, claim=claim)
    assert hand(game, guests["Ben"])
    assert not hand(game, second)


def test_a_claimant_who_leaves_cannot_keep_the_holder_out():
    game, guests = open_table()
    new, claim = hand_back(game, guests["Aki"], seat=1)
    seats.leave(game_id=game.pk, guest=new)
    assert "Ben" not in play_round(game).names
    claims.undo(game_id=game.pk, guest=guests["Ben"], claim=claim)
    assert "Ben" in play_round(game).names
    assert hand(game, guests["Ben"])


def test_someone_on_the_bench_is_claimed_by_name_and_dealt_in():
    game, guests = open_table()
    queueing.sit_out(game_id=game.pk, guest=guests["Ben"])
    play_round(game)
    new, _ = hand_back(game, guests["Aki"], name="ben")
    game = play_round(game)
    assert [game.names[seat] for seat in game.seats_of(new)] == ["Ben"]


def test_nobody_comes_by_a_second_hand():
    game, guests = open_table()
    assert refusal(claims.claim_seat, game, guests["Chie"], seat=1) == "already_seated"
    new = create_guest()
    claim = claims.claim_seat(game_id=game.pk, guest=new, seat=1).pk
    queueing.queue(game_id=game.pk, guest=new, name="Ben")
    assert refusal(claims.approve, game, guests["Aki"], claim=claim) == "already_seated"
    seats.leave(game_id=game.pk, guest=new)
    claims.approve(game_id=game.pk, guest=guests["Aki"], claim=claim)
    assert refusal(claims.claim_seat, game, new, seat=2) == "already_seated"
    queueing.queue(game_id=game.pk, guest=guests["Ben"], name="Benny")
    assert refusal(claims.undo, game, guests["Ben"], claim=claim) == "already_seated"


def test_those_who_shared_a_phone_are_claimed_one_by_one():
    host, old = create_guest(), create_guest()
    game = room(host, old)
    seats.join(game_id=game.pk, guest=old, name="Cousin", another=True)
    new, first = hand_back(game, host, seat=1)
    assert get_game(game.pk).seats_of(old) == [2]
    _, second = hand_back(game, host, new, seat=2)
    assert get_game(game.pk).seats_of(new) == [1, 2]
    for claim in (first, second):
        claims.undo(game_id=game.pk, guest=old, claim=claim)
    assert get_game(game.pk).seats_of(old) == [1, 2]


def test_only_the_host_approves_but_for_their_own_seat():
    game, guests = open_table(bots=["easy"])
    new = create_guest()
    assert refusal(claims.claim_seat, game, new, seat=3) == "no_person"
    assert refusal(claims.claim_seat, game, new, seat=9) == "no_such_seat"
    for seat, others in ((1, ("Ben", "Chie")), (0, ("Aki",))):
        claim = claims.claim_seat(game_id=game.pk, guest=new, seat=seat).pk
        for guest in (new, create_guest(), *map(guests.get, others)):
            assert refusal(claims.approve, game, guest, claim=claim) == "not_host"
    for _ in range(2):
        assert claims.approve(game_id=game.pk, guest=guests["Ben"], claim=claim).evening.host == new
    assert claims.undo(game_id=game.pk, guest=guests["Aki"], claim=claim).evening.is_host(
        guests["Aki"]
    )


def test_claims_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "EVENING_CLAIMS", 1)
    game, _ = open_table()
    claims.claim_seat(game_id=game.pk, guest=create_guest(), seat=1)
    assert refusal(claims.claim_seat, game, create_guest(), seat=1) == "too_many_claims"


@pytest.mark.parametrize("route", ["events/", "fragment/?hidden"])
def test_a_page_that_is_open_keeps_its_seat(route):
    holder, host, new = Visitor(), create_guest(), create_guest()
    game = room(host)
    holder.post(game.get_absolute_url(), {"name": "Oto"})
    claim = claims.claim_seat(game_id=game.pk, guest=new, seat=1).pk
    holder.get(game.get_absolute_url() + route)
    until = Presence.objects.get().until
    assert "Keep my seat" in holder.get(game.get_absolute_url() + route).text
    assert Presence.objects.get().until == until  # Not every poll writes.
    assert refusal(claims.claim_seat, game, create_guest(), seat=1) == "holder_present"
    assert refusal(claims.approve, game, host, claim=claim) == "holder_present"
    Presence.objects.update(until=timezone.now() - timedelta(seconds=1))
    assert not presence.is_present(game, holder.guest.pk)
    claims.approve(game_id=game.pk, guest=host, claim=claim)


def test_a_stream_shows_a_claim_to_those_concerned_without_the_database(django_assert_num_queries):
    game, guests = open_table()
    new = create_guest()
    claims.claim_seat(game_id=game.pk, guest=new, seat=1)
    update = Update(get_game(game.pk))
    assert new.pk in update.insiders
    assert update.game.version > game.version
    with django_assert_num_queries(0):
        shown = [fragment_of(Scene(update.game, each)) for each in (*guests.values(), new, None)]
    assert [each.count("/approve/") for each in shown] == [1, 0, 0, 0, 0]
    assert [each.count("/refuse/") for each in shown] == [1, 1, 0, 1, 0]


@pytest.mark.parametrize(("started", "route"), [(False, ""), (True, ""), (True, "queue/")])
def test_a_name_that_is_seated_is_asked_about(started, route):
    host, visitor = create_guest(), Visitor()
    game = room(host, create_guest())
    if started:
        seats.start_now(game_id=game.pk, guest=host)
    url = game.get_absolute_url()
    asked = visitor.post(url + route, {"name": "b"}, follow=True)
    assert "Is that you?" in asked.text
    assert not games_of(visitor.guest)
    visitor.post(url + "queue/" * started, {"name": "b", "namesake": ""})
    assert "b 2" in map(str, get_game(game.pk).everyone)


def test_over_rest():
    game, guests = open_table()
    url = f"/api/v1/daifugo/games/{game.pk}/claims/"
    new, host, old, other = map(api_client, (create_guest(), *guests.values()))
    for body in ({}, {"seat": 1, "name": "Ben"}, {"seat": "x"}, {"seat": -1}):
        assert new.post(url, body).status_code == 400
    refused = new.post(url, {"seat": 1}).json()["id"]
    assert other.post(f"{url}{refused}/refuse/").status_code == 403
    assert old.post(f"{url}{refused}/refuse/").status_code == 200
    assert host.post(f"{url}{refused}/approve/").json()["code"] == "claim_settled"

    made = new.post(url, {"seat": 1})
    claim = made.json()["id"]
    assert (made.status_code, new.post(url, {"seat": 1}).json()["id"]) == (201, claim)
    assert other.get(url).json() == {"results": []}
    assert host.get(url).json()["results"] == [
        made.json() | {"name": "Ben", "seat": 1, "yours": False, "may_approve": True}
    ]
    assert host.post(f"{url}{claim}/approve/").status_code == 200
    assert old.get(url).json()["results"][0]["may_undo"]
    assert old.post(f"{url}{claim}/undo/").json()["hand"]
    assert new.get(url).json()["results"][0]["state"] == "undone"


def test_deleting_ones_data_takes_ones_claims():
    game, guests = open_table()
    visitor = Visitor()
    visitor.post(f"{game.get_absolute_url()}claims/", {"seat": 1})
    claims.approve(game_id=game.pk, guest=guests["Aki"], claim=Claim.objects.get().pk)
    visitor.get(f"{game.get_absolute_url()}events/")
    visitor.post("/me/delete/")
    assert not Claim.objects.exists()
    assert not Presence.objects.exists()
    assert get_game(game.pk).players[1].left
