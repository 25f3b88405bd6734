import re

import pytest
from django.core.management import CommandError, call_command

from config.core.management import catalogues
from tests.support.clients import Visitor

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("language", "button"), [("ja-JP", "今すぐ遊ぶ"), ("zh-CN", "立即开始"), ("fr", "Play now")]
)
def test_the_site_speaks_the_browsers_language(language, button):
    assert button in Visitor().get("/", headers={"Accept-Language": language}).text


def test_the_switch_names_each_language_in_itself_and_is_remembered():
    visitor = Visitor()
    visitor.post("/i18n/setlang/", {"language": "ja"})
    page = visitor.get("/", headers={"Accept-Language": "en"}).text
    assert all(text in page for text in ("今すぐ遊ぶ", ">English<", ">简体中文<"))


def test_a_rest_error_is_translated_and_its_code_is_not(anonymous):
    question = {"cards": ["S5"], "pile": ["H4", "D4"]}
    reply = anonymous.post("/api/v1/daifugo/judge/", question, HTTP_ACCEPT_LANGUAGE="ja").json()
    assert (reply["code"], reply["detail"]) == (
        "wrong_count",
        "場はペアです。2枚で出してください。",
    )


def test_a_command_speaks_the_terminals_language(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja_JP.UTF-8")
    with pytest.raises(CommandError, match="読み込めません"):
        call_command("poker", "no-such-file")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda keys: [*keys, ("Brand new", None)], "missing: 'Brand new'"),
        (lambda keys: [key for key in keys if key[0] != "spades"], "django.po is stale"),
    ],
)
def test_the_check_fails_on_a_missing_or_stale_translation(monkeypatch, change, fault):
    call_command("catalogues", "cards", check=True)
    extract = catalogues._extract
    monkeypatch.setattr(catalogues, "_extract", lambda path: change(extract(path)))
    with pytest.raises(CommandError, match=fault):
        call_command("catalogues", "cards", check=True)


def test_no_ascii_punctuation_follows_a_japanese_or_chinese_word():
    files = [
        path
        for package in ("cards", "config", "daifugo", "katas")
        for path in (catalogues.ROOT / package).rglob("django.po")
    ]
    assert files
    text = "".join(path.read_text("utf-8") for path in files)
    assert re.findall(r".*[\u3040-\u9fff][,:;!?].*", text) == []
