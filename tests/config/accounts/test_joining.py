"""Joining two guests, and downloading all that is stored about one."""

import json
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from config.core.accounts.guests import disable_guest
from daifugo import engine
from daifugo.clubs.services import members
from daifugo.learning.models import Attempt
from daifugo.models import Claim, RuleSet, Status
from daifugo.selectors.games import games_of, get_current_game
from daifugo.selectors.integrity import differences
from daifugo.selectors.sheets import sheet_of
from daifugo.services import games
from daifugo.services.evenings import claims, host_actions, queueing
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.moves import apply_move
from daifugo.services.rule_sets import save_rule_set
from katas.bowling.models import Bowler, Scorecard
from katas.potter.models import Order
from katas.potter.services import place_order
from tests.support.accounts import GAMES, Phone, bearer
from tests.support.clubs import Circle
from tests.support.evenings import RULES, first_move, play_round, short_deals

pytestmark = pytest.mark.django_db
JOIN, CARDS = "/me/join/", "/api/v1/bowling/scorecards/"


@pytest.fixture
def aki():
    return Phone("Aki")


@pytest.fixture
def again():
    """Aki's other phone, on which she started afresh."""
    return Phone("Aki again")


@pytest.fixture(autouse=True)
def quick_rounds():
    with short_deals():
        yield


def form_on(phone):
    context = phone.get(JOIN).context
    return {"guest": context["guest"].username, "other": context["earlier"].username}


def join(phone, into):
    phone.type_code(into.make("code"))
    assert phone.post(JOIN, form_on(phone)).status_code == 302


def table_of(*phones, host=None, open_seats=0):
    seats = [SeatPlan(name=phone.who, guest=phone.guest) for phone in phones]
    seats += [SeatPlan()] * open_seats
    host = (host or phones[0]).guest
    return create_game(host=host, seats=seats, rules=RULES, round_count=None, bot_delay_ms=0)


def test_nothing_of_either_is_dropped(aki, again):
    kept, now = aki.guest, timezone.now()
    for days, phone in enumerate((aki, again)):
        guest = phone.guest
        save_rule_set(owner=guest, name="Ours", rules=engine.Rules(coup=bool(days)))
        place_order(guest=guest, counts=[1, 0, 0, 0, days], key="same")
        names = [["Ann", "Bo"], ["ANN", "Cy"]][days]
        phone.post(CARDS, {"bowlers": names}, content_type="application/json")
        solved = {"solved_at": now - timedelta(days), "solved_on_try": days + 1}
        Attempt.objects.create(guest=guest, drill="both", tries=2, **solved)
        Attempt.objects.create(guest=guest, drill=f"only {days}")
    join(again, into=aki)
    assert (list(User.objects.all()), again.who, games_of(kept).count()) == ([kept], "Aki", 2)
    saved = {each.name: each.parsed_rules.coup for each in RuleSet.objects.filter(owner=kept)}
    assert saved == {"Ours": False, "Ours 2": True}
    assert [model.objects.filter(owner=kept).count() for model in (Order, Scorecard)] == [2, 2]
    bowled = {each.name: each.lines.count() for each in Bowler.objects.filter(owner=kept)}
    assert bowled == {"Ann": 2, "Bo": 1, "Cy": 1}
    tried = {each.drill: (each.tries, each.solved_on_try) for each in kept.attempts.all()}
    assert tried == {"both": (4, 2), "only 0": (1, None), "only 1": (1, None)}


def test_every_other_way_in_ends_for_both(aki, again):
    ways = [(p.second(), p.make("token"), p.add_passkey(), p.make("device")) for p in (aki, again)]
    codes = [again.make("code"), aki.make("code")]
    again.type_code(codes[1])
    again.post(JOIN, form_on(again))
    for (second, token, key, link), code in zip(ways, codes, strict=True):
        stranger = Phone()
        stranger.type_code(code), stranger.use_passkey(key), stranger.post(link)
        assert (second.who, stranger.who, bearer(token).get(GAMES).status_code) == (None, None, 401)
    assert (aki.who, again.who) == (None, "Aki")
    again.sign_out()
    assert again.who is None


def test_it_takes_both_guests_signed_in_here_and_is_safe_to_send_twice(aki, again):
    ben = Phone("Ben")
    assert 'name="other"' not in again.get(JOIN).text
    outsider = {"guest": again.guest.username, "other": ben.guest.username}
    assert again.post(JOIN, outsider).status_code == 409
    again.type_code(aki.make("code"))
    form = form_on(again)
    assert again.post(JOIN, form | {"other": ben.guest.username}).status_code == 409
    assert User.objects.count() == 3
    assert [again.post(JOIN, form).status_code for _ in range(2)] == [302, 302]
    assert User.objects.count() == 2


def test_a_disabled_guest_cannot_be_joined_to_another(aki, again):
    barred = again.guest
    again.type_code(aki.make("code"))
    form = form_on(again)
    disable_guest(guest=barred)
    assert (again.post(JOIN, form).status_code, User.objects.count()) == (403, 2)


@pytest.mark.parametrize("stopped", [False, True])
def test_two_seats_at_one_table_become_one_hand_and_two_lines(aki, again, stopped):
    kept, game = aki.guest, play_round(table_of(again, aki, Phone("Ben")))
    if stopped:
        host_actions.stop(game_id=game.pk, guest=again.guest)
    before = {str(line.who): line.points for line in sheet_of(game).lines}
    join(again, into=aki)
    game = get_current_game(game.pk)
    assert (game.seats_of(kept), game.evening.host, differences(game)) == ([1], kept, [])
    assert {str(line.who): line.points for line in sheet_of(game).lines} == before
    assert not game.is_shared_by(kept)
    if stopped:
        later = [games.rematch(game_id=game.pk, guest=kept)]
        later.append(host_actions.play_more(game_id=game.pk, guest=kept, round_count=1))
    else:
        later = [play_round(game)]
    assert all(len(each.seats_of(kept)) == 1 for each in later)


def test_a_seat_is_kept_over_a_place_in_the_queue(aki, again):
    kept, game = aki.guest, table_of(again, Phone("Ben"))
    queueing.queue(game_id=game.pk, guest=kept, name="Aki")
    join(again, into=aki)
    game = play_round(game)
    assert (game.names, game.seats_of(kept)) == (["Aki again", "Ben"], [0])


def test_in_a_waiting_room_the_second_seat_opens_again(aki, again):
    room = table_of(again, aki, open_seats=1)
    join(again, into=aki)
    room = get_current_game(room.pk)
    assert (room.status, [seat.is_open for seat in room.players]) == (
        Status.WAITING,
        [True, False, True],
    )


def test_two_members_of_one_club_become_one_with_both_records(aki, again):
    circle = Circle(["Ben", "Chie"])
    for phone in (aki, again):
        circle.guests[name := phone.who.replace(" ", "")] = phone.guest
        members.join(**circle.by(name), nickname=name)
    for order in ("Aki Ben", "Akiagain Chie"):
        circle.enter(order, by="Ben")
    before = circle.points()
    elsewhere = Circle(["Dan"])
    members.add_member(**elsewhere.by("Dan"), nickname="Aki")
    for phone in (aki, again):
        members.join(club_id=elsewhere.id, guest=phone.guest, nickname="Aki", claim=True)
    join(again, into=aki)
    assert circle.points()["Aki"] == before["Aki"] + before["Akiagain"] > before["Aki"]
    assert circle.club.member_for(again.guest).nickname == "Aki"
    assert elsewhere.club.applications.get().guest == again.guest
    data = again.get("/me/data.json")
    assert len(json.loads(data.content)["clubs.placing"]) == 2
    assert "Chie" not in data.text


def test_a_claim_from_ones_own_old_browser_ends_with_the_join(aki, again):
    ben = Phone("Ben")
    game = table_of(ben, aki)
    claim = claims.claim_seat(game_id=game.pk, guest=again.guest, seat=1)
    claims.approve(game_id=game.pk, guest=ben.guest, claim=claim.pk)
    join(again, into=aki)
    game = get_current_game(game.pk)
    assert (game.seats_of(again.guest), Claim.objects.count()) == ([], 0)
    assert play_round(game).seats_of(again.guest) == [1]


def test_the_download_holds_what_is_theirs_and_no_secret(aki):
    ben = Phone("Ben")
    game = play_round(table_of(aki, ben))
    apply_move(game=game, move=first_move(game))
    for phone, bowler in ((aki, "Ann"), (ben, "Bob")):
        phone.post(CARDS, {"bowlers": [bowler]}, content_type="application/json")
    token = aki.make("token")
    aki.make("code"), aki.make("device"), aki.add_passkey()
    reply = aki.get("/me/data.json")
    data = json.loads(reply.content)
    assert "attachment" in reply["Content-Disposition"]
    assert [each["first_name"] for each in data["auth.user"]] == ["Aki"]
    counted = ("core.device", "core.passkey", "knox.authtoken", "daifugo.placing", "bowling.line")
    assert [len(data[label]) for label in counted] == [1] * len(counted)
    assert {(each["round"], each["seat"]) for each in data["daifugo.move"]} == {(1, 0)}
    for hidden in ("Ben", "Bob", "snapshot", aki.device.digest, token[:8], "digest"):
        assert f'"{hidden}' not in reply.text
    assert Phone().get("/me/data.json").status_code == 302
