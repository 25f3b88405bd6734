"""How the seating, the demand to match, the stack and the score's options are shown."""

import re

import pytest
from rich.console import Console

from daifugo import engine
from daifugo.bots import Advice
from daifugo.bots.reasons import true_reasons
from daifugo.pages.evenings.news import News
from daifugo.pages.table.fragments import fragment_of
from daifugo.pages.table.scene import Scene
from daifugo.selectors.games import get_game
from daifugo.selectors.visibility import GameView
from daifugo.services.evenings import host_actions
from daifugo.terminal import screen
from tests.support.clients import Visitor
from tests.support.evenings import last_order, open_table, play_round, short_deals
from tests.support.rounds import Position

pytestmark = pytest.mark.django_db
API = "/api/v1/daifugo/"
JSON = "application/json"
MATCHING = {"equal_rank": "match", "four_clears": True}


def in_terminal(panel):
    console = Console(width=100)
    with console.capture() as printed:
        console.print(panel)
    return printed.get()


def table(people=3, rounds=None, **options):
    game, guests = open_table(people, rules=engine.Rules(**options), round_count=rounds)
    return game, guests["Aki"]


@pytest.fixture
def quick_rounds():
    with short_deals():
        yield


@pytest.fixture
def matched():
    """A phone and its game, in which a 7 has just gone on a 7."""
    phone, hands = Visitor(), [["S7", "D7"], ["H7", "H9"]]
    seats = [{"name": "Aki"}, {"name": "Ben"}]
    body = {"seats": seats, "deals": [hands], "leader": 0, "rules": MATCHING, "rounds": 1}
    id = phone.post(f"{API}games/", body, content_type=JSON).json()["id"]
    for card in ("S7", "H7"):
        phone.post(
            f"{API}games/{id}/moves/", {"action": "play", "cards": [card]}, content_type=JSON
        )
    return phone, get_game(id)


def test_everything_seats_people_by_last_rounds_places(client, quick_rounds):
    game, host = table(4, rounds=3, reseat=True)
    host_actions.change_evening(game_id=game.pk, guest=host, order=game.participant_ids[::-1])
    assert News.of(get_game(game.pk)).changes == ("Seats go by the last round’s places",)
    following = play_round(game)
    order = last_order(game)
    assert order != following.names

    def seated(text):
        return list(dict.fromkeys(re.findall("|".join(order), text)))

    mine = order.index("Aki")
    shown = re.findall(r'seat-name">(\w+)', fragment_of(Scene(following, host)))
    assert shown == order[mine + 1 :] + order[: mine + 1]
    assert seated(in_terminal(screen.table(GameView.of(following, host)))) == order
    play_round(following)
    assert (
        seated(client.get(f"/games/{following.pk}/replay/1/").text.split("open-hands")[1]) == order
    )


def test_the_hosts_order_is_promised_for_a_round_without_titles(quick_rounds):
    game, host = table(reseat=True, reset_every=1)
    host_actions.change_evening(game_id=game.pk, guest=host, order=game.participant_ids[::-1])
    assert News.of(get_game(game.pk)).changes == ("Seats: Chie, Ben, Aki",)


def test_the_demand_and_the_stack_are_shown(matched):
    phone, game = matched
    page = phone.get(f"/games/{game.pk}/").text
    assert "play 7 again, or pass" in page
    for shown in (page, in_terminal(screen.table(GameView.of(game, phone.guest)))):
        assert "7 or pass" in shown
        assert "2 of 4 stacked" in shown


def test_the_table_and_the_replay_tell_the_judge(matched):
    phone, game = matched
    judge = phone.get(f"/games/{game.pk}/judge/").url
    assert phone.get(f"{judge}&cards=S9").context["verdict"].code == "must_match"
    assert phone.get(f"/games/{game.pk}/replay/1/judge/?move=1").status_code == 409
    play_round(game)
    page = phone.get(f"/games/{game.pk}/replay/1/judge/?move=3", follow=True)
    assert page.context["verdict"].effects == (engine.Effect.EQUAL_MATCH,)
    assert "3 of 4 stacked" in page.text
    assert "must_match=on&stacked=1" in page.context["link"]


@pytest.mark.parametrize(
    ("told", "answer", "remarks"),
    [
        ({"cards": "S9", "must_match": True}, {"code": "must_match"}, []),
        ({"stacked": 1}, {"towards_four": 3}, []),
        ({"stacked": 2}, {"effects": ["four_clears"]}, []),
        ({"stacked": 2, "pile": []}, {"legal": True}, ["no_set"]),
        ({"stacked": 2, "must_match": True, "rules": {}}, {}, ["no_equal_match", "no_four_clears"]),
    ],
)
def test_rest_can_tell_the_judge(client, told, answer, remarks):
    asked = {"cards": "D7", "pile": "H7", "rules": MATCHING} | told
    reply = client.post(f"{API}judge/", asked, content_type=JSON).json()
    assert {key: reply[key] for key in answer} == answer
    assert [each["code"] for each in reply.get("remarks", ())] == remarks


def test_the_judge_sees_that_a_pile_completed_four(client):
    asked = {"pile": "H7 D7", "cards": "S4", "stacked": 2, "equal_rank": "yes", "four_clears": "on"}
    page = client.get("/judge/", asked)
    assert page.context["verdict"].legal
    assert [each.code for each in page.context["remarks"]] == ["pile_cleared"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"last_round_bonus": 2}, "Aki earned the last-round bonus of 2 points"),
        ({"target_points": 3}, "Aki reached the target of 3"),
        ({"points": (0,), "tie_break": "firsts"}, "Equal totals are ranked by first places"),
    ],
)
def test_the_result_explains_the_score(client, quick_rounds, options, said):
    def result(**rules):
        game = play_round(table(rounds=1, **rules)[0])
        return client.get(f"/games/{game.pk}/panels/result/").text

    assert said in result(**options)
    assert said[:20] not in result(points=(0,))


def test_a_forced_gift_is_told_as_a_gift_and_only_to_its_two(quick_rounds):
    game, host = table(exchange="one", rich_give="weakest", target_points=20)
    game = play_round(game)
    own, watched = (fragment_of(Scene(game, guest)) for guest in (host, None))
    assert all(said in own for said in ("From Chie:", "To Chie:", "Target: 20"))
    assert "gave Chie 1 card" in watched
    assert not any(said in watched for said in ("To Chie:", "Out of time", "Received the"))


def reasons_for(position, cards):
    view = position.view()
    play = next(each for each in view.plays if " ".join(each.words) == cards)
    return set(true_reasons(view, play, next_hint=None))


def test_a_demand_that_nobody_can_meet_does_not_make_a_play_unbeatable():
    position = Position("S7 D7 S4 | H7 C7 H5 H4 | D9 S9 D3", equal_rank="match", jokers=0)
    assert Advice.UNBEATABLE not in reasons_for(position.then("S7 D7"), "H7 C7")


@pytest.mark.parametrize("reverses", [False, True])
def test_a_reversed_joker_is_not_called_the_best_card(reverses):
    hands = "S6 H6 D6 C6 S3 JK | H4 H5"
    position = Position(hands, revolution=True, joker_reverses=reverses).then("S6 H6 D6 C6", "pass")
    assert (Advice.SHED in reasons_for(position, "S3")) is not reverses
