import pytest
from django.utils.html import escape

from daifugo import engine
from daifugo.models import Game, RuleSet
from daifugo.services.rule_sets import save_rule_set
from daifugo.wording.descriptions import PLAIN_OPTIONS
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db

FORM = {"preset": "basic", "players": 3, "round_count": 5, "bot_delay_ms": 800}


@pytest.fixture
def visitor():
    return Visitor()


def test_one_button_starts_three_rounds_against_three_normal_bots(visitor):
    assert "Round 1 of 3" in visitor.post("/play/", follow=True).text
    assert [seat.bot for seat in Game.objects.get().players] == ["", "normal", "normal", "normal"]


def test_the_form_seats_bots_friends_and_people_on_this_device(visitor):
    seats = {"players": 4, "seat_1": "hard", "seat_2": "friend", "seat_3": "device"}
    visitor.post("/games/new/", FORM | seats | {"name": "Aki", "name_3": "Ben", "turn_seconds": 30})
    game = Game.objects.get()
    assert [(seat.name, seat.bot) for seat in game.players] == [
        ("Aki", ""),
        ("Tanuki", "hard"),
        ("", ""),
        ("Ben", ""),
    ]
    assert (game.seats_of(visitor.guest), game.round_count, game.evening.turn_seconds) == (
        [0, 3],
        5,
        30,
    )


@pytest.mark.parametrize("preset", engine.PRESETS)
def test_a_preset_needs_no_script(visitor, preset):
    visitor.post("/games/new/", FORM | {"preset": preset})
    assert Game.objects.get().parsed_rules == engine.rules_for(preset)


def test_options_make_custom_rules(visitor):
    options = {"jokers": 2, "coup": "on", "forbidden_finish": ["joker"], "points": "５, 2"}
    visitor.post("/games/new/", FORM | options | {"options_from": "basic"})
    expected = engine.Rules(jokers=2, coup=True, forbidden_finish=("joker",), points=(5, 2))
    assert (Game.objects.get().parsed_rules, Game.objects.get().preset) == (expected, "")


@pytest.mark.parametrize(
    "typed", ["6 4 0 -2", "6-4-0 -2", "6 / 4 / 0 / -2", "[6, 4, 0, -2]", "＋６、４、０、−２"]
)
def test_points_are_read_as_people_write_them(visitor, typed):
    visitor.post("/games/new/", FORM | {"points": typed})
    assert Game.objects.get().parsed_rules.points == (6, 4, 0, -2)


@pytest.mark.parametrize(
    ("points", "why"),
    [
        ("lots", "Type whole numbers"),
        ("1,000 500", "Type whole numbers"),
        ("5000 1", "from -1000 to 1000 points, not 5000."),
        ("9 8 7 6 5 4 3 2 1", "at most 8 places"),
    ],
)
def test_a_bad_option_is_refused_and_what_was_typed_is_kept(visitor, points, why):
    page = visitor.post(
        "/games/new/", FORM | {"options_from": "basic", "points": points, "name": "Aki"}
    )
    assert page.status_code == 400
    assert list(page.context["rules"].errors) == ["points"]
    assert why in page.text
    assert "autofocus" in str(page.context["rules"]["points"])
    assert 'value="Aki"' in page.text
    assert f'value="{points}"' in page.text


@pytest.mark.parametrize("address", ["/games/new/", "/rules/"])
def test_every_option_is_offered_and_explained(visitor, address):
    page = visitor.get(address).text
    for option in PLAIN_OPTIONS.values():
        assert option.japanese in page
        assert escape(option.explanation) in page
    for entry in engine.CATALOGUE.values():
        assert entry.name in page
    assert "Two 4s may go on a single 8, and clear the pile." in page


def test_a_match_is_offered_with_its_twelve_rounds(visitor):
    form = visitor.get("/games/new/?preset=federation_match").context["form"]
    assert form["round_count"].value() == 12
    for preset in ("federation_match", "party"):
        visitor.post("/friends/", {"preset": preset, "name": "Aki", "players": 4})
    rounds = dict(Game.objects.values_list("preset", "round_count"))
    assert rounds == {"federation_match": 12, "party": 3}


def test_saved_rules_are_reused_and_only_their_owner_deletes_them(visitor):
    house = {"options_from": "basic", "coup": "on", "save": "", "rule_set_name": "Ours"}
    assert "Saved “Ours”." in visitor.post("/games/new/", FORM | house, follow=True).text
    saved = RuleSet.objects.get()
    assert Visitor().post(f"/rule-sets/{saved.pk}/delete/").status_code == 403
    visitor.post("/games/new/", FORM | {"preset": saved.pk})
    assert Game.objects.get().parsed_rules == engine.Rules(coup=True)


def ticked(page, name):
    return " checked" in str(page.context["rules"][name])


def test_the_options_shown_are_the_chosen_presets(visitor):
    assert ticked(visitor.get("/games/new/?preset=party"), "five_skip")
    assert not ticked(visitor.get("/games/new/"), "five_skip")


@pytest.mark.parametrize("address", ["/games/new/", "/friends/"])
def test_with_no_script_a_button_fetches_the_chosen_presets_options(visitor, address):
    sent = {"preset": "party", "options_from": "basic", "coup": "on", "show_options": ""}
    page = visitor.post(address, FORM | sent)
    assert (page.status_code, ticked(page, "five_skip"), ticked(page, "coup")) == (200, True, False)
    assert page.context["form"]["players"].value() == "3"
    assert not Game.objects.exists()


def saved_as(visitor, name, **changes):
    visitor.post("/play/")
    Game.objects.all().delete()
    return save_rule_set(owner=visitor.guest, name=name, rules=engine.rules_for("basic", changes))


@pytest.mark.parametrize("button", [{"save": ""}, {}], ids=["save", "deal"])
def test_a_name_in_use_is_replaced_only_when_agreed(visitor, button):
    saved_as(visitor, "Ours", coup=True)
    sent = FORM | button | {"preset": "party", "rule_set_name": " Ours "}
    for unagreed in ({}, {"replace": "Theirs"}):
        page = visitor.post("/games/new/", sent | unagreed)
        assert "You have already saved other rules as “Ours”." in page.text
        assert 'name="replace" value="Ours"' in page.text
    assert RuleSet.objects.get().rules["coup"]
    assert not Game.objects.exists()
    assert visitor.post("/games/new/", sent | {"replace": "Ours"}).status_code == 302
    assert RuleSet.objects.get().rules == engine.rules_for("party").to_json()


def test_saving_twice_is_harmless_and_keeps_the_rest_of_the_form(visitor):
    rest = {"seat_2": "device", "name_2": "Ben & Jo", "hints": "on", "turn_seconds": "30"}
    for _time in range(2):
        sent = FORM | rest | {"coup": "on", "rule_set_name": "Ours", "save": ""}
        page = visitor.post("/games/new/", sent, follow=True)
        assert (page.status_code, page.context["rules"].saved_name) == (200, "Ours")
        assert {name: page.context["form"][name].value() for name in rest} == rest
    assert (RuleSet.objects.count(), Game.objects.count()) == (1, 0)


def test_rules_are_saved_where_a_table_for_friends_is_opened(visitor):
    sent = {"name": "Aki", "players": 5, "coup": "on", "rule_set_name": "Ours", "save": ""}
    page = visitor.post("/friends/", FORM | sent, follow=True)
    assert (page.request["PATH_INFO"], page.context["rules"].saved_name) == ("/friends/", "Ours")
    assert (page.context["form"]["players"].value(), Game.objects.count()) == ("5", 0)


def test_a_name_typed_before_dealing_is_saved_and_titles_the_game(visitor):
    table = visitor.post("/games/new/", FORM | {"rule_set_name": "<b>Ours"}, follow=True)
    assert RuleSet.objects.get().name == Game.objects.get().title == "<b>Ours"
    for page in (table, visitor.get("/games/")):
        assert "&lt;b&gt;Ours" in page.text
        assert "<b>Ours" not in page.text


def test_a_deal_that_is_refused_saves_nothing(visitor, monkeypatch):
    monkeypatch.setattr("daifugo.limits.OPEN_GAMES_PER_GUEST", 0)
    page = visitor.post("/games/new/", FORM | {"rule_set_name": "Ours"})
    assert (page.status_code, RuleSet.objects.count()) == (400, 0)


@pytest.mark.parametrize("address", ["/games/new/", "/friends/"])
@pytest.mark.parametrize(("change", "title"), [({}, "Ours"), ({"sandstorm": "on"}, "")])
def test_a_saved_set_titles_a_game_that_keeps_to_it(visitor, address, change, title):
    saved = saved_as(visitor, "Ours", coup=True)
    visitor.post(address, FORM | change | {"preset": saved.pk, "name": "Aki"})
    assert Game.objects.get().title == title


@pytest.mark.parametrize(
    ("names", "why"),
    [
        ({"name": "Aki", "name_2": " ａｋｉ"}, "Someone else on this device is called"),
        ({"name": "Player 3"}, "Someone else on this device is called “Player 3”"),
        ({"name_2": "\u3164"}, "Type a name."),
    ],
)
def test_people_on_one_device_need_names_that_tell_them_apart(visitor, names, why):
    errors = visitor.post("/games/new/", FORM | {"seat_2": "device"} | names).context["form"].errors
    assert list(errors) == ["name_2"]
    assert why in errors["name_2"][0]


def test_a_name_left_in_a_bots_row_is_no_clash(visitor):
    assert visitor.post("/games/new/", FORM | {"name": "Aki", "name_1": "Aki"}).status_code == 302
