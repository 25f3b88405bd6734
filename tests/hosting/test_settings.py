import os
import runpy
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from django.core import checks
from django.core.exceptions import ImproperlyConfigured

import config.settings
from config.databases import database
from config.secret import kept_secret_key

PRODUCTION = {
    "DAIFUGO_PUBLIC_URL": "https://dojo.example.org",
    "NUM_PROXIES": "1",
    "DAIFUGO_HSTS_PRELOAD": "on",
    "DAIFUGO_RATE_LIMITS": "on",
}


def test_the_default_database_is_sqlite_in_the_data_folder():
    assert database("", Path("data"))["NAME"] == Path("data/daifugo.sqlite3")


def test_a_named_sqlite_file_gets_the_same_options():
    named = database("sqlite:////srv/dojo.db", Path("data"))
    assert (named["NAME"], named["OPTIONS"]) == ("/srv/dojo.db", database("", Path())["OPTIONS"])


def test_postgresql_is_pooled_and_takes_options_from_its_url():
    config = database("postgres://a:p%40ss@127.0.0.1/dojo?sslmode=require", Path())
    assert (config["PASSWORD"], config["OPTIONS"]["sslmode"]) == ("p@ss", "require")
    assert config["OPTIONS"]["pool"]["max_size"] == 31


@pytest.mark.parametrize(
    "url",
    [
        "dojo",
        "mysql://a:hunter2@127.0.0.1/dojo",
        "postgresql://a:hunter2@127.0.0.1",
        "postgresql://a:hunter2/x@127.0.0.1/dojo",
        "sqlite://:memory:",
    ],
)
def test_a_bad_database_url_is_named_but_not_quoted(url):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must") as caught:
        database(url, Path())
    assert "hunter2" not in str(caught.value)


def test_those_who_ask_together_get_one_secret_key(tmp_path):
    path = tmp_path / "new" / "secret_key"
    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(kept_secret_key, [path] * 8)) == {path.read_text()}
    assert os.name != "posix" or path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("changes", "found"),
    [
        ({}, []),
        ({"ALLOWED_HOSTS": ["[::1]", ".example.org", "*"]}, []),
        ({"ALLOWED_HOSTS": ["https://example.org"]}, ["core.E001"]),
        ({"ALLOWED_HOSTS": ["example.org:8000"]}, ["core.E001"]),
        ({"PUBLIC_URL": "example.org"}, ["core.E002"]),
        ({"PUBLIC_URL": "http://example.org/dojo"}, ["core.E002"]),
        ({"PUBLIC_URL": "http://example.org", "PUBLIC_HOST": "example.org"}, ["core.E003"]),
        (
            {"PUBLIC_URL": "https://localhost", "PUBLIC_HOST": "localhost", "HTTPS": True},
            ["core.E004"],
        ),
    ],
)
def test_misconfiguration_is_a_system_check(settings, changes, found):
    for name, value in changes.items():
        setattr(settings, name, value)
    assert [fault.id for fault in checks.run_checks(tags=["hosting"])] == found


@pytest.mark.slow
def test_the_production_settings_are_clean_and_work_behind_a_proxy(serve):
    server = serve(**PRODUCTION).start()
    check = ("check", "--deploy", "--fail-level=WARNING")
    assert server.run(*check) == "System check identified no issues (0 silenced).\n"
    with pytest.raises(subprocess.CalledProcessError) as caught:
        server.run(*check, DAIFUGO_RATE_LIMITS="off")
    assert "core.W001" in caught.value.stderr

    proxy = httpx.Client(base_url=server.url, headers={"Host": "dojo.example.org"}, trust_env=False)
    assert proxy.get("/", timeout=30).headers["Location"] == "https://dojo.example.org/"
    home = proxy.get("/", headers={"X-Forwarded-Proto": "https"}, timeout=30)
    assert home.headers["Strict-Transport-Security"].startswith("max-age=31536000")
    secure = {each.name.partition("-")[0]: each.secure for each in home.cookies.jar}
    assert secure == {"csrftoken": True, "visitor": True}


@pytest.mark.parametrize(("typed", "days"), [("", 30), (" 90", 90), ("OFF", None)])
def test_the_days_before_pruning_are_read_as_typed(monkeypatch, typed, days):
    monkeypatch.setenv("DAIFUGO_PRUNE_DAYS", typed)
    assert runpy.run_path(config.settings.__file__)["PRUNE_DAYS"] == days


@pytest.mark.parametrize("typed", ["0", "-1", "1.5", "never", "10001"])
def test_days_that_could_prune_by_surprise_are_refused(monkeypatch, typed):
    monkeypatch.setenv("DAIFUGO_PRUNE_DAYS", typed)
    with pytest.raises(ImproperlyConfigured, match="DAIFUGO_PRUNE_DAYS takes"):
        runpy.run_path(config.settings.__file__)
