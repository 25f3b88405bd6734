"""What can be known of the containers' files without an engine."""

import re
from fnmatch import fnmatch

import pytest
import yaml

from tests.support.needs import ROOT
from tests.support.server import ports_needed


def test_an_upgrade_rebuilds_whatever_comes_from_the_clone():
    """`up --build` does not restart a service because a file that it mounts has changed."""
    compose = yaml.safe_load((ROOT / "compose.yaml").read_text("utf-8"))
    mounts = [mount for service in compose["services"].values() for mount in service["volumes"]]
    assert {mount.partition(":")[0] for mount in mounts} == set(compose["volumes"])


def test_caddy_is_given_the_port_of_each_worker():
    services = yaml.safe_load((ROOT / "compose.yaml").read_text("utf-8"))["services"]
    ports = range(8000, 8000 + ports_needed(services["dojo"]["command"]))
    assert services["caddy"]["environment"]["DOJO"].split() == [f"dojo:{port}" for port in ports]


def test_a_file_that_is_copied_by_name_is_let_into_the_build():
    copied = re.findall(r"^COPY (\w\S*)", (ROOT / "Dockerfile").read_text("utf-8"), re.MULTILINE)
    rules = (ROOT / ".dockerignore").read_text("utf-8").splitlines()
    assert [name for name in copied if f"!{name}" in rules] == copied == ["Caddyfile"]


@pytest.mark.parametrize(
    "secret", ["dojo.tar", "dojo.jsonl", "secret_key", "daifugo.sqlite3-wal", "daifugo.dump"]
)
def test_neither_git_nor_an_image_takes_a_secret_from_the_clone(secret):
    for rules, prefix in ((".gitignore", ""), (".dockerignore", "**/")):
        lines = (ROOT / rules).read_text("utf-8").splitlines()
        patterns = [line.removeprefix(prefix) for line in lines if line.startswith(prefix)]
        assert any(fnmatch(secret, pattern) for pattern in patterns), rules
