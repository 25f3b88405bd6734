"""A mixed night: moving people between drawn tables, and what a new draw does to the last."""

import pytest

from config.core.errors import Refusal
from daifugo import engine
from daifugo.clubs.selectors.clubs import club_of_game
from daifugo.clubs.selectors.rounds import tonight
from daifugo.clubs.selectors.tables import current_draw, games_in_play, tables_of
from daifugo.clubs.services.draws.arranging import arrange_tables
from daifugo.clubs.services.draws.drawing import draw_tables
from daifugo.selectors.games import get_game
from tests.support.clients import api_client, browser_for
from tests.support.clubs import TWELVE, Circle, play_round
from tests.support.played import after


def arrange(circle, *parties, by="Aki"):
    """A party that ends with a star has real cards."""
    tables = [(circle.numbers(party.rstrip("*")), party.endswith("*")) for party in parties]
    return arrange_tables(**circle.by(by), tables=tables)


def shown(circle):
    tables = tables_of(circle.club, current_draw(tonight(circle.club)))
    return [" ".join(sorted(each.names)) + "*" * each.real_cards for each in tables]


def lead(game):
    after(game, "play " + engine.view_of(game.state, game.turn).to_json()["hand"][0])


def test_held_tables_start_as_they_were_arranged(db):
    circle = Circle(TWELVE[:6])
    with pytest.raises(Refusal, match="Only an owner"):
        draw_tables(**circle.by("Ben"), people=[1, 2], hold=True)
    draw = draw_tables(**circle.by(), people=range(1, 7), table_size=3, hold=True)
    assert games_in_play(draw) == []
    parties = ["Aki Ben*", "Chie Dan", "Emi Fumi*"]
    with pytest.raises(Refusal, match="Only an owner"):
        arrange(circle, *parties, by="Ben")
    (game,) = games_in_play(arrange(circle, *parties))
    assert shown(circle) == parties
    first, last = play_round(game)
    circle.enter("Aki Ben")
    assert circle.points() == {first: 2, "Aki": 2, last: 1, "Ben": 1}


def test_only_the_tables_that_change_are_dealt_again(db):
    circle = Circle(TWELVE[:7])
    draw_tables(**circle.by(), people=range(1, 8), hold=True)
    draw = arrange(circle, "Aki Ben", "Chie Dan", "Emi Fumi Gen")
    before = {min(game.names): game for game in games_in_play(draw)}
    arrange(circle, "Aki Ben", "", "Chie Dan Emi Fumi Gen")
    assert shown(circle) == ["Aki Ben", "Chie Dan Emi Fumi Gen"]
    assert [name for name in before if not get_game(before[name].pk).is_over] == ["Aki"]
    assert club_of_game(before["Chie"].pk, circle.owner) == circle.club


@pytest.mark.parametrize(
    ("parties", "code"),
    [
        (["Aki", "Ben Chie"], "wrong_count"),
        (["Aki Ben", "Ben Chie"], "named_twice"),
        (["Aki Chie*"], "table_begun"),
        (["Aki Ben Chie"], "table_begun"),
        ([], "too_few"),
    ],
)
def test_a_table_that_has_begun_keeps_its_people(circle, parties, code):
    (game,) = games_in_play(draw_tables(**circle.by(), people=[1, 2]))
    lead(game)
    with pytest.raises(Refusal, check=lambda refusal: refusal.code == code):
        arrange(circle, *parties)
    assert not get_game(game.pk).is_over
    arrange(circle, "Aki Ben Chie*")
    assert shown(circle) == ["Aki Ben Chie*"]


@pytest.mark.parametrize("stop", [False, True])
def test_a_new_draw_lets_a_round_in_play_finish_unless_an_owner_stops_it(circle, stop):
    (game,) = games_in_play(draw_tables(**circle.by("Ben"), people=[1, 2], round_count=None))
    lead(game)
    with pytest.raises(Refusal, match="Only an owner"):
        draw_tables(**circle.by("Ben"), people=[3, 4], stop=True)
    draw_tables(**circle.by(), people=[3, 4], stop=stop)
    if not stop:
        play_round(game)
    assert (get_game(game.pk).is_over, circle.club.round_count) == (True, int(not stop))


def test_a_draw_plays_to_the_clubs_target_unless_it_is_given_a_length(db):
    circle = Circle(rules=engine.rules_for("basic", {"target_points": 20}))
    for asked, length in (({}, None), ({"rounds": 3}, 3)):
        body = {"people": ["Aki", "Ben"]} | asked
        made = api_client(circle.owner).post(f"/api/v1/daifugo/clubs/{circle.id}/draws/", body)
        assert get_game(made.json()["tables"][0]["game"]).round_count == length


def test_after_a_new_draw_the_round_in_play_comes_first_and_counts(circle):
    (game,) = games_in_play(draw_tables(**circle.by(), people=[1, 2]))
    ben, home = browser_for(circle.guests["Ben"]), circle.club.get_absolute_url()
    lead(game)
    assert "Finish this round" not in ben.get(game.get_absolute_url()).text
    draw_tables(**circle.by(), people=range(1, 5), real_cards=True)
    assert "Finish this round" in ben.get(game.get_absolute_url()).text
    page = ben.get(home).text
    assert page.count("Your table") == 1
    assert page.index("Finish this round first") < page.index("Your next table")
    assert "Finish this round" not in browser_for(circle.guests["Chie"]).get(home).text
    first, last = play_round(game)
    assert circle.points() == {first: 2, last: 1}
    assert "Your next table" not in ben.get(home).text
    assert "Finish this round" not in ben.get(game.get_absolute_url()).text
