from random import Random

import pytest

from config.core.accounts.guests import disable_guest
from config.core.errors import Refusal
from config.core.push.subscriptions import subscribe
from daifugo import limits
from daifugo.clubs import limits as club_limits
from daifugo.clubs.selectors.clubs import club_of_game, membership
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.standings import sheet
from daifugo.clubs.selectors.tables import (
    as_seen_by,
    current_draw,
    games_in_play,
    members_at,
    played_at,
    tables_of,
)
from daifugo.clubs.services import members, recovery, rounds, tables
from daifugo.clubs.services.draws.drawing import draw_tables
from daifugo.models import Call
from daifugo.selectors.games import current_games, get_game
from daifugo.services import deleting, games, seats
from daifugo.services.evenings import host_actions
from daifugo.services.games import SeatPlan
from tests.support.clients import device_of
from tests.support.clubs import TWELVE, Circle, play_round
from tests.support.played import DEALS, new_game, played_out


def opened(circle, *plans, **settings):
    plans = [SeatPlan(name=plan) if isinstance(plan, str) else plan for plan in plans]
    return tables.open_table(**circle.by(), seats=plans, **settings)


def seen_by(circle, name):
    me = membership(**circle.by(name))
    return tables_of(me.club, current_draw(tonight(me.club)), me)


def test_members_are_called_to_an_open_table_and_sit_under_their_nicknames(circle, push_service):
    for name in ("Aki", "Ben"):
        subscribe(
            device=device_of(circle.guests[name]),
            language="en",
            **push_service.new_browser().fields,
        )
    game = opened(circle, "Aki", SeatPlan())
    assert list(Call.objects.values_list("guest", "place")) == [(circle.guests["Ben"].pk, "Friday")]
    assert [(t.names, t.open_seats, t.own) for t in seen_by(circle, "Ben")] == [(["Aki"], 1, False)]
    for _twice in range(2):
        tables.sit_down(**circle.by("Ben"), game_id=game.pk)
    first, last = play_round(game)
    assert circle.points() == {first: 2, last: 1}
    assert seen_by(circle, "Ben") == []


def test_a_latecomer_is_dealt_in_and_the_chain_goes_on_counting(circle):
    game = opened(circle, "Aki", "Ben", members={1: 2}, round_count=None, bot_delay_ms=0)
    tables.sit_down(**circle.by("Chie"), game_id=game.pk)
    assert [(table.own, table.names) for table in seen_by(circle, "Chie")] == [
        (True, ["Aki", "Ben"])
    ]
    play_round(game)
    (table,) = seen_by(circle, "Chie")
    assert (table.own, table.round) == (True, 2)
    assert club_of_game(table.game_id, circle.guests["Dan"]) == circle.club
    play_round(current_games([game.pk]).get())
    assert {n: r.rounds for n, r in circle.records().items()} == {"Aki": 2, "Ben": 2, "Chie": 1}
    dan, night = membership(**circle.by("Dan")), tonight(circle.club)
    assert [table.is_over for table in as_seen_by(dan, played_at(night))] == [False]
    stopped = host_actions.stop(game_id=game.pk, guest=circle.owner)
    assert [table.game_id for table in as_seen_by(dan, played_at(night))] == [stopped.pk]


def test_a_regrouping_starts_from_those_drawn_and_the_latecomers(circle):
    draw = draw_tables(**circle.by(), people=[1, 2])
    (game,) = games_in_play(draw)
    tables.sit_down(**circle.by("Dan"), game_id=game.pk)
    play_round(game)
    assert set(members_at(draw)) == {1, 2, 4}


def test_bots_visitors_and_stand_ins_keep_their_places_and_get_no_record(circle, guest):
    ben = SeatPlan(name="Ben", guest=circle.guests["Ben"])
    game = opened(circle, "Me", ben, SeatPlan(name="Chie", guest=guest), SeatPlan(bot="easy"))
    seats.set_away(game_id=game.pk, guest=ben.guest, seat=1, away=True)
    place = play_round(game).index("Me") + 1
    assert {n: (r.places, r.points) for n, r in circle.records().items()} == {
        "Aki": (place, 5 - place)
    }


def test_staged_games_and_other_games_do_not_count(circle):
    play_round(opened(circle, "Aki", "Ben", deals=DEALS[:1]))
    played_out(circle.owner, names=["Aki", "Ben"])
    assert circle.records() == {}


def test_playing_again_is_the_clubs_if_a_member_asks(circle, guest):
    for asker, count in ((guest, 1), (circle.owner, 3)):
        game = opened(circle, "Aki", SeatPlan(name="Visitor", guest=guest))
        play_round(game)
        play_round(games.rematch(game_id=game.pk, guest=asker))
        assert circle.club.round_count == count
    assert club_of_game(game.pk, guest) is None


def test_a_round_outlives_its_game_and_is_amended_without_it(circle):
    game = opened(circle, "Aki", "Ben", members={1: 2})
    first, last = play_round(game)
    with pytest.raises(Refusal, match="2 members played"):
        rounds.correct_round(**circle.by(), number=1, order=[1, 2, 3])
    rounds.correct_round(**circle.by(), number=1, order=circle.numbers(f"{last} {first}"))
    deleting.delete_game(game_id=game.pk, guest=circle.owner)
    assert circle.points() == {last: 2, first: 1}


def test_twelve_are_drawn_into_three_tables_and_regrouped_by_score(db):
    circle = Circle(TWELVE)
    everyone = {**circle.by("Ben"), "people": range(1, 13), "round_count": 1, "rng": Random(0)}
    orders = [play_round(game) for game in games_in_play(draw_tables(**everyone, after=0))]
    assert sorted(name for order in orders for name in order) == TWELVE
    rows = sheet(circle.club, tonight(circle.club))
    assert [row.record.points for row in rows] == [4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1]
    draw_tables(**everyone, by_score=True, table_size=3, after=1)
    regrouped = sorted(seen_by(circle, "Aki"), key=lambda table: table.number)
    assert [set(table.names) for table in regrouped] == list(map(set, zip(*orders, strict=True)))
    assert [table.own for table in seen_by(circle, "Kei")] == [True, False, False, False]
    with pytest.raises(Refusal, match="Ben has just drawn"):
        draw_tables(**everyone, after=1)


def test_a_new_draw_ends_the_last_ones_idle_tables_if_its_maker_or_an_owner_asks(circle):
    (game,) = games_in_play(draw_tables(**circle.by("Ben"), people=[3, 4], round_count=None))
    with pytest.raises(Refusal, match="Only Ben or an owner"):
        draw_tables(**circle.by("Chie"), people=[1, 2])
    assert not get_game(game.pk).is_over
    draw_tables(**circle.by("Ben"), people=[1, 2], real_cards=True)
    assert get_game(game.pk).is_over
    assert [(t.game_id, sorted(t.names)) for t in seen_by(circle, "Aki")] == [
        (None, ["Aki", "Ben"])
    ]


def test_someone_with_no_device_shares_one_at_their_table(circle):
    emi = members.add_member(**circle.by(), nickname="Emi")
    (game,) = games_in_play(draw_tables(**circle.by(), people=[2, emi.number], round_count=1))
    assert game.seats_of(circle.guests["Ben"]) == [0, 1]
    first, last = play_round(game)
    assert circle.points() == {first: 2, last: 1}


def test_a_table_counts_on_after_its_device_has_lost_its_place(circle, guest):
    game = opened(circle, "Aki", SeatPlan(), round_count=2)
    tables.sit_down(**circle.by("Ben"), game_id=game.pk)
    secret = recovery.issue_link(**circle.by(), number=circle.number("Ben"))
    recovery.redeem_link(secret=secret, guest=guest)
    first, last = play_round(game)
    assert circle.points() == {first: 2, last: 1}

    later = opened(circle, "Aki", SeatPlan())
    seats.join(game_id=later.pk, guest=circle.guests["Ben"], name="Ben")
    play_round(later)
    assert {name: each.rounds for name, each in circle.records().items()} == {"Aki": 2, "Ben": 1}


def test_a_draw_that_is_refused_stops_no_table_and_names_who_has_no_room(circle, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES_PER_GUEST", 1)
    (running,) = games_in_play(draw_tables(**circle.by(), people=[1, 2]))
    for name in ("Chie", "Dan"):
        new_game(circle.guests[name])
    with pytest.raises(Refusal, match=r"(Chie|Dan) has \d+ unfinished games"):
        draw_tables(**circle.by(), people=[3, 4])
    assert games_in_play(current_draw(tonight(circle.club))) == [running]
    (game,) = games_in_play(draw_tables(**circle.by(), people=[2, 3, 4]))
    assert game.evening.host == circle.guests["Ben"]


def test_a_disabled_guest_is_not_drawn(circle):
    disable_guest(guest=circle.guests["Ben"])
    with pytest.raises(Refusal, match="has disabled Ben"):
        draw_tables(**circle.by(), people=[1, 2, 3])


def test_every_table_of_the_largest_draw_is_shown_and_so_is_one_opened_before(circle):
    older = opened(circle, "Aki", SeatPlan())
    club = circle.club
    for number in range(5, club_limits.MEMBERS + 1):
        members.enrol(club, f"No. {number}")
    draw_tables(**circle.by(), people=list(club.roll), table_size=3, real_cards=True)
    shown = seen_by(circle, "Ben")
    assert sorted(table.number for table in shown if table.number) == list(range(1, 68))
    assert [table.game_id for table in shown if table.game_id] == [older.pk]


def test_a_club_opens_no_more_tables_than_its_page_shows(circle, monkeypatch):
    monkeypatch.setattr(club_limits, "OPEN_TABLES", 1)
    opened(circle, "Aki", SeatPlan())
    with pytest.raises(Refusal, match="at most 1 open tables"):
        opened(circle, "Aki", SeatPlan())
