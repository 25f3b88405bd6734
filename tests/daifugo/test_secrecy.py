"""No page, reply, error, event, history, replay or export shows a card its viewer may not see."""

import re
from enum import Enum
from random import Random

import pytest
from django.http import HttpRequest
from django.urls import resolve
from django.utils.functional import Promise
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cards.bits import to_codes
from cards.notation import read_card
from daifugo import engine
from daifugo.models import Game, Review, Seat
from daifugo.pages.summary import Player
from daifugo.pages.table import regions
from daifugo.selectors.games import get_game
from daifugo.services import seats
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.moves import apply_move
from tests.support.clients import Visitor
from tests.support.played import after, cards_on, in_second_round
from tests.support.rounds import random_move, rule_sets

pytestmark = pytest.mark.django_db

ROUTES = (
    "/games/{id}/",
    "/games/{id}/events/",
    "/games/{id}/fragment/",
    "/games/{id}/hint/",
    "/games/{id}/panels/log/",
    "/games/{id}/panels/menu/",
    "/games/{id}/panels/result/",
    "/games/{id}/panels/scores/",
    "/games/{id}/replay/1/",
    "/games/{id}/replay/2/",
    "/games/{id}/replay/3/",
    "/games/",
    "/api/v1/daifugo/games/{id}/",
    "/api/v1/daifugo/games/{id}/?seat=1",
    "/api/v1/daifugo/games/{id}/events/",
    "/api/v1/daifugo/games/{id}/hint/",
    "/api/v1/daifugo/games/{id}/moves/",
    "/api/v1/daifugo/games/{id}/moves/?seat=1",
    "/api/v1/daifugo/games/{id}/record/",
)
NOT_ANYONES_CARDS = "|".join(
    (
        r'<dialog id="rules".*?</dialog>',  # the rules' examples
        r"Four-colour deck.*?</label>",  # its sample
        r'JK=\S+?(?=[<" ])',  # what a joker stands for
        r"<b>JK</b><i>.*?</i>",  # the same, on its face
        r"3♠",  # the name of a rule
        r"<svg.*?</svg>",  # paths that look like codes
    )
)


def shown(response):
    response.content = re.sub(NOT_ANYONES_CARDS, "", response.text, flags=re.DOTALL)
    written = re.findall(r"(?:10|[2-9JQKA])[♠♥♦♣]", response.text)
    return cards_on(response) | {read_card(word).code for word in written}


def everything_shown(visitor, game):
    addresses = [route.format(id=game.pk) for route in ROUTES]
    for address in addresses:
        resolve(address.partition("?")[0])  # A route that has moved would show nothing, and pass.
    return set().union(*(shown(visitor.get(address)) for address in addresses))


def seated(rules, players, **options):
    visitors = [Visitor() for _ in range(players)]
    plans = [SeatPlan()] * players
    game = create_game(host=visitors[0].guest, seats=plans, rules=rules, hints=True, **options)
    for visitor in visitors:
        seats.join(game_id=game.pk, guest=visitor.guest, name="Someone")
    return get_game(game.pk), visitors


@pytest.mark.parametrize("games", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_under_any_rules_a_viewer_sees_only_their_own_and_public_cards(games):
    @settings(max_examples=games, phases=[Phase.generate])  # Shrinking whole games is slow.
    @given(rule_sets, st.integers(2, 8), st.integers(0, 2**32))
    def play(rules, players, seed):
        rng = Random(seed)
        game, visitors = seated(rules, players, leader=0, rng=rng)
        held = set()
        while not game.is_over:
            held |= set(to_codes(game.state.hands[0]))
            just_gave = any(entry["action"] == "give" for entry in game.recent[-1:])
            if just_gave or game.move_count % 40 == 5:
                public = set(to_codes(game.state.gone | game.state.taken))  # A take is face up.
                hand = set(to_codes(game.state.hands[0])) - {"JK"}
                assert hand <= everything_shown(visitors[0], game) <= held | public
                assert everything_shown(Visitor(), game) <= public
            game = apply_move(game=game, move=random_move(game.state, rng))

    play()


def test_a_seven_pass_stays_between_its_two_players_until_the_round_ends():
    deal = [["S7", "DQ", "S9"], ["H4", "H5"], ["C4", "C5"]]
    game, (giver, receiver, third) = seated(engine.rules_for("party"), 3, deals=[deal], leader=0)
    game = after(game, "play S7", "give DQ")
    assert "DQ" in everything_shown(giver, game) & everything_shown(receiver, game)
    assert everything_shown(third, game) == {"S7", "C4", "C5"}
    assert everything_shown(Visitor(), game) == {"S7"}
    game = after(game, "pass", "pass", "play S9", "pass", "pass")
    while not game.is_over:
        game = apply_move(game=game, move=random_move(game.state, Random(game.move_count)))
    assert third.get(f"/api/v1/daifugo/games/{game.pk}/moves/").json()["results"][1]["cards"] == [
        "DQ"
    ]


def test_the_exchange_and_later_deals_stay_secret_beside_a_finished_round():
    first = [["S4"], ["S5", "S6"], ["S7", "S9"]]
    deals = [first, [["H4", "H5"], ["D4", "D5"], ["CK", "CA", "C4"]], [["HJ"], ["DJ"], ["CJ"]]]
    game, (rich, middle, poor) = seated(engine.rules_for(), 3, deals=deals, leader=0, round_count=3)
    game = after(game, "play S4", "play S5", "pass", "play S6", "give H4 CK")
    revealed = {card for hand in first for card in hand}
    assert everything_shown(Visitor(), game) == revealed
    assert everything_shown(middle, game) == revealed | {"D4", "D5"}
    assert everything_shown(poor, game) == revealed | {"CK", "CA", "C4", "H4"}
    assert everything_shown(rich, game) == revealed | {"CK", "CA", "H4", "H5"}


def test_a_refusal_does_not_tell_where_a_card_is():
    deal = [["S4", "S5"], ["H4", "H5"]]
    game, (leader, other) = seated(engine.rules_for(), 2, deals=[deal], leader=0)

    def answer(visitor, card):
        url, move = f"/api/v1/daifugo/games/{game.pk}/moves/", {"action": "play", "cards": [card]}
        reply = visitor.post(url, move, content_type="application/json")
        return reply.status_code, reply.text.replace(str(read_card(card)), "")

    assert answer(leader, "H4") == answer(leader, "D9")
    assert answer(other, "S4") == answer(other, "D9")


def test_someone_who_leaves_no_longer_sees_the_hand():
    deal = [["S4", "S5"], ["H4", "H5"]]
    game, (_, leaver) = seated(engine.rules_for(), 2, deals=[deal], leader=0)
    assert everything_shown(leaver, game) == {"H4", "H5"}
    leaver.post(f"/games/{game.pk}/leave/")
    assert everything_shown(leaver, game) == set()


def test_a_moves_reply_shows_the_mover_nothing_but_their_own():
    deal = [["S7", "DQ", "S9"], ["H4", "H5"], ["C4", "C5"]]
    game, (giver, receiver, _) = seated(engine.rules_for("party"), 3, deals=[deal], leader=0)

    def reply(visitor, seat, action, cards=""):
        move = {
            "action": action,
            "cards": cards,
            "seat": seat,
            "version": get_game(game.pk).version,
        }
        return shown(visitor.post(f"/games/{game.pk}/move/", move))

    assert reply(giver, 0, "play", "S7") == reply(giver, 0, "give", "DQ") == {"S7", "DQ", "S9"}
    assert reply(receiver, 1, "pass") == {"S7", "DQ", "H4", "H5"}


def reachable(value, seen):
    """Every object that a template could look up from this one."""
    if id(value) in seen or isinstance(value, str | type | Enum | HttpRequest | Promise):
        return
    seen[id(value)] = value
    if isinstance(value, dict):
        parts = list(value.values())
    elif isinstance(value, list | tuple | set):
        parts = list(value)
    else:
        ours = type(value).__module__.startswith(("daifugo", "django.core.paginator"))
        parts = list(getattr(value, "__dict__", {}).values()) if ours else []
    for part in parts:
        reachable(part, seen)


@pytest.mark.parametrize("started", [False, True])
def test_no_template_is_handed_a_way_to_the_hands(started):
    visitor = Visitor()
    plans = [SeatPlan(name="Aki"), SeatPlan()]
    room = create_game(host=visitor.guest, seats=plans, rules=engine.rules_for())
    game, seen = in_second_round(visitor.guest) if started else room, {}
    regions.clear_cache()
    for route in ("/", *ROUTES):
        contexts = visitor.get(route.format(id=game.pk)).context or []
        for context in contexts if isinstance(contexts, list) else [contexts]:
            reachable(context.flatten(), seen)
    kinds = {type(value) for value in seen.values()}
    assert Player in kinds
    assert not kinds & {Game, Seat, Review, engine.Round}
