"""`backup` and `restore`, on the database that the suite is running on."""

import io
import subprocess
from pathlib import Path

import httpx
import pytest
from django.db import connection

from config.core.errors import Refusal
from config.core.hosting import backups, database
from config.core.hosting.dumps import DATABASES
from tests.support.playing import make_move, new_game, path_of, play_out
from tests.support.server import Server


@pytest.mark.slow
def test_a_backup_is_restored_on_a_new_machine_and_a_restore_can_be_undone(
    serve, new_database, tmp_path
):
    old = serve(DATABASE_URL=new_database()).start()
    browser = old.browser()
    before = make_move(browser, new_game(browser))
    packed = subprocess.check_output([*old.command, "backup", "-"], env=old.env)
    after = new_game(browser)
    old.stop()

    def restore(server):
        command = [*server.command, "restore", "-"]
        return subprocess.check_output(command, input=packed, env=server.env).split()[-1].decode()

    def reopened(server):
        headers = {"X-CSRFToken": browser.headers["X-CSRFToken"]}
        address, cookies = f"{server.url}/api/v1/", browser.cookies
        return httpx.Client(base_url=address, cookies=cookies, headers=headers, trust_env=False)

    new = Server(tmp_path / "new", DATABASE_URL=new_database())
    restore(new)
    with new, reopened(new) as client:
        assert client.get(path_of(before)).json() == before
        assert client.get(path_of(after)).status_code == 404
        assert play_out(client, before)["status"] == "finished"

    old.run("restore", restore(old))
    old.start()
    assert browser.get(path_of(after)).json() == after


@pytest.fixture
def backup(tmp_path, settings, monkeypatch):
    """A folder with the right names in it, and a database that is cut short."""
    monkeypatch.delenv("SECRET_KEY", raising=False)
    settings.DATA_DIR = tmp_path / "data"
    settings.SECRET_KEY_FILE = settings.DATA_DIR / backups.KEY
    (folder := tmp_path / "backup").mkdir()
    (folder / backups.KEY).write_text("key")
    (folder / DATABASES[connection.vendor]().file).write_bytes(b"SQLite format 3\0")
    return folder


def refusal(work, *arguments):
    with pytest.raises(Refusal) as raised:
        work(*arguments)
    return raised.value.code


def test_a_restore_that_is_refused_replaces_nothing(backup, settings, monkeypatch):
    assert refusal(backups.restore, Path("nowhere")) == "no_backup"
    assert refusal(backups.restore, backup) in ("bad_backup", "program_failed")
    with database.serving():
        assert refusal(backups.restore, backup) == "serving"
    monkeypatch.setenv("SECRET_KEY", "another")
    assert refusal(backups.restore, backup) == "other_key"
    (backup / backups.KEY).write_text("")
    assert refusal(backups.restore, backup) == "bad_backup"
    assert {file.name for file in settings.DATA_DIR.iterdir()} == {".gitignore", "serving"}


def test_a_server_that_waited_for_a_restore_uses_its_key(backup, settings):
    settings.SECRET_KEY, settings.SECRET_KEY_FILE = "read before", backup / backups.KEY
    with database.serving():
        assert settings.SECRET_KEY == "key"


def test_a_file_that_is_no_archive_is_refused():
    assert refusal(backups.unpacked(io.BytesIO(b"half a file")).__enter__) == "bad_backup"


def test_a_backup_never_replaces_a_folder(backup):
    assert refusal(backups.back_up, backup) == "no_folder"
    assert (backup / backups.KEY).read_text() == "key"
