from importlib import import_module
from itertools import pairwise

import pytest
from django.apps import apps
from django.utils import timezone

from daifugo import engine
from daifugo.ladder.stats import record_of
from daifugo.models import Placing, Review
from daifugo.services import seats
from daifugo.services.deleting import delete_game
from daifugo.services.games import SeatPlan, create_game
from tests.support.clients import Visitor
from tests.support.evenings import play_round, short_deals
from tests.support.ladder import coming, play_out, ranked_game

pytestmark = pytest.mark.django_db
STATS = "/api/v1/daifugo/stats/"
BOTS = [SeatPlan(bot="easy")] * 3


def table(guest, others=BOTS, **options):
    options = {"rules": engine.Rules(), "bot_delay_ms": 0} | options
    return create_game(host=guest, seats=[SeatPlan(name="Aki"), *others], **options)


def test_an_empty_record_says_so(owner):
    stats = owner.get(STATS).json()
    assert (stats["rounds"], stats["small_sample"], stats["places_lost"]) == (0, True, None)
    assert stats["fouls"] == {"count": 0, "rate": None}
    assert "begins with the first round" in Visitor().get("/stats/").text


def test_it_counts_titles_climbs_and_falls(guest, owner, monkeypatch):
    with coming(3):
        one_card_each = engine.deal
    monkeypatch.setattr(engine, "deal", one_card_each)
    # Whoever was last leads, and so goes out first.
    game = play_out(table(guest, round_count=6, rules=engine.Rules(exchange="none")))
    order = [[each["seat"] for each in places].index(0) for places in game.results]
    ways = [after - before for before, after in pairwise(order)]
    stats = owner.get(STATS).json()
    assert stats["rounds"] == 6
    assert stats["titles"]["daifugo"] == {"count": order.count(0), "rate": order.count(0) / 6}
    assert stats["climbs"]["rate"] == sum(way < 0 for way in ways) / 5 > 0
    assert stats["falls"]["rate"] == sum(way > 0 for way in ways) / 5 > 0

    stored = list(Placing.objects.order_by("pk").values())
    Placing.objects.update(title="", title_before="", reason="")
    import_module("daifugo.migrations.0017_locked_evenings").fill_in_placings(apps, None)
    assert list(Placing.objects.order_by("pk").values()) == stored


def test_a_foul_is_counted(guest, monkeypatch):
    rules = engine.Rules(forbidden_finish=("strongest",))
    deal = engine.staged_deal(rules, ["S2", "S4"])._replace(drawn_seat=0)
    monkeypatch.setattr(engine, "deal", lambda *_: deal)
    play_round(table(guest, BOTS[:1], rules=rules))
    assert record_of(guest).fouls == (1, 1)


def test_only_rounds_played_in_person_with_a_real_deal_count(guest):
    with short_deals():
        play_round(table(guest, [SeatPlan(name="Her brother")]))
        play_round(table(guest, leader=0))
        delete_game(game_id=play_round(table(guest)).pk, guest=guest)
        game = seats.set_away(game_id=table(guest).pk, guest=guest, seat=0, away=True)
        play_round(game)
    assert record_of(guest).rounds == 1


def test_the_rank_over_time(guest, owner):
    for place in (4, 1, 1, 1):
        ranked_game(guest, place)
    stats = owner.get(STATS).json()
    assert [(each["games"], each["label"]) for each in stats["ranks"]] == [(2, "9級"), (4, "8級")]
    assert (stats["rounds"], stats["places"]["1"]) == (16, {"count": 3, "rate": 0.75})


def reviewed(guest, losses):
    """A round for each, reviewed with that loss in two halves and a decision that has none."""
    with coming(1):
        game = play_out(table(guest, round_count=len(losses)))
    for round, lost in enumerate(losses, 1):
        findings = [{"places_lost": each} for each in (lost / 2, None, lost / 2)]
        Review.objects.create(game=game, round=round, seat=0, total=3, findings=findings)
        Review.objects.create(
            game=game, round=round, seat=1, total=1, findings=[{"places_lost": 9}]
        )
    return game


def test_places_lost_is_a_trend_with_its_margin(django_assert_max_num_queries):
    aki = Visitor()
    game = reviewed(aki.guest, [5, 5] + [0.8, 1.2] * 10 + [0.1, 0.3] * 10)
    game.reviews.filter(round__lte=2).update(due_at=timezone.now())
    record = record_of(aki.guest)
    assert [each.mean for each in record.trend] == pytest.approx([1, 0.2])
    assert [each.margin for each in record.trend] == pytest.approx([0.1, 0.05], rel=0.05)
    assert (record.places_lost.rounds, record.direction) == (40, "better")
    assert record._replace(losses=[0, 1] * 20).direction == "level"
    with django_assert_max_num_queries(9):
        page = aki.get("/stats/").text
    assert "You lose fewer places" in page
    assert "too few" not in page


def test_small_samples_say_so():
    aki = Visitor()
    reviewed(aki.guest, [0.5])
    page = aki.get("/stats/").text
    assert "too few rounds" in page
    assert "too few reviews" in page
