from collections import Counter
from datetime import timedelta
from itertools import combinations
from random import Random

import pytest

from config.core.accounts.guests import delete_guest
from config.core.errors import Refusal
from daifugo import engine
from daifugo.clubs.mixing import mix
from daifugo.clubs.selectors.championships import Progress, championship_numbered
from daifugo.clubs.selectors.tables import games_in_play
from daifugo.clubs.services import members, merging, rounds, tables
from daifugo.clubs.services.championships import entrants, stages
from daifugo.clubs.services.draws import seating
from daifugo.clubs.services.draws.arranging import arrange_tables
from daifugo.clubs.services.draws.drawing import draw_tables
from daifugo.clubs.shares import WHOLE, Placed, merits, share_of
from daifugo.selectors.games import get_current_game
from daifugo.services import deleting
from daifugo.services.evenings import host_actions
from tests.support.clients import api_client, browser_for
from tests.support.clubs import TWELVE, Circle, play_round


class Cup:
    """A championship of one set of one round, with real cards, unless it is told otherwise."""

    def __init__(self, circle, names=None, **fields):
        self.circle, self.by = circle, circle.by() | {"number": 1}
        people = circle.numbers(names) if names else list(circle.club.roll)
        fields = {"sets": 1, "round_count": 1, "finalists": 2, "real_cards": True} | fields
        stages.start_championship(**circle.by(), name="Cup", entrants=people, **fields)

    @property
    def now(self):
        return Progress(championship_numbered(self.circle.club, 1))

    @property
    def tables(self):
        return [sorted(table.names) for table in self.now.tables]

    @property
    def scores(self):
        return {str(row.member): round(row.merit.score) for row in self.now.qualifying}

    def enter(self, order, **fields):
        return self.circle.enter(order, championship=1, **fields)

    def seat(self, *parties):
        plans = [(self.circle.numbers(party), True) for party in parties]
        arrange_tables(**self.circle.by(), championship=1, tables=plans)

    def change(self, service, name):
        service(**self.by, member=self.circle.number(name))

    def advance(self, **fields):
        return stages.advance(**self.by, **fields)


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


@pytest.mark.parametrize("players", range(2, 9))
def test_every_size_of_table_has_the_same_mean_share(players):
    shares = [share_of(place, players) for place in range(1, players + 1)]
    assert (shares[0], shares[-1], 2 * sum(shares)) == (WHOLE, 0, WHOLE * players)


@pytest.mark.parametrize(
    ("orders", "rule"),
    [
        ([(1, 8, 9), (8, 9, 1), (8, 2, 9), (8, 2, 9)], "firsts"),
        ([(8, 1, 2, 9), (8, 2, 1, 9), (8, 1, 2, 9), (8, 9, 1, 7), (8, 2, 9, 7)], "meetings"),
    ],
)
def test_a_tie_is_broken_before_it_comes_to_the_lot(orders, rule):
    played = [[Placed(m, at, len(order)) for at, m in enumerate(order, 1)] for order in orders]
    found = merits(played, {1: 0, 2: 5})
    assert (list(found), found[1].differs_in(found[2])) == ([1, 2], rule)


@pytest.mark.parametrize(("people", "sets", "repeats"), [(16, 3, 0), (14, 3, 4), (30, 3, 0)])
def test_sets_repeat_as_few_meetings_as_they_can_and_share_the_short_tables(people, sets, repeats):
    drawn, rng = [], Random(1)
    for done in range(sets):
        drawn.append(mix(range(1, people + 1), 4, drawn, sets - done, rng))
    every = [sorted(table) for each in drawn for table in each]
    assert Counter(n for table in every for n in table) == dict.fromkeys(range(1, people + 1), sets)
    met = Counter(pair for table in every for pair in combinations(table, 2))
    assert met.total() - len(met) == repeats
    short = [sum(n in table for table in every if len(table) < 4) for n in range(1, people + 1)]
    assert max(short) - min(short) <= 1


def test_a_championship_over_rest(db):
    circle = Circle(TWELVE[:7])
    aki, ben = (api_client(circle.guests[name]) for name in ("Aki", "Ben"))
    club = f"/api/v1/daifugo/clubs/{circle.id}/"
    body = {"name": "Cup", "entrants": TWELVE[:7], "sets": 2, "rounds": 1, "finalists": 3}
    assert ben.post(club + "championships/", body).status_code == 403
    shown = aki.post(club + "championships/", body | {"real_cards": True}).json()
    assert aki.post(club + "championships/", body).json()["code"] == "championship_running"
    cup = club + "championships/1/"
    assert ben.get(cup).json() == shown
    for stage, sizes in (("set_1", [4, 3]), ("set_2", [4, 3]), ("final", [3])):
        assert (shown["stage"], shown["champion"]) == (stage, None)
        assert [len(table["names"]) for table in shown["tables"]] == sizes
        assert aki.post(cup + "advance/").json()["code"] == "tables_unfinished"
        for table in shown["tables"]:
            order = sorted(table["names"], reverse=stage == "final")
            assert (
                ben.post(club + "rounds/", {"order": order, "championship": 1}).status_code == 201
            )
        assert ben.post(cup + "advance/").status_code == 403
        shown = aki.post(cup + "advance/", {"after": stage}).json()
        assert aki.post(cup + "advance/", {"after": stage, "force": True}).status_code == 409
    assert (shown["stage"], shown["champion"]) == ("finished", order[0])
    assert [row["name"] for row in shown["standings"][:3]] == order
    assert sum(row["score"] for row in shown["standings"]) == pytest.approx(2 * 7 * 50)
    assert sum(record.rounds for record in circle.records().values()) == 17
    assert ben.get(club + "championships/").json()["results"][0]["champion"] == order[0]


def test_a_round_is_of_one_whole_table_and_is_entered_once(db):
    cup = Cup(Circle(TWELVE[:7]), round_count=2)
    cup.seat("Aki Ben Chie Dan", "Emi Fumi Gen")
    for order in ("Aki Ben Chie", "Emi Fumi Gen Aki"):
        with refused("wrong_table"):
            cup.enter(order)
    cup.enter("Emi Fumi Gen", after=0)
    with refused("already_entered"):
        cup.enter("Emi Fumi Gen", by="Ben", after=0)
    cup.circle.enter("Gen Fumi Emi")
    cup.enter("Fumi Emi Gen")
    with refused("table_finished"):
        cup.enter("Fumi Emi Gen")
    assert [cup.scores[name] for name in ("Emi", "Fumi", "Gen")] == [150, 150, 0]
    assert cup.now.unfinished == [1]


def test_a_round_is_amended_until_the_next_stage_is_drawn(circle):
    cup, first = Cup(circle), circle.by() | {"number": 1}
    cup.enter("Aki Ben Chie Dan")
    with refused("wrong_table"):
        rounds.correct_round(**first, order=[1, 2, 3])
    rounds.void_round(**first)
    cup.enter("Aki Ben Chie Dan")
    with refused("table_finished"):
        rounds.void_round(**first, void=False)
    second = first | {"number": 2}
    rounds.correct_round(**second, order=[4, 3, 2, 1])
    cup.advance()
    assert cup.tables == [["Chie", "Dan"]]
    with refused("stage_closed"):
        rounds.correct_round(**second, order=[1, 2, 3, 4])
    with refused("stage_closed"):
        rounds.void_round(**second)
    stages.call_off(**cup.by)
    assert rounds.void_round(**second).void


def test_a_tie_at_the_cut_says_what_broke_it_and_a_level_final_goes_to_the_better_qualifier(db):
    cup = Cup(Circle(TWELVE[:6]), table_size=3, finalists=3, round_count=2)
    cup.seat("Aki Ben Chie", "Dan Emi Fumi")
    for order in ("Aki Ben Chie", "Dan Emi Fumi") * 2:
        cup.enter(order)
    tie = cup.now.tie_at_the_cut
    assert ({str(tie.ahead), str(tie.behind)}, tie.code) == ({"Ben", "Emi"}, "lot")
    best, second, third = (str(row.member) for row in cup.now.qualifying[:3])
    cup.advance()
    assert cup.tables == [sorted(["Aki", "Dan", str(tie.ahead)])]
    cup.enter(f"{third} {second} {best}")
    cup.enter(f"{best} {second} {third}")
    tie = cup.now.tie_for_the_title
    assert (str(tie.ahead), str(tie.behind), tie.code) == (best, third, "qualifying")
    assert str(cup.advance().champion) == best
    assert cup.now.tie_for_the_title == tie


def test_a_latecomer_joins_a_table_or_the_next_set(circle):
    cup = Cup(circle, "Aki Ben", sets=2, round_count=2)
    cup.enter("Aki Ben")
    for name in ("Chie", "Dan", "Dan"):
        cup.change(entrants.enter, name)
    cup.seat("Aki Ben Chie")
    assert list(map(str, cup.now.unseated)) == ["Dan"]
    cup.enter("Chie Aki Ben")
    cup.advance()
    assert cup.tables == [["Aki", "Ben", "Chie", "Dan"]]
    assert cup.scores == {"Aki": 150, "Chie": 100, "Ben": 0, "Dan": 0}


def test_the_next_best_takes_a_finalists_place_until_the_final_has_begun(circle):
    cup = Cup(circle, round_count=2)
    cup.enter("Aki Ben Chie Dan")
    cup.advance(force=True)
    cup.change(entrants.withdraw, "Aki")
    assert cup.tables == [["Ben", "Chie"]]
    cup.change(entrants.enter, "Aki")
    cup.enter("Aki Ben")
    with refused("wrong_table"):
        cup.seat("Aki Ben Chie")
    cup.change(entrants.withdraw, "Aki")
    assert str(cup.advance().champion) == "Ben"


def test_leaving_the_club_is_a_withdrawal_until_the_end(circle):
    cup = Cup(circle)
    delete_guest(guest=circle.guests["Dan"])
    cup.enter("Ben Chie Aki")
    cup.advance()
    cup.enter("Ben Chie")
    cup.advance()
    members.leave(**circle.by("Ben"))
    assert [(row.rank, str(row.member)) for row in cup.now.overall] == [
        *((1, "Ben"), (2, "Chie"), (3, "Aki")),
        (None, "Former member 4"),
    ]


def test_joined_records_keep_one_entry_and_the_title(db):
    circle = Circle(TWELVE[:5])
    cup = Cup(circle, "Aki Ben Chie Dan")
    cup.seat("Aki Ben", "Chie Dan")
    cup.enter("Ben Aki")
    cup.enter("Chie Dan")
    merging.join_records(**circle.by(), number=2, other=3)
    assert cup.scores == {"Ben": 100, "Aki": 0, "Dan": 0}
    cup.advance()
    cup.advance(force=True)
    merging.join_records(**circle.by(), number=5, other=2)
    assert (str(cup.now.championship.champion), cup.scores["Emi"]) == ("Emi", 100)


def test_joined_records_keep_the_table_at_which_they_played(db):
    circle = Circle(TWELVE[:6])
    cup = Cup(circle, "Aki Ben Chie Dan Emi", round_count=2)
    cup.seat("Aki Ben Chie", "Dan Emi")
    cup.change(entrants.withdraw, "Ben")  # He has lost his cookies, and is back as Fumi.
    cup.change(entrants.enter, "Fumi")
    cup.seat("Aki Chie", "Dan Emi Fumi")
    cup.enter("Fumi Dan Emi")
    merging.join_records(**circle.by(), number=2, other=6)
    assert cup.scores["Ben"] == 100
    assert cup.tables == [["Aki", "Chie"], ["Ben", "Dan", "Emi"]]


def test_on_phones_a_table_plays_just_its_rounds_whatever_the_target(db):
    circle = Circle(rules=engine.rules_for("basic", {"target_points": 1}))
    cup = Cup(circle, "Aki Ben Chie", real_cards=False, round_count=2)
    (game,) = games_in_play(cup.now.draw)
    with refused("on_phones"):
        cup.enter("Aki Ben Chie")
    with refused("championship_table"):
        tables.sit_down(**circle.by("Dan"), game_id=game.pk)
    draw_tables(**circle.by(), people=[1, 4], real_cards=True, stop=True)
    play_round(game)
    assert cup.now.unfinished == [1]
    play_round(game)
    scores = cup.scores
    play_round(host_actions.play_more(game_id=game.pk, guest=circle.owner, round_count=1))
    assert (cup.scores, circle.club.round_count, cup.now.unfinished) == (scores, 3, [])


def test_a_finished_table_leads_its_members_back_to_the_championship(circle, client):
    cup = Cup(circle, real_cards=False)
    (game,) = games_in_play(cup.now.draw)
    play_round(game)
    result, back = f"{game.get_absolute_url()}panels/result/", cup.now.championship
    shown = browser_for(circle.guests["Ben"]).get(result).text
    assert (back.get_absolute_url() in shown, "Play again" in shown) == (True, False)
    assert str(circle.id) not in client.get(result).text


def test_on_phones_a_withdrawal_deals_again_or_waits_for_the_next_round(circle):
    cup = Cup(circle, real_cards=False, round_count=3)
    cup.change(entrants.withdraw, "Dan")
    (game,) = games_in_play(cup.now.draw)
    assert sorted(game.names) == ["Aki", "Ben", "Chie"]
    play_round(game)
    cup.change(entrants.withdraw, "Chie")
    play_round(game)
    assert sorted(get_current_game(game.pk).names) == ["Aki", "Ben"]
    cup.advance(force=True)
    assert get_current_game(game.pk).is_over


def test_a_stage_outlives_its_night_and_its_game(circle):
    for name in ("Emi", "Fumi"):
        members.add_member(**circle.by(), nickname=name)
    cup = Cup(circle, "Emi Fumi", real_cards=False, round_count=2)
    (game,) = games_in_play(cup.now.draw)
    first, last = play_round(game)
    deleting.delete_game(game_id=game.pk, guest=circle.owner)
    night = circle.club.nights.get()
    circle.club.nights.update(active_at=night.active_at - timedelta(days=7))
    cup.enter(f"{first} {last}")
    assert cup.scores == {first: 200, last: 0}
    assert cup.advance().stage_code == "final"


@pytest.mark.parametrize("real_cards", [True, False])
@pytest.mark.parametrize(
    "go",
    [
        lambda circle: members.leave(**circle.by("Ben")),
        lambda circle: members.remove_member(**circle.by(), number=2),
        lambda circle: delete_guest(guest=circle.guests["Ben"]),
    ],
)
def test_the_next_best_takes_the_place_of_a_finalist_who_leaves_the_club(circle, go, real_cards):
    cup = Cup(circle, real_cards=real_cards)
    cup.seat("Aki Ben Chie Dan")
    cup.enter("Ben Chie Dan Aki")
    cup.advance()
    go(circle)
    assert cup.tables == [["Chie", "Dan"]]
    playing = [sorted(game.names) for game in games_in_play(cup.now.draw)]
    assert playing == ([] if real_cards else cup.tables)


def test_whoever_has_played_ranks_above_those_who_have_not(db):
    cup = Cup(Circle(TWELVE))
    cup.seat("Aki Ben Chie Dan", "Emi Fumi Gen Hana", "Ichi Jun Kei Lin")
    cup.now.championship.entrants.filter(member__nickname="Dan").update(lot=0)
    cup.enter("Aki Ben Chie Dan")
    assert [row.rank for row in cup.now.qualifying if row.rounds] == [1, 2, 3, 4]


@pytest.mark.parametrize("advancing", [False, True])
def test_a_stage_is_refused_if_another_draw_came_before_its_locks(circle, monkeypatch, advancing):
    cup, carry_out = advancing and Cup(circle), seating.carry_out

    def overtaken(job, **plain):
        monkeypatch.undo()
        draw_tables(**circle.by(), people=[1, 2])
        return carry_out(job, **plain)

    monkeypatch.setattr(seating, "carry_out", overtaken)
    with refused("already_drawn"):
        cup.advance(force=True) if advancing else Cup(circle)
