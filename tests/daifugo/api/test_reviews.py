import re
from contextlib import suppress
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import connection
from django.utils import timezone

from config.core.accounts.guests import create_guest
from config.core.errors import TooLarge, Unavailable
from config.core.hosting import pool
from daifugo import bots, engine, limits
from daifugo.bots.advice import Assessment
from daifugo.bots.turning_points import swings
from daifugo.live.reviewer import Reviewer
from daifugo.models import Evening, Game, Review
from daifugo.selectors.reviews import marked_findings
from daifugo.services import reviews
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.seats import join, leave
from daifugo.services.steps.findings import ASKED, UNASKED, Effort
from tests.support.clients import api_client
from tests.support.played import DEALS, FIRST_ROUND, after, in_second_round, new_game, played_on
from tests.support.processes import eventually
from tests.support.reviews import judge_as, reviewed
from tests.support.workers import by_hand


def address(game, round=1, seat=0):
    return f"/api/v1/daifugo/games/{game.pk}/rounds/{round}/reviews/{seat}/"


@pytest.fixture
def blunder(guest):
    """Aki keeps her 2 for last and fouls. Her decisions are moves 1 and 3; move 5 is forced."""
    game = new_game(guest, deals=[[["S9", "DK", "S2"], ["H4", "H5"]]], leader=0)
    return after(game, "play DK", "pass", "play S9", "pass", "play S2")


@pytest.fixture
def jobs(monkeypatch):
    """The arguments of each job sent to the pool, which finds no fault in any move."""
    sent = []

    def run(job, *arguments, seconds):
        sent.append(arguments)
        return Assessment(bots.Review(), 1.0)

    monkeypatch.setattr(pool.reviews, "run", run)
    monkeypatch.setattr(pool.idle, "run", run)
    return sent


@pytest.mark.slow
def test_a_review_finds_the_move_that_lost_the_round(blunder, owner, anonymous, monkeypatch):
    effort = Effort(pool.reviews, bots.Budget(playouts=40), 120)
    monkeypatch.setattr("daifugo.services.steps.findings.ASKED", effort)
    started = owner.post(address(blunder))
    assert (started.status_code, started.json()["done"], started.json()["total"]) == (202, 0, 2)
    eventually(lambda: anonymous.get(address(blunder)).json()["complete"])
    review = anonymous.get(address(blunder)).json()
    assert [(each["number"], each["key"]) for each in review["decisions"]] == [
        (1, False),
        (3, True),
    ]
    slip = review["decisions"][1]
    assert (slip["played"]["cards"], slip["better"]["cards"]) == (["S9"], ["S2"])
    assert slip["places_lost"] > 0.5
    assert slip["expected_place"] > 1.5
    assert [(c["move"]["cards"], c["within_noise"]) for c in slip["candidates"]] == [
        (["S2"], True),
        (["S9"], False),
    ]
    assert slip["caused_by"]["number"] == 3
    assert owner.post(address(blunder)).json() == review


def test_only_players_and_the_host_may_start_one(guest, owner, stranger, anonymous):
    game = in_second_round(guest)
    assert anonymous.post(address(game)).status_code == 401
    assert stranger.post(address(game)).status_code == 403
    assert stranger.get(address(game)).json()["code"] == "no_review"
    leave(game_id=game.pk, guest=guest)
    Evening.objects.update(host=None)
    assert owner.post(address(game)).status_code == 202


@pytest.mark.parametrize(
    ("round", "seat", "status"),
    [(2, 0, 409), (3, 0, 409), (0, 0, 404), (10**30, 0, 404), (1, 2, 400), (1, 10**30, 400)],
)
def test_only_a_real_seat_in_a_finished_round_is_reviewed(guest, owner, round, seat, status):
    url = address(in_second_round(guest), round, seat)
    assert (owner.post(url).status_code, owner.get(url).status_code) == (status, 404)


def test_a_seat_that_never_had_a_choice_is_reviewed_at_once(blunder, owner):
    review = owner.post(address(blunder, seat=1)).json()
    assert (review["complete"], review["decisions"]) == (True, [])


def test_a_decision_is_judged_by_what_its_seat_could_see(guest, jobs):
    deal = [["S7", "S4", "D4"], ["H3", "C3"], ["H9", "HK"]]
    game = new_game(guest, "ABC", rules={"seven_pass": True}, deals=[deal], leader=0)
    game = after(game, "play S7", "give S4", "pass", "play HK", "pass", "pass", "play H9")
    game = after(game, "pass", "pass", "play D4")
    assert reviews.take_step(review=reviews.start_review(game=game, guest=guest, round=1, seat=2))
    ((view, history, move, *_),) = jobs
    assert (type(view), view.seat, view.gifts, str(move)) == (engine.SeatView, 2, (), "play HK")
    assert [event.words for event in history] == [["S7"], None, []]


def test_two_servers_never_judge_the_same_decision(blunder, guest, jobs):
    mine = reviews.start_review(game=blunder, guest=guest, round=1, seat=0)
    theirs = Review.objects.get()
    assert (reviews.take_step(review=mine), reviews.take_step(review=theirs)) == (True, False)
    assert reviews.take_step(review=Review.objects.get())
    assert (len(jobs), Review.objects.get().complete) == (2, True)


@pytest.mark.parametrize("fault", [SystemExit(), Unavailable("busy", "Busy.")])
def test_a_step_cut_short_is_taken_again_when_its_lease_ends(
    blunder, guest, jobs, monkeypatch, fault
):
    review = reviews.start_review(game=blunder, guest=guest, round=1, seat=0)
    with monkeypatch.context() as patch, suppress(SystemExit):
        patch.setattr(pool.reviews, "run", Mock(side_effect=fault))
        reviews.take_step(review=review)
    assert not reviews.take_step(review=Review.objects.get())
    later = timezone.now() + reviews.LEASE + timedelta(seconds=1)
    assert reviews.take_step(review=Review.objects.get(), now=later)
    assert [each["number"] for each in Review.objects.get().findings] == [1]


def test_a_decision_that_a_busy_machine_could_not_finish_is_tried_again(
    blunder, owner, monkeypatch
):
    monkeypatch.setattr(pool.reviews, "run", Mock(side_effect=TooLarge("too_slow", "Slow.")))
    owner.post(address(blunder))
    assert owner.get(address(blunder)).json()["done"] == 0
    assert Review.objects.get().due_at <= timezone.now() + reviews.RETRY


def test_a_decision_that_cannot_be_judged_does_not_stall_the_rest(blunder, owner, monkeypatch):
    monkeypatch.setattr(pool.reviews, "run", Mock(side_effect=ValueError))
    owner.post(address(blunder))
    owner.get(address(blunder))
    review = owner.get(address(blunder)).json()
    assert review["complete"]
    assert [each["places_lost"] for each in review["decisions"]] == [None, None]


def test_a_review_waits_quietly_for_its_judge_to_start(blunder, guest, monkeypatch, caplog):
    monkeypatch.setattr(reviews.compiler, "is_done", lambda: False)
    assert not reviews.take_step(
        review=reviews.start_review(game=blunder, guest=guest, round=1, seat=0)
    )
    assert Review.objects.get().due_at <= timezone.now() + reviews.RETRY
    assert (Review.objects.get().findings, caplog.text) == ([], "")


def test_without_numba_a_review_is_refused_with_the_reason(blunder, owner, monkeypatch):
    monkeypatch.setattr(reviews.compiler, "_installed", False)
    refused = owner.post(address(blunder))
    assert refused.status_code == 400
    assert "cannot run Numba" in refused.text
    assert queued(blunder.evening.host, blunder) is None


def test_a_guest_cannot_queue_reviews_without_end(blunder, guest, owner, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REVIEWS_PER_GUEST", 1)
    assert [owner.post(address(blunder)).status_code for _ in range(2)] == [202, 202]
    assert owner.post(address(in_second_round(guest))).status_code == 429


def test_the_cap_is_the_askers_even_in_games_that_they_have_left(guest, owner, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REVIEWS_PER_GUEST", 1)
    friend, games = create_guest(), []
    for _ in range(2):
        options = {"rules": engine.rules_for(), "round_count": 2, "deals": DEALS[:1], "leader": 0}
        game = create_game(host=guest, seats=[SeatPlan(name="Aki"), SeatPlan()], **options)
        games.append(after(join(game_id=game.pk, guest=friend, name="Ben"), *FIRST_ROUND))
        leave(game_id=game.pk, guest=friend)
    assert [api_client(friend).post(address(game)).status_code for game in games] == [202, 429]
    assert owner.post(address(games[1])).status_code == 202


def test_askers_take_turns_however_many_reviews_one_has(guest, jobs, monkeypatch):
    for asker in (guest, guest, guest, bystander := create_guest()):
        reviews.start_review(game=in_second_round(asker), guest=asker, round=1, seat=0)
    reviewer = Reviewer()
    work = by_hand(reviewer.judges, monkeypatch)
    reviewer.tick(), reviewer.tick()
    assert work() == 2
    assert Review.objects.get(asked_by=bystander).complete
    for left in (1, 1, 0):
        reviewer.tick()
        assert work() == left


def queued(guest, game=None):
    return reviews.queue_review(game=game or in_second_round(guest), round=1, seat=0, guest=guest)


def test_an_unasked_review_waits_until_no_other_is_unfinished(blunder, guest, jobs, monkeypatch):
    unasked = queued(guest)
    reviews.start_review(game=blunder, guest=guest, round=1, seat=0)
    reviewer = Reviewer()
    judge, idle = by_hand(reviewer.judges, monkeypatch), by_hand(reviewer.idler, monkeypatch)
    for steps in [(1, 0), (1, 0), (0, 1), (0, 0)]:
        reviewer.tick()
        assert (judge(), idle()) == steps
    assert Review.objects.get(pk=unasked.pk).complete
    assert [job[-1] for job in jobs] == [ASKED.budget] * 2 + [UNASKED.budget]


def test_the_queue_of_unasked_reviews_is_bounded(blunder, guest, owner, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_REVIEWS_PER_GUEST", 1)
    monkeypatch.setattr(limits, "UNASKED_REVIEWS_PER_GUEST", 1)
    monkeypatch.setattr(limits, "UNASKED_REVIEWS", 2)
    guests = (guest, guest, create_guest(), create_guest())
    assert [bool(queued(each)) for each in guests] == [True, False, True, False]
    assert owner.post(address(blunder)).status_code == 202


def test_asking_promotes_an_unasked_review_even_in_mid_step(
    blunder, guest, owner, jobs, monkeypatch
):
    def asked_meanwhile(*job, seconds):
        owner.post(address(blunder))
        assert reviews.take_step(review=Review.objects.get())
        return Assessment(bots.Review(), 2.0)

    monkeypatch.setattr(pool.idle, "run", asked_meanwhile)
    assert not reviews.take_step(review=queued(guest, blunder))
    review = queued(guest, blunder)
    assert (review.unasked, [each["expected_place"] for each in review.findings]) == (False, [1.0])


def test_a_review_never_waits_for_lifes_workers(blunder, guest, jobs, monkeypatch):
    monkeypatch.setattr(pool.background, "run", Mock(side_effect=Unavailable("busy", "Busy.")))
    assert reviews.take_step(
        review=reviews.start_review(game=blunder, guest=guest, round=1, seat=0)
    )


def test_a_lost_worker_costs_a_pause_and_a_log_line(blunder, guest, monkeypatch, caplog):
    monkeypatch.setattr(pool.reviews, "run", Mock(side_effect=Unavailable("worker_lost", "Lost.")))
    reviews.take_step(review=reviews.start_review(game=blunder, guest=guest, round=1, seat=0))
    assert Review.objects.get().due_at <= timezone.now() + reviews.RETRY
    assert "will be tried again: worker_lost" in caplog.text


@pytest.mark.parametrize("table", ["seat", "review", "move", "round", "dealtcard"])
def test_a_game_deleted_at_any_moment_of_the_asking_is_no_crash(blunder, owner, table):
    doomed = [blunder]

    def delete_first(execute, sql, *rest):
        if f'FROM "daifugo_{table}"' in sql and doomed:
            Game.objects.filter(pk=doomed.pop().pk).delete()
        return execute(sql, *rest)

    with connection.execute_wrapper(delete_first):
        assert owner.post(address(blunder)).status_code in (400, 404, 409)
    assert (doomed, Review.objects.count()) == ([], 0)


def test_the_three_costliest_slips_are_marked_once_all_are_judged():
    losses = [0.2, 0.0, 0.9, None, 0.3, 0.06, 0.4]
    findings = [{"number": at, "places_lost": lost} for at, lost in enumerate(losses)]

    def marked(findings, total):
        review = Review(findings=findings, total=total)
        return [each["places_lost"] for each in marked_findings(review) if each["key"]]

    assert marked(findings, 7) == [0.9, 0.3, 0.4]
    assert marked(findings, 8) == []
    assert marked(findings[3:], 4) == [0.3, 0.4]


def test_the_three_greatest_swings_either_way_are_turning_points():
    places = [3.0, 2.5, 2.6, None, 3.6, 3.3, 1.2, 1.65]
    findings = [
        {"number": at, "places_lost": 0, "expected_place": place} for at, place in enumerate(places)
    ]

    def turning(findings, total):
        review = Review(findings=findings, total=total)
        return [each["number"] for each in marked_findings(review) if each["turning_point"]]

    assert turning(findings, 8) == [1, 4, 6]
    assert turning(findings, 9) == []
    assert turning(findings[4:], 4) == [6, 7]


def test_a_decision_lists_its_best_three_moves(guest, owner, monkeypatch):
    game = new_game(guest, deals=[[["S4", "S9", "DJ", "DK"], ["HA"]]], leader=0)
    game = after(game, "play DK", "play HA")
    places = {"play S4": 1.2, "play S9": 1.22, "play DJ": 1.5, "play DK": 1.9}
    judge_as(monkeypatch, places)
    reviewed(game, guest)
    (decision,) = owner.get(address(game)).json()["decisions"]
    rated = decision["candidates"]
    listed = [(*c["move"]["cards"], c["expected_place"], c["within_noise"]) for c in rated]
    assert listed == [("S4", 1.2, True), ("S9", 1.22, True), ("DJ", 1.5, False)]
    page = owner.get(f"/games/{game.pk}/replay/1/reviews/0/").text
    assert re.search(r"1\.20.*?≈\s*1\.22[^≈]*?1\.50[^≈]*?Played[^≈]*?1\.90.*?Too close", page, re.S)


def test_a_turning_point_names_the_rivals_move_that_caused_it(guest, owner, monkeypatch):
    """Aki holds the best cards, until Ben's revolution makes them the worst."""
    hands = ["S3 H5 SK HA S2 H2 DA", "C8 S6 H6 D6 C6 D10 HJ C9 S10", "H4 D5 S7 H9 DJ CQ CK"]
    game = new_game(guest, "ABC", deals=[[hand.split() for hand in hands]], leader=0)
    game = after(game, "play S3", "play C8", "play S6 H6 D6 C6", "pass", "pass", "play D10")
    game = played_on(game)
    places = iter([1.2, *[2.8] * 20])

    def run(job, *arguments, seconds):
        return job(*arguments) if job is swings else Assessment(bots.Review(), next(places))

    monkeypatch.setattr(pool.reviews, "run", run)
    reviewed(game, guest)
    first, second, *_ = owner.get(address(game)).json()["decisions"]
    assert (first["caused_by"], second["turning_point"]) == (None, True)
    assert [second["caused_by"][key] for key in ("number", "seat", "action")] == [3, 1, "play"]
    page = owner.get(f"/games/{game.pk}/replay/1/reviews/0/").text
    assert re.search(r'data-move="3">\s*<b>Turning point: move 3<.*?>B<.*?Revolution', page, re.S)
