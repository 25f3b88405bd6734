import json

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection, models
from django.test import Client

from config.core.accounts.guests import create_guest
from config.core.admin import backlog, views
from config.core.admin.moderated import public_text_url
from config.core.admin.texts import DECLARED
from daifugo import engine
from daifugo.clubs.models import Championship, Club
from daifugo.clubs.services import clubs
from daifugo.models import Call, Game, RuleSet
from daifugo.services.evenings.call_links import set_call_link
from daifugo.services.evenings.host_actions import change_evening
from daifugo.services.games import SeatPlan, create_game
from daifugo.services.rule_sets import save_rule_set
from katas.bowling.services.scorecards import start_scorecard
from katas.life.models import SavedPattern
from katas.poker.judge import Entry
from katas.poker.services import save_showdown
from tests.support.admin import (
    BACKLOG,
    PUBLIC_TEXT,
    found,
    listed,
    page_of,
    replace_all,
    retype,
    retyped,
    said,
    send,
    staff_client,
)
from tests.support.played import after, in_second_round, new_game

# A text or JSON field is declared as public text, has `choices`, or stands in one of these two.
# They repeat a declared text, and its service rewrites them.
COPIES = {"daifugo.game": "snapshot recent missed", "daifugo.move": "outcome"}
# Only the program writes them, or nobody else is shown them.
NOT_PUBLIC_TEXT = {
    "bowling.change": "before",
    "cards.card": "code suit rank",
    "clubs.club": "checkpoint",
    "clubs.import": "names repeated",
    "clubs.note": "was",
    "clubs.recoverylink": "digest used_by",
    "clubs.round": "key",
    "clubs.season": "checkpoint",
    "clubs.booking": "drawn",
    "core.device": "digest name",
    "core.devicelink": "digest used_by",
    "core.guesser": "digest",
    "core.installpass": "digest used_by browser name",
    "core.passkey": "credential_id name",
    "core.recoverycode": "digest",
    "core.pushsubscription": "endpoint p256dh auth language",
    "core.sitenotice": "text text_ja text_zh_hans",  # Only an admin writes it.
    "core.receipt": "digest location",
    "daifugo.avatar": "face",
    "daifugo.badge": "text",
    "daifugo.game": "preset removed results",
    "daifugo.move": "action cards ranks effects",
    "daifugo.participant": "bot",
    "daifugo.placing": "title title_before reason",
    "daifugo.reaction": "stamp",
    "daifugo.review": "findings",
    "daifugo.round": "previous",
    "daifugo.seat": "bot",
    "daifugo.tablecode": "digits",
    "learning.attempt": "drill moves",
    "learning.exercise": "candidates answer judged_among",
    "life.savedpattern": "rule thumbnail",
    "poker.savedhand": "cards",
    "potter.order": "key",
    "potter.orderline": "titles",
}
OURS = [
    model
    for model in apps.get_models()
    if model.__module__.partition(".")[0] in ("cards", "config", "daifugo", "katas")
]
GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"


def rules_named(*names):
    rules = [{"name": name, "when": {}, "then": [{"do": "reverse"}]} for name in names]
    return engine.rules_for("basic", {"house_rules": rules, "exchange": "one"})


def pattern_with(guest, name, *comments):
    notes = "".join(f"#C {comment}\n" for comment in comments)
    rle = f"#CXRLE Pos=0,0\n#N {name}\n{notes}{GLIDER}"
    return SavedPattern.objects.create(owner=guest, name=name, rle=rle, population=5)


def everywhere(guest, word):
    """The word in every place that takes one, each time with a number of its own."""
    texts = (f"{word}_{number:02}" for number in range(100))
    User.objects.filter(pk=guest.pk).update(first_name=next(texts))
    rules = {"house_rules": rules_named(next(texts)).to_json()["house_rules"]}
    game = new_game(guest, (next(texts), "Ben"), rules=rules, title=next(texts), round_count=None)
    after(game, "play " + engine.view_of(game.state, game.turn).to_json()["hand"][0])
    changes = {"rules": rules_named(next(texts)), "title": next(texts)}
    change_evening(game_id=game.pk, guest=guest, **changes)
    create_game(host=guest, seats=[SeatPlan(name=next(texts)), SeatPlan()], rules=engine.Rules())
    save_rule_set(owner=guest, name=next(texts), rules=rules_named(next(texts)))
    club = clubs.create_club(
        guest=User.objects.get(pk=guest.pk),
        name=next(texts),
        nickname=next(texts),
        rules=rules_named(next(texts)),
    )
    clubs.start_season(club_id=club.pk, guest=guest, name=next(texts))
    Championship.objects.create(
        club=club,
        number=1,
        name=next(texts),
        sets=1,
        round_count=1,
        finalists=2,
        table_size=4,
        real_cards=True,
    )
    clubs.change_board(club_id=club.pk, guest=guest, pinned_note=next(texts))
    link = f"https://example.com/{next(texts)}"
    clubs.change_board(club_id=club.pk, guest=guest, call_link=link)
    set_call_link(game_id=game.pk, guest=guest, call_link=f"https://example.com/{next(texts)}")
    Call.objects.create(game=game, guest=guest, place=next(texts))
    start_scorecard(guest=guest, names=[next(texts)])
    hands = [Entry(next(texts), "AS AH"), Entry("", "KS 2H")]
    save_showdown(guest=guest, entries=hands, title=next(texts))
    pattern_with(guest, next(texts), next(texts))


def stored():
    rows = [list(model.objects.values()) for model in (*OURS, User)]
    return json.dumps(rows, default=str, ensure_ascii=False)


def test_every_text_field_is_declared_or_known_to_hold_no_public_text():
    texts = {
        (model._meta.label_lower, field.name)
        for model in OURS
        for field in model._meta.concrete_fields
        if isinstance(field, models.CharField | models.TextField | models.JSONField)
        and not field.choices
    }
    declared = {(kind.model._meta.label_lower, kind.field) for kind in DECLARED.values()}
    others = (*COPIES.items(), *NOT_PUBLIC_TEXT.items())
    known = {(model, field) for model, fields in others for field in fields.split()}
    assert texts - declared == known


@pytest.mark.parametrize(
    ("word", "typed"), [("Rude", " rUDE "), ("ばか", "は\u3099か"), ('"%\\<b>🤬', '"%\\<b>🤬')]
)
def test_a_word_is_found_and_replaced_everywhere(admin_client, guest, word, typed):
    everywhere(guest, word)
    assert {each.kind.key for each in found(admin_client, typed)} == set(DECLARED)
    assert "<b>" not in admin_client.get(PUBLIC_TEXT, {"q": typed}).text
    page = replace_all(admin_client, typed, r"Kind\1")
    assert [message.level_tag for message in page.context["messages"]] == ["success"]
    assert json.dumps(word, ensure_ascii=False)[1:-1] not in stored()
    assert len(found(admin_client, r"Kind\1")) == len(DECLARED)


@pytest.mark.slow
def test_each_text_finds_its_record_and_its_author(admin_client, guest):
    everywhere(create_guest(), "Fine")
    everywhere(guest, "ばか")
    for row in admin_client.get(PUBLIC_TEXT, {"q": "ばか"}).context["rows"]:
        kind, _pk, text = row.found
        assert list(map(page_of, listed(admin_client, kind.page_model, text))) == [row.url]
        assert listed(admin_client, User, text) == [guest] * bool(kind.author)
        assert row.author == (guest.username if kind.author else "")


@pytest.mark.slow
def test_a_records_page_has_a_field_for_each_of_its_texts(admin_client, guest):
    everywhere(guest, "Rude")
    for row in admin_client.get(PUBLIC_TEXT, {"q": "Rude"}).context["rows"]:
        kind, _pk, text = row.found
        if kind.model not in (Call, User):
            changes = {text: text.replace("Rude", "Kind")}
            send(admin_client, row.url, retyped(admin_client.get(row.url), changes))
    assert {each.kind.model for each in found(admin_client, "Rude")} == {Call, User}


def test_a_guests_page_leads_to_all_that_they_made_public(admin_client, guest):
    everywhere(create_guest(), "Fine")
    everywhere(guest, "Rude")
    assert f"{PUBLIC_TEXT}?author={guest.username}" in admin_client.get(page_of(guest)).text
    theirs = found(admin_client, "", author=guest.username)
    assert {each.kind.key for each in theirs} == {key for key in DECLARED if DECLARED[key].author}
    assert not any("Fine" in each.text for each in theirs)


@pytest.mark.parametrize("term", ["DK", "hands", "reverse", "house_rules", "true", "2bo", "CXRLE"])
def test_a_search_reads_nothing_but_the_texts(admin_client, guest, term):
    in_second_round(guest, rules={"house_rules": [{"name": "X", "when": {}, "beats": True}]})
    save_rule_set(owner=guest, name="Y", rules=rules_named("Z"))
    pattern_with(guest, "Ant", "Small")
    assert term in stored()
    assert found(admin_client, term) == []
    for model in (Game, RuleSet, SavedPattern):
        assert listed(admin_client, model, term) == []


def test_it_takes_a_permission_to_find_a_text_and_another_to_replace_it(guest):
    everywhere(guest, "Rude")
    assert Client().get(PUBLIC_TEXT).url.startswith("/admin/login/")
    assert Client().post(BACKLOG).url.startswith("/admin/login/")
    assert staff_client().get(PUBLIC_TEXT).status_code == 403
    reader = staff_client("view_club", "view_user")
    assert {each.kind.model for each in found(reader, "Rude")} == {Club, User}
    assert "no permission to search" in reader.get(PUBLIC_TEXT).text
    assert replace_all(reader, "Rude", "Kind").status_code == 403
    assert listed(reader, User, RuleSet.objects.get().name) == []
    assert 'type="text"' not in reader.get(page_of(Club.objects.get())).text
    editor = staff_client("view_club", "change_ruleset")
    replace_all(editor, "Rude", "Kind")
    assert {each.kind.model for each in found(editor, "Kind")} == {RuleSet}
    assert {each.kind.model for each in found(editor, "Rude")} == {Club}


def test_only_ticked_texts_are_replaced_and_only_as_they_were_shown(admin_client, guest):
    saved = [pattern_with(guest, name) for name in ("Rude ant", "Prudent", "Rude bee")]
    ticked = [each.token for each in found(admin_client, "rude") if each.text != "Prudent"]
    SavedPattern.objects.filter(pk=saved[2].pk).update(name="Crude oil")
    url = f"{PUBLIC_TEXT}?q=rude"
    assert "Tick the texts" in send(admin_client, url, {"replacement": "x"}).text
    send(admin_client, url, {"replacement": "", "ticked": ticked})
    assert {each.name for each in SavedPattern.objects.all()} == {"ant", "Prudent", "Crude oil"}


def test_what_cannot_be_replaced_is_told_with_its_reason(admin_client, guest):
    for name in ("Rude", "Kind", "Rude too"):
        save_rule_set(owner=guest, name=name, rules=engine.Rules())
    assert said(replace_all(admin_client, "Rude", "Kind")) == [
        "Replaced: rule set’s name ×1",
        "Not replaced: “Rude” (rule set’s name). That name is already in use.",
    ]


def test_a_long_list_is_paged_and_says_where_it_is_cut(admin_client, guest, monkeypatch):
    monkeypatch.setattr(views, "MOST_FOUND", 60)
    pattern_with(guest, "Ant", *(f"Rude {number}" for number in range(70)))
    assert [len(found(admin_client, "rude", p=page)) for page in (1, 2)] == [50, 10]
    second = admin_client.get(public_text_url(q="rude", p="2"))
    assert 'href="?q=rude&amp;p=1"' in second.text
    assert "There are more than 60." in admin_client.get(PUBLIC_TEXT, {"q": "rude"}).text
    assert len(replace_all(admin_client, "rude", "Kind").context["rows"]) == 10


@pytest.mark.django_db(transaction=True)
def test_a_backlog_is_made_in_short_steps_outside_the_form_and_can_be_taken_up_again(
    admin_client, guest, monkeypatch
):
    games = [new_game(guest, ("Rude", "Ben")) for _ in range(3)]
    User.objects.filter(pk=guest.pk).update(first_name="Rude")
    make, inside = backlog._make, []
    monkeypatch.setattr(backlog, "STEP_SECONDS", 0)
    monkeypatch.setattr(
        backlog, "_make", lambda edit: inside.append(connection.in_atomic_block) or make(edit)
    )
    reply = admin_client.post(page_of(guest), {"first_name": "Aki", "is_active": "on"})
    assert (reply.url, len(found(admin_client, "Rude"))) == (BACKLOG, 2)
    assert "have not been made yet" in admin_client.get("/admin/").text
    games[-1].delete()
    page = send(admin_client, BACKLOG, {})
    assert (page.request["PATH_INFO"], inside) == ("/admin/auth/user/", [False] * 3)
    assert "Replaced: player’s name ×2" in said(page)
    assert "have not been made yet" not in page.text


def test_a_page_left_open_does_not_put_a_replaced_text_back(admin_client, guest):
    game = new_game(guest, ("Rude", "Ben"), title="Rude")
    left_open = admin_client.get(page_of(game))
    replace_all(admin_client, "Rude", "Kind")
    send(admin_client, page_of(game), retyped(left_open, {"Ben": "Benjamin"}))
    game = Game.objects.get()
    assert (game.title, game.names) == ("Kind", ["Kind", "Benjamin"])


def test_nor_does_a_guests_page_put_their_name_back(admin_client, guest):
    User.objects.filter(pk=guest.pk).update(first_name="Rude", is_active=False)
    left_open = admin_client.get(page_of(guest))
    replace_all(admin_client, "Rude", "Kind")
    send(admin_client, page_of(guest), retyped(left_open, {}) | {"is_active": "on"})
    guest.refresh_from_db()
    assert (guest.first_name, guest.is_active) == ("Kind", True)


def test_a_patterns_comment_is_replaced_or_dropped_and_its_cells_stay(admin_client, guest):
    saved = pattern_with(guest, "Ant", "Rude", "Ruder", "Fine")
    retype(admin_client, saved, {"Rude": "Kind\no!", "Ruder": ""})
    saved.refresh_from_db()
    assert saved.rle == f"#CXRLE Pos=0,0\n#N Ant\n#C Kind o!\n#C Fine\n{GLIDER}"


def test_a_pattern_with_the_most_comments_can_be_saved(admin_client, guest):
    comments = [f"{number:03}" + "🤬" * 197 for number in range(200)]
    saved = pattern_with(guest, "Rude", *comments)
    assert "These are the first 24." in admin_client.get(page_of(saved)).text
    retype(admin_client, saved, {"Rude": "Kind"})
    assert SavedPattern.objects.get().name == "Kind"


@pytest.mark.parametrize("query", [{"q": "\0"}, {"q": "x" * 201}, {"author": "nobody"}])
def test_a_search_that_cannot_be_made_says_why(admin_client, query):
    assert 'class="errornote"' in admin_client.get(PUBLIC_TEXT, query).text
