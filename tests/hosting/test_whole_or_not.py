"""A backup or a restore that fails changes nothing, and git adds none of their secrets."""

import shutil
import signal
import subprocess
import sys
from itertools import count

import pytest
from django.db import connection

from tests.support.needs import ROOT, program
from tests.support.server import DATABASE, Server, migrated_file

pytestmark = [pytest.mark.slow, pytest.mark.posix]

ADD_USERS = """
from django.contrib.auth.models import User
import secrets
User.objects.bulk_create(
    User(username=f"{name}{{n}}", password=secrets.token_hex(60)) for n in range({many})
)
"""
STATE = """
from django.conf import settings
from django.contrib.auth.models import User
print(settings.SECRET_KEY, User.objects.count())
"""
# `daifugo`, which meets a fault at its Nth rename. Each change of the live data is one, or follows.
FAULTY = """
import errno, os, signal, sys
from config.cli import main

fault, left = sys.argv.pop(1), int(sys.argv.pop(1))

def hook(event, arguments):
    global left
    if event == "os.rename" and "__pycache__" not in str(arguments[0]) and not (left := left - 1):
        if fault == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        raise OSError(errno.EIO, os.strerror(errno.EIO))

sys.addaudithook(hook)
main()
"""
# The data folder on a disk of its own, with 100 KB left. It is copied back afterwards.
SMALL_DISK = """
data=$1; shift
mv "$data" "$data.was" && mkdir "$data" && mount -t tmpfs -o size=16m small "$data" || exit 99
cp -a "$data.was/." "$data" && rm -r "$data.was"
head -c 100K /dev/zero > "$data/room"; cat /dev/zero > "$data/hog" 2> /dev/null; rm "$data/room"
"$@"; status=$?
rm "$data/hog"; cp -a "$data" "$data.now"; umount "$data"; rmdir "$data"; mv "$data.now" "$data"
exit $status
"""


def site(folder, url, users):
    folder.mkdir(exist_ok=True)
    server = Server(folder, DATABASE_URL=url)
    if url:
        server.run("verify_games")
    else:
        (folder / DATABASE).write_bytes(migrated_file())
    server.run("shell", "-c", ADD_USERS.format(name="aki", many=users))
    return server


def state(server):
    return server.run("shell", "-v0", "-c", STATE)


def attempt(server, *command):
    return subprocess.run(command, env=server.env, cwd=ROOT, capture_output=True, text=True)


def names(folder):
    return {file.name for file in folder.iterdir()} - {"serving"}


@pytest.fixture(scope="module")
def backup(tmp_path_factory, migrated_database):
    """Its folder, and the state that it holds."""
    other = site(tmp_path_factory.mktemp("other"), migrated_database(), users=3000)
    other.run("backup", "backup")
    return other.data_dir / "backup", state(other)


@pytest.fixture
def live(tmp_path, migrated_database):
    return site(tmp_path / "data", migrated_database(), users=1)


def test_a_full_disk_changes_nothing(live, backup):
    alone = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or attempt(live, *alone, "true").returncode:
        pytest.skip("this system gives no user a disk of their own")
    on_small_disk = [*alone, "sh", "-c", SMALL_DISK, "sh", live.data_dir, *live.command]
    live.run("shell", "-c", ADD_USERS.format(name="ben", many=2000))
    before = names(live.data_dir), state(live)
    for command in (["restore", backup[0]], ["backup", live.data_dir / "new"]):
        done = attempt(live, *on_small_disk, *command)
        assert (names(live.data_dir), state(live)) == before
        assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
        assert "disk is full" in done.stderr or "No space left" in done.stderr


@pytest.mark.parametrize("fault", ["error", "kill"])
def test_half_a_restore_is_never_served(live, backup, fault):
    folder, restored = backup
    before = state(live)
    for step in count(1):
        done = attempt(live, sys.executable, "-c", FAULTY, fault, str(step), "restore", folder)
        if not done.returncode:
            break
        assert done.returncode == {"error": 2, "kill": -signal.SIGKILL}[fault], done.stderr
        if state(live) != before:
            assert "cut off" in attempt(live, *live.command, "serve", "--port=0").stderr
    assert (step > 3, state(live)) == (True, restored)
    assert not list(live.data_dir.glob(".daifugo-*"))
    live.run("verify_games")
    live.run("restore", min(live.data_dir.glob("replaced-*")))
    assert state(live) == before


def test_a_backup_that_is_killed_leaves_none_that_looks_whole(live, tmp_path):
    attempt(live, sys.executable, "-c", FAULTY, "kill", "1", "backup", tmp_path / "new")
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="it is the same on either")
def test_git_adds_no_secret_from_any_clone(tmp_path):
    git = [program("git"), "-C", tmp_path]
    subprocess.run([*git, "init", "--quiet"], check=True)
    (tmp_path / ".gitignore").write_text("theirs")
    (tmp_path / "games.db").write_bytes(migrated_file())
    server = site(tmp_path / "data", f"sqlite:///{tmp_path}/games.db", users=1)
    server.run("backup", tmp_path / "backup")
    server.run("restore", tmp_path / "backup")
    attempt(server, sys.executable, "-c", FAULTY, "kill", "1", "backup", tmp_path / "killed")
    (tmp_path / "theirs").touch()
    added = subprocess.check_output([*git, "ls-files", "--others", "--exclude-standard"], text=True)
    assert set(added.split()) == {".gitignore", "data/lock", "data/serving"}
